//! Pinhole: name a picture that shows only through a small hole.

#[cfg(feature = "bench")]
pub mod bench;
mod bot;
mod content;
mod rules;
mod screen;
mod strings;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use ratatui::layout::Rect;
use serde_json::{Value, json};

use super::{Checked, ContentError, Explanation, Game, GameOption, Info, Prepared, Request};
use crate::term::{Rgb, Surface, t};
use rules::{Scene, State, Verdict};
use strings as s;

pub struct Pinhole;

impl Game for Pinhole {
    type Rules = State;
    type Screen = screen::Viewer;
    type Bot = bot::Peeker;

    const INFO: &'static Info = &Info {
        name: "pinhole",
        title: s::TITLE,
        tagline: s::TAGLINE,
        how_to: &[s::HOW_LOOK, s::HOW_RIPPLES, s::HOW_COST, s::HOW_ANSWER],
        colour: Rgb(255, 143, 177),
        options: &[GameOption {
            key: "answers",
            label: s::ANSWERS,
            values: &[("typed", s::TYPED), ("choice", s::CHOICE)],
            sandbox: None,
        }],
        extensions: crate::art::EXTENSIONS,
        credit: Some(super::picture::CREDIT),
    };

    const REVEALS: bool = true;

    fn generate(request: &Request) -> Result<Prepared<Scene>, ContentError> {
        content::generate(request)
    }

    fn load(file: &Path, request: &Request) -> Result<Prepared<Scene>, ContentError> {
        content::load(file, request)
    }

    fn check(file: &Path) -> Result<Checked, ContentError> {
        content::check(file)
    }

    fn companions(file: &Path) -> Vec<PathBuf> {
        content::companions(file)
    }

    fn view(state: &State) -> Value {
        let choices = state.scene().choices.iter().map(|choice| s::in_own_language(&choice.names));
        json!({
            "seen_cells": state.coverage().cells(),
            "attempts": state.attempts(),
            "verdict": state.verdict(),
            "attempts_left": state.attempts_left(),
            "worth": state.worth(),
            "open": state.is_open(),
            "hole": state.hole(),
            "prompt": screen::prompt(state),
            "choices": choices.collect::<Vec<_>>(),
        })
    }

    fn explain(state: &State) -> Explanation {
        let seen = s::percent(state.coverage().ratio());
        let Some(factors) = state.factors() else {
            let wrong = (s::WRONG_TRIES.to_string(), state.attempts().to_string());
            let parts = vec![(s::SEEN.to_string(), seen), wrong];
            return Explanation { headline: s::NOT_NAMED.to_string(), parts };
        };
        let times = |factor: f64| format!("×{factor:.2}");
        let partial = state.verdict() == Some(Verdict::Partial);
        let mut parts = vec![
            (s::BASE.to_string(), "10,000".into()),
            (s::DIFFICULTY.to_string(), times(factors.difficulty)),
            (t!(s::SEEN_SHARE, seen = seen), times(factors.information)),
            (t!(s::TRY_NUMBER, number = state.attempts()), times(factors.accuracy)),
        ];
        parts.extend(partial.then(|| (s::PARTLY_RIGHT.to_string(), times(factors.verdict))));
        let headline = if partial { s::CLOSE_AT } else { s::SEEN_SHARE };
        Explanation { headline: t!(headline, seen = seen), parts }
    }

    fn draw_final(state: &State, surface: &mut Surface, area: Rect) {
        screen::draw_final(state, surface, area);
    }

    fn draw_reveal(start: &State, players: &[(&State, Rgb)], surface: &mut Surface, area: Rect) {
        screen::draw_reveal(start.scene(), players, surface, area);
    }
}

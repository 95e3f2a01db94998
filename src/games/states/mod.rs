//! State Stack: win places in a quiz, and stack each on one that it borders.

#[cfg(feature = "bench")]
pub mod bench;
mod bot;
mod content;
mod report;
mod rules;
mod screen;
mod strings;
#[cfg(test)]
mod tests;

use std::path::Path;

use ratatui::layout::Rect;
use serde_json::Value;

use super::{Checked, ContentError, Explanation, Game, GameOption, Info, Prepared, Request};
use crate::term::{Rgb, Surface};
use rules::{Setup, Stack};
use strings::*;

pub struct States;

impl Game for States {
    type Rules = Stack;
    type Screen = screen::StackScreen;
    type Bot = bot::Builder;

    const INFO: &'static Info = &Info {
        name: "states",
        title: TITLE,
        tagline: TAGLINE,
        how_to: &[HOW_ANSWER, HOW_STACK, HOW_TOPPLE, HOW_WIN],
        colour: Rgb(255, 169, 94),
        options: &[
            GameOption {
                key: "atlas",
                label: ATLAS,
                values: &[("us", US), ("europe", EUROPE)],
                sandbox: None,
            },
            GameOption {
                key: "target",
                label: TARGET,
                values: &[
                    ("8", EIGHT_HIGH),
                    ("12", TWELVE_HIGH),
                    ("16", SIXTEEN_HIGH),
                    ("5", FIVE_HIGH),
                ],
                sandbox: None,
            },
            GameOption {
                key: "rebuild",
                label: REBUILD,
                values: &[("off", REBUILD_OFF), ("on", REBUILD_ON)],
                sandbox: None,
            },
        ],
        extensions: &["csv", "tsv"],
        credit: None,
    };

    fn generate(request: &Request) -> Result<Prepared<Setup>, ContentError> {
        content::generate(request)
    }

    fn load(file: &Path, request: &Request) -> Result<Prepared<Setup>, ContentError> {
        content::load(file, request)
    }

    fn check(file: &Path) -> Result<Checked, ContentError> {
        content::check(file)
    }

    fn view(state: &Stack) -> Value {
        report::view(state)
    }

    fn explain(state: &Stack) -> Explanation {
        report::explain(state)
    }

    fn draw_final(state: &Stack, surface: &mut Surface, area: Rect) {
        screen::draw_final(state, surface, area);
    }
}

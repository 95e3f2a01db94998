//! Nonogram: everyone races to fill in the same grid from the runs in its rows and columns.

#[cfg(feature = "bench")]
pub mod bench;
mod bot;
mod content;
mod resample;
mod rules;
mod screen;
mod solver;
mod strings;
#[cfg(test)]
mod tests;

use std::path::Path;

use ratatui::layout::Rect;
use serde_json::{Value, json};

use self::rules::{Board, MAX_MISTAKES, Score, Setup, Shown, line};
use self::strings as s;
use super::{Checked, ContentError, Explanation, Game, GameOption, Info, Prepared, Request};
use crate::round::Rules;
use crate::term::{Rgb, Surface, t, text};

pub struct Nonogram;

impl Game for Nonogram {
    type Rules = Board;
    type Screen = screen::Desk;
    type Bot = bot::Bot;

    const INFO: &'static Info = &Info {
        name: "nonogram",
        title: s::TITLE,
        tagline: s::TAGLINE,
        how_to: &[s::HOW_CLUES, s::HOW_START, s::HOW_MARK, s::HOW_SCORE],
        colour: screen::COLOUR,
        options: &[GameOption {
            key: content::FEEDBACK_KEY,
            label: s::FEEDBACK,
            values: &[
                ("clues", s::LEVEL_CLUES),
                ("none", s::LEVEL_NONE),
                ("strict", s::LEVEL_STRICT),
            ],
            sandbox: None,
        }],
        extensions: &["non", "xml", "pbn", "g", "txt", "png", "jpg", "jpeg", "webp", "gif", "svg"],
        credit: Some(super::picture::CREDIT),
    };
    const REVEALS: bool = true;

    fn generate(request: &Request) -> Result<Prepared<Setup>, ContentError> {
        content::generate(request)
    }

    fn load(file: &Path, request: &Request) -> Result<Prepared<Setup>, ContentError> {
        content::load(file, request)
    }

    fn check(file: &Path) -> Result<Checked, ContentError> {
        content::check(file)
    }

    fn view(state: &Board) -> Value {
        let (size, clues) = (state.size(), &state.puzzle().clues);
        let letter = |cell| match state.shown(cell) {
            Shown::Blank => '.',
            Shown::Filled => '#',
            Shown::Crossed | Shown::AutoCrossed => 'x',
        };
        let row = |y| (0..size.width).map(|x| letter([x, y])).collect::<String>();
        let struck = |number| {
            let (struck, count) = (state.struck(number), clues.of(number).len() as u8);
            (0..count).map(|index| line::has(struck, index)).collect::<Vec<_>>()
        };
        let struck: Vec<_> = size.lines().map(struck).collect();
        let (struck_rows, struck_columns) = struck.split_at(size.height.into());
        json!({
            "rows": clues.rows,
            "columns": clues.columns,
            "grid": (0..size.height).map(row).collect::<Vec<_>>(),
            "struck_rows": struck_rows,
            "struck_columns": struck_columns,
            "feedback": state.feedback(),
            "auto_cross": state.auto_cross(),
            "mistakes": state.mistakes(),
            "flagged": size.cells().filter(|&cell| state.is_flagged(cell)).collect::<Vec<_>>(),
            "ending": state.ending(),
            "picture": screen::name(state.puzzle()).filter(|_| state.is_over()),
        })
    }

    fn explain(state: &Board) -> Explanation {
        let share = |part: u32, whole: u32| format!("{part}/{whole}");
        let (headline, mut parts) = match state.score() {
            score @ Score::Solved { time_bonus } => (
                t!(s::SOLVED_IN, time = text::clock(state.time())),
                vec![
                    (s::FOR_SOLVING, text::grouped(score.points() - time_bonus)),
                    (s::FOR_TIME, format!("+{}", text::grouped(time_bonus))),
                ],
            ),
            Score::Cells { right, filled, wrong, empty } => (
                t!(s::CELLS_RIGHT, right = right, filled = filled),
                vec![(s::RIGHT_CELLS, share(right, filled)), (s::WRONG_CELLS, share(wrong, empty))],
            ),
            Score::Lines { matched, lines } => (
                t!(s::LINES_RIGHT, matched = matched, lines = lines),
                vec![(s::LINES_DONE, share(matched, lines))],
            ),
        };
        if state.mistakes() > 0 {
            parts.push((s::MISTAKES, share(state.mistakes().into(), MAX_MISTAKES.into())));
        }
        let parts = parts.into_iter().map(|(label, figure)| (label.to_string(), figure)).collect();
        Explanation { headline, parts }
    }

    fn draw_final(state: &Board, surface: &mut Surface, area: Rect) {
        screen::draw_final(state, surface, area);
    }

    fn draw_reveal(start: &Board, players: &[(&Board, Rgb)], surface: &mut Surface, area: Rect) {
        screen::draw_reveal(start.puzzle(), players, surface, area);
    }
}

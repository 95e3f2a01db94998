//! The games, and what each must provide. Only [`ALL`] and a game's own folder know its name.

mod adapter;
pub mod blocks;
mod board;
mod content;
mod game;
pub mod nonogram;
mod picture;
pub mod pinhole;
#[cfg(any(test, feature = "bench"))]
pub mod playout;
mod screen;
pub mod shelf;
pub mod states;
#[cfg(test)]
pub mod testing;
mod verdict;

pub use adapter::{AnyGame, Dealt};
pub use board::Board;
pub use content::{
    CONTENT_VERSION, Checked, ContentError, Difficulty, Prepared, Request, read_text, read_toml,
};
pub use game::{Bot, Explanation, Game, GameOption, Info};
pub use screen::{Place, Play, Screen};
pub use verdict::Verdict;

/// Every game, in the order that menus show them. The first is the default.
#[rustfmt::skip]
pub static ALL: &[&dyn AnyGame] = &[
    &states::States,
    &pinhole::Pinhole,
    &nonogram::Nonogram,
    &blocks::Blocks,
];

pub fn by_name(name: &str) -> Option<&'static dyn AnyGame> {
    ALL.iter().copied().find(|game| game.info().name.eq_ignore_ascii_case(name))
}

pub fn by_tag(tag: &str) -> Option<&'static dyn AnyGame> {
    ALL.iter().copied().find(|game| game.tag() == tag)
}

pub fn tags() -> Vec<&'static str> {
    ALL.iter().map(|game| game.tag()).collect()
}

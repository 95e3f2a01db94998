//! The games, and what each must provide.

mod content;
mod game;
mod picture;
mod screen;

pub use content::{
    CONTENT_VERSION, Checked, ContentError, Difficulty, Prepared, Request, read_text, read_toml,
};
pub use game::{Bot, Explanation, Game, GameOption, Info};
pub use screen::{Place, Play, Screen};

//! The typed interface of one game.

use std::path::{Path, PathBuf};

use ratatui::layout::Rect;
use serde_json::Value;

use super::{Checked, ContentError, Prepared, Request, Screen};
use crate::round::{Millis, Rules};
use crate::term::{Rgb, Surface, Text};

/// What menus and `madang rules` say of a game.
pub struct Info {
    /// As typed on the command line, and as `game = "…"` in a content file.
    pub name: &'static str,
    pub title: Text,
    /// One line of at most 60 columns.
    pub tagline: Text,
    /// Shown before a first round: up to five steps, each at most two lines of 64 columns.
    pub how_to: &'static [Text],
    pub colour: Rgb,
    pub options: &'static [GameOption],
    /// Extensions of content files besides `toml`, in lower case.
    pub extensions: &'static [&'static str],
    /// Whose work the game shows, if it must be credited.
    pub credit: Option<Text>,
}

/// A setting of one game: `--option key=value`, and a row in the lobby.
pub struct GameOption {
    pub key: &'static str,
    /// At most 16 columns.
    pub label: Text,
    /// What menus offer, with labels of at most 20 columns. The first is the default.
    pub values: &'static [(&'static str, Text)],
    /// A value that starts free play with no score, which the home screen offers by itself.
    pub sandbox: Option<&'static str>,
}

/// How a finished round's score came about.
pub struct Explanation {
    /// At most 24 columns, for the standings: "won in 8".
    pub headline: String,
    /// Up to five pairs of a label and a figure, together at most 30 columns.
    pub parts: Vec<(String, String)>,
}

/// Plays through the ordinary rules, at a human pace and with mistakes.
pub trait Bot<R: Rules>: Send {
    /// The seed sets its skill as well as its choices.
    fn new(state: &R, seed: u64) -> Self;

    /// The next move and how long it takes to make, or `None` to wait for the end. It is asked
    /// again after each move, accepted or not, and may first be asked in mid-round.
    fn think(&mut self, state: &R) -> Option<(Millis, R::Move)>;
}

pub type SetupOf<G> = <<G as Game>::Rules as Rules>::Setup;
pub type MoveOf<G> = <<G as Game>::Rules as Rules>::Move;

pub trait Game: 'static {
    type Rules: Rules;
    type Screen: Screen<Self::Rules>;
    type Bot: Bot<Self::Rules>;

    const INFO: &'static Info;

    /// A round of built-in content. The same request gives the same round.
    fn generate(request: &Request) -> Result<Prepared<SetupOf<Self>>, ContentError>;

    /// A round from one of the host's own files.
    fn load(file: &Path, request: &Request) -> Result<Prepared<SetupOf<Self>>, ContentError>;

    /// What `madang check` says of a file. It must fail where `load` would.
    fn check(file: &Path) -> Result<Checked, ContentError>;

    /// Other files that `file` uses, and that are therefore no rounds of their own.
    fn companions(_file: &Path) -> Vec<PathBuf> {
        Vec::new()
    }

    /// A JSON object with the game's own fields of the `view` event.
    fn view(state: &Self::Rules) -> Value;

    /// Reads a `--json` move.
    fn parse_move(line: Value) -> Result<MoveOf<Self>, String> {
        serde_json::from_value(line).map_err(|error| error.to_string())
    }

    fn explain(state: &Self::Rules) -> Explanation;

    /// A player's final state, to stand beside the others': from 18×8 cells up to a whole screen.
    fn draw_final(state: &Self::Rules, surface: &mut Surface, area: Rect);

    /// Whether there is a hidden answer, which `draw_reveal` shows before the standings.
    const REVEALS: bool = false;

    /// The answer, with what each player made of it in their colour: 50×16 cells or more.
    /// `start` is the state before any move.
    fn draw_reveal(
        _start: &Self::Rules,
        _players: &[(&Self::Rules, Rgb)],
        _surface: &mut Surface,
        _area: Rect,
    ) {
    }
}

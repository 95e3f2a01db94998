//! What a game's screen must provide: keys to moves, and state to cells.

use std::path::PathBuf;

use ratatui::layout::Rect;

use crate::round::{Millis, Rules, Run};
use crate::term::{Hint, Input, Look, Surface};

/// Where a screen is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    Room,
    /// Alone, with the folder in which anything the player makes is saved.
    Solo {
        saves: PathBuf,
    },
    /// Watching a log: there is no input, and the screen is made anew after a seek.
    Replay,
}

/// A screen's hold on the round, whose clock has already been advanced.
pub struct Play<'a, R> {
    run: &'a mut Run<R>,
    /// The round's clock, except that it goes on after the end, for animations.
    pub now: Millis,
}

impl<'a, R: Rules> Play<'a, R> {
    pub fn new(run: &'a mut Run<R>, now: Millis) -> Self {
        Self { run, now }
    }

    pub fn state(&self) -> &R {
        self.run.state()
    }

    /// Makes a move, and says whether the rules accepted it.
    pub fn make(&mut self, mv: &R::Move) -> bool {
        self.run.play(mv).is_ok()
    }
}

/// The frame around a screen shows the title, the score, the clock, the race and the hints, and
/// keeps Esc, F1 and Ctrl-C. What is left for the game is at least 80×21 cells.
///
/// Draw from the state wherever possible, so that a resumed round and a replay look right.
pub trait Screen<R: Rules>: Send {
    /// How long the screen stays up after the player's round is over.
    const ENDING: Millis = 2500;

    /// The state may be in mid-round.
    fn new(state: &R, place: &Place) -> Self;

    /// Pointer positions are those of the last `draw`.
    fn input(&mut self, input: &Input, play: &mut Play<R>);

    /// Called before each frame, to make the moves that were held back to merge pointer motion.
    fn tick(&mut self, _play: &mut Play<R>) {}

    /// A replay made this move, giving `state`: put the cursor where the player's was.
    fn follow(&mut self, _state: &R, _mv: &R::Move, _now: Millis) {}

    fn draw(&mut self, state: &R, now: Millis, surface: &mut Surface, area: Rect);

    /// When `tick` and `draw` are next due without any input; `None` on a still screen.
    fn next_frame(&self, state: &R, now: Millis, look: Look) -> Option<Millis>;

    /// Most important first; they have 68 columns.
    fn hints(&self, state: &R) -> Vec<Hint>;

    /// Up to 40 columns for the top line, such as the goal or the question's number.
    fn status(&self, state: &R) -> String;
}

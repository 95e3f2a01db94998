//! Drives a game's screen in tests, with no terminal and no clock.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::{Game, Place, Play, Prepared, Screen};
use crate::round::{Millis, Rules, Run};
use crate::term::testing::{render, rows};
use crate::term::{Input, Look, Pointer};

pub struct Rig<G: Game> {
    pub run: Run<G::Rules>,
    pub screen: G::Screen,
    pub now: Millis,
    pub look: Look,
}

impl<G: Game> Rig<G> {
    /// The screen has been drawn once, at the smallest size that the frame gives it.
    pub fn new(prepared: Prepared<<G::Rules as Rules>::Setup>, place: &Place) -> Self {
        let run = Run::start(prepared.setup, prepared.limit).expect("a playable setup");
        let screen = Screen::new(run.state(), place);
        let mut rig = Self { run, screen, now: 0, look: Look::default() };
        rig.draw(80, 21);
        rig
    }

    pub fn state(&self) -> &G::Rules {
        self.run.state()
    }

    pub fn input(&mut self, input: impl Into<Input>) {
        self.screen.input(&input.into(), &mut Play::new(&mut self.run, self.now));
    }

    pub fn pointer(&mut self, pointer: Pointer, x: u16, y: u16) {
        self.input(Input::Pointer(pointer, Position::new(x, y)));
    }

    pub fn wait(&mut self, millis: Millis) {
        self.now += millis;
        self.run.advance(self.now);
        self.screen.tick(&mut Play::new(&mut self.run, self.now));
    }

    pub fn draw(&mut self, width: u16, height: u16) -> Buffer {
        let area = Rect::new(0, 0, width, height);
        render(width, height, self.look, |surface| {
            self.screen.draw(self.run.state(), self.now, surface, area);
        })
    }

    /// The characters on the screen, a line a row.
    pub fn text(&mut self, width: u16, height: u16) -> String {
        rows(&self.draw(width, height))
    }
}

//! One player's round of any game, with the screen or the bot that plays it.

use std::any::Any;

use ratatui::layout::Rect;
use serde_json::Value;

use super::game::MoveOf;
use super::{Bot, Explanation, Game, Place, Play, Screen};
use crate::round::{Illegal, Millis, Outcome, Rules, Run};
use crate::term::{Hint, Input, Look, Rgb, Surface};

/// The methods are those of [`Run`], [`Rules`], [`Game`] and [`Screen`] without their types.
pub trait Board: Any + Send {
    fn time(&self) -> Millis;
    fn log(&self) -> &[u8];
    fn is_over(&self) -> bool;
    fn outcome(&self) -> Outcome;
    fn shown_score(&self) -> Option<u32>;
    fn progress(&self) -> u8;
    /// Lets time pass, with the moves that the bot or the screen has due.
    fn advance(&mut self, now: Millis);
    fn stop(&mut self);
    fn follow(&mut self, log: &[u8], until: Millis) -> Result<(), Illegal>;
    /// The same round, with no screen or bot.
    fn fork(&self) -> Box<dyn Board>;
    fn replay(&self, log: &[u8], time: Millis) -> Result<Box<dyn Board>, Illegal>;

    fn play_json(&mut self, line: Value) -> Result<(), String>;
    fn view(&self) -> Value;

    /// Hands the round to a bot.
    fn automate(&mut self, seed: u64);
    /// When the bot's next move is due.
    fn next_move(&self) -> Option<Millis>;

    /// Makes the screen, without which `input`, `draw`, `hints` and `status` do nothing.
    fn show(&mut self, place: &Place);
    fn input(&mut self, input: &Input, now: Millis);
    fn draw(&mut self, now: Millis, surface: &mut Surface, area: Rect);
    fn next_frame(&self, now: Millis, look: Look) -> Option<Millis>;
    fn hints(&self) -> Vec<Hint>;
    fn status(&self) -> String;
    fn ending(&self) -> Millis;

    fn explain(&self) -> Explanation;
    fn draw_final(&self, surface: &mut Surface, area: Rect);
    fn reveals(&self) -> bool;
    /// For the board that no move was made on.
    fn draw_reveal(&self, players: &[(&dyn Board, Rgb)], surface: &mut Surface, area: Rect);
}

pub(super) struct Typed<G: Game> {
    run: Run<G::Rules>,
    screen: Option<G::Screen>,
    bot: Option<G::Bot>,
    planned: Option<(Millis, MoveOf<G>)>,
}

impl<G: Game> Typed<G> {
    pub fn new(run: Run<G::Rules>) -> Self {
        Self { run, screen: None, bot: None, planned: None }
    }

    fn plan(&mut self) {
        let state = self.run.state();
        let thought =
            self.bot.as_mut().filter(|_| !state.is_over()).and_then(|bot| bot.think(state));
        // Time always passes, so a bot whose moves are refused cannot spin.
        self.planned =
            thought.map(|(delay, mv)| (self.run.time().saturating_add(delay.max(1)), mv));
    }
}

impl<G: Game> Board for Typed<G> {
    fn time(&self) -> Millis {
        self.run.time()
    }

    fn log(&self) -> &[u8] {
        self.run.log()
    }

    fn is_over(&self) -> bool {
        self.run.state().is_over()
    }

    fn outcome(&self) -> Outcome {
        self.run.state().outcome()
    }

    fn shown_score(&self) -> Option<u32> {
        self.run.state().shown_score()
    }

    fn progress(&self) -> u8 {
        self.run.state().progress().min(100)
    }

    fn advance(&mut self, now: Millis) {
        while let Some((due, mv)) = self.planned.take_if(|(due, _)| *due <= now) {
            self.run.advance(due);
            if let (Ok(()), Some(screen)) = (self.run.play(&mv), &mut self.screen) {
                screen.follow(self.run.state(), &mv, due);
            }
            self.plan();
        }
        self.run.advance(now);
        if let Some(screen) = &mut self.screen {
            screen.tick(&mut Play::new(&mut self.run, now));
        }
    }

    fn stop(&mut self) {
        self.run.stop();
    }

    fn follow(&mut self, log: &[u8], until: Millis) -> Result<(), Illegal> {
        self.run.follow(log, until, |run, mv| {
            if let Some(screen) = &mut self.screen {
                screen.follow(run.state(), mv, run.time());
            }
        })
    }

    fn fork(&self) -> Box<dyn Board> {
        Box::new(Self::new(self.run.clone()))
    }

    fn replay(&self, log: &[u8], time: Millis) -> Result<Box<dyn Board>, Illegal> {
        Ok(Box::new(Self::new(self.run.clone().replay(log, time)?)))
    }

    fn play_json(&mut self, line: Value) -> Result<(), String> {
        self.run.play(&G::parse_move(line)?).map_err(|illegal| illegal.to_string())
    }

    fn view(&self) -> Value {
        G::view(self.run.state())
    }

    fn automate(&mut self, seed: u64) {
        self.bot = Some(Bot::new(self.run.state(), seed));
        self.plan();
    }

    fn next_move(&self) -> Option<Millis> {
        self.planned.as_ref().map(|(due, _)| *due)
    }

    fn show(&mut self, place: &Place) {
        self.screen = Some(Screen::new(self.run.state(), place));
    }

    fn input(&mut self, input: &Input, now: Millis) {
        self.advance(now);
        if let (Some(screen), None) = (&mut self.screen, &self.bot) {
            screen.input(input, &mut Play::new(&mut self.run, now));
        }
    }

    fn draw(&mut self, now: Millis, surface: &mut Surface, area: Rect) {
        if let Some(screen) = &mut self.screen {
            screen.draw(self.run.state(), now, surface, area);
        }
    }

    fn next_frame(&self, now: Millis, look: Look) -> Option<Millis> {
        self.screen.as_ref()?.next_frame(self.run.state(), now, look)
    }

    fn hints(&self) -> Vec<Hint> {
        self.screen.as_ref().map(|screen| screen.hints(self.run.state())).unwrap_or_default()
    }

    fn status(&self) -> String {
        self.screen.as_ref().map(|screen| screen.status(self.run.state())).unwrap_or_default()
    }

    fn ending(&self) -> Millis {
        G::Screen::ENDING
    }

    fn explain(&self) -> Explanation {
        G::explain(self.run.state())
    }

    fn draw_final(&self, surface: &mut Surface, area: Rect) {
        G::draw_final(self.run.state(), surface, area);
    }

    fn reveals(&self) -> bool {
        G::REVEALS
    }

    fn draw_reveal(&self, players: &[(&dyn Board, Rgb)], surface: &mut Surface, area: Rect) {
        let states: Vec<_> = (players.iter())
            .filter_map(|&(board, colour)| {
                Some(((board as &dyn Any).downcast_ref::<Self>()?.run.state(), colour))
            })
            .collect();
        G::draw_reveal(self.run.state(), &states, surface, area);
    }
}

//! Replaying every log of a closed round.

use std::num::NonZero;
use std::thread;

use super::{AnyGame, Board};
use crate::round::{self, PlayerId, Record, Seat, Standing, Status};

/// A record as this machine judges it.
pub struct Verdict {
    pub record: Record,
    pub standings: Vec<Standing>,
    /// The game and its board before any move; `None` if this build cannot play the setup.
    pub start: Option<(&'static dyn AnyGame, Box<dyn Board>)>,
    /// Where each seat's log leads.
    finals: Vec<Option<Box<dyn Board>>>,
}

impl Verdict {
    /// Takes as long as the replays do, on every core: keep it off the drawing thread.
    pub fn of(record: Record) -> Self {
        let game = super::by_tag(&record.setup.tag);
        let start = game.and_then(|game| Some((game, game.open(&record.setup).ok()?)));
        let finals = match &start {
            Some((_, start)) => replay_all(start.as_ref(), &record.seats),
            None => record.seats.iter().map(|_| None).collect(),
        };
        let outcomes: Vec<_> = finals.iter().map(|end| Some(end.as_ref()?.outcome())).collect();
        let mut standings = round::verify(&record, &outcomes);
        if game.is_none() {
            // Logs that this build cannot read are not thereby wrong.
            for standing in standings.iter_mut().filter(|row| row.status == Status::Mismatch) {
                standing.status = Status::OtherRules;
            }
        }
        Self { record, standings, start, finals }
    }

    pub fn game(&self) -> Option<&'static dyn AnyGame> {
        Some(self.start.as_ref()?.0)
    }

    /// The final state of a verified player.
    pub fn final_board(&self, standing: &Standing) -> Option<&dyn Board> {
        let seat = self.record.seats.iter().position(|seat| seat.player == standing.player)?;
        self.finals[seat].as_deref().filter(|_| standing.status == Status::Verified)
    }

    pub fn log_of(&self, player: PlayerId) -> Option<&[u8]> {
        let seat = self.record.seats.iter().find(|seat| seat.player == player)?;
        Some(&seat.result()?.claim.log)
    }
}

fn replay_all(start: &dyn Board, seats: &[Seat]) -> Vec<Option<Box<dyn Board>>> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    thread::scope(|scope| {
        let workers: Vec<_> = (seats.chunks(seats.len().div_ceil(cores).max(1)))
            .map(|seats| {
                let start = start.fork();
                scope.spawn(move || {
                    let replay = |seat: &Seat| {
                        let claim = &seat.result()?.claim;
                        start.replay(&claim.log, claim.time).ok()
                    };
                    seats.iter().map(replay).collect::<Vec<_>>()
                })
            })
            .collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("rules never panic")).collect()
    })
}

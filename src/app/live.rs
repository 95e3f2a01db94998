//! A board against the real clock.

use std::time::{Duration, Instant};

use bytes::Bytes;

use crate::games::{AnyGame, Board};
use crate::round::{Claim, Identity, Millis, RoundId, Setup, SignedResult};

pub struct Live {
    pub game: &'static dyn AnyGame,
    pub setup: Setup,
    pub board: Box<dyn Board>,
    pub clock: Clock,
}

/// A round's clock, which reads `head_start` at `origin`.
#[derive(Clone, Copy)]
pub struct Clock {
    pub origin: Instant,
    pub head_start: Duration,
}

impl Clock {
    pub fn starting(origin: Instant) -> Self {
        Self { origin, head_start: Duration::ZERO }
    }

    /// The time left before the round starts.
    pub fn countdown(self, now: Instant) -> Option<Duration> {
        (now < self.origin).then(|| self.origin - now)
    }

    pub fn read(self, now: Instant) -> Millis {
        let elapsed = now.saturating_duration_since(self.origin) + self.head_start;
        elapsed.as_millis().try_into().unwrap_or(Millis::MAX)
    }

    /// When the clock reads `time`.
    pub fn at(self, time: Millis) -> Instant {
        self.origin + Duration::from_millis(time.into()).saturating_sub(self.head_start)
    }
}

impl Live {
    pub fn advance(&mut self, now: Instant) {
        self.board.advance(self.clock.read(now));
    }

    /// When the round next changes with nobody touching it or looking at it.
    pub fn next_change(&self) -> Option<Instant> {
        let due = [self.board.next_move(), self.setup.limit].into_iter().flatten().min();
        due.filter(|_| !self.board.is_over()).map(|time| self.clock.at(time))
    }

    /// Building for its own sake, with no score and no end.
    pub fn is_free_play(&self) -> bool {
        self.setup.limit.is_none() && self.board.shown_score().is_none()
    }

    pub fn sign(&self, round: RoundId, name: &str, identity: &Identity) -> SignedResult {
        let claim = Claim {
            round,
            tag: self.setup.tag.clone(),
            setup: self.setup.digest(),
            name: name.into(),
            score: self.board.outcome().score,
            time: self.board.time(),
            log: Bytes::copy_from_slice(self.board.log()),
        };
        claim.sign(identity)
    }
}

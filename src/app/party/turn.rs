//! This seat's part in the current round: playing it, journalling it and handing it in.

use std::time::{Duration, Instant, SystemTime};

use super::{Happening, Party, notices};
use crate::app::Failure;
use crate::app::inbox::soonest;
use crate::app::live::{Clock, Live};
use crate::games::{self, AnyGame};
use crate::room::{Command, Part, Progress, Start};
use crate::round::{Millis, RoundId, Setup};
use crate::store::{Resumed, StoreError};

/// How often a round that changes by itself is looked at, to tell the others how it is going.
const PROGRESS_PERIOD: Duration = Duration::from_millis(500);

pub struct Turn {
    pub round: RoundId,
    pub number: u32,
    pub tag: String,
    pub game: Option<&'static dyn AnyGame>,
    pub limit: Option<Millis>,
    pub clock: Clock,
    /// `None` for a seat that only watches.
    pub live: Option<Live>,
    /// This process came in when the round was under way.
    pub late: bool,
    pub started: bool,
    pub counted: bool,
    /// When the result was handed in.
    pub finished: Option<Instant>,
    reported: Option<Progress>,
}

impl Turn {
    /// The round, while moves can be made in it.
    pub fn playing(&mut self) -> Option<&mut Live> {
        self.live.as_mut().filter(|_| self.started && self.finished.is_none())
    }

    pub(super) fn next_wake(&self, now: Instant) -> Option<Instant> {
        if !self.started {
            return Some(self.clock.origin);
        }
        let live = self.live.as_ref().filter(|_| self.finished.is_none())?;
        soonest([live.next_change(), Some(now + PROGRESS_PERIOD)])
    }
}

impl Party {
    pub(super) fn check_setup(&self, round: RoundId, setup: &Setup) {
        let playable = games::by_tag(&setup.tag).is_some_and(|game| game.open(setup).is_ok());
        self.send(Command::SetupChecked { round, playable });
    }

    pub(super) fn begin(
        &mut self,
        round: RoundId,
        number: u32,
        setup: Setup,
        (at, start): (Instant, Start),
        part: Part,
    ) {
        let game = games::by_tag(&setup.tag);
        let clock = match start {
            Start::In(countdown) => Clock::starting(at + countdown),
            Start::Ago(head_start) => Clock { origin: at, head_start },
        };
        let (tag, limit) = (setup.tag.clone(), setup.limit);
        let mut live = game
            .filter(|_| part == Part::Play)
            .and_then(|game| Some(Live { game, board: game.open(&setup).ok()?, setup, clock }));
        if let Some(live) = &mut live {
            match self.occupant.profile.resume(round) {
                Some(resumed) => restore(live, &resumed),
                None => {
                    let started = match start {
                        Start::In(_) => {
                            SystemTime::now() + clock.origin.duration_since(Instant::now())
                        }
                        Start::Ago(ago) => SystemTime::now() - ago,
                    };
                    let begun = self.occupant.profile.begin_journal(round, started);
                    self.warn_if_unkept(begun);
                }
            }
            if self.seating.autopilot {
                live.board.automate(rand::random());
            }
        }
        self.happenings.push_back(Happening::Dealt);
        if part == Part::OtherRules {
            self.happenings.push_back(Happening::Warning(notices::other_rules(&tag)));
        }
        self.turn = Some(Turn {
            round,
            number,
            tag,
            game,
            limit,
            clock: live.as_ref().map_or(clock, |live| live.clock),
            live,
            late: matches!(start, Start::Ago(_)),
            started: false,
            counted: false,
            finished: None,
            reported: None,
        });
    }

    /// Lets the round's time pass, and keeps and reports what has come of it. Call it after moves.
    pub fn play_on(&mut self, now: Instant) {
        let Some(turn) = &mut self.turn else { return };
        if !turn.started && turn.clock.countdown(now).is_none() {
            turn.started = true;
            self.happenings.push_back(Happening::Started);
        }
        if let Some(live) = turn.playing() {
            live.advance(now);
            self.account(now);
        }
    }

    pub(super) fn stop(&mut self, round: RoundId, now: Instant) {
        let Some(turn) = self.turn.as_mut().filter(|turn| turn.round == round) else { return };
        // A round can close before a slow peer's countdown has run out.
        if !std::mem::replace(&mut turn.started, true) {
            self.happenings.push_back(Happening::Started);
        }
        if let Some(live) = turn.playing() {
            live.advance(now);
            live.board.stop();
            self.account(now);
        }
    }

    fn account(&mut self, now: Instant) {
        let Some(turn) = &mut self.turn else { return };
        let Some(live) = &turn.live else { return };
        let (round, profile) = (turn.round, &mut self.occupant.profile);
        let mut kept = profile.journal(live.board.log());
        let progress = Progress { percent: live.board.progress(), score: live.board.shown_score() };
        if turn.reported.replace(progress) != Some(progress) {
            (self.room)(Command::Progress { round, progress });
        }
        if live.board.is_over() {
            turn.finished = Some(now);
            kept = kept.and(profile.journal_end(live.board.time()));
            (self.room)(Command::Submit(live.sign(round, &self.occupant.name, profile.identity())));
        }
        self.warn_if_unkept(kept);
    }

    fn warn_if_unkept(&mut self, kept: Result<(), StoreError>) {
        if let Err(error) = kept {
            self.warn(Failure::from(error).to_string());
        }
    }
}

/// Puts back the moves of an earlier process, with the clock that ran on while there was none.
fn restore(live: &mut Live, resumed: &Resumed) {
    let now = Instant::now();
    live.clock = match resumed.started.elapsed() {
        Ok(head_start) => Clock { origin: now, head_start },
        // Still counting down, or the system clock was set back: the room's word stands.
        Err(_) => live.clock,
    };
    // A damaged journal leaves the moves before the damage.
    let _ = live.board.follow(&resumed.log, resumed.ended.unwrap_or(live.clock.read(now)));
    if resumed.ended.is_some() {
        live.board.stop();
    }
}

//! Running the evening while this peer hosts: dealing the next round ahead of time, the ready
//! check, and the start.
//!
//! The host's own ready flag is the call: every screen then shows what is next. The round starts
//! when the other players are ready too, or when the host will not wait.

use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use super::{Happening, Mail, Party};
use crate::app::dealer::{Deal, deal, survey};
use crate::app::{Failure, Plan, Source};
use crate::games::Request;
use crate::room::{Command, HostCommand, Offer, Role, View};
use crate::round::{Dice, RoundId};
use crate::term::{catalogue, t};

catalogue! {
    BUILT_IN_INSTEAD = "{cause}. Playing built-in content instead.",
        "{cause}. 대신 기본 콘텐츠로 진행합니다.";
}

/// When an evening runs by itself: how long the standings stay up, and then the call.
const STANDINGS_TIME: Duration = Duration::from_secs(12);
const CALL_TIME: Duration = Duration::from_secs(6);

/// All that the next round depends on. It is dealt again when any of this changes.
#[derive(Clone, PartialEq)]
pub struct Order {
    plan: Plan,
    source: Source,
    evening: u64,
    last_round: Option<RoundId>,
    rounds_begun: u64,
}

enum Next {
    Undealt,
    Dealing,
    Offered(Order),
    Failed(Order),
    Starting,
}

pub struct Conductor {
    pub source: Source,
    surveyed: Option<PathBuf>,
    next: Next,
    /// Round seeds are drawn from it, so that one tells nothing of the next.
    secret: u64,
    rounds_begun: u64,
    /// When the standings of the last round came up.
    break_began: Option<Instant>,
    called: Option<Instant>,
    /// The person hosting has said that they are ready, or that they will not wait.
    confirmed: bool,
    forced: bool,
    /// This peer took the room over in mid-evening, and nobody has touched it since.
    inherited: bool,
    /// When the evening next moves on by itself.
    due: Option<Instant>,
}

impl Conductor {
    pub(super) fn new(source: Source) -> Self {
        Self {
            source,
            surveyed: None,
            next: Next::Undealt,
            secret: rand::random(),
            rounds_begun: 0,
            break_began: None,
            called: None,
            confirmed: false,
            forced: false,
            inherited: false,
            due: None,
        }
    }

    pub(super) fn round_began(&mut self) {
        self.rounds_begun += 1;
        self.stand_down();
    }

    fn stand_down(&mut self) {
        self.next = Next::Undealt;
        (self.called, self.due, self.confirmed, self.forced) = (None, None, false, false);
    }

    pub fn next_wake(&self) -> Option<Instant> {
        self.due
    }

    pub fn is_confirmed(&self) -> bool {
        self.confirmed
    }

    /// Someone is at the keyboard, so an inherited evening waits for them.
    pub fn attend(&mut self) {
        self.inherited = false;
    }

    fn seed(&self) -> u64 {
        let mut dice = Dice::new(self.secret, self.rounds_begun);
        let fresh = u64::from(dice.word()) << 32 | u64::from(dice.word());
        self.source.seed.map_or(fresh, |seed| seed.wrapping_add(self.rounds_begun))
    }
}

impl Party {
    /// Says that this player is ready, or no longer is.
    pub fn set_ready(&mut self, ready: bool) {
        self.conductor.confirmed = ready;
        if !ready {
            (self.conductor.called, self.conductor.forced) = (None, false);
        }
        self.send(Command::Ready(ready));
    }

    /// Starts the next round without waiting for anyone.
    pub fn start_now(&mut self) {
        self.conductor.forced = true;
    }

    pub(super) fn take_the_chair(&mut self, from_another: bool) {
        let under_way = |view: &View| !view.rounds.is_empty() || view.open.is_some();
        self.conductor.stand_down();
        self.conductor.inherited = from_another && self.view.as_deref().is_some_and(under_way);
        let content = self.conductor.source.content_name();
        if content != self.plan.content {
            self.set_plan(Plan { content, ..self.plan.clone() });
        }
    }

    pub(super) fn between_rounds(&mut self, now: Instant) {
        self.conductor.break_began = Some(now);
        if matches!(self.conductor.next, Next::Starting) && !self.has_open_round() {
            self.conductor.stand_down();
        }
    }

    fn has_open_round(&self) -> bool {
        self.view.as_ref().is_some_and(|view| view.open.is_some()) || !self.uncounted.is_empty()
    }

    pub(super) fn conduct(&mut self, now: Instant) {
        self.conductor.due = None;
        let Some(view) = self.view.clone() else { return };
        if self.has_open_round() || self.plan.is_finished(&view) {
            return;
        }
        if self.is_host() {
            self.deal_ahead(&view);
            self.run_ready_check(&view, now);
        } else if (!self.occupant.watching || self.seating.autopilot)
            && self.member(view.me).is_some_and(|me| !me.ready)
        {
            self.send(Command::Ready(true));
        }
    }

    fn order_for(&self, view: &View) -> Order {
        Order {
            plan: self.plan.clone(),
            source: self.conductor.source.clone(),
            evening: view.evening,
            last_round: view.rounds.last().map(|round| round.id),
            rounds_begun: self.conductor.rounds_begun,
        }
    }

    fn deal_ahead(&mut self, view: &View) {
        let order = self.order_for(view);
        match &self.conductor.next {
            Next::Dealing | Next::Starting => return,
            Next::Offered(dealt) | Next::Failed(dealt) if *dealt == order => return,
            _ => self.conductor.next = Next::Dealing,
        }
        self.survey_content();
        let game = self.plan.game_after(view.rounds.len());
        let request = Request {
            used_topics: view.topics.clone(),
            ..self.plan.request(self.conductor.seed())
        };
        self.clerk.run(move |post| {
            let content = order.source.content.as_deref();
            let dealt = deal(game, &order.plan, content, &request).or_else(|cause| {
                content.ok_or(cause.clone())?;
                post.send(Mail::Warning(t!(BUILT_IN_INSTEAD, cause = cause)));
                deal(game, &order.plan, None, &request)
            });
            post.send(Mail::Dealt(order, dealt));
        });
    }

    /// Names the host's bad files now, and not when their turn comes in mid-evening.
    fn survey_content(&mut self) {
        let content = self.conductor.source.content.clone();
        let Some(content) = content.filter(|path| self.conductor.surveyed.as_ref() != Some(path))
        else {
            return;
        };
        self.conductor.surveyed = Some(content.clone());
        let (plan, post) = (self.plan.clone(), self.mailbox.post.clone());
        thread::spawn(move || {
            survey(&plan, &content).for_each(|line| post.send(Mail::Warning(line)))
        });
    }

    pub(super) fn offer(&mut self, order: Order, deal: Result<Deal, Failure>) {
        if !matches!(self.conductor.next, Next::Dealing) {
            return;
        }
        match deal {
            Ok(Deal { dealt, own, skipped }) => {
                skipped.into_iter().for_each(|file| self.warn(file));
                let host_sits_out = own && order.plan.host_sits_out;
                let offer = Offer { setup: dealt.setup, topic: dealt.topic, host_sits_out };
                self.order(HostCommand::Offer(offer));
                self.conductor.next = Next::Offered(order);
            }
            Err(failure) => {
                self.conductor.next = Next::Failed(order);
                self.happenings.push_back(match self.occupant.watching {
                    true => Happening::Warning(failure.to_string()),
                    false => Happening::Failed(failure),
                });
            }
        }
    }

    fn run_ready_check(&mut self, view: &View, now: Instant) {
        let players =
            || view.members.iter().filter(|one| one.connected && one.role != Role::Spectator);
        let others_ready = players().all(|player| player.ready || player.id == view.me);
        let watching = self.occupant.watching;
        let conductor = &mut self.conductor;
        let gathered =
            |wanted: u32| !view.rounds.is_empty() || players().count() >= wanted as usize;
        let by_itself = conductor.inherited || self.plan.start_at.is_some_and(gathered);

        if by_itself && conductor.called.is_none() {
            let shown = conductor.break_began.filter(|_| !view.rounds.is_empty());
            let call_at = shown.map_or(now, |shown| shown + STANDINGS_TIME);
            if now >= call_at || conductor.confirmed || (others_ready && !watching) {
                conductor.called = Some(now);
                (self.room)(Command::Ready(true));
            } else {
                conductor.due = Some(call_at);
            }
        }
        let deadline = conductor.called.filter(|_| by_itself).map(|called| called + CALL_TIME);
        conductor.due = conductor.due.or(deadline);
        let host_ready = conductor.confirmed || (deadline.is_some() && !watching);
        let go = conductor.forced
            || (host_ready && others_ready)
            || deadline.is_some_and(|at| now >= at);
        if go && players().next().is_some() && matches!(conductor.next, Next::Offered(_)) {
            conductor.next = Next::Starting;
            self.order(HostCommand::Start);
        }
    }
}

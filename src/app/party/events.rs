//! What the party does with each piece of mail.

use std::rc::Rc;
use std::time::Instant;

use jiff::Timestamp;

use super::{Happening, Mail, Party, notices};
use crate::app::{Failure, Plan, records};
use crate::games::Verdict;
use crate::net::Report;
use crate::room::{Command, Event, View};
use crate::round::{Record, RoundId};
use crate::store::{History, Played};

impl Party {
    pub(super) fn receive(&mut self, mail: Mail, now: Instant) {
        match mail {
            Mail::Network(Report::Listening(addresses)) => {
                self.addresses = addresses;
                self.happenings.push_back(Happening::Listening);
            }
            Mail::Network(Report::Event(at, event)) => self.hear(event, at, now),
            Mail::Network(Report::Failed(cause)) => {
                self.in_room = false;
                self.happenings.push_back(Happening::Failed(Failure::of_network(cause)));
            }
            Mail::Verified(verdict) => {
                // With no standings of its own, the room takes the host's.
                let standings = verdict.game().map(|_| verdict.standings.clone());
                let round = verdict.record.round;
                self.send(Command::Verified { round, standings: standings.unwrap_or_default() });
                self.verdicts.push(verdict.into());
            }
            Mail::Dealt(order, deal) => self.offer(order, deal),
            Mail::Warning(warning) => self.warn(warning),
        }
    }

    /// `at` is when the room said it, which is what its durations count from.
    fn hear(&mut self, event: Event, at: Instant, now: Instant) {
        match event {
            Event::View(view) => self.see(view.into()),
            Event::CheckSetup { round, setup } => self.check_setup(round, &setup),
            Event::Begin { round, number, setup, start, part } => {
                self.conductor.round_began();
                self.begin(round, number, setup, (at, start), part);
            }
            Event::Stop(round) => self.stop(round, now),
            Event::Dropped(round) => {
                self.turn.take_if(|turn| turn.round == round);
                self.between_rounds(now);
            }
            Event::Verify(record) => {
                self.stop(record.round, now);
                self.verify(record);
            }
            Event::Counted(round) => self.counted(round, now),
            Event::Chat { from, text } => {
                let name = self.member(from).map(|member| member.name.clone()).unwrap_or_default();
                self.happenings.push_back(Happening::Chat { name, text });
            }
            Event::Notice(notice) => {
                self.happenings.push_back(Happening::Notice(notices::describe(&notice)));
            }
            Event::Bookmark(bookmark) => {
                if let Err(error) = self.occupant.profile.set_bookmark(bookmark.as_deref()) {
                    self.warn(Failure::from(error).to_string());
                }
            }
            Event::Refused(refusal) => {
                self.in_room = false;
                self.happenings.push_back(Happening::Refused(refusal));
            }
            Event::Left => self.in_room = false,
        }
    }

    fn see(&mut self, view: Rc<View>) {
        let was_host = self.is_host();
        let before = self.view.replace(view.clone());
        if !(was_host && self.is_host()) {
            self.plan = Plan::from_bytes(&view.plan);
        }
        if self.is_host() && !was_host {
            self.take_the_chair(before.is_some());
        }
        if before.is_none() {
            self.bots.arrive(&self.addresses, &self.seating);
        }
        let old_rounds = before.as_ref().map_or(&[][..], |before| &before.rounds);
        for (index, round) in view.rounds.iter().enumerate() {
            if round.voided && old_rounds.get(index) != Some(round) {
                self.void_in_history(round.id);
            }
        }
        self.happenings.push_back(Happening::View(view));
    }

    /// The round is kept before its standings are shown, so that no kill loses one that was seen.
    fn verify(&mut self, record: Record) {
        let (Some(dir), Some(view)) = (self.occupant.data_dir.clone(), &self.view) else {
            return self.send(Command::Verified { round: record.round, standings: Vec::new() });
        };
        self.uncounted.insert(record.round);
        let (evening, room_name, me) = (view.evening, Some(view.room_name.clone()), view.me);
        let file = self.seating.record.clone();
        self.clerk.run(move |post| {
            let verdict = Verdict::of(record.clone());
            let (at, standings) = (Timestamp::now(), verdict.standings.clone());
            let played = Played { evening, room_name, me, at, daily: None, record, standings };
            for warning in records::keep(&played, &dir, file.as_deref()) {
                post.send(Mail::Warning(warning));
            }
            post.send(Mail::Verified(Box::new(verdict)));
        });
    }

    fn counted(&mut self, round: RoundId, now: Instant) {
        self.uncounted.remove(&round);
        if let Some(turn) = self.turn.as_mut().filter(|turn| turn.round == round) {
            turn.counted = true;
        }
        let verdict = self.verdicts.extract_if(.., |verdict| verdict.record.round == round).last();
        if let (Some(verdict), Some(view)) = (verdict, &self.view) {
            self.happenings.push_back(Happening::Standings(verdict, view.totals.clone()));
        }
        self.between_rounds(now);
    }

    fn void_in_history(&self, round: RoundId) {
        let Some(dir) = self.occupant.data_dir.clone() else { return };
        self.clerk.run(move |post| {
            if let Err(error) = History::open(&dir).and_then(|mut past| past.set_voided(round)) {
                post.send(Mail::Warning(Failure::from(error).to_string()));
            }
        });
    }
}

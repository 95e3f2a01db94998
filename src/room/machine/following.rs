//! Joining a host, and keeping up with it.

use std::time::Duration;

use super::{Mode, Room};
use crate::room::change::{Change, Parting};
use crate::room::channel::LARGEST_BYTES;
use crate::room::evening::{Phase, result_fits};
use crate::room::message::{Item, Join, Message, Stance};
use crate::room::pace::{Skew, ms};
use crate::room::passphrase::Key;
use crate::room::shelf::{KEPT_RECORDS, Stored};
use crate::room::state::{Presence, State};
use crate::room::{Event, Notice, Refusal};
use crate::round::PlayerId;
use crate::round::codec::Malformed;

/// Long enough for the host to fetch a closed round from this peer first.
const JOIN_PATIENCE: Duration = ms(30_000);

/// A request to join that has not been answered.
pub struct Joining {
    pub host: PlayerId,
    since: Duration,
}

impl Room {
    pub(super) fn join(&mut self, host: PlayerId) {
        let Some(channel) = self.channels.get_mut(&host) else { return };
        let Some(Stance::Hosting { room, listing, .. }) = &channel.stance else { return };
        let key = match &self.mode {
            _ if !listing.has_passphrase => None,
            Mode::Entering(it) => it.passphrase.as_ref().and_then(|words| Key::new(*room, words)),
            _ => self.state.settings.key,
        };
        channel.reassembly.limits = [LARGEST_BYTES; 2];
        channel.admit(&mut self.effects);
        let seals = self.state.evening.latest(KEPT_RECORDS).iter().map(|closed| &closed.seal);
        let seals = seals.filter(|it| self.shelf.has(Item::Seats(it.summary.id, it.summary.seats)));
        let join = Join {
            name: self.name.clone(),
            profile: self.profile.clone(),
            proof: key.map(|key| key.proof(self.me, host)),
            resuming: self.is_inside(),
            seals: seals.cloned().collect(),
        };
        self.send(host, &Message::Join(join));
        self.pacing.profile_changed = false;
        self.joining = Some(Joining { host, since: self.clock.now });
        self.unsettled = true;
    }

    /// Whether a request to join may still be answered.
    pub(super) fn is_joining(&mut self) -> bool {
        let Some(Joining { host, since }) = self.joining else { return false };
        let stance = self.channels.get(&host).and_then(|channel| channel.stance.as_ref());
        if !matches!(stance, Some(Stance::Hosting { .. })) {
            self.joining = None;
        } else if self.clock.due(since + JOIN_PATIENCE) {
            self.hang_up(host);
        }
        self.joining.is_some()
    }

    /// Only the host is listened to. Others' words are left over from a host that has changed.
    pub(super) fn hear(&mut self, from: PlayerId, message: Message) {
        let follows = self.follows(from);
        if !follows && self.joining.as_ref().is_none_or(|joining| joining.host != from) {
            return;
        }
        let outcome = match message {
            Message::Welcome { clock, state } => self.welcome(from, clock, *state),
            Message::Changes { clock, step, changes } if follows => {
                self.skew.sample(self.clock.reading(), clock);
                self.take_changes(step, &changes)
            }
            message => {
                self.hear_other(from, follows, message);
                Ok(())
            }
        };
        if outcome.is_err() {
            self.cannot_talk(from, Refusal::NotARoom);
        }
    }

    fn hear_other(&mut self, from: PlayerId, follows: bool, message: Message) {
        match message {
            Message::Refused(refusal) => self.turned_away(from, refusal),
            Message::Want(item) => self.hand_out(from, item),
            _ if !follows => {}
            Message::Moved { host, addresses } => {
                self.close(from);
                self.move_to(host, &addresses);
            }
            Message::Result(result) => {
                if let Some(open) = &self.state.open
                    && result.claim.round == open.id
                    && open.runner(result.player).is_some()
                    && result_fits(&result)
                {
                    self.shelf.entry(open.id).results.entry(result.player).or_insert(result);
                }
            }
            message => self.take_answer(from, message),
        }
    }

    fn welcome(&mut self, host: PlayerId, clock: i64, state: State) -> Result<(), Malformed> {
        let newcomer = !self.is_inside();
        let same_room = newcomer || state.room == self.state.room;
        if !(same_room && state.host == host && state.seats(self.me) && state.is_well_formed()) {
            return Err(Malformed);
        }
        if self.follows(host) && state.version <= self.state.version {
            return Ok(());
        }
        let old = std::mem::replace(&mut self.state, state);
        let new_host = self.outlet.shown_host.replace(host).is_some_and(|shown| shown != host);
        self.set_mode(Mode::Following);
        self.skew = Skew::new(self.clock.reading(), clock);
        self.tally.catch_up(&self.state.evening, newcomer);
        if let Some(channel) = self.channels.get_mut(&host) {
            (channel.stance, channel.told) = (None, None);
            self.reached = channel.dialled.map(|address| (host, address)).or(self.reached);
        }
        // Those who are still looking hear where the room is before their links close.
        self.tell_stances();
        self.close_all_but(|peer| peer == host);

        if new_host {
            self.emit(Event::Notice(Notice::NewHost(self.name_of(host))));
        } else if !newcomer {
            self.emit(Event::Notice(Notice::Reconnected));
        }
        if let Some(open) = old.open.filter(|open| Some(open.id) != self.state.open_id()) {
            if !self.state.evening.has(open.id) && old.evening.id == self.state.evening.id {
                let notice = if new_host { Notice::RoundRestarted } else { Notice::RoundSkipped };
                self.emit(Event::Notice(notice));
            }
            let id = open.id;
            self.shelf.entry(id).last_seen = Some(open);
        }
        if let Some(open) = &self.state.open {
            self.shelf.entry(open.id).witnessed |= open.phase == Phase::Gathering;
        }
        self.pacing.sweep_due = true;
        if !self.pacing.profile_changed {
            self.profile.ready = self.state.person(self.me).is_some_and(|me| me.ready);
        }
        Ok(())
    }

    fn take_changes(&mut self, step: u64, changes: &[Change]) -> Result<(), Malformed> {
        if step != self.state.version.step {
            // A repeat is harmless. After a gap, only a fresh welcome will do.
            return if step < self.state.version.step { Ok(()) } else { Err(Malformed) };
        }
        let host = self.state.host;
        for change in changes {
            let unseats_me = matches!(change, Change::Left(id) if *id == self.me)
                || matches!(change, Change::Expelled(expelled) if expelled.id == self.me);
            if unseats_me {
                return Err(Malformed);
            }
            self.apply(change)?;
            if self.state.host == self.me {
                self.take_over_as_heir();
                break;
            } else if self.state.host != host {
                self.close(host);
                self.await_heir();
                break;
            }
        }
        Ok(())
    }

    /// Moves the state on, along with what this process holds and shows. The host does it too.
    pub(super) fn apply(&mut self, change: &Change) -> Result<(), Malformed> {
        let event = self.announcement(change);
        let closing = matches!(change, Change::Closed(..)).then(|| self.state.open.clone());
        self.state.apply(change)?;
        self.outlet.events.extend(event);
        self.outlet.touch(change);
        self.unsettled = true;
        match change {
            Change::Opened { open, .. } => {
                self.shelf.entry(open.id).witnessed = true;
                self.profile.ready = false;
            }
            Change::Rematch(_) => self.profile.ready = false,
            Change::Closed(seal, seats) => {
                let held = self.shelf.entry(seal.summary.id);
                held.last_seen = closing.flatten().filter(|open| open.id == seal.summary.id);
                held.seats = Some(Stored::from(seats.clone()));
                self.tally.expect(&seal.summary);
            }
            Change::Offered(..) | Change::Dropped { .. } => {}
            _ => return Ok(()),
        }
        self.pacing.sweep_due = true;
        Ok(())
    }

    fn announcement(&self, change: &Change) -> Option<Event> {
        let name = |id: PlayerId| self.state.person(id).map(|person| person.name.clone());
        let notice = match change {
            Change::Chat { from, text } => {
                return Some(Event::Chat { from: *from, text: text.clone() });
            }
            Change::Person(person) => {
                let name = person.name.clone();
                match self.state.person(person.id).map(|before| before.presence) {
                    None => Notice::Joined(name),
                    Some(before) if before == person.presence || !person.may_host() => return None,
                    Some(Presence::Connected) => Notice::Dropped(name),
                    Some(_) if person.is_connected() => Notice::Returned(name),
                    Some(_) => return None,
                }
            }
            Change::Left(id) => Notice::Left(name(*id)?),
            Change::HandedOver { parting: Parting::Leaving, .. } => {
                Notice::Left(name(self.state.host)?)
            }
            Change::Expelled(expelled) => Notice::Kicked(name(expelled.id)?),
            Change::Dropped { restart: true } => Notice::RoundRestarted,
            Change::Dropped { restart: false } => Notice::RoundSkipped,
            Change::Voided(id) => Notice::RoundVoided(self.state.evening.position(*id)? as u32 + 1),
            _ => return None,
        };
        Some(Event::Notice(notice))
    }

    fn name_of(&self, id: PlayerId) -> String {
        self.state.person(id).map(|person| person.name.clone()).unwrap_or_default()
    }
}

//! One peer's part in a room.
//!
//! An input only records what has happened. [`Room::settle`] then works out what follows from the
//! state as it stands, so a step that was cut short by a lost link or a new host is simply taken
//! again, with no code for each way of being interrupted.

mod entering;
mod fetching;
mod following;
mod host;
mod leaving;
mod links;
mod playing;
mod seeking;
mod showing;

use std::collections::BTreeMap;
use std::time::Duration;

use self::entering::Entering;
use self::fetching::Fetching;
use self::following::Joining;
use self::host::Desk;
use self::playing::Pacing;
#[cfg(test)]
pub(super) use self::seeking::Cause;
use self::seeking::Seeking;
use self::showing::Outlet;
use super::channel::{Channel, Effects};
use super::message::{Message, Profile, Request};
use super::pace::{Clock, Skew};
use super::search::Search;
use super::shelf::Shelf;
use super::state::State;
use super::tally::Tally;
use super::{Address, Command, Config, Effect, Event, LinkEvent, text};
use crate::round::{Digest, Identity, PlayerId, digest};

pub struct Room {
    identity: Identity,
    me: PlayerId,
    name: String,
    profile: Profile,
    entropy: Digest,
    clock: Clock,
    pub(super) mode: Mode,
    /// When the program asked to leave.
    pub(super) leaving: Option<Duration>,
    /// Something has happened that an earlier part of `settle` may depend on.
    unsettled: bool,

    pub(super) channels: BTreeMap<PlayerId, Channel>,
    next_ping: Duration,
    search: Search,
    joining: Option<Joining>,
    /// The addresses by which this player came in.
    doors: Vec<Address>,
    /// The address at which this peer really reached its host.
    reached: Option<(PlayerId, Address)>,

    /// Empty until this peer is in a room.
    pub(super) state: State,
    skew: Skew,
    pub(super) shelf: Shelf,
    pub(super) tally: Tally,
    fetching: Fetching,
    pacing: Pacing,
    /// Empty unless this peer hosts.
    desk: Desk,

    outlet: Outlet,
    effects: Effects,
}

pub(super) enum Mode {
    Entering(Entering),
    Following,
    Seeking(Seeking),
    Hosting,
    /// Waiting for its last frames to be taken.
    Parting,
    Done,
}

impl Room {
    /// `now` is monotonic, from any origin.
    pub fn new(config: Config, now: Duration) -> Self {
        let me = config.identity.id();
        let mut room = Self {
            identity: config.identity,
            me,
            name: text::name(&config.name),
            profile: Profile { role: config.role, ready: false, addresses: Vec::new() },
            entropy: config.entropy,
            clock: Clock::new(now),
            mode: Mode::Done,
            leaving: None,
            unsettled: false,
            channels: BTreeMap::new(),
            next_ping: now,
            search: Search::default(),
            joining: None,
            doors: Vec::new(),
            reached: None,
            state: State::empty(me),
            skew: Skew::default(),
            shelf: Shelf::default(),
            tally: Tally::new(config.unrecorded),
            fetching: Fetching::default(),
            pacing: Pacing::default(),
            desk: Desk::default(),
            outlet: Outlet::new(config.bookmark.clone()),
            effects: Effects::new(),
        };
        room.enter(config.entrance, config.passphrase, config.bookmark);
        room.settle();
        room
    }

    pub fn handle_command(&mut self, now: Duration, command: Command) {
        self.advance(now);
        self.outlet.hurry();
        if self.leaving.is_none() {
            self.obey(command);
        }
        self.settle();
    }

    pub fn handle_link(&mut self, now: Duration, event: LinkEvent) {
        self.advance(now);
        let routine = self.take_link_event(event);
        // Heartbeats and chunks are most of the traffic, and only put deadlines off.
        if !routine || self.leaving.is_some() || self.clock.wake.is_none_or(|wake| wake <= now) {
            self.settle();
        }
    }

    pub fn handle_timeout(&mut self, now: Duration) {
        self.advance(now);
        self.settle();
    }

    pub fn poll_effect(&mut self) -> Option<Effect> {
        self.effects.pop_front()
    }

    /// When [`Self::handle_timeout`] is next due. Any input may change it.
    pub fn next_timeout(&self) -> Option<Duration> {
        self.clock.wake
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Leave => self.leaving = Some(self.clock.now),
            Command::Ready(ready) => self.edit_profile(|profile| profile.ready = ready),
            Command::SetRole(role) => self.edit_profile(|profile| profile.role = role),
            _ if !self.is_inside() => {}
            Command::SetupChecked { round, playable } => self.setup_checked(round, playable),
            Command::Progress { round, progress } => self.note_progress(round, progress),
            Command::Submit(result) => self.submit(result),
            Command::Verified { round, standings } => self.verified(round, &standings),
            Command::Chat(line) => self.say(&line),
            Command::HostAlone => self.host_alone(),
            Command::Host(command) if self.is_hosting() => self.obey_as_host(command),
            Command::Host(_) => {}
        }
    }

    fn settle(&mut self) {
        loop {
            self.unsettled = false;
            self.clock.wake = None;
            self.tend_links();
            match self.mode {
                Mode::Entering(_) => self.tend_entering(),
                Mode::Seeking(_) => self.tend_seeking(),
                Mode::Hosting => self.tend_hosting(),
                Mode::Following | Mode::Parting | Mode::Done => {}
            }
            if self.is_inside() {
                self.tend_fetching();
                self.tend_play();
            }
            if !self.unsettled {
                self.flush_changes(false);
                self.tend_leaving();
            }
            if !self.unsettled {
                break;
            }
        }
        self.tell_stances();
        self.show();
    }

    fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        self.joining = None;
        self.search = Search::default();
        self.fetching = Fetching::default();
        self.desk = Desk::default();
        self.shelf.forget_what_was_told();
        self.outlet.touch_all();
        self.unsettled = true;
    }

    fn is_hosting(&self) -> bool {
        matches!(self.mode, Mode::Hosting)
    }

    fn is_inside(&self) -> bool {
        matches!(self.mode, Mode::Following | Mode::Seeking(_) | Mode::Hosting)
    }

    fn is_in_touch(&self) -> bool {
        matches!(self.mode, Mode::Following | Mode::Hosting)
    }

    fn follows(&self, peer: PlayerId) -> bool {
        matches!(self.mode, Mode::Following) && self.state.host == peer
    }

    /// The host asks itself, so it plays through the same code as its guests.
    fn request(&mut self, request: Request) {
        match self.mode {
            Mode::Hosting => self.grant(self.me, request),
            Mode::Following => self.send(self.state.host, &Message::Request(request)),
            _ => {}
        }
    }

    fn emit(&mut self, event: Event) {
        self.outlet.events.push(event);
    }

    /// Seeing one says nothing of the next.
    fn draw(&mut self) -> u64 {
        self.entropy = digest(&self.entropy);
        let shown = digest(&[&self.entropy[..], b"shown"].concat());
        shown.iter().take(8).fold(0, |word, byte| word << 8 | u64::from(*byte))
    }
}

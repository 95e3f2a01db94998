//! Getting into a room: by an address, by a bookmark, or by founding it.

use std::net::Ipv4Addr;
use std::time::Duration;

use bytes::Bytes;

use super::{Mode, Room};
use crate::room::bookmark::Bookmark;
use crate::room::message::Stance;
use crate::room::pace::ms;
use crate::room::passphrase::Key;
use crate::room::search::Target;
use crate::room::state::{MAX_PLAN_BYTES, Person, Presence, RoomId, Settings};
use crate::room::{DialFailure, Entrance, Event, Refusal, text};
use crate::round::{MAX_PLAYERS, PlayerId};

/// A player hears what is wrong within five seconds.
const GIVE_UP: Duration = ms(4500);
/// How long a bookmark's addresses have to answer.
const BOOKMARK_PATIENCE: Duration = ms(1500);
/// How long a room that has answered has to let this peer in, perhaps through a takeover.
const ANSWERED_PATIENCE: Duration = ms(10_000);
const REDIAL: Duration = ms(1000);

/// Unless this peer means to found a room, its first target is the door: the address given.
/// The door and the hosts that it names are leads. The bookmark's contacts are not.
pub struct Entering {
    pub since: Duration,
    pub passphrase: Option<String>,
    /// The name and plan of the room to found, if the old one is gone.
    founding: Option<(String, Bytes)>,
    old_room: Option<RoomId>,
    /// Something at the door has spoken this program's transport.
    door_opened: bool,
}

/// What the open links offer.
#[derive(Default)]
struct Prospects {
    by_door: Option<PlayerId>,
    by_bookmark: Option<PlayerId>,
    old_room_answers: bool,
}

impl Room {
    pub(super) fn enter(
        &mut self,
        entrance: Entrance,
        passphrase: Option<String>,
        bookmark: Option<Bytes>,
    ) {
        let now = self.clock.now;
        let mut bookmark = bookmark.and_then(|bytes| Bookmark::from_bytes(&bytes));
        let (founding, door) = match entrance {
            Entrance::Found { room_name, plan } => {
                bookmark.take_if(|bookmark| !bookmark.founder);
                (Some((room_name, plan)), None)
            }
            Entrance::Join { addresses, expected } => {
                bookmark.take_if(|bookmark| !bookmark.is_at(&addresses));
                (None, Some(Target::lead(expected, &addresses, now)))
            }
        };
        let old_room = bookmark.as_ref().map(|bookmark| bookmark.room);
        let entering = Entering { since: now, passphrase, founding, old_room, door_opened: false };
        self.set_mode(Mode::Entering(entering));
        self.doors = door.iter().flat_map(Target::addresses).collect();
        self.search.targets.extend(door);
        for (id, mut addresses) in bookmark.into_iter().flat_map(|bookmark| bookmark.contacts) {
            addresses.retain(|address| !self.doors.contains(address));
            self.search.targets.push(Target::new(Some(id), &addresses, now));
        }
    }

    pub(super) fn tend_entering(&mut self) {
        let Mode::Entering(entering) = &self.mode else { return };
        let (since, founds) = (entering.since, entering.founding.is_some());
        let prospects = self.prospects(entering.old_room);
        if self.is_joining() {
            if self.clock.due(since + ANSWERED_PATIENCE) {
                self.refused(Refusal::Unreachable);
            }
            return;
        }
        let door = self.search.targets.first().filter(|_| !founds);
        let door_link = door.and_then(|door| self.channels.get(&door.id?));
        let failure = door.filter(|_| door_link.is_none()).and_then(Target::failure);
        let is_member =
            door_link.is_some_and(|it| it.stance.as_ref().and_then(Stance::room).is_some());
        let Mode::Entering(entering) = &mut self.mode else { return };
        entering.door_opened |= door_link.is_some();
        let refusal = match failure {
            Some(DialFailure::NotMadang) => return self.refused(Refusal::NotARoom),
            Some(DialFailure::WrongPeer) => return self.refused(Refusal::WrongPeer),
            Some(DialFailure::Refused) => Refusal::PortClosed,
            None if entering.door_opened && !is_member => Refusal::NotARoom,
            Some(DialFailure::Unreachable) | None => Refusal::Unreachable,
        };
        // Whatever answers at the door comes before the old room.
        let door_shut = founds || failure.is_some();
        if let Some(host) = prospects.by_door.or(prospects.by_bookmark.filter(|_| door_shut)) {
            return self.join(host);
        }
        let patience = match (prospects.old_room_answers, door_shut) {
            (true, true) => ANSWERED_PATIENCE,
            (_, false) => GIVE_UP,
            (false, true) if self.search.targets.iter().all(|it| self.is_dead_end(it)) => ms(0),
            (false, true) => BOOKMARK_PATIENCE,
        };
        if self.clock.due(since + patience) {
            return self.refused(refusal);
        }
        for target in &mut self.search.targets {
            if target.id.is_none_or(|id| !self.channels.contains_key(&id)) {
                target.dial(REDIAL, &mut self.clock, &mut self.effects);
            }
        }
    }

    fn is_dead_end(&self, target: &Target) -> bool {
        match target.id.and_then(|id| self.channels.get(&id)) {
            Some(channel) => channel.stance.is_some(),
            None => target.failure().is_some(),
        }
    }

    fn prospects(&mut self, old_room: Option<RoomId>) -> Prospects {
        let mut prospects = Prospects::default();
        for (&peer, channel) in &self.channels {
            let (Some(stance), Some(target)) = (&channel.stance, self.search.target(peer)) else {
                continue;
            };
            let (lead, old) = (target.lead, old_room.is_some() && stance.room() == old_room);
            prospects.old_room_answers |= old;
            match stance {
                Stance::Hosting { .. } if lead => prospects.by_door = Some(peer),
                Stance::Hosting { .. } if old => prospects.by_bookmark = Some(peer),
                Stance::Following { host, addresses, .. } if *host != self.me => {
                    let now = self.clock.now;
                    if lead {
                        let known = self.search.is_lead(*host);
                        self.search.add_lead(*host, addresses, now);
                        self.unsettled |= !known && self.search.is_lead(*host);
                    } else if old
                        && self.search.target(*host).is_none()
                        && self.search.targets.len() < MAX_PLAYERS
                    {
                        self.search.targets.push(Target::new(Some(*host), addresses, now));
                    }
                }
                _ => {}
            }
        }
        prospects
    }

    /// Ends this peer's time in the room, unless it was only looking for its old one.
    pub(super) fn refused(&mut self, refusal: Refusal) {
        if let Mode::Entering(entering) = &mut self.mode
            && let Some((name, plan)) = entering.founding.take()
        {
            let passphrase = entering.passphrase.take();
            self.close_all_but(|_| false);
            return self.found(&name, plan, passphrase.as_deref());
        }
        if matches!(refusal, Refusal::Kicked | Refusal::Banned) {
            self.forget_room();
        }
        self.finish(Event::Refused(refusal));
    }

    fn found(&mut self, name: &str, plan: Bytes, passphrase: Option<&str>) {
        let room = RoomId(self.draw());
        self.state.room = room;
        self.state.evening.id = self.draw();
        self.state.founder = Some(self.me);
        self.state.settings = Settings {
            name: text::name(name),
            plan: Some(plan).filter(|plan| plan.len() <= MAX_PLAN_BYTES).unwrap_or_default(),
            locked: false,
            key: passphrase.and_then(|passphrase| Key::new(room, passphrase)),
        };
        self.state.people.push(Person {
            id: self.me,
            order: 0,
            name: self.name.clone(),
            role: self.profile.role,
            ready: false,
            presence: Presence::Connected,
            machine: Ipv4Addr::LOCALHOST.into(),
            addresses: Vec::new(),
        });
        self.set_mode(Mode::Hosting);
        self.outlet.shown_host = Some(self.me);
        self.pacing.profile_changed = true;
    }
}

//! Who is let in, and who is put out.

use std::net::IpAddr;
use std::time::Duration;

use super::{Guest, Welcome};
use crate::room::change::Change;
use crate::room::channel::GUEST_BYTES;
use crate::room::machine::Room;
use crate::room::machine::links::keep_best;
use crate::room::message::{Join, Message, Profile};
use crate::room::pace::{Quota, ms};
use crate::room::state::{Expelled, Person, Presence};
use crate::room::{Address, Listing, PROTOCOL, Refusal, text};
use crate::round::{MAX_PLAYERS, PlayerId};

/// In a full room, a seat that has been empty this long goes to a newcomer.
const SEAT_KEPT_FOR: Duration = ms(60_000);

impl Room {
    pub(in crate::room::machine) fn listing(&self) -> Listing {
        let settings = &self.state.settings;
        Listing {
            name: settings.name.clone(),
            players: self.state.people.iter().filter(|it| it.is_connected()).count() as u32,
            has_passphrase: settings.key.is_some(),
            locked: settings.locked,
            protocol: PROTOCOL,
        }
    }

    pub(super) fn admit(&mut self, id: PlayerId, join: Join) {
        let Some(ip) = self.channels.get(&id).map(|channel| channel.ip) else { return };
        if let Err(refusal) = self.vet(id, ip, &join) {
            self.send(id, &Message::Refused(refusal));
            return self.close(id);
        }
        let seated = self.state.person(id);
        let name = match seated {
            Some(seated) if join.resuming => seated.name.clone(),
            _ => self.unique_name(id, &join.name),
        };
        let last = self.state.people.iter().map(|person| person.order).max().unwrap_or(0);
        let person = Person {
            id,
            order: seated.map_or(last.saturating_add(1), |seated| seated.order),
            name,
            role: join.profile.role,
            ready: join.profile.ready,
            presence: Presence::Connected,
            machine: self.machine_at(ip),
            addresses: dialable(ip, join.profile.addresses),
        };
        self.update(person);

        let (seals, in_time) = (self.credible(join.seals), self.desk.expected.remove(&id));
        let guest = Guest {
            welcome: Welcome::Held { seals, in_time },
            since: self.clock.now,
            checked: None,
            wants: None,
            served: Vec::new(),
            chat: Quota::default(),
            strikes: 0,
        };
        self.desk.guests.insert(id, guest);
        self.search.forget(id);
        self.retry_unscored();
        if let Some(channel) = self.channels.get_mut(&id) {
            channel.admit(&mut self.effects);
            channel.reassembly.limits = [GUEST_BYTES, 0];
        }
    }

    /// A member needs only its key, so a lock or a new passphrase never shuts out one who dropped.
    fn vet(&mut self, id: PlayerId, ip: IpAddr, join: &Join) -> Result<(), Refusal> {
        match self.state.expulsion(id) {
            Some(Expelled { banned: true, .. }) => return Err(Refusal::Banned),
            Some(_) if join.resuming => return Err(Refusal::Kicked),
            _ if self.state.seats(id) => return Ok(()),
            _ if self.state.settings.locked => return Err(Refusal::Locked),
            _ => {}
        }
        if let Some(key) = self.state.settings.key {
            self.desk.guesses.check(self.clock.now, ip, join.proof, key.proof(id, self.me))?;
        }
        if self.state.people.len() >= MAX_PLAYERS {
            let abandoned = self.state.people.iter().find(|person| self.has_abandoned(person));
            let id = abandoned.ok_or(Refusal::Full)?.id;
            self.unseat(id, Change::Left(id));
        }
        Ok(())
    }

    fn has_abandoned(&self, person: &Person) -> bool {
        let racing = self.state.open.as_ref().is_some_and(|it| it.runner(person.id).is_some());
        let missed = self.search.target(person.id).map(|target| self.clock.now - target.since);
        !person.is_connected() && !racing && (!person.may_host() || missed >= Some(SEAT_KEPT_FOR))
    }

    fn unique_name(&self, id: PlayerId, wanted: &str) -> String {
        let people = self.state.people.iter().map(|person| (person.id, &person.name));
        let rows = self.state.evening.rows.iter().map(|row| (row.player, &row.name));
        let runners = self.state.open.iter().flat_map(|open| &open.runners);
        let all = people.chain(rows).chain(runners.map(|runner| (runner.id, &runner.name)));
        text::unique_name(wanted, all.filter(|(other, _)| *other != id).map(|(_, it)| it.as_str()))
    }

    /// The host's own machine goes by one address, however a neighbour reaches it.
    fn machine_at(&self, ip: IpAddr) -> IpAddr {
        let local = ip.is_loopback() || self.profile.addresses.iter().any(|own| own.ip() == ip);
        self.state.person(self.me).filter(|_| local).map_or(ip, |me| me.machine)
    }

    pub(super) fn update_profile(&mut self, id: PlayerId, profile: Profile) {
        let Some(mut person) = self.state.person(id).cloned() else { return };
        (person.role, person.ready) = (profile.role, profile.ready);
        match self.channels.get(&id) {
            Some(channel) => person.addresses = dialable(channel.ip, profile.addresses),
            None => {
                if self.state.people.len() == 1 {
                    person.machine = profile.addresses.first().map_or(person.machine, Address::ip);
                }
                person.addresses = profile.addresses;
            }
        }
        self.update(person);
    }

    fn update(&mut self, person: Person) {
        if self.state.person(person.id) != Some(&person) {
            self.change(Change::Person(person));
        }
    }

    pub(in crate::room::machine) fn lose_guest(&mut self, id: PlayerId) {
        if self.desk.guests.remove(&id).is_some() {
            self.mark_missing(id);
        }
    }

    pub(super) fn mark_missing(&mut self, id: PlayerId) {
        if let Some(person) = self.state.person(id) {
            let presence = if person.may_host() { Presence::Dropped } else { Presence::Gone };
            self.update(Person { presence, ..person.clone() });
        }
    }

    pub(super) fn expel(&mut self, expelled: Expelled) {
        let refusal = if expelled.banned { Refusal::Banned } else { Refusal::Kicked };
        self.send(expelled.id, &Message::Refused(refusal));
        self.unseat(expelled.id, Change::Expelled(expelled));
    }

    pub(super) fn unseat(&mut self, id: PlayerId, change: Change) {
        self.desk.guests.remove(&id);
        self.desk.expected.remove(&id);
        self.search.forget(id);
        if self.channels.contains_key(&id) {
            self.hang_up(id);
        }
        self.change(change);
    }
}

/// Where the others should dial a member that was seen at `ip` and claims these addresses.
fn dialable(ip: IpAddr, mut claimed: Vec<Address>) -> Vec<Address> {
    if !ip.is_loopback() {
        let at_ip = claimed.iter().find(|address| address.ip() == ip);
        let outward = claimed.iter().find(|address| !address.ip().is_loopback());
        if let Some(port) = at_ip.or(outward).map(Address::port) {
            // Its loopback would lead most of the others to their own machines.
            claimed.retain(|address| !address.ip().is_loopback());
            claimed.insert(0, Address::new(ip, port));
        }
    }
    keep_best(&mut claimed);
    claimed
}

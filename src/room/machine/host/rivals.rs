//! Healing: a host keeps dialling the members it misses, in case they have another host.

use std::time::Duration;

use super::rounds::GRACE;
use crate::room::machine::Room;
use crate::room::message::{Message, Stance, Weight};
use crate::room::pace::ms;
use crate::room::search::Target;
use crate::round::PlayerId;

/// A member that has just dropped is dialling this host already.
const FIRST_PROBE: Duration = ms(700);
const PROBE: Duration = ms(2000);
const SLOW_PROBE: Duration = ms(10_000);
const SLOW_AFTER: Duration = ms(120_000);
/// A guest silent for longer may already be following someone else.
const RECENT: Duration = ms(1500);
/// How long a rival that has never heard of this host has to be told of it by a member.
const INTRODUCTION: Duration = ms(12_000);

impl Room {
    fn weight(&self) -> Weight {
        let present = self.state.people.iter().filter(|person| {
            let heard = self.channels.get(&person.id).map(|channel| channel.heard);
            person.may_host()
                && self.desk.has_guest(person.id)
                && heard.is_some_and(|heard| self.clock.now < heard + RECENT)
        });
        let order = self.state.person(self.me).map_or(0, |me| me.order);
        Weight { members: 1 + present.count() as u32, epoch: self.state.version.epoch, order }
    }

    /// A host that was frozen counts guests who may have left, so it claims none.
    pub(in crate::room::machine) fn declared_weight(&self) -> Weight {
        let weight = self.weight();
        if self.clock.now < self.desk.doubt_until {
            Weight { members: 1, ..weight }
        } else {
            weight
        }
    }

    pub(super) fn tend_rivals(&mut self) {
        if self.channels.len() > self.desk.guests.len() {
            self.follow_leads();
            if let Some(winner) = self.winning_rival() {
                return self.give_way(winner);
            }
            self.end_fruitless_probes();
        }
        self.probe();
    }

    fn probe(&mut self) {
        let now = self.clock.now;
        for person in self.state.people.iter().filter(|it| !it.is_connected() && it.may_host()) {
            if self.search.target(person.id).is_none() {
                let mut target = Target::new(Some(person.id), &self.addresses_of(person.id), now);
                target.rest(None, now + FIRST_PROBE);
                self.search.targets.push(target);
            }
        }
        self.search.targets.retain_mut(|target| {
            let Some(id) = target.id.filter(|id| !self.channels.contains_key(id)) else {
                return true;
            };
            let slow = now > target.since + SLOW_AFTER;
            target.dial(if slow { SLOW_PROBE } else { PROBE }, &mut self.clock, &mut self.effects);
            !slow || self.state.seats(id)
        });
    }

    /// One who is looking for a host will join on the same link, and a rival must be watched.
    fn end_fruitless_probes(&mut self) {
        let fruitless = self.search.targets.iter().filter_map(|target| {
            let id = target.id?;
            let keep = match self.channels.get(&id)?.stance.as_ref()? {
                Stance::Entering => true,
                Stance::Outside | Stance::Following { .. } => false,
                stance => stance.room() == Some(self.state.room),
            };
            (!keep).then_some(id)
        });
        for id in fruitless.collect::<Vec<_>>() {
            self.close(id);
        }
    }

    fn winning_rival(&mut self) -> Option<PlayerId> {
        let rivals = self.fellow_stances().filter_map(|(peer, stance)| match stance {
            Stance::Hosting { weight, .. } => Some((peer, *weight)),
            _ => None,
        });
        let rivals: Vec<_> = rivals.collect();
        if rivals.is_empty() {
            return None;
        }
        self.desk.merging_until = self.clock.now + GRACE;
        // Its own count is too low while guests are on their way.
        if !self.desk.expected.is_empty() {
            return None;
        }
        let mine = self.weight().rank(self.me);
        self.desk.estranged.retain(|id, _| self.search.target(*id).is_some());
        rivals.into_iter().find_map(|(peer, weight)| {
            let wins = match weight {
                Some(weight) => {
                    self.desk.estranged.remove(&peer);
                    weight.rank(peer) > mine
                }
                // It will never give way to a host that it does not know.
                None => {
                    let since = *self.desk.estranged.entry(peer).or_insert(self.clock.now);
                    self.clock.due(since + INTRODUCTION)
                }
            };
            wins.then_some(peer)
        })
    }

    fn give_way(&mut self, host: PlayerId) {
        let reached = self.channels.get(&host).and_then(|channel| channel.dialled);
        let known = self.search.target(host).map(Target::addresses);
        let known = known.unwrap_or_else(|| self.addresses_of(host));
        let addresses: Vec<_> = reached.into_iter().chain(known).collect();
        self.flush_changes(true);
        let moved = Message::Moved { host, addresses: addresses.clone() };
        for guest in self.desk.welcomed().collect::<Vec<_>>() {
            self.send(guest, &moved);
        }
        self.release_guests();
        self.move_to(host, &addresses);
    }
}

//! The view, the events that follow it, and the bookmark.

use std::cmp::Reverse;
use std::time::Duration;

use bytes::Bytes;

use super::seeking::Cause;
use super::{Mode, Room};
use crate::room::bookmark::{Bookmark, MAX_CONTACTS};
use crate::room::change::Change;
use crate::room::evening::{Closed, Open, Stage, sum};
use crate::room::pace::ms;
use crate::room::state::Person;
use crate::room::{
    ClosedRound, Connection, Effect, Event, Member, OpenRound, Racer, Role, Total, View,
};
use crate::round::{PlayerId, RoundId};

/// The least time between views that no event is waiting for.
const VIEW_EVERY: Duration = ms(25);

pub struct Outlet {
    /// Held back until the view that explains them is out.
    pub events: Vec<Event>,
    /// The host that the player was last told of.
    pub shown_host: Option<PlayerId>,
    view: Option<View>,
    race_changed: bool,
    rest_changed: bool,
    next_view: Duration,
    bookmark: Option<Bytes>,
}

impl Outlet {
    pub fn new(bookmark: Option<Bytes>) -> Self {
        Self {
            events: Vec::new(),
            shown_host: None,
            view: None,
            race_changed: false,
            rest_changed: false,
            next_view: Duration::ZERO,
            bookmark,
        }
    }

    pub fn touch(&mut self, change: &Change) {
        if change.is_urgent() {
            self.hurry();
        }
        match change {
            Change::Chat { .. } | Change::Offered(..) | Change::Delay(..) => {}
            Change::Progress(..) | Change::Stage(..) => self.race_changed = true,
            _ => self.rest_changed = true,
        }
    }

    pub fn touch_all(&mut self) {
        self.rest_changed = true;
        self.hurry();
    }

    /// The program acts on its latest view, so it must see at once what it has itself done.
    pub fn hurry(&mut self) {
        self.next_view = Duration::ZERO;
    }
}

impl Room {
    pub(super) fn show(&mut self) {
        if !self.is_inside() || self.leaving.is_some() {
            // A record is still worth keeping, though nothing is shown any more.
            let records = self.outlet.events.drain(..).filter(|it| matches!(it, Event::Verify(_)));
            return self.effects.extend(records.map(Effect::Event));
        }
        let Outlet { race_changed, rest_changed, next_view, .. } = self.outlet;
        if (race_changed || rest_changed)
            && (!self.outlet.events.is_empty() || self.clock.due(next_view))
        {
            (self.outlet.race_changed, self.outlet.rest_changed) = (false, false);
            let view = match &self.outlet.view {
                Some(view) if !rest_changed => View { open: self.open_round(), ..view.clone() },
                _ => self.view(),
            };
            if self.outlet.view.as_ref() != Some(&view) {
                self.outlet.next_view = self.clock.now + VIEW_EVERY;
                self.outlet.view = Some(view.clone());
                self.effects.push_back(Effect::Event(Event::View(Box::new(view))));
            }
            if rest_changed {
                self.set_bookmark(self.bookmark());
            }
        }
        self.effects.extend(self.outlet.events.drain(..).map(Effect::Event));
    }

    pub(super) fn forget_room(&mut self) {
        self.set_bookmark(None);
    }

    fn set_bookmark(&mut self, bookmark: Option<Bytes>) {
        if self.outlet.bookmark != bookmark {
            self.outlet.bookmark.clone_from(&bookmark);
            self.effects.push_back(Effect::Event(Event::Bookmark(bookmark)));
        }
    }

    fn bookmark(&self) -> Option<Bytes> {
        let others = self.state.people.iter().filter(|it| it.id != self.me && it.may_host());
        let mut others: Vec<_> = others.collect();
        others.sort_by_key(|person| (person.id != self.state.host, !person.is_connected()));
        others.truncate(MAX_CONTACTS);
        others.sort_by_key(|person| person.order);
        let bookmark = Bookmark {
            room: self.state.room,
            founder: self.state.founder == Some(self.me),
            doors: self.doors.clone(),
            contacts: others.iter().map(|it| (it.id, self.addresses_of(it.id))).collect(),
        };
        (!others.is_empty()).then(|| bookmark.to_bytes())
    }

    pub(in crate::room) fn view(&self) -> View {
        let state = &self.state;
        let (connection, host) = match &self.mode {
            Mode::Seeking(seeking) => (
                if seeking.cut_off { Connection::CutOff } else { Connection::Reconnecting },
                match seeking.cause {
                    Cause::Moved(winner) if state.host == self.me => winner,
                    _ => state.host,
                },
            ),
            _ => (Connection::Up, state.host),
        };
        let counted = self.counted_rounds();
        let round = |Closed { seal, voided, .. }: &Closed| ClosedRound {
            id: seal.summary.id,
            number: seal.summary.number,
            voided: *voided,
        };
        View {
            me: self.me,
            host,
            connection,
            room_name: state.settings.name.clone(),
            members: self.listed().map(|person| self.member(person)).collect(),
            plan: state.settings.plan.clone(),
            locked: state.settings.locked,
            has_passphrase: state.settings.key.is_some(),
            evening: state.evening.id,
            evening_ended: state.evening.ended,
            rounds: counted.iter().map(round).collect(),
            totals: self.totals(counted),
            topics: state.topics.clone(),
            open: self.open_round(),
        }
    }

    /// A house bot's seat is kept in case its process comes back, but it is not missed.
    fn listed(&self) -> impl Iterator<Item = &Person> {
        self.state.people.iter().filter(|person| person.is_connected() || person.may_host())
    }

    fn member(&self, person: &Person) -> Member {
        let out_of_reach = match &self.mode {
            Mode::Seeking(_) if person.id == self.me => false,
            Mode::Seeking(seeking) => {
                let lost = matches!(seeking.cause, Cause::LinkDown | Cause::Silence);
                seeking.cut_off || lost && person.id == self.state.host
            }
            _ => false,
        };
        let neighbour = |other: &Person| {
            other.machine == person.machine && other.id != person.id && other.may_host()
        };
        Member {
            id: person.id,
            name: person.name.clone(),
            role: person.role,
            connected: person.is_connected() && !out_of_reach,
            ready: person.ready,
            shares_address: person.may_host() && self.state.people.iter().any(neighbour),
        }
    }

    /// The closed rounds up to the first that this peer has yet to count.
    fn counted_rounds(&self) -> &[Closed] {
        let evening = &self.state.evening;
        let uncounted = self.tally.pending().filter(|round| !self.tally.knows(round.id));
        let first = uncounted.filter_map(|round| evening.position(round.id)).min();
        &evening.rounds[..first.unwrap_or(evening.rounds.len())]
    }

    fn totals(&self, rounds: &[Closed]) -> Vec<Total> {
        let own: Vec<_> = rounds.iter().map(|it| self.tally.own(&it.seal.summary)).collect();
        let total = |player: PlayerId, name: &String, hosts: &[u8]| {
            let number = self.tally.number(player);
            let earned = |(index, closed): (usize, &Closed)| match own[index] {
                _ if closed.voided => None,
                Some(own) => own.get(number?).copied(),
                None => hosts.get(index).copied(),
            };
            let by_round: Vec<_> =
                rounds.iter().enumerate().map(|it| earned(it).unwrap_or(0)).collect();
            Total { player, name: name.clone(), points: sum(&by_round), by_round }
        };
        let rows = &self.state.evening.rows;
        let played = rows.iter().map(|row| {
            let name = self.state.person(row.player).map_or(&row.name, |person| &person.name);
            total(row.player, name, &row.points)
        });
        let fresh = (self.listed())
            .filter(|it| it.role != Role::Spectator && rows.iter().all(|row| row.player != it.id))
            .map(|person| total(person.id, &person.name, &[]));
        let mut totals: Vec<_> = played.chain(fresh).collect();
        totals.sort_by_key(|total| Reverse(total.points));
        totals
    }

    fn open_round(&self) -> Option<OpenRound> {
        let counted = self.counted_rounds().len();
        let round = |id: RoundId, open: Option<&Open>| {
            let racers = (open.iter().flat_map(|open| &open.runners))
                .filter(|runner| runner.stage != Stage::OtherRules)
                .map(|runner| Racer {
                    player: runner.id,
                    progress: runner.progress,
                    finished: runner.stage == Stage::Finished,
                });
            OpenRound { id, number: counted as u32 + 1, racers: racers.collect() }
        };
        match self.state.evening.rounds.get(counted) {
            Some(closed) => {
                let id = closed.seal.summary.id;
                Some(round(id, self.shelf.get(id).and_then(|held| held.last_seen.as_ref())))
            }
            None => self.state.open.as_ref().map(|open| round(open.id, Some(open))),
        }
    }
}

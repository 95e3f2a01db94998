//! The steps by which the replicated state moves. Host and guests apply the same ones in order.

use serde::{Deserialize, Serialize};

use super::evening::{
    Closed, Evening, MAX_DELAY, MAX_ROUNDS, Open, Phase, Runner, Seal, Stage, seats_fit,
};
use super::state::{
    Expelled, MAX_EXPELLED, MAX_FORMER_HOSTS, MAX_TOPIC_CHARS, MAX_TOPICS, Person, Settings, State,
    push_bounded,
};
use super::{Progress, text};
use crate::round::codec::Malformed;
use crate::round::{Digest, MAX_PLAYERS, Millis, PlayerId, RoundId, Seat};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Change {
    /// Someone has joined, or something about them has changed.
    Person(Person),
    Left(PlayerId),
    Expelled(Expelled),
    Settings(Settings),
    Chat {
        from: PlayerId,
        text: String,
    },
    Offered(RoundId, Digest),
    Opened {
        open: Open,
        topic: Option<String>,
    },
    /// The countdown has begun, for all but the `late` runners, who lack the setup.
    Started {
        at: i64,
        late: Vec<PlayerId>,
    },
    /// Runners go by their index, as these three travel often.
    Progress(u8, Progress),
    Stage(u8, Stage),
    Delay(u8, Millis),
    Stopping,
    Dropped {
        restart: bool,
    },
    /// The results travel with it, so nobody knows of a close without being able to pass it on.
    Closed(Seal, Vec<Seat>),
    Scored(RoundId, Vec<(PlayerId, u8)>),
    Voided(RoundId),
    Ended,
    Rematch(u64),
    /// The last change that a host sends.
    HandedOver {
        to: PlayerId,
        parting: Parting,
    },
}

/// Why a host hands the room over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Parting {
    Chosen,
    Leaving,
    FounderIsBack,
}

impl Change {
    /// Others wait a moment, to travel together.
    pub fn is_urgent(&self) -> bool {
        !matches!(
            self,
            Self::Person(_)
                | Self::Left(_)
                | Self::Settings(_)
                | Self::Chat { .. }
                | Self::Progress(..)
                | Self::Stage(..)
                | Self::Delay(..)
        )
    }
}

fn ensure(holds: bool) -> Result<(), Malformed> {
    holds.then_some(()).ok_or(Malformed)
}

impl State {
    /// Keeps the state well formed: a change that would not is refused, and changes nothing.
    pub fn apply(&mut self, change: &Change) -> Result<(), Malformed> {
        match change {
            Change::Person(person) => self.seat(person)?,
            Change::Left(id) => self.unseat(*id)?,
            Change::Expelled(expelled) => self.expel(*expelled)?,
            Change::Settings(settings) => {
                ensure(settings.is_well_formed())?;
                self.settings = settings.clone();
            }
            Change::Chat { from, text } => {
                ensure(self.seats(*from) && text::is_clean(text, text::MAX_CHAT_CHARS))?;
            }
            Change::Offered(id, setup) => self.offer = Some((*id, *setup)),
            Change::Opened { open, topic } => self.open_round(open, topic.as_ref())?,
            Change::Started { at, late } => {
                let open = self.open.as_mut().ok_or(Malformed)?;
                (open.phase, open.starts_at) = (Phase::Running, *at);
                for runner in open.runners.iter_mut().filter(|it| !late.contains(&it.id)) {
                    runner.delay = Some(0);
                }
            }
            Change::Progress(index, progress) => {
                ensure(progress.percent <= 100)?;
                self.runner_mut(*index)?.progress = *progress;
            }
            Change::Stage(index, stage) => self.runner_mut(*index)?.stage = *stage,
            Change::Delay(index, delay) => {
                self.runner_mut(*index)?.delay = Some(MAX_DELAY.min(*delay));
            }
            Change::Stopping => self.open.as_mut().ok_or(Malformed)?.phase = Phase::Stopping,
            Change::Dropped { .. } => ensure(self.open.take().is_some())?,
            Change::Closed(seal, seats) => self.close_round(seal, seats)?,
            Change::Scored(id, points) => {
                ensure(points.len() <= MAX_PLAYERS)?;
                let position = self.evening.position(*id).ok_or(Malformed)?;
                self.evening.score(position, points);
            }
            Change::Voided(id) => {
                let position = self.evening.position(*id).ok_or(Malformed)?;
                self.evening.rounds[position].voided = true;
            }
            Change::Ended => self.evening.ended = true,
            Change::Rematch(id) => {
                self.evening = Evening { id: *id, ..Evening::default() };
                self.unready();
            }
            Change::HandedOver { to, parting } => self.hand_over(*to, *parting)?,
        }
        self.version.step = self.version.step.wrapping_add(1);
        Ok(())
    }

    /// Begins a new epoch under `host`, who has yet to offer a round.
    pub fn crown(&mut self, host: PlayerId) {
        let former = std::mem::replace(&mut self.host, host);
        self.former_hosts.retain(|id| *id != former);
        push_bounded(&mut self.former_hosts, former, MAX_FORMER_HOSTS);
        self.version.epoch = self.version.epoch.saturating_add(1);
        self.offer = None;
    }

    fn hand_over(&mut self, to: PlayerId, parting: Parting) -> Result<(), Malformed> {
        let from = self.host;
        ensure(to != from && self.may_host(to))?;
        self.crown(to);
        match parting {
            Parting::Chosen => self.founder = self.founder.filter(|founder| *founder != from),
            Parting::Leaving => self.unseat(from)?,
            Parting::FounderIsBack => {}
        }
        Ok(())
    }

    fn seat(&mut self, person: &Person) -> Result<(), Malformed> {
        ensure(person.is_well_formed())?;
        if let Some(seated) = self.people.iter_mut().find(|seated| seated.id == person.id) {
            seated.clone_from(person);
        } else {
            ensure(self.people.len() < MAX_PLAYERS)?;
            self.expelled.retain(|expelled| expelled.id != person.id);
            self.people.push(person.clone());
        }
        Ok(())
    }

    fn unseat(&mut self, id: PlayerId) -> Result<(), Malformed> {
        ensure(id != self.host)?;
        self.people.retain(|person| person.id != id);
        Ok(())
    }

    fn expel(&mut self, expelled: Expelled) -> Result<(), Malformed> {
        self.unseat(expelled.id)?;
        self.founder = self.founder.filter(|founder| *founder != expelled.id);
        self.expelled.retain(|earlier| earlier.id != expelled.id);
        push_bounded(&mut self.expelled, expelled, MAX_EXPELLED);
        Ok(())
    }

    fn open_round(&mut self, open: &Open, topic: Option<&String>) -> Result<(), Malformed> {
        ensure(self.open.is_none() && open.is_well_formed() && !self.evening.has(open.id))?;
        if let Some(topic) = topic {
            ensure(text::is_clean(topic, MAX_TOPIC_CHARS))?;
            push_bounded(&mut self.topics, topic.clone(), MAX_TOPICS);
        }
        self.offer = None;
        self.open = Some(open.clone());
        self.unready();
        Ok(())
    }

    fn close_round(&mut self, seal: &Seal, seats: &[Seat]) -> Result<(), Malformed> {
        let (id, evening) = (seal.summary.id, &mut self.evening);
        ensure(seal.is_well_formed() && seats_fit(seats) && !evening.has(id))?;
        ensure(seal.summary.number == evening.next_number() && evening.rounds.len() < MAX_ROUNDS)?;
        evening.enrol(seats);
        evening.rounds.push(Closed { seal: seal.clone(), voided: false, scored: false });
        evening.ended |= evening.rounds.len() == MAX_ROUNDS;
        self.open.take_if(|open| open.id == id);
        Ok(())
    }

    fn runner_mut(&mut self, index: u8) -> Result<&mut Runner, Malformed> {
        self.open.as_mut().and_then(|it| it.runners.get_mut(usize::from(index))).ok_or(Malformed)
    }

    fn unready(&mut self) {
        self.people.iter_mut().for_each(|person| person.ready = false);
    }
}

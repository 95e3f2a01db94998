//! One seat in a room, whichever front end sits in it: it plays the rounds that the room starts,
//! verifies and keeps those that close, and runs the evening while it hosts.

mod bots;
mod clerk;
mod conductor;
mod events;
mod locate;
mod notices;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod turn;

use std::collections::{BTreeSet, VecDeque};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use self::bots::HouseBots;
use self::clerk::Clerk;
use self::conductor::{Conductor, Order};
pub use self::locate::{BROWSING_TIME, locate};
pub use self::turn::Turn;
use super::dealer::Deal;
use super::inbox::{Mailbox, Message, soonest};
use super::{Context, Failure, Plan, Source, records};
use crate::games::Verdict;
use crate::net::{self, Node, Report, Target};
use crate::room::{
    self, Command, Entrance, Event, HostCommand, Member, Refusal, Role, Total, View,
};
use crate::round::{PlayerId, RoundId};
use crate::store::{History, Profile};

/// Leaving takes a moment, or up to ten seconds while the last results cross a slow link.
const LEAVING_TIME: Duration = Duration::from_secs(11);

/// How this process takes part, as host or guest.
#[derive(Clone, Debug)]
pub struct Seating {
    pub role: Role,
    pub passphrase: Option<String>,
    pub listen: Option<SocketAddr>,
    pub discovery: bool,
    /// A bot plays this seat.
    pub autopilot: bool,
    pub record: Option<PathBuf>,
}

impl Seating {
    pub fn network(&self, founding: bool) -> net::Options {
        net::Options { listen: self.listen, discovery: self.discovery, founding }
    }
}

#[derive(Clone)]
pub enum Door {
    Found {
        room_name: String,
        plan: Plan,
        source: Source,
        bots: usize,
    },
    /// `address` is the target as the player wrote it.
    Join {
        address: String,
        target: Target,
    },
}

impl Door {
    /// For a message that says where the trouble is.
    pub fn address(&self) -> &str {
        match self {
            Self::Found { room_name, .. } => room_name,
            Self::Join { address, .. } => address,
        }
    }
}

/// Who sits in the seat.
pub struct Occupant {
    pub name: String,
    pub profile: Profile,
    /// Where rounds are kept. A house bot has none, and verifies nothing.
    pub data_dir: Option<PathBuf>,
    /// A person reads the screen, and says when they are ready.
    pub watching: bool,
}

impl Occupant {
    pub fn of(context: &mut Context, watching: bool) -> Self {
        let data_dir = Some(context.dir.clone());
        Self { name: context.name(), profile: context.profile(), data_dir, watching }
    }

    /// The round that this player was in when their last process ended, if the history lacks it.
    fn unrecorded_round(&self) -> Option<RoundId> {
        let round = self.profile.last_round()?;
        let history = History::open(self.data_dir.as_ref()?).ok()?;
        history.record(&round.to_string()).ok()?.is_none().then_some(round)
    }
}

/// What a front end may want to show.
pub enum Happening {
    Listening,
    View(Rc<View>),
    /// A round's countdown has begun, or this process has come into one under way.
    Dealt,
    /// The countdown is over.
    Started,
    Standings(Rc<Verdict>, Vec<Total>),
    Chat {
        name: String,
        text: String,
    },
    Notice(String),
    Warning(String),
    /// Nothing follows these two.
    Refused(Refusal),
    Failed(Failure),
}

enum Mail {
    Network(Report),
    Verified(Box<Verdict>),
    Dealt(Order, Result<Deal, Failure>),
    Warning(String),
}

pub struct Party {
    pub seating: Seating,
    occupant: Occupant,
    /// Where friends can reach this peer, best first.
    pub addresses: Vec<SocketAddr>,
    pub view: Option<Rc<View>>,
    /// While this peer hosts, its own copy is the true one.
    pub plan: Plan,
    /// The latest round, until the next begins.
    pub turn: Option<Turn>,
    pub conductor: Conductor,
    bots: HouseBots,
    room: Box<dyn Fn(Command)>,
    mailbox: Mailbox<Mail>,
    clerk: Clerk,
    /// Verified, and waiting for the room to count them.
    verdicts: Vec<Rc<Verdict>>,
    uncounted: BTreeSet<RoundId>,
    happenings: VecDeque<Happening>,
    /// A file that is bad is met again at every deal, but named once.
    warned: BTreeSet<String>,
    in_room: bool,
}

impl Party {
    pub fn open(
        door: Door,
        seating: Seating,
        occupant: Occupant,
        inbox: &Sender<Message>,
    ) -> Result<Self, Failure> {
        seating.record.as_deref().map(records::check_destination).transpose()?;
        let entrance = match &door {
            Door::Found { room_name, plan, .. } => {
                Entrance::Found { room_name: room_name.clone(), plan: plan.to_bytes() }
            }
            Door::Join { target, .. } => {
                Entrance::Join { addresses: target.addresses.clone(), expected: target.expected }
            }
        };
        let bookmark = occupant.profile.bookmark();
        // Without a bookmark, this player left between rounds or long ago.
        let unrecorded = bookmark.as_ref().and_then(|_| occupant.unrecorded_round());
        let config = room::Config {
            identity: occupant.profile.identity().clone(),
            name: occupant.name.clone(),
            role: seating.role,
            passphrase: seating.passphrase.clone(),
            entrance,
            bookmark,
            unrecorded,
            entropy: rand::random(),
        };
        let mailbox = Mailbox::new(inbox);
        let post = mailbox.post.clone();
        let options = seating.network(matches!(door, Door::Found { .. }));
        let node = Node::start(options, config, move |report| post.send(Mail::Network(report)))?;
        Ok(Self::new(door, seating, occupant, mailbox, Box::new(move |command| node.send(command))))
    }

    fn new(
        door: Door,
        seating: Seating,
        occupant: Occupant,
        mailbox: Mailbox<Mail>,
        room: Box<dyn Fn(Command)>,
    ) -> Self {
        let (source, bots) = match door {
            Door::Found { source, bots, .. } => (source, bots),
            Door::Join { .. } => Default::default(),
        };
        Self {
            bots: HouseBots::expecting(bots, occupant.profile.identity().clone()),
            seating,
            occupant,
            addresses: Vec::new(),
            view: None,
            plan: Plan::default(),
            turn: None,
            conductor: Conductor::new(source),
            room,
            clerk: Clerk::new(mailbox.post.clone()),
            mailbox,
            verdicts: Vec::new(),
            uncounted: BTreeSet::new(),
            happenings: VecDeque::new(),
            warned: BTreeSet::new(),
            in_room: true,
        }
    }

    /// Does what is due, one step at a time, so that the party is as each happening describes it.
    pub fn next(&mut self, now: Instant) -> Option<Happening> {
        while self.happenings.is_empty() {
            let Ok(mail) = self.mailbox.received.try_recv() else {
                self.play_on(now);
                self.conduct(now);
                break;
            };
            self.receive(mail, now);
        }
        self.happenings.pop_front()
    }

    /// When [`Self::next`] is due without any mail.
    pub fn next_wake(&self, now: Instant) -> Option<Instant> {
        let turn = self.turn.as_ref().and_then(|turn| turn.next_wake(now));
        soonest([turn, self.conductor.next_wake().filter(|&at| at > now)])
    }

    pub fn send(&self, command: Command) {
        (self.room)(command);
    }

    pub fn order(&self, command: HostCommand) {
        self.send(Command::Host(command));
    }

    pub fn me(&self) -> PlayerId {
        self.occupant.profile.identity().id()
    }

    pub fn member(&self, id: PlayerId) -> Option<&Member> {
        self.view.as_ref()?.members.iter().find(|member| member.id == id)
    }

    pub fn is_host(&self) -> bool {
        self.view.as_ref().is_some_and(|view| view.host == view.me)
    }

    /// The evening is over, and its last standings have been told.
    pub fn is_finished(&self) -> bool {
        let told = self.uncounted.is_empty() && self.happenings.is_empty();
        told && self.view.as_ref().is_some_and(|view| self.plan.is_finished(view))
    }

    pub fn set_plan(&mut self, plan: Plan) {
        self.order(HostCommand::SetPlan(plan.to_bytes()));
        self.plan = plan;
    }

    pub fn bot_count(&self) -> usize {
        self.bots.count()
    }

    pub fn set_bot_count(&mut self, count: usize) {
        self.bots.seat(count, &self.addresses, &self.seating);
    }

    fn warn(&mut self, warning: String) {
        if self.warned.insert(warning.clone()) {
            self.happenings.push_back(Happening::Warning(warning));
        }
    }
}

/// Leaves on purpose, so that nobody waits for this player.
impl Drop for Party {
    fn drop(&mut self) {
        self.bots.dismiss();
        self.send(Command::Leave);
        let deadline = Instant::now() + LEAVING_TIME;
        while self.in_room {
            let left = deadline.saturating_duration_since(Instant::now());
            match self.mailbox.received.recv_timeout(left) {
                Ok(
                    mail @ Mail::Network(Report::Event(_, Event::Verify(_) | Event::Bookmark(_))),
                ) => {
                    self.receive(mail, Instant::now());
                }
                Ok(Mail::Network(Report::Failed(_)))
                | Ok(Mail::Network(Report::Event(_, Event::Left | Event::Refused(_))))
                | Err(_) => self.in_room = false,
                Ok(_) => {}
            }
        }
    }
}

//! A party whose room is a script: a test says what the room tells it, and sees what it asks.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use super::{Door, Mail, Occupant, Party, Seating};
use crate::app::inbox::{Inbox, Mailbox, Post};
use crate::app::{Plan, Source};
use crate::net::Report;
use crate::room::{Command, Connection, Event, Member, Role, View};
use crate::round::{Identity, PlayerId};

pub struct Script {
    post: Post<Mail>,
    commands: Rc<RefCell<Vec<Command>>>,
}

/// The same keys as `games::playout` gives its players, from 1.
pub fn key(player: u8) -> Identity {
    Identity::from_secret([player; 32])
}

pub fn seating() -> Seating {
    let listen = Some(([127, 0, 0, 1], 0).into());
    Seating {
        role: Role::Player,
        passphrase: None,
        listen,
        discovery: false,
        autopilot: false,
        record: None,
    }
}

pub fn door(source: Source) -> Door {
    Door::Found { room_name: "Friday".into(), plan: Plan::default(), source, bots: 0 }
}

/// A lobby whose first member hosts.
pub fn lobby(names: &[&str], me: PlayerId, plan: &Plan) -> View {
    let member = |(player, name): (u8, &&str)| Member {
        id: key(player).id(),
        name: (*name).into(),
        role: Role::Player,
        connected: true,
        ready: false,
        shares_address: false,
    };
    View {
        me,
        host: key(1).id(),
        connection: Connection::Up,
        room_name: "Friday".into(),
        members: (1..).zip(names).map(member).collect(),
        plan: plan.to_bytes(),
        locked: false,
        has_passphrase: false,
        evening: 1,
        evening_ended: false,
        rounds: Vec::new(),
        totals: Vec::new(),
        topics: Vec::new(),
        open: None,
    }
}

impl Script {
    pub fn seat(occupant: Occupant, source: Source) -> (Party, Self) {
        let mailbox = Mailbox::new(&Inbox::default().sender());
        let script = Self { post: mailbox.post.clone(), commands: Rc::default() };
        let (post, commands) = (script.post.clone(), script.commands.clone());
        let room = move |command| match command {
            Command::Leave => post.send(Mail::Network(Report::Event(Instant::now(), Event::Left))),
            command => commands.borrow_mut().push(command),
        };
        script.post.send(Mail::Network(Report::Listening(vec![([192, 168, 0, 5], 7171).into()])));
        (Party::new(door(source), seating(), occupant, mailbox, Box::new(room)), script)
    }

    pub fn tell(&self, at: Instant, event: Event) {
        self.post.send(Mail::Network(Report::Event(at, event)));
    }

    pub fn show(&self, view: &View) {
        self.tell(Instant::now(), Event::View(Box::new(view.clone())));
    }

    /// What the party has asked since this was last called.
    pub fn asked(&self) -> Vec<Command> {
        self.commands.take()
    }
}

impl Party {
    /// Returns once the clerk has done all that it has been given.
    pub fn await_clerk(&self) {
        let (done, wait) = mpsc::channel();
        self.clerk.run(move |_| done.send(()).unwrap());
        wait.recv_timeout(Duration::from_secs(120)).unwrap();
    }
}

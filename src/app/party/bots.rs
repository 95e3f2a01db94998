//! The host's bots. Each is a guest like any other, with its own key and connection.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::mpsc::Sender;
use std::thread::{self, JoinHandle};
use std::time::Instant;

use super::{Door, Happening, Occupant, Party, Seating};
use crate::app::inbox::{Inbox, Message};
use crate::net::Target;
use crate::room::Role;
use crate::round::{Identity, digest};
use crate::store::Profile;
use crate::term::catalogue;

catalogue! {
    NAMES = "Bori,Dubu,Hodu,Mandu,Kongi,Nabi,Yuja,Gamja",
        "보리,두부,호두,만두,콩이,나비,유자,감자";
}

pub struct HouseBots {
    /// How many to seat once the room is open.
    expected: usize,
    /// The bots' keys are drawn from the host's, so that they are the same rivals every evening.
    host: Identity,
    seated: Vec<Bot>,
}

struct Bot {
    number: u8,
    inbox: Sender<Message>,
    thread: JoinHandle<()>,
}

impl HouseBots {
    pub fn expecting(expected: usize, host: Identity) -> Self {
        Self { expected, host, seated: Vec::new() }
    }

    /// One that was kicked or turned away no longer counts.
    pub fn count(&self) -> usize {
        self.seated.iter().filter(|bot| !bot.thread.is_finished()).count()
    }

    pub fn arrive(&mut self, addresses: &[SocketAddr], host: &Seating) {
        self.seat(self.expected, addresses, host);
    }

    pub fn seat(&mut self, count: usize, addresses: &[SocketAddr], host: &Seating) {
        self.keep(count);
        let nearest = addresses.iter().min_by_key(|address| !address.ip().is_loopback());
        let Some(&address) = nearest else { return };
        let names = NAMES.get().split(',').cycle();
        let taken: Vec<_> = self.seated.iter().map(|bot| bot.number).collect();
        let free = (0..=u8::MAX).zip(names).filter(|(number, _)| !taken.contains(number));
        for (number, name) in free.take(count - taken.len()) {
            let secret = digest(&[b"house bot", &self.host.secret()[..], &[number]].concat());
            let profile = Profile::unkept(Identity::from_secret(secret));
            let occupant = Occupant { name: name.into(), profile, data_dir: None, watching: false };
            let seating = Seating {
                role: Role::HouseBot,
                passphrase: host.passphrase.clone(),
                listen: Some((Ipv4Addr::LOCALHOST, 0).into()),
                discovery: false,
                autopilot: true,
                record: None,
            };
            let inbox = Inbox::default();
            let sender = inbox.sender();
            let thread = thread::spawn(move || play(occupant, address, seating, &inbox));
            self.seated.push(Bot { number, inbox: sender, thread });
        }
    }

    pub fn dismiss(&mut self) {
        self.keep(0);
    }

    fn keep(&mut self, count: usize) {
        self.seated.retain(|bot| !bot.thread.is_finished());
        let leaving = self.seated.split_off(count.min(self.seated.len()));
        for bot in &leaving {
            let _ = bot.inbox.send(Message::Quit);
        }
        for bot in leaving {
            let _ = bot.thread.join();
        }
    }
}

fn play(occupant: Occupant, address: SocketAddr, seating: Seating, inbox: &Inbox) {
    let target = Target { addresses: vec![address], expected: None };
    let door = Door::Join { address: address.to_string(), target };
    let Ok(mut party) = Party::open(door, seating, occupant, &inbox.sender()) else { return };
    loop {
        while let Some(happening) = party.next(Instant::now()) {
            if matches!(happening, Happening::Refused(_) | Happening::Failed(_)) {
                return;
            }
        }
        if let Some(Message::Quit) = inbox.wait(party.next_wake(Instant::now())) {
            return;
        }
    }
}

//! The host's bots. Each is a guest like any other, with its own key and connection.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::mpsc::Sender;
use std::thread::{self, JoinHandle};
use std::time::Instant;

use super::{Door, Happening, Occupant, Party, Seating};
use crate::app::inbox::{Inbox, Message};
use crate::net::Target;
use crate::room::Role;
use crate::store::Profile;
use crate::term::catalogue;

catalogue! {
    NAMES = "Bori,Dubu,Hodu,Mandu,Kongi,Nabi,Yuja,Gamja",
        "보리,두부,호두,만두,콩이,나비,유자,감자";
}

pub struct HouseBots {
    /// How many to seat once the room is open.
    expected: usize,
    seated: Vec<(Sender<Message>, JoinHandle<()>)>,
}

impl HouseBots {
    pub fn expecting(expected: usize) -> Self {
        Self { expected, seated: Vec::new() }
    }

    /// One that was kicked or turned away no longer counts.
    pub fn count(&self) -> usize {
        self.seated.iter().filter(|(_, thread)| !thread.is_finished()).count()
    }

    pub fn arrive(&mut self, addresses: &[SocketAddr], host: &Seating) {
        self.seat(self.expected, addresses, host);
    }

    pub fn seat(&mut self, count: usize, addresses: &[SocketAddr], host: &Seating) {
        self.keep(count);
        let nearest = addresses.iter().min_by_key(|address| !address.ip().is_loopback());
        let Some(&address) = nearest else { return };
        let names = NAMES.get().split(',').cycle();
        for name in names.take(count).skip(self.seated.len()) {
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
            self.seated.push((sender, thread::spawn(move || play(name, address, seating, &inbox))));
        }
    }

    pub fn dismiss(&mut self) {
        self.keep(0);
    }

    fn keep(&mut self, count: usize) {
        self.seated.retain(|(_, thread)| !thread.is_finished());
        let leaving = self.seated.split_off(count.min(self.seated.len()));
        for (inbox, _) in &leaving {
            let _ = inbox.send(Message::Quit);
        }
        for (_, thread) in leaving {
            let _ = thread.join();
        }
    }
}

fn play(name: &str, address: SocketAddr, seating: Seating, inbox: &Inbox) {
    let target = Target { addresses: vec![address], expected: None };
    let door = Door::Join { address: address.to_string(), target };
    let profile = Profile::temporary();
    let occupant = Occupant { name: name.into(), profile, data_dir: None, watching: false };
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

//! The requests and responses that arrive on a connection.

use std::time::Duration;

use libp2p::request_response::{self as exchange, Message, OutboundFailure};
use libp2p::swarm::ConnectionId;
use tokio::time::Instant;

use super::{Connection, Link, Links, Stage};
use crate::net::carrier::{self, Carrier};
use crate::net::wire::{Request, Response};
use crate::room::{Address, DialFailure, LinkEvent};

/// The room hears of a slow transfer no more often.
const BUSY_INTERVAL: Duration = Duration::from_millis(200);

impl Links {
    pub fn handle(&mut self, carrier: &mut Carrier, (id, event): carrier::Event) {
        let message = match event {
            exchange::Event::Message { message, .. } => message,
            exchange::Event::OutboundFailure { error, .. } => {
                let cause = match error {
                    OutboundFailure::Timeout => DialFailure::Unreachable,
                    _ => DialFailure::NotMadang,
                };
                return self.lose(carrier, id, cause);
            }
            _ => return,
        };
        let Some(connection) = self.connections.get_mut(&id) else { return };
        match (message, connection.stage) {
            (
                Message::Request { request: Ok(Request::Hello(theirs)), channel, .. },
                Stage::Accepted,
            ) => {
                self.greeted(carrier, id, theirs, channel);
            }
            (
                Message::Response { response: Response::Hello { session, spare }, .. },
                Stage::Greeting(dial, ours),
            ) => self.answered(carrier, id, dial, ours, session, spare),
            (
                Message::Request {
                    request: Ok(Request::Batch { number, frames }), channel, ..
                },
                stage,
            ) if !matches!(stage, Stage::Accepted) => {
                match connection.inbox.push(number, (frames, channel)) {
                    Ok(()) => self.deliver(carrier, id),
                    Err(_) => self.expel(carrier, id),
                }
            }
            (
                Message::Response { request_id, response: Response::Taken },
                Stage::Linked | Stage::Closing,
            ) => self.taken(id, request_id),
            _ => self.expel(carrier, id),
        }
    }

    /// Passes on the batches whose turn has come. They can overtake the answer to a greeting.
    pub(super) fn deliver(&mut self, carrier: &mut Carrier, id: ConnectionId) {
        let Some(Connection { peer, stage, inbox, .. }) = self.connections.get_mut(&id) else {
            return;
        };
        while matches!(stage, Stage::Linked | Stage::Closing)
            && let Some((frames, channel)) = inbox.pop()
        {
            carrier.respond(id, channel, Response::Taken);
            if let (Stage::Linked, Some(link)) = (*stage, self.links.get_mut(peer)) {
                link.heard = Instant::now();
                let from = *peer;
                self.events
                    .extend(frames.into_iter().map(|frame| LinkEvent::Frame { from, frame }));
            }
        }
    }

    fn taken(&mut self, id: ConnectionId, request: exchange::OutboundRequestId) {
        let sends_here = |link: &Link| link.connections[0] == id;
        if let Some((&to, link)) = self.links.iter_mut().find(|(_, link)| sends_here(link)) {
            let frames = link.outbox.answered(request);
            self.events.extend(frames.map(|frames| LinkEvent::Delivered { to, frames }));
        } else if let Some((link, _)) = self.closing.iter_mut().find(|(link, _)| sends_here(link)) {
            link.outbox.answered(request);
        }
    }

    /// Part of something large has arrived from `remote`.
    pub fn note_activity(&mut self, remote: Address) {
        let is_theirs = |it: &&Connection| it.remote == remote && matches!(it.stage, Stage::Linked);
        if let Some(&Connection { peer, .. }) = self.connections.values().find(is_theirs)
            && let Some(link) = self.links.get_mut(&peer)
            && link.heard.elapsed() >= BUSY_INTERVAL
        {
            link.heard = Instant::now();
            self.events.push_back(LinkEvent::Busy(peer));
        }
    }

    /// Ends a connection that broke the protocol, and its link with it.
    fn expel(&mut self, carrier: &mut Carrier, id: ConnectionId) {
        match self.connections.get(&id) {
            Some(&Connection { peer, stage: Stage::Linked, .. }) => self.drop_link(carrier, peer),
            _ => self.lose(carrier, id, DialFailure::NotMadang),
        }
    }
}

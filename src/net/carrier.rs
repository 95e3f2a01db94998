//! Requests and responses on a chosen connection.
//!
//! libp2p's request-response spreads requests over all the connections to a peer, and so would
//! send some down the dead connection of a process that has restarted. Each gets its own here.

use std::collections::{HashMap, VecDeque};
use std::net::IpAddr;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use libp2p::core::{Endpoint, transport::PortUse};
use libp2p::request_response::{self, OutboundRequestId, ProtocolSupport};
use libp2p::swarm::{
    CloseConnection, ConnectionDenied, ConnectionId, FromSwarm, NetworkBehaviour, THandler,
    THandlerInEvent, THandlerOutEvent, ToSwarm,
};
use libp2p::{Multiaddr, PeerId};

use super::address::socket_of;
use super::order::WINDOW;
use super::wire::{Codec, PROTOCOL, Request, Response};
use crate::round::{MAX_PLAYERS, codec::Malformed};

/// The room notices a dead peer long before this; it only has to outlast a slow one.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(60);
/// A window each way, and as much again for streams that are finishing.
pub const MAX_STREAMS: usize = 4 * WINDOW;
/// Handshakes under way from one address. A whole room may redial from one machine.
const MAX_HANDSHAKES_EACH: usize = MAX_PLAYERS + 8;
const MAX_HANDSHAKES: usize = 2 * MAX_HANDSHAKES_EACH;

type Exchange = request_response::Behaviour<Codec>;
type Message = request_response::Event<Result<Request, Malformed>, Response>;
pub type Event = (ConnectionId, Message);

#[derive(Default)]
pub struct Carrier {
    exchanges: HashMap<ConnectionId, (PeerId, Exchange)>,
    handshakes: HashMap<ConnectionId, Option<IpAddr>>,
    pending: VecDeque<ToSwarm<Event, THandlerInEvent<Self>>>,
}

impl Carrier {
    /// `None` if the connection has closed.
    pub fn request(&mut self, id: ConnectionId, request: Request) -> Option<OutboundRequestId> {
        self.with(id, |peer, exchange| exchange.send_request(&peer, Ok(request)))
    }

    pub fn respond(
        &mut self,
        id: ConnectionId,
        channel: request_response::ResponseChannel<Response>,
        response: Response,
    ) {
        self.with(id, |_, exchange| exchange.send_response(channel, response));
    }

    pub fn close(&mut self, id: ConnectionId) {
        if let Some((peer_id, _)) = self.exchanges.remove(&id) {
            let connection = CloseConnection::One(id);
            self.pending.push_back(ToSwarm::CloseConnection { peer_id, connection });
        }
    }

    /// Acts on a connection's exchange, and collects what that makes it say.
    fn with<T>(
        &mut self,
        id: ConnectionId,
        act: impl FnOnce(PeerId, &mut Exchange) -> T,
    ) -> Option<T> {
        let (peer, exchange) = self.exchanges.get_mut(&id)?;
        let outcome = act(*peer, exchange);
        // An exchange only ever speaks in answer to a call, so it needs no waker.
        while let Poll::Ready(said) = exchange.poll(&mut Context::from_waker(Waker::noop())) {
            self.pending.push_back(said.map_out(|message| (id, message)));
        }
        Some(outcome)
    }

    fn open(&mut self, id: ConnectionId, peer: PeerId) -> &mut Exchange {
        let config = request_response::Config::default()
            .with_request_timeout(REQUEST_TIMEOUT)
            .with_max_concurrent_streams(MAX_STREAMS);
        let exchange = Exchange::new([(PROTOCOL, ProtocolSupport::Full)], config);
        &mut self.exchanges.entry(id).or_insert((peer, exchange)).1
    }
}

impl NetworkBehaviour for Carrier {
    type ConnectionHandler = THandler<Exchange>;
    type ToSwarm = Event;

    fn handle_pending_inbound_connection(
        &mut self,
        id: ConnectionId,
        _: &Multiaddr,
        remote: &Multiaddr,
    ) -> Result<(), ConnectionDenied> {
        let ip = socket_of(remote).map(|socket| socket.ip());
        let theirs = self.handshakes.values().filter(|other| **other == ip).count();
        // When many addresses crowd in, each may still have one handshake.
        let limit = if self.handshakes.len() < MAX_HANDSHAKES { MAX_HANDSHAKES_EACH } else { 1 };
        if theirs >= limit || self.handshakes.len() >= 2 * MAX_HANDSHAKES {
            return Err(ConnectionDenied::new("too many handshakes"));
        }
        self.handshakes.insert(id, ip);
        Ok(())
    }

    fn handle_established_inbound_connection(
        &mut self,
        id: ConnectionId,
        peer: PeerId,
        local: &Multiaddr,
        remote: &Multiaddr,
    ) -> Result<THandler<Self>, ConnectionDenied> {
        self.handshakes.remove(&id);
        self.open(id, peer).handle_established_inbound_connection(id, peer, local, remote)
    }

    fn handle_established_outbound_connection(
        &mut self,
        id: ConnectionId,
        peer: PeerId,
        address: &Multiaddr,
        role: Endpoint,
        port: PortUse,
    ) -> Result<THandler<Self>, ConnectionDenied> {
        self.open(id, peer).handle_established_outbound_connection(id, peer, address, role, port)
    }

    fn on_swarm_event(&mut self, event: FromSwarm) {
        match event {
            FromSwarm::ConnectionClosed(closed) => _ = self.exchanges.remove(&closed.connection_id),
            FromSwarm::ListenFailure(failed) => _ = self.handshakes.remove(&failed.connection_id),
            _ => {}
        }
    }

    fn on_connection_handler_event(
        &mut self,
        peer: PeerId,
        id: ConnectionId,
        event: THandlerOutEvent<Self>,
    ) {
        self.with(id, |_, exchange| exchange.on_connection_handler_event(peer, id, event));
    }

    fn poll(&mut self, _: &mut Context<'_>) -> Poll<ToSwarm<Event, THandlerInEvent<Self>>> {
        self.pending.pop_front().map_or(Poll::Pending, Poll::Ready)
    }
}

//! A libp2p peer that shares no code with Madang, and so can say what Madang never would.

use std::net::SocketAddr;
use std::sync::mpsc;
use std::time::Duration;
use std::{io, thread};

use futures::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, StreamExt};
use libp2p::request_response::{self, Behaviour, Event, Message, ProtocolSupport};
use libp2p::swarm::SwarmEvent;
use libp2p::{Multiaddr, Swarm, SwarmBuilder, multiaddr::Protocol, noise, tcp, yamux};

pub const PROTOCOL: &str = "/madang/link/1";

pub fn framed(body: &[u8]) -> Vec<u8> {
    [&(body.len() as u32).to_le_bytes(), body].concat()
}

pub fn hello() -> Vec<u8> {
    framed(&[0; 12])
}

pub fn batch(number: u64, frames: &[&[u8]]) -> Vec<u8> {
    let mut body = 1u32.to_le_bytes().to_vec();
    body.extend(number.to_le_bytes());
    body.extend((frames.len() as u64).to_le_bytes());
    body.extend(frames.iter().flat_map(|frame| (frame.len() as u32).to_le_bytes()));
    body.extend(frames.concat());
    framed(&body)
}

/// Greets the peer at `address` and sends it each request in turn. Says whether all were answered,
/// or the connection was closed first.
pub fn is_heard_out(address: SocketAddr, requests: &[Vec<u8>]) -> bool {
    run(async {
        let mut swarm = swarm(PROTOCOL);
        swarm.dial(Multiaddr::from(address.ip()).with(Protocol::Tcp(address.port()))).unwrap();
        let mut requests = requests.iter().cloned();
        loop {
            match swarm.select_next_some().await {
                SwarmEvent::ConnectionEstablished { peer_id, .. } => {
                    swarm.behaviour_mut().send_request(&peer_id, hello());
                }
                SwarmEvent::Behaviour(Event::Message { peer, message, .. }) => match message {
                    Message::Request { channel, .. } => {
                        _ = swarm.behaviour_mut().send_response(channel, taken());
                    }
                    Message::Response { response, .. } if response.is_empty() => {}
                    Message::Response { .. } => match requests.next() {
                        Some(request) => _ = swarm.behaviour_mut().send_request(&peer, request),
                        None => return true,
                    },
                },
                SwarmEvent::ConnectionClosed { .. } => return false,
                SwarmEvent::OutgoingConnectionError { error, .. } => panic!("{error}"),
                _ => {}
            }
        }
    })
}

/// Hosts a room of another `version` on loopback until the tests end, and returns its address.
pub fn host(protocol: &'static str, version: u32) -> String {
    let (sender, address) = mpsc::channel();
    let serve = async move || {
        let mut swarm = swarm(protocol);
        swarm.listen_on("/ip4/127.0.0.1/tcp/0".parse().unwrap()).unwrap();
        let greeting = [&b"MADANG"[..], &version.to_le_bytes(), b"\x03Den"].concat();
        loop {
            match swarm.select_next_some().await {
                SwarmEvent::NewListenAddr { address, .. } => _ = sender.send(address.to_string()),
                SwarmEvent::Behaviour(Event::Message {
                    peer,
                    message: Message::Request { request, channel, .. },
                    ..
                }) => {
                    let exchange = swarm.behaviour_mut();
                    if request.starts_with(&hello()[..8]) {
                        _ = exchange.send_response(channel, framed(&[0; 13]));
                        exchange.send_request(&peer, batch(0, &[&greeting]));
                    } else {
                        _ = exchange.send_response(channel, taken());
                    }
                }
                _ => {}
            }
        }
    };
    thread::spawn(move || run(serve()));
    address.recv().unwrap()
}

fn taken() -> Vec<u8> {
    framed(&1u32.to_le_bytes())
}

fn run<T>(work: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(work)
}

fn swarm(protocol: &'static str) -> Swarm<Behaviour<Verbatim>> {
    let exchange = Behaviour::new([(protocol, ProtocolSupport::Full)], Default::default());
    let builder = SwarmBuilder::with_new_identity().with_tokio();
    let builder = builder.with_tcp(tcp::Config::new(), noise::Config::new, yamux::Config::default);
    (builder.unwrap().with_behaviour(|_| exchange).unwrap())
        .with_swarm_config(|config| config.with_idle_connection_timeout(Duration::from_secs(60)))
        .build()
}

#[derive(Clone, Default)]
struct Verbatim;

impl request_response::Codec for Verbatim {
    type Protocol = &'static str;
    type Request = Vec<u8>;
    type Response = Vec<u8>;

    async fn read_request<T>(&mut self, _: &&'static str, io: &mut T) -> io::Result<Vec<u8>>
    where
        T: AsyncRead + Unpin + Send,
    {
        let mut bytes = Vec::new();
        io.read_to_end(&mut bytes).await.map(|_| bytes)
    }

    async fn read_response<T>(&mut self, name: &&'static str, io: &mut T) -> io::Result<Vec<u8>>
    where
        T: AsyncRead + Unpin + Send,
    {
        self.read_request(name, io).await
    }

    async fn write_request<T>(
        &mut self,
        _: &&'static str,
        io: &mut T,
        it: Vec<u8>,
    ) -> io::Result<()>
    where
        T: AsyncWrite + Unpin + Send,
    {
        io.write_all(&it).await
    }

    async fn write_response<T>(
        &mut self,
        _: &&'static str,
        io: &mut T,
        it: Vec<u8>,
    ) -> io::Result<()>
    where
        T: AsyncWrite + Unpin + Send,
    {
        io.write_all(&it).await
    }
}

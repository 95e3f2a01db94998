//! What travels in a request and its response: a 32-bit length, then that many bytes.

use std::io;
use std::sync::Arc;

use bytes::{Buf, Bytes};
use futures::io::BufWriter;
use futures::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use libp2p::{StreamProtocol, request_response};
use serde::{Deserialize, Serialize};
use tokio::sync::Semaphore;

use crate::room::MAX_FRAME_BYTES;
use crate::round::codec::{self, Malformed};

/// The room's own version travels in its frames, so that two versions can name each other.
pub const PROTOCOL: StreamProtocol = StreamProtocol::new("/madang/link/1");

/// What a yamux stream may send before it has to wait for credit, less room for the headers.
pub const MAX_BATCH_BYTES: usize = 255 << 10;
/// What each frame adds to a batch, besides itself.
pub const FRAME_OVERHEAD: usize = 4;
const MAX_REQUEST_BYTES: usize = MAX_BATCH_BYTES + 20;
const MAX_RESPONSE_BYTES: usize = 16;
/// How much of a connection's requests may be half read. An honest peer stays within two batches.
const MAX_READING_BYTES: usize = 3 * MAX_REQUEST_BYTES;

/// One side's random name for its link to a peer. A new one means that it has forgotten the link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session(pub u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// The dialler's first request on a connection.
    Hello(Session),
    /// Numbered from 0 on each connection, as requests overtake each other.
    Batch { number: u64, frames: Vec<Bytes> },
}

/// A request but for its frames, which follow as they are so that they need not be copied.
#[derive(Serialize, Deserialize)]
enum Head {
    Hello(Session),
    Batch { number: u64, lengths: Vec<u32> },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Response {
    Hello {
        session: Session,
        /// The answerer already sends on another connection of this link.
        spare: bool,
    },
    /// The batch and all before it have been passed on.
    Taken,
}

/// The codec of one connection.
#[derive(Clone)]
pub struct Codec {
    reading: Arc<Semaphore>,
}

impl Default for Codec {
    fn default() -> Self {
        Self { reading: Arc::new(Semaphore::new(MAX_READING_BYTES)) }
    }
}

impl Codec {
    /// Refuses what is too long before making room for it.
    async fn read(
        &self,
        io: &mut (impl AsyncRead + Unpin),
        limit: usize,
    ) -> io::Result<Result<Bytes, Malformed>> {
        let mut length = [0; 4];
        io.read_exact(&mut length).await?;
        let length = u32::from_le_bytes(length);
        let allowed = self.reading.try_acquire_many(length.min(limit as u32));
        if length as usize > limit || allowed.is_err() {
            return Ok(Err(Malformed));
        }
        let mut bytes = vec![0; length as usize];
        io.read_exact(&mut bytes).await?;
        Ok(Ok(bytes.into()))
    }
}

impl request_response::Codec for Codec {
    type Protocol = StreamProtocol;
    /// libp2p keeps an error in reading a request to itself, so a bad one is passed up as a value.
    type Request = Result<Request, Malformed>;
    type Response = Response;

    async fn read_request<T>(&mut self, _: &StreamProtocol, io: &mut T) -> io::Result<Self::Request>
    where
        T: AsyncRead + Unpin + Send,
    {
        Ok(self.read(io, MAX_REQUEST_BYTES).await?.and_then(parse))
    }

    async fn read_response<T>(&mut self, _: &StreamProtocol, io: &mut T) -> io::Result<Response>
    where
        T: AsyncRead + Unpin + Send,
    {
        let bytes = self.read(io, MAX_RESPONSE_BYTES).await?;
        bytes.and_then(|bytes| codec::decode(&bytes)).map_err(io::Error::other)
    }

    async fn write_request<T>(
        &mut self,
        _: &StreamProtocol,
        io: &mut T,
        request: Self::Request,
    ) -> io::Result<()>
    where
        T: AsyncWrite + Unpin + Send,
    {
        match request.map_err(io::Error::other)? {
            Request::Hello(session) => write(io, &Head::Hello(session), &[]).await,
            Request::Batch { number, frames } => {
                let lengths = frames.iter().map(|frame| frame.len() as u32).collect();
                write(io, &Head::Batch { number, lengths }, &frames).await
            }
        }
    }

    async fn write_response<T>(
        &mut self,
        _: &StreamProtocol,
        io: &mut T,
        response: Response,
    ) -> io::Result<()>
    where
        T: AsyncWrite + Unpin + Send,
    {
        write(io, &response, &[]).await
    }
}

async fn write(
    io: &mut (impl AsyncWrite + Unpin),
    head: &impl Serialize,
    frames: &[Bytes],
) -> io::Result<()> {
    let head = codec::encode(head);
    let length = head.len() + frames.iter().map(Bytes::len).sum::<usize>();
    // Small parts are gathered, and large ones pass straight through.
    let mut io = BufWriter::with_capacity(1 << 10, io);
    io.write_all(&(length as u32).to_le_bytes()).await?;
    io.write_all(&head).await?;
    for frame in frames {
        io.write_all(frame).await?;
    }
    io.flush().await
}

fn parse(mut bytes: Bytes) -> Result<Request, Malformed> {
    let mut rest = &bytes[..];
    let head = codec::take(&mut rest)?;
    bytes.advance(bytes.len() - rest.len());
    let request = match head {
        Head::Hello(session) => Request::Hello(session),
        Head::Batch { number, lengths } => {
            let frames = lengths.into_iter().map(|length| {
                let fits = length as usize <= bytes.len().min(MAX_FRAME_BYTES);
                fits.then(|| bytes.split_to(length as usize)).ok_or(Malformed)
            });
            Request::Batch { number, frames: frames.collect::<Result<_, _>>()? }
        }
    };
    bytes.is_empty().then_some(request).ok_or(Malformed)
}

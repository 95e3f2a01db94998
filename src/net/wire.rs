//! What travels in a request and its response: a 32-bit length, then the encoded value.

use std::io;

use bytes::Bytes;
use futures::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use libp2p::{StreamProtocol, request_response};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::room::MAX_FRAME_BYTES;
use crate::round::codec::{self, Malformed};

/// The room's own version travels in its frames, so that two versions can name each other.
pub const PROTOCOL: StreamProtocol = StreamProtocol::new("/madang/link/1");

/// What encoding adds to each frame.
pub const FRAME_OVERHEAD: usize = 8;
/// A batch holds one frame of the largest size, or smaller ones that take no more room.
pub const MAX_BATCH_BYTES: usize = MAX_FRAME_BYTES + FRAME_OVERHEAD;
const MAX_REQUEST_BYTES: usize = MAX_BATCH_BYTES + 20;
const MAX_RESPONSE_BYTES: usize = 16;

/// One side's random name for its link to a peer. A new one means that it has forgotten the link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session(pub u64);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    /// The dialler's first request on a connection.
    Hello(Session),
    /// Numbered from 0 on each connection, as requests overtake each other.
    Batch { number: u64, frames: Vec<Bytes> },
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

#[derive(Clone, Default)]
pub struct Codec;

impl request_response::Codec for Codec {
    type Protocol = StreamProtocol;
    /// libp2p keeps an error in reading a request to itself, so a bad one is passed up as a value.
    type Request = Result<Request, Malformed>;
    type Response = Response;

    async fn read_request<T>(&mut self, _: &StreamProtocol, io: &mut T) -> io::Result<Self::Request>
    where
        T: AsyncRead + Unpin + Send,
    {
        read(io, MAX_REQUEST_BYTES).await
    }

    async fn read_response<T>(&mut self, _: &StreamProtocol, io: &mut T) -> io::Result<Response>
    where
        T: AsyncRead + Unpin + Send,
    {
        read(io, MAX_RESPONSE_BYTES).await?.map_err(io::Error::other)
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
        io.write_all(&framed(&request.map_err(io::Error::other)?)).await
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
        io.write_all(&framed(&response)).await
    }
}

pub fn framed(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = codec::encode(&(0u32, value));
    let length = (bytes.len() - 4) as u32;
    bytes[..4].copy_from_slice(&length.to_le_bytes());
    bytes
}

/// Reads one value, and refuses one over `limit` before making room for it.
pub async fn read<T: DeserializeOwned>(
    io: &mut (impl AsyncRead + Unpin),
    limit: usize,
) -> io::Result<Result<T, Malformed>> {
    let mut length = [0; 4];
    io.read_exact(&mut length).await?;
    let length = u32::from_le_bytes(length) as usize;
    if length > limit {
        return Ok(Err(Malformed));
    }
    let mut bytes = vec![0; length];
    io.read_exact(&mut bytes).await?;
    Ok(codec::decode(&bytes))
}

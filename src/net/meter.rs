//! Noticing a large transfer as its bytes come in.
//!
//! This has to sit on the socket: Noise passes nothing up until it has a whole message, and on a
//! slow link one of those can take longer than the room waits for a sign of life.

use std::io;
use std::net::SocketAddr;
use std::pin::Pin;
use std::task::{Context, Poll};

use futures::{AsyncRead, AsyncWrite};
use tokio::sync::mpsc::Sender;

/// More than a heartbeat, and less than a full packet.
const NOTEWORTHY_BYTES: usize = 500;

pub struct Metered<S> {
    pub socket: S,
    pub remote: Option<SocketAddr>,
    /// Told the remote address, unless it is behind with the news already.
    pub activity: Sender<SocketAddr>,
}

impl<S: AsyncRead + Unpin> AsyncRead for Metered<S> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut [u8],
    ) -> Poll<io::Result<usize>> {
        let read = Pin::new(&mut self.socket).poll_read(cx, buffer);
        if let (Poll::Ready(Ok(NOTEWORTHY_BYTES..)), Some(remote)) = (&read, self.remote) {
            _ = self.activity.try_send(remote);
        }
        read
    }
}

impl<S: AsyncWrite + Unpin> AsyncWrite for Metered<S> {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.socket).poll_write(cx, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_flush(cx)
    }

    fn poll_close(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_close(cx)
    }
}

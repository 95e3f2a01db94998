//! yamux, with its bursts sent as one write.
//!
//! yamux flushes after every frame, so a request would cost several Noise messages and system
//! calls, each of which wakes the receiver. Holding a flush back until the frames stop coming
//! lets Noise gather them.

use std::io;
use std::mem;
use std::pin::Pin;
use std::task::{Context, Poll};

use futures::{AsyncRead, AsyncWrite};
use libp2p::core::upgrade::{InboundConnectionUpgrade, OutboundConnectionUpgrade, UpgradeInfo};
use libp2p::yamux::{Config, Muxer};

#[derive(Clone)]
pub struct CorkedYamux(pub Config);

pub struct Corked<S> {
    stream: S,
    /// Something was written since the last call to flush.
    flowing: bool,
}

impl UpgradeInfo for CorkedYamux {
    type Info = <Config as UpgradeInfo>::Info;
    type InfoIter = <Config as UpgradeInfo>::InfoIter;

    fn protocol_info(&self) -> Self::InfoIter {
        self.0.protocol_info()
    }
}

impl<S: AsyncRead + AsyncWrite + Send + Unpin + 'static> InboundConnectionUpgrade<S>
    for CorkedYamux
{
    type Output = Muxer<Corked<S>>;
    type Error = io::Error;
    type Future = <Config as InboundConnectionUpgrade<Corked<S>>>::Future;

    fn upgrade_inbound(self, stream: S, info: Self::Info) -> Self::Future {
        self.0.upgrade_inbound(Corked { stream, flowing: false }, info)
    }
}

impl<S: AsyncRead + AsyncWrite + Send + Unpin + 'static> OutboundConnectionUpgrade<S>
    for CorkedYamux
{
    type Output = Muxer<Corked<S>>;
    type Error = io::Error;
    type Future = <Config as OutboundConnectionUpgrade<Corked<S>>>::Future;

    fn upgrade_outbound(self, stream: S, info: Self::Info) -> Self::Future {
        self.0.upgrade_outbound(Corked { stream, flowing: false }, info)
    }
}

impl<S: AsyncRead + Unpin> AsyncRead for Corked<S> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut [u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_read(cx, buffer)
    }
}

impl<S: AsyncWrite + Unpin> AsyncWrite for Corked<S> {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.flowing = true;
        Pin::new(&mut self.stream).poll_write(cx, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        if mem::take(&mut self.flowing) {
            cx.waker().wake_by_ref();
            return Poll::Pending;
        }
        Pin::new(&mut self.stream).poll_flush(cx)
    }

    fn poll_close(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_close(cx)
    }
}

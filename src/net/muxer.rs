//! What stands where libp2p expects a multiplexer: the whole connection, as its only stream.
//!
//! A link needs no second stream, and the room has windows of its own. yamux would add a copy each
//! way and a round trip for every 256 KiB, and let a stranger open streams and widen their buffers.

use std::convert::Infallible;
use std::pin::Pin;
use std::task::{Context, Poll};

use futures::{AsyncRead, AsyncWrite, future};
use libp2p::core::muxing::{StreamMuxer, StreamMuxerEvent};
use libp2p::core::upgrade::{InboundConnectionUpgrade, OutboundConnectionUpgrade, UpgradeInfo};

#[derive(Clone)]
pub struct OneStream;

/// The dialler opens the stream, and the other side accepts it. Dropping it ends the connection.
pub struct Muxer<S> {
    inbound: Option<S>,
    outbound: Option<S>,
}

impl UpgradeInfo for OneStream {
    type Info = &'static str;
    type InfoIter = [&'static str; 1];

    fn protocol_info(&self) -> Self::InfoIter {
        ["/madang/one-stream/1"]
    }
}

impl<S> InboundConnectionUpgrade<S> for OneStream {
    type Output = Muxer<S>;
    type Error = Infallible;
    type Future = future::Ready<Result<Muxer<S>, Infallible>>;

    fn upgrade_inbound(self, stream: S, _: Self::Info) -> Self::Future {
        future::ok(Muxer { inbound: Some(stream), outbound: None })
    }
}

impl<S> OutboundConnectionUpgrade<S> for OneStream {
    type Output = Muxer<S>;
    type Error = Infallible;
    type Future = future::Ready<Result<Muxer<S>, Infallible>>;

    fn upgrade_outbound(self, stream: S, _: Self::Info) -> Self::Future {
        future::ok(Muxer { inbound: None, outbound: Some(stream) })
    }
}

type Polled<T> = Poll<Result<T, Infallible>>;

impl<S: AsyncRead + AsyncWrite + Unpin> StreamMuxer for Muxer<S> {
    type Substream = S;
    type Error = Infallible;

    fn poll_inbound(mut self: Pin<&mut Self>, _: &mut Context<'_>) -> Polled<S> {
        self.inbound.take().map_or(Poll::Pending, |stream| Poll::Ready(Ok(stream)))
    }

    fn poll_outbound(mut self: Pin<&mut Self>, _: &mut Context<'_>) -> Polled<S> {
        self.outbound.take().map_or(Poll::Pending, |stream| Poll::Ready(Ok(stream)))
    }

    fn poll_close(self: Pin<&mut Self>, _: &mut Context<'_>) -> Polled<()> {
        Poll::Ready(Ok(()))
    }

    fn poll(self: Pin<&mut Self>, _: &mut Context<'_>) -> Polled<StreamMuxerEvent> {
        Poll::Pending
    }
}

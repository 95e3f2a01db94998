//! Frames in order over requests that are not: numbered batches, and a window on them.

use std::collections::{BTreeMap, VecDeque};

use bytes::Bytes;
use libp2p::request_response::OutboundRequestId;

use super::wire::{FRAME_OVERHEAD, MAX_BATCH_BYTES, Request};
use crate::room::MAX_FRAME_BYTES;
use crate::round::codec::Malformed;

/// Batches that may be unanswered. Heartbeats go on leaving for several seconds while their
/// answers are stuck behind a setup that comes the other way.
pub const WINDOW: usize = 16;
/// No batch leaves while this many bytes are unanswered, which bounds what both sides buffer.
const WINDOW_BYTES: usize = MAX_BATCH_BYTES;
/// A peer this far behind is not reading. A setup and a full room's record come to 12 MiB.
const MAX_QUEUED_BYTES: usize = 64 << 20;

#[derive(Default)]
pub struct Outbox {
    queue: VecDeque<Bytes>,
    queued_bytes: usize,
    next: u64,
    unanswered: Vec<Sent>,
}

struct Sent {
    request: OutboundRequestId,
    frames: u32,
    bytes: usize,
}

impl Outbox {
    /// `false` if the frame is too large, or too much is waiting.
    #[must_use]
    pub fn push(&mut self, frame: Bytes) -> bool {
        let fits = frame.len() <= MAX_FRAME_BYTES && self.queued_bytes < MAX_QUEUED_BYTES;
        if fits {
            self.queued_bytes += size(&frame);
            self.queue.push_back(frame);
        }
        fits
    }

    /// Hands `send` as many batches as the window allows.
    pub fn flush(&mut self, mut send: impl FnMut(Request) -> Option<OutboundRequestId>) {
        while !self.queue.is_empty()
            && self.unanswered.len() < WINDOW
            && self.unanswered.iter().map(|sent| sent.bytes).sum::<usize>() < WINDOW_BYTES
        {
            let (mut frames, mut bytes) = (Vec::new(), 0);
            while let Some(frame) =
                self.queue.pop_front_if(|it| bytes + size(it) <= MAX_BATCH_BYTES)
            {
                bytes += size(&frame);
                frames.push(frame);
            }
            self.queued_bytes -= bytes;
            let count = frames.len() as u32;
            let request = send(Request::Batch { number: self.next, frames });
            self.unanswered.extend(request.map(|request| Sent { request, frames: count, bytes }));
            self.next += 1;
        }
    }

    /// The number of frames that `request` carried.
    pub fn answered(&mut self, request: OutboundRequestId) -> Option<u32> {
        let at = self.unanswered.iter().position(|sent| sent.request == request)?;
        Some(self.unanswered.swap_remove(at).frames)
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty() && self.unanswered.is_empty()
    }
}

fn size(frame: &Bytes) -> usize {
    frame.len() + FRAME_OVERHEAD
}

/// Holds batches until their turn.
pub struct Inbox<T> {
    next: u64,
    early: BTreeMap<u64, T>,
}

impl<T> Inbox<T> {
    pub fn new() -> Self {
        Self { next: 0, early: BTreeMap::new() }
    }

    /// Refuses a number that was used before, or is past the window.
    pub fn push(&mut self, number: u64, batch: T) -> Result<(), Malformed> {
        let in_window = (self.next..self.next + WINDOW as u64).contains(&number);
        (in_window && self.early.insert(number, batch).is_none()).then_some(()).ok_or(Malformed)
    }

    pub fn pop(&mut self) -> Option<T> {
        let batch = self.early.remove(&self.next)?;
        self.next += 1;
        Some(batch)
    }
}

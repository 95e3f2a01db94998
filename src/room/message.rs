//! What peers say to each other.

use std::cmp::Reverse;

use bytes::Bytes;
use serde::{Deserialize, Serialize};

use super::change::Change;
use super::evening::Seal;
use super::state::{RoomId, State, Version};
use super::{Address, Listing, Progress, Refusal, Role};
use crate::round::codec::{self, Malformed};
use crate::round::{Digest, Millis, PlayerId, RoundId, Seat, Setup, SignedResult};

/// Where a peer stands. It is the first thing said on a link, and is said again when it changes,
/// except between a host and its guest. What is in an `Option` is told to members only.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stance {
    /// In no room, and not asking the receiver for one.
    Outside,
    /// Wants to get into the receiver's room.
    Entering,
    /// Has lost its host.
    Seeking {
        room: RoomId,
        candidacy: Option<Candidacy>,
    },
    Following {
        room: RoomId,
        host: PlayerId,
        addresses: Vec<Address>,
    },
    Hosting {
        room: RoomId,
        listing: Listing,
        weight: Option<Weight>,
    },
}

impl Stance {
    pub fn room(&self) -> Option<RoomId> {
        match self {
            Self::Outside | Self::Entering => None,
            Self::Seeking { room, .. }
            | Self::Following { room, .. }
            | Self::Hosting { room, .. } => Some(*room),
        }
    }
}

/// Decides which of the members who have lost their host takes over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidacy {
    pub version: Version,
    pub order: u64,
    /// It knows that the room went on without it.
    pub stale: bool,
    /// Its roster shows the receiver as connected.
    pub counts_you: bool,
}

impl Candidacy {
    /// The highest hosts.
    pub fn rank(self, id: PlayerId) -> (bool, u64, Reverse<u64>, PlayerId) {
        (!self.stale, self.version.epoch, Reverse(self.order), id)
    }
}

/// Decides which of two hosts of one room goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weight {
    pub members: u32,
    pub epoch: u64,
    pub order: u64,
}

impl Weight {
    /// The highest stays.
    pub fn rank(self, id: PlayerId) -> (u32, u64, Reverse<u64>, PlayerId) {
        (self.members, self.epoch, Reverse(self.order), id)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Message {
    Join(Join),
    Request(Request),
    /// From a guest, its own. From a host, the guest's own back, or any for its successor.
    Result(SignedResult),

    // Only a host may send these four.
    Refused(Refusal),
    Welcome {
        clock: i64,
        state: Box<State>,
    },
    Changes {
        clock: i64,
        step: u64,
        changes: Vec<Change>,
    },
    /// The sender gives way to another host of the same room.
    Moved {
        host: PlayerId,
        addresses: Vec<Address>,
    },

    /// In place of any earlier wish. One of the next three answers it.
    Want(Item),
    Lack(Item),
    Setup(RoundId, Setup),
    Seats(RoundId, Vec<Seat>),
}

impl Message {
    /// How an encoded [`Self::Setup`] begins: with its place in the list.
    const SETUP: [u8; 4] = 9u32.to_le_bytes();

    /// As [`codec::decode`], but a setup keeps `bytes` for its body, which would be slow to copy.
    pub fn decode(bytes: Bytes) -> Result<Self, Malformed> {
        let Some(mut rest) = bytes.strip_prefix(&Self::SETUP) else { return codec::decode(&bytes) };
        let (round, tag, limit, length): (_, _, _, u64) = codec::take(&mut rest)?;
        let setup = Setup { tag, limit, body: bytes.slice_ref(rest) };
        (length == rest.len() as u64).then_some(Self::Setup(round, setup)).ok_or(Malformed)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Join {
    pub name: String,
    pub profile: Profile,
    pub proof: Option<Digest>,
    /// This process was in the room, and is redialling by itself.
    pub resuming: bool,
    /// The latest closed rounds whose results the sender holds, which a new host may lack.
    pub seals: Vec<Seal>,
}

/// What a member decides for itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub role: Role,
    pub ready: bool,
    pub addresses: Vec<Address>,
}

/// What a member asks of its host. The sender is always the link's peer, never a field.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    Profile(Profile),
    Chat(String),
    Round(RoundId, Report),
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Report {
    Checked {
        playable: bool,
    },
    Began {
        delay: Millis,
    },
    Progress(Progress),
    /// No result will come.
    Pass,
}

/// Something large, known by its round and its hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Item {
    Setup(RoundId, Digest),
    Seats(RoundId, Digest),
}

//! What the host sends to start a round.

use std::fmt;

use bytes::Bytes;
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

use super::{Millis, Rules, codec};

/// A SHA-256 hash.
pub type Digest = [u8; 32];

pub fn digest(bytes: &[u8]) -> Digest {
    Sha256::digest(bytes).into()
}

/// Drawn at random for each round, so that a result cannot be used in another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RoundId(pub u64);

impl fmt::Display for RoundId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// A round's whole starting point. Cloning shares the body.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The rules that can read `body`.
    pub tag: String,
    pub limit: Option<Millis>,
    pub body: Bytes,
}

impl Setup {
    pub fn new<R: Rules>(body: &R::Setup, limit: Option<Millis>) -> Self {
        Self { tag: R::TAG.into(), limit, body: codec::encode(body).into() }
    }

    /// Covers the tag and the time limit as well as the body.
    pub fn digest(&self) -> Digest {
        digest(&codec::encode(&(&self.tag, self.limit, digest(&self.body))))
    }
}

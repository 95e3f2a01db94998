//! What a player reports at the end of a round.

use bytes::Bytes;
use serde::{Deserialize, Serialize};

use super::{Digest, Identity, Millis, PlayerId, RoundId, codec};

/// Keeps a result's signature from meaning anything else that the same key signs.
const SIGNING_CONTEXT: &str = "madang result 1";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub round: RoundId,
    pub tag: String,
    /// The digest of the setup that was played.
    pub setup: Digest,
    pub name: String,
    pub score: u32,
    pub time: Millis,
    pub log: Bytes,
}

impl Claim {
    pub fn sign(self, identity: &Identity) -> SignedResult {
        let signature = identity.sign(&self.message()).into();
        SignedResult { player: identity.id(), claim: self, signature }
    }

    fn message(&self) -> Vec<u8> {
        codec::encode(&(SIGNING_CONTEXT, self))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SignedResult {
    pub player: PlayerId,
    pub claim: Claim,
    pub signature: Bytes,
}

impl SignedResult {
    pub fn signature_holds(&self) -> bool {
        self.player.signed(&self.claim.message(), &self.signature)
    }
}

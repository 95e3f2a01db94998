//! Proving a passphrase without sending it, and limiting guesses.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::Refusal;
use super::pace::{Quota, Rate, ms};
use super::state::RoomId;
use crate::round::{Digest, PlayerId, codec, digest};

/// Makes each guess dearer for a false host that has collected a proof.
const STRETCH: u32 = 1 << 12;
const GUESSES: Rate = Rate { burst: 5, every: ms(10_000) };
const MAX_GUESSERS: usize = 256;

/// What a room keeps of its passphrase. Every member has it, so that any of them can host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(Digest);

impl Key {
    /// `None` for a blank passphrase, which is no passphrase.
    pub fn new(room: RoomId, passphrase: &str) -> Option<Self> {
        let passphrase: String = passphrase.trim().nfc().collect();
        (!passphrase.is_empty()).then(|| {
            let first = digest(&codec::encode(&("madang passphrase", room, passphrase)));
            Self((0..STRETCH).fold(first, |hash, _| digest(&hash)))
        })
    }

    /// Links are authenticated, so this is of no use to any other guest or at any other host.
    pub fn proof(self, guest: PlayerId, host: PlayerId) -> Digest {
        digest(&codec::encode(&("madang proof", self.0, guest, host)))
    }
}

/// Wrong guesses, by machine, since keys cost nothing to make.
#[derive(Default)]
pub struct Guesses(BTreeMap<IpAddr, Quota>);

impl Guesses {
    pub fn check(
        &mut self,
        now: Duration,
        ip: IpAddr,
        given: Option<Digest>,
        right: Digest,
    ) -> Result<(), Refusal> {
        let given = given.ok_or(Refusal::PassphraseNeeded)?;
        self.0.retain(|_, quota| !quota.is_whole(now));
        let allowed = match self.0.get(&ip) {
            Some(quota) => quota.allows(GUESSES, now),
            None => self.0.len() < MAX_GUESSERS,
        };
        if !allowed {
            return Err(Refusal::TooManyAttempts);
        }
        // Hashed again, so that the time taken to compare says nothing of the right proof.
        if digest(&given) == digest(&right) {
            return Ok(());
        }
        self.0.entry(ip).or_default().take(GUESSES, now);
        Err(Refusal::WrongPassphrase)
    }
}

//! The one binary encoding of setups, logs, messages and records.
//!
//! bincode is no longer maintained, so nothing else names it, and its fixed-width `legacy`
//! layout is used because other crates can read that.

use bincode::config;
use serde::{Serialize, de::DeserializeOwned};

/// Caps what a length prefix can make the decoder allocate; above any valid input.
const ALLOCATION_LIMIT: usize = 16 << 20;

/// Bytes that are not an encoding of the expected type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("malformed data")]
pub struct Malformed;

pub fn encode<T: Serialize + ?Sized>(value: &T) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, config::legacy())
        .expect("plain data always encodes into memory")
}

/// Decodes exactly one value: trailing bytes are refused.
pub fn decode<T: DeserializeOwned>(mut bytes: &[u8]) -> Result<T, Malformed> {
    let value = take(&mut bytes)?;
    bytes.is_empty().then_some(value).ok_or(Malformed)
}

/// Decodes one value from the front of `bytes`, and steps past it.
pub fn take<T: DeserializeOwned>(bytes: &mut &[u8]) -> Result<T, Malformed> {
    let config = config::legacy().with_limit::<ALLOCATION_LIMIT>();
    let (value, used) = bincode::serde::decode_from_slice(bytes, config).map_err(|_| Malformed)?;
    *bytes = &bytes[used..];
    Ok(value)
}

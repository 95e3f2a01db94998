//! Madang: a peer-to-peer party game for the terminal.

mod art;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod games;
mod net;
mod room;
mod round;
mod store;
mod term;

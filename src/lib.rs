//! Madang: a peer-to-peer party game for the terminal.

mod app;
mod art;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod cli;
mod games;
mod net;
mod room;
mod round;
mod store;
mod term;

pub use cli::run;

//! The room as a state machine: messages, commands and time in, effects out.
//!
//! [`Room`] is a member and [`Browser`] an onlooker. `docs/protocol.md` describes what they say.

mod bookmark;
mod browser;
mod change;
mod channel;
mod evening;
mod frame;
mod interface;
mod link;
mod machine;
mod message;
mod pace;
mod passphrase;
mod search;
mod shelf;
#[cfg(test)]
mod sim;
mod state;
mod tally;
#[cfg(test)]
mod tests;
mod text;
mod view;

pub use browser::{Browser, FoundRoom};
pub use interface::*;
pub use link::*;
pub use machine::Room;
pub use view::*;

/// Peers of different versions name both, and go no further.
pub const PROTOCOL: u32 = 1;

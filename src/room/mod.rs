//! The room as a state machine: messages, commands and time in, effects out.

mod browser;
mod interface;
mod link;
mod machine;
mod view;

pub use browser::{Browser, FoundRoom};
pub use interface::*;
pub use link::*;
pub use machine::Room;
pub use view::*;

/// Peers of different versions name both, and go no further.
pub const PROTOCOL: u32 = 1;

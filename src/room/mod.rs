//! The room as a state machine: messages, commands and time in, effects out.

mod interface;
mod link;
mod view;

pub use interface::*;
pub use link::*;
pub use view::*;

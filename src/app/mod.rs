//! What joins games, rooms, the network and the store, and its front ends: the terminal screens,
//! JSON lines, and plain reports.

mod context;
mod dealer;
mod failure;
mod inbox;
pub mod json;
mod live;
mod party;
mod plan;
mod records;
pub mod report;
mod solo;
pub mod tui;

pub use context::{Context, player_name};
pub use dealer::{Source, rehearse, settle};
pub use failure::Failure;
pub use party::{Door, Seating, locate};
pub use plan::{MAX_SECONDS, Plan};
pub use solo::{Practice, today};

//! From what a player typed to the room that they mean.

use std::net::IpAddr;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use super::{Door, Seating};
use crate::app::Failure;
use crate::net::{self, Browse, Target};
use crate::term::text;

/// Every room on the LAN has answered by then.
pub const BROWSING_TIME: Duration = Duration::from_secs(2);

/// Blocks for up to four seconds.
pub fn locate(typed: &str, seating: &Seating) -> Result<Door, Failure> {
    // The whole invitation is easily pasted.
    let address = text::clean(typed).trim().trim_start_matches("madang join ").to_owned();
    let has_port = address.rsplit_once(':').is_some_and(|(_, port)| port.parse::<u16>().is_ok());
    let is_address = has_port
        || address.starts_with('/')
        || address == "localhost"
        || address.parse::<IpAddr>().is_ok();
    let by_name =
        (seating.discovery && !is_address).then(|| room_named(&address, seating)).flatten();
    let target = match by_name {
        Some(target) => target,
        None => net::resolve(&address).map_err(|error| Failure::of_address(&address, &error))?,
    };
    Ok(Door::Join { address, target })
}

fn room_named(name: &str, seating: &Seating) -> Option<Target> {
    let (sender, lists) = mpsc::channel();
    let _browse =
        Browse::start(seating.network(false), move |rooms| drop(sender.send(rooms))).ok()?;
    let deadline = Instant::now() + BROWSING_TIME;
    loop {
        let rooms = lists.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()?;
        if let Some(room) =
            rooms.iter().find(|room| room.listing.name.to_lowercase() == name.to_lowercase())
        {
            return Some(Target { addresses: vec![room.address], expected: Some(room.host) });
        }
    }
}

//! The live list of the rooms that discovery finds.

use std::time::Duration;

use super::{Address, LinkAction, LinkEvent, Listing};
use crate::round::PlayerId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FoundRoom {
    pub host: PlayerId,
    pub address: Address,
    pub listing: Listing,
}

pub struct Browser;

impl Browser {
    pub fn new(_now: Duration) -> Self {
        Self
    }

    pub fn handle_link(&mut self, _now: Duration, _event: LinkEvent) {}

    pub fn handle_timeout(&mut self, _now: Duration) {}

    pub fn poll_action(&mut self) -> Option<LinkAction> {
        None
    }

    pub fn poll_rooms(&mut self) -> Option<Vec<FoundRoom>> {
        None
    }

    pub fn next_timeout(&self) -> Option<Duration> {
        None
    }
}

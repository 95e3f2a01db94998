//! One peer's part in a room.

use std::time::Duration;

use super::{Command, Config, Effect, LinkEvent};

pub struct Room;

impl Room {
    pub fn new(_config: Config, _now: Duration) -> Self {
        Self
    }

    pub fn handle_command(&mut self, _now: Duration, _command: Command) {}

    pub fn handle_link(&mut self, _now: Duration, _event: LinkEvent) {}

    pub fn handle_timeout(&mut self, _now: Duration) {}

    pub fn poll_effect(&mut self) -> Option<Effect> {
        None
    }

    pub fn next_timeout(&self) -> Option<Duration> {
        None
    }
}

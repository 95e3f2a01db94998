//! What a process has used, as Linux reports it.

use std::fs;
use std::time::Duration;

use super::peer::Peer;

/// The processor time of its living threads.
pub fn cpu(peer: &Peer) -> Duration {
    let threads = fs::read_dir(format!("/proc/{}/task", peer.pid())).expect("this needs Linux");
    let nanos = threads.filter_map(|thread| {
        let line = fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
        line.split(' ').next()?.parse::<u64>().ok()
    });
    Duration::from_nanos(nanos.sum())
}

pub fn resident_mib(peer: &Peer) -> f64 {
    mib(peer, "VmRSS:")
}

pub fn peak_mib(peer: &Peer) -> f64 {
    mib(peer, "VmHWM:")
}

fn mib(peer: &Peer, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", peer.pid()));
    let status = status.expect("this needs Linux");
    let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
    line.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1024.0
}

//! What a process has used, as Linux reports it.

use std::fs;
use std::time::Duration;

/// The processor time of its living threads.
pub fn cpu(pid: u32) -> Duration {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).expect("this needs Linux");
    let nanos = threads.filter_map(|thread| {
        let line = fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
        line.split(' ').next()?.parse::<u64>().ok()
    });
    Duration::from_nanos(nanos.sum())
}

/// Without the pages of the binary, which the system may drop and so hide a leak.
pub fn own_mib(pid: u32) -> f64 {
    mib(pid, "RssAnon:")
}

pub fn peak_mib(pid: u32) -> f64 {
    mib(pid, "VmHWM:")
}

pub fn forget_own_peak() {
    fs::write("/proc/self/clear_refs", "5").expect("this needs Linux");
}

fn mib(pid: u32, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{pid}/status"));
    let status = status.expect("this needs Linux");
    let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
    line.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1024.0
}

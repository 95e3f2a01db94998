//! A LAN of network namespaces. Its bridges are in one more, so nothing reaches a real network.

use std::path::Path;
use std::process::{self, Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;
use std::time::Duration;

use tempfile::TempDir;

use crate::peer::{MADANG, Peer};

pub struct Lan {
    prefix: String,
    machines: usize,
    pub dir: TempDir,
    helpers: Vec<Child>,
}

impl Lan {
    /// Machine `n` has the address [`Lan::ip`] on its `eth0`.
    pub fn new(machines: usize) -> Self {
        static NEXT: AtomicU32 = AtomicU32::new(0);
        let prefix = format!("madang-{}-{}", process::id(), NEXT.fetch_add(1, Ordering::Relaxed));
        let lan = Self { prefix, machines, dir: tempfile::tempdir().unwrap(), helpers: Vec::new() };
        run(Command::new("ip").args(["netns", "add", &lan.switch()]));
        lan.add_bridge("main");
        lan.add_bridge("apart");
        for n in 0..machines {
            let machine = lan.machine(n);
            run(Command::new("ip").args(["netns", "add", &machine]));
            lan.at_switch(&format!("ip link add port{n} up type veth peer eth0 netns {machine}"));
            lan.plug(n, Some("main"));
            lan.on(n, &format!("ip address add {}/24 dev eth0", Self::ip(n)));
            lan.on(n, "ip link set eth0 up");
            lan.on(n, "ip link set lo up");
        }
        lan
    }

    pub fn ip(n: usize) -> String {
        format!("192.168.77.{}", n + 10)
    }

    /// Runs Madang on machine `n`, with its default listening and discovery.
    pub fn start(&self, n: usize, name: &str, arguments: &str) -> Peer {
        let mut madang = inside(&self.machine(n), "");
        madang.arg(MADANG).args(arguments.split_whitespace());
        Peer::spawn(madang, name, &self.dir.path().join(name))
    }

    /// Moves a machine's cable to a bridge, or to none. Its own interface stays up.
    pub fn plug(&self, n: usize, bridge: Option<&str>) {
        let master = bridge.map_or("nomaster".into(), |bridge| format!("master {bridge}"));
        self.at_switch(&format!("ip link set port{n} {master}"));
    }

    /// Limits what reaches a machine, and delays its packets each way. Not every kernel has
    /// netem, so the delay is a wirefilter between two taps.
    pub fn slow_down(&mut self, n: usize, rate: &str, delay: &str) {
        let (bridge, near, far) = (format!("slow{n}"), format!("near{n}"), format!("far{n}"));
        self.add_bridge(&bridge);
        self.plug(n, Some(&bridge));
        for (tap, bridge) in [(&near, &*bridge), (&far, "main")] {
            self.at_switch(&format!("ip tuntap add {tap} mode tap"));
            self.at_switch(&format!("ip link set {tap} master {bridge} up"));
        }
        let hub = self.dir.path().join(format!("hub{n}"));
        self.keep_running(&format!("vde_switch --hub --tap {near} --sock {}", hub.display()));
        wait_for(&hub.join("ctl"));
        self.keep_running(&format!("wirefilter -v {}:tap://{far} -d {delay}", hub.display()));
        self.at_switch(&format!(
            "tc qdisc add dev port{n} root tbf rate {rate} burst 8k latency 400ms"
        ));
    }

    pub fn on(&self, n: usize, command: &str) {
        run(&mut inside(&self.machine(n), command));
    }

    fn at_switch(&self, command: &str) {
        run(&mut inside(&self.switch(), command));
    }

    fn add_bridge(&self, name: &str) {
        self.at_switch(&format!("ip link add {name} up type bridge"));
    }

    fn keep_running(&mut self, command: &str) {
        // These programs stop at the end of their input.
        let child =
            inside(&self.switch(), command).stdin(Stdio::piped()).stdout(Stdio::null()).spawn();
        self.helpers.push(child.unwrap());
    }

    fn switch(&self) -> String {
        format!("{}-switch", self.prefix)
    }

    fn machine(&self, n: usize) -> String {
        format!("{}-{n}", self.prefix)
    }
}

impl Drop for Lan {
    fn drop(&mut self) {
        for helper in &mut self.helpers {
            _ = helper.kill();
            _ = helper.wait();
        }
        for namespace in (0..self.machines).map(|n| self.machine(n)).chain([self.switch()]) {
            _ = Command::new("ip").args(["netns", "delete", &namespace]).status();
        }
    }
}

fn inside(namespace: &str, command: &str) -> Command {
    let mut ip = Command::new("ip");
    ip.args(["netns", "exec", namespace]).args(command.split_whitespace());
    ip
}

fn run(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?}");
}

fn wait_for(path: &Path) {
    let appears = (0..1000).any(|_| {
        thread::sleep(Duration::from_millis(20));
        path.exists()
    });
    assert!(appears, "{} never appeared", path.display());
}

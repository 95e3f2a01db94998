//! Real processes on a bridged LAN, with Madang's default listening and discovery.

mod wiring;

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use self::wiring::Lan;
use crate::peer::{Peer, connected};
use crate::{STATES, agreed, assert_adds_up, picture, play_out};

/// A host on machine 0, and a guest on each of the next.
fn party<const N: usize>(lan: &Lan, names: [&str; N], host: &str) -> [Peer; N] {
    let join = format!("join {}", Lan::ip(0));
    std::array::from_fn(|n| {
        let mut peer = lan.start(n, names[n], if n == 0 { host } else { &join });
        peer.first("roster");
        peer
    })
}

/// What `madang join` lists on a machine. A loaded one may need more than one look.
fn assert_lists(lan: &Lan, n: usize, expected: Value) {
    let mut seen = Vec::new();
    let is_right = |_| {
        let start = Instant::now();
        let listed = lan.start(n, "Looker", "join").event("rooms", |_| true);
        let brief =
            |it: &Value| json!([it["name"], it["address"], it["players"], it["passphrase"]]);
        let rooms: Value = listed.json["rooms"].as_array().unwrap().iter().map(brief).collect();
        seen.push((rooms.to_string(), listed.at - start));
        rooms == expected && listed.at - start < Duration::from_secs(2)
    };
    assert!((0..3).any(is_right), "{seen:?}");
}

fn assert_hosted_by(peers: &mut [Peer], host: &Value, members: usize) {
    for peer in peers {
        peer.roster(|roster| roster["host"] == *host && connected(roster).len() == members);
    }
}

#[test]
#[ignore = "needs root: run .ci/network"]
fn rooms_are_found_and_joined_by_name() {
    let lan = Lan::new(3);
    assert_lists(&lan, 2, json!([]));
    lan.on(0, "ip link add docker0 up type veth peer name wg0");
    lan.on(0, "ip link set wg0 up");
    lan.on(0, "ip address add 172.17.0.1/16 dev docker0");
    lan.on(0, "ip address add 10.0.0.2/24 dev wg0");
    let at = |port: u16| format!("{}:{port}", Lan::ip(0));
    let mut attic = lan.start(0, "Ann", "host --room Attic");
    assert_eq!(attic.socket().to_string(), at(7171));
    let mut den = lan.start(0, "Bo", "host --room 마당 --passphrase kimchi");
    assert_eq!(den.socket().to_string(), at(7172));
    let mut hidden = lan.start(1, "Cy", "host --room Hidden --no-discovery");
    hidden.first("roster");

    let mut guest = lan.start(1, "Di", "join attic");
    assert_eq!(guest.first("roster")["host"], attic.id());
    assert_lists(&lan, 2, json!([["Attic", at(7171), 2, false], ["마당", at(7172), 1, true]]));
}

#[test]
#[ignore = "needs root: run .ci/network"]
fn hosts_that_start_together_take_different_ports() {
    let lan = Lan::new(1);
    let mut hosts = ["A", "B", "C", "D", "E", "F"].map(|name| lan.start(0, name, "host"));
    let mut ports = hosts.each_mut().map(|host| host.socket().port());
    ports.sort();
    assert!(ports[0] >= 7171 && ports.is_sorted_by(|a, b| a < b) && ports[5] < 7200, "{ports:?}");
}

#[test]
#[ignore = "needs root: run .ci/network"]
fn an_address_with_no_machine_is_named() {
    let lan = Lan::new(1);
    let message = lan.start(0, "Ann", &format!("join {}", Lan::ip(9))).failure();
    assert!(message.contains("Nothing answers"), "{message}");
    let message = lan.start(0, "Ann", "join nowhere").failure();
    assert!(message.contains("No machine or room"), "{message}");
}

#[test]
#[ignore = "needs root: run .ci/network"]
fn a_guest_whose_link_is_cut_delivers_its_result_and_unseats_nobody() {
    let lan = Lan::new(3);
    let mut peers = party(&lan, ["Ann", "Bo", "Cy"], &format!("{STATES} --players 3 --rounds 3"));
    let ann = peers[0].id();
    peers[1].answer_until(1, 5, 1);
    lan.plug(1, None);
    peers[2].roster(|roster| connected(roster) == ["Ann", "Cy"]);
    peers[1].finish(1, 1);
    // Long enough for its first redials to time out.
    std::thread::sleep(Duration::from_secs(6));
    lan.plug(1, Some("main"));

    assert_adds_up(&[play_out(&mut peers, 1), play_out(&mut peers, 2)]);
    for peer in &mut peers {
        assert!(peer.all("roster").iter().all(|roster| roster["host"] == ann), "{}", peer.name);
    }
}

#[test]
#[ignore = "needs root: run .ci/network"]
fn a_room_that_splits_becomes_one_again() {
    let lan = Lan::new(5);
    let names = ["Ann", "Bo", "Cy", "Di", "Ed"];
    let mut peers = party(&lan, names, &format!("{STATES} --players 5 --rounds 2"));
    let (ann, di) = (peers[0].id(), peers[3].id());
    for peer in &mut peers {
        peer.answer_until(1, 5, 0);
    }
    (3..5).for_each(|n| lan.plug(n, Some("apart")));
    assert_hosted_by(&mut peers[..3], &ann, 3);
    assert_hosted_by(&mut peers[3..], &di, 2);
    (3..5).for_each(|n| lan.plug(n, Some("main")));
    assert_hosted_by(&mut peers, &ann, 5);
    assert_adds_up(&[play_out(&mut peers, 1), play_out(&mut peers, 2)]);
}

#[test]
#[ignore = "needs root: run .ci/network"]
fn a_killed_hosts_room_goes_on_and_is_still_found() {
    let lan = Lan::new(4);
    let host = format!("{STATES} --room Den --players 4 --rounds 3");
    let mut peers = party(&lan, ["Ann", "Bo", "Cy", "Di"], &host);
    let first = play_out(&mut peers, 1);
    for peer in &mut peers {
        peer.answer_until(2, 5, 0);
    }
    let [ann, guests @ ..] = &mut peers;
    ann.kill();
    let bo = guests[0].id();
    assert_hosted_by(guests, &bo, 3);
    assert_lists(&lan, 0, json!([["Den", guests[0].socket().to_string(), 3, false]]));
    assert_adds_up(&[first, play_out(guests, 2), play_out(guests, 3)]);
}

#[test]
#[ignore = "needs root: run .ci/network"]
fn a_picture_over_a_slow_link_causes_no_takeover() {
    let mut lan = Lan::new(3);
    lan.slow_down(1, "250kbit", "80+20");
    let picture = picture::noise(lan.dir.path());
    let host =
        format!("host --game pinhole --content {} --players 3 --rounds 2", picture.display());
    let mut peers = party(&lan, ["Ann", "Bo", "Cy"], &format!("{host} --seconds 600"));
    let ann = peers[0].id();
    for peer in &mut peers {
        peer.view(1);
        assert_eq!(peer.ask(json!({ "guess": "static" }))["over"], true);
    }
    let results = &agreed(&mut peers, 1)["results"];
    assert!((0..3).all(|seat| results[seat]["status"] == "verified"), "{results}");
    let wait = peers[1].round(1).at - peers[1].event("roster", |_| true).at;
    assert!(wait > Duration::from_secs(8), "the link was not slow: {wait:?}");

    for peer in &mut peers {
        for roster in peer.all("roster") {
            let seated = roster["players"].as_array().unwrap().len();
            assert!(roster["host"] == ann && connected(&roster).len() == seated, "{roster}");
        }
    }
}

//! Hosts and guests that die in the middle of a round.

use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use crate::peer::{Machine, Peer, connected};
use crate::{STATES, assert_adds_up, party, play_out, row_of};

fn the_evening_outlives_its_host(end: impl Fn(&mut Peer)) {
    let machine = Machine::default();
    let mut peers = party(&machine, ["Ann", "Bo", "Cy", "Di"], "--players 4 --rounds 3");
    let first = play_out(&mut peers, 1);
    // Di's result is with the old host alone when it goes.
    for (peer, question) in peers.iter_mut().zip([5, 5, 5, u64::MAX]) {
        peer.answer_until(2, question, 1);
    }
    let [host, guests @ ..] = &mut peers;
    end(host);
    let successor = guests[0].id();
    for guest in guests.iter_mut() {
        guest.roster(|roster| roster["host"] == successor);
    }
    assert_adds_up(&[first, play_out(guests, 2), play_out(guests, 3)]);
    for guest in guests {
        assert_eq!((guest.exit_code(), guest.all("round").len()), (Some(0), 3));
    }
}

#[test]
fn the_evening_outlives_a_killed_host() {
    the_evening_outlives_its_host(Peer::kill);
}

#[cfg(unix)]
#[test]
fn the_evening_outlives_a_frozen_host() {
    the_evening_outlives_its_host(|host| host.signal("STOP"));
}

#[test]
fn a_killed_guest_resumes_from_its_journal() {
    let machine = Machine::default();
    let mut peers = party(&machine, ["Ann", "Bo"], "--players 2 --rounds 1");
    let (id, before) = (peers[1].id(), peers[1].answer_until(1, 13, 2));
    let began = peers[1].round(1).at;
    peers[1].kill();
    peers[0].roster(|roster| connected(roster) == ["Ann"]);
    peers[0].finish(1, 0);
    sleep(Duration::from_secs(1));

    let away = began.elapsed();
    peers[1] = machine.join("Bo", &mut peers[0], "");
    assert_eq!((peers[1].id(), peers[1].view(1)), (id.clone(), before));
    let standings = play_out(&mut peers, 1);
    let time = row_of(&standings["results"], &id)["time_ms"].as_u64().unwrap();
    assert!(u128::from(time) + 50 >= away.as_millis(), "the clock stopped: {time} ms of {away:?}");
}

#[test]
fn a_guest_that_restarts_after_the_close_still_gets_the_round_into_its_history() {
    let machine = Machine::default();
    let mut peers = party(&machine, ["Ann", "Bo"], "--players 2 --rounds 2");
    let score = peers[1].finish(1, 0);
    // Chat follows the result down the same link.
    peers[1].order(json!({ "chat": "done" }));
    peers[0].first("chat");
    peers[1].kill();
    peers[0].finish(1, 1);
    let (standings, id) = (peers[0].standings(1), peers[0].round(1).json["id"].clone());
    assert_eq!(row_of(&standings["results"], &peers[1].id())["score"], score);

    let mut back = machine.join("Bo", &mut peers[0], "");
    assert_eq!(back.standings(1), standings);
    let mut kept = machine.start("Bo", &format!("verify {}", id.as_str().unwrap()));
    assert_eq!(kept.first("standings")["results"], standings["results"]);
}

/// The host goes in round 2 and is back before it ends. It hosts round 3, with its points.
fn the_founder_returns(go: impl Fn(&mut Peer), come_back: impl Fn(&Machine, &mut Peer)) {
    let machine = Machine::default();
    let mut peers = party(&machine, ["Ann", "Bo", "Cy"], "--players 3 --rounds 3");
    let (ann, bo) = (peers[0].id(), peers[1].id());
    let first = play_out(&mut peers, 1);
    peers[0].answer_until(2, 5, 0);
    go(&mut peers[0]);
    peers[2].roster(|roster| roster["host"] == bo && connected(roster) == ["Bo", "Cy"]);

    come_back(&machine, &mut peers[0]);
    peers[0].roster(|roster| roster["host"] == bo && connected(roster).len() == 3);
    let second = play_out(&mut peers, 2);
    for peer in &mut peers {
        peer.round(3);
        peer.roster(|roster| roster["host"] == ann);
    }
    assert_adds_up(&[first, second, play_out(&mut peers, 3)]);
}

#[test]
fn a_restarted_founder_returns_to_its_room() {
    the_founder_returns(Peer::kill, |machine, host| {
        *host = machine.start("Ann", &format!("{STATES} --players 3 --rounds 3"));
    });
}

#[cfg(unix)]
#[test]
fn a_thawed_founder_returns_to_its_room() {
    the_founder_returns(|host| host.signal("STOP"), |_, host| host.signal("CONT"));
}

#[test]
fn the_passphrase_bans_and_lock_hold_after_a_takeover() {
    let machine = Machine::default();
    let mut ann = machine.start("Ann", &format!("{STATES} --passphrase kimchi"));
    let [mut bo, mut cy, mut di] =
        ["Bo", "Cy", "Di"].map(|name| machine.join(name, &mut ann, "--passphrase kimchi"));
    ann.roster(|roster| connected(roster).len() == 4);
    ann.order(json!({ "ban": "Di" }));
    di.failure();
    ann.order(json!({ "lock": true }));
    // Chat follows the lock down the same link.
    ann.order(json!({ "chat": "locked" }));
    bo.first("chat");
    ann.kill();
    let successor = bo.id();
    cy.roster(|roster| roster["host"] == successor);

    let address = bo.address();
    let refusal = |name, flags| machine.start(name, &format!("join {address} {flags}")).failure();
    assert!(refusal("Ed", "--passphrase kimchi").contains("locked"));
    bo.order(json!({ "lock": false }));
    assert!(refusal("Di", "--passphrase kimchi").contains("banned"));
    assert!(refusal("Ed", "--passphrase bibimbap").contains("Wrong passphrase"));
    machine.join("Ed", &mut bo, "--passphrase kimchi");
}

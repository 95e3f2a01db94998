//! Evenings in which nothing goes wrong.

use serde_json::json;

use crate::peer::{Machine, connected};
use crate::{STATES, agreed, assert_adds_up, party, play_out, row_of};

#[test]
fn three_processes_play_two_rounds_and_agree() {
    let machine = Machine::default();
    let mut peers = party(&machine, ["Ann", "민지", "Cy"], "--players 3 --rounds 2");
    let views = peers.each_mut().map(|peer| peer.view(1));
    assert!(views.iter().all(|view| *view == views[0]));
    assert_eq!(peers[1].ask(json!("stack"))["event"], "rejected");
    assert_eq!(peers[1].ask(json!("end_round"))["event"], "rejected");

    let rounds = [play_out(&mut peers, 1), play_out(&mut peers, 2)];
    assert_adds_up(&rounds);
    for peer in &mut peers {
        assert_eq!(peer.exit_code(), Some(0));
        assert_eq!((peer.all("round").len(), peer.all("standings").len()), (2, 2));
    }
    let id = rounds[1]["id"].as_str().unwrap();
    let mut verify = machine.start("Cy", &format!("verify {id}"));
    assert_eq!(verify.first("standings")["results"], rounds[1]["results"]);
    assert_eq!(verify.exit_code(), Some(0));
}

#[test]
fn two_copies_share_a_data_folder_and_a_name() {
    let machine = Machine::default();
    let mut peers = party(&machine, ["Ann", "Ann"], "--players 2 --rounds 1");
    assert_ne!(peers[0].id(), peers[1].id());
    let results = &play_out(&mut peers, 1)["results"];
    assert_ne!(results[0]["name"], results[1]["name"]);
    for peer in &mut peers {
        assert_eq!((peer.exit_code(), peer.all("warning")), (Some(0), vec![]));
    }
    let mut scores = std::process::Command::new(crate::peer::MADANG);
    scores.args(["scores", "--csv", "--data-dir"]).arg(machine.0.path().join("Ann"));
    let csv = String::from_utf8(scores.output().unwrap().stdout).unwrap();
    assert_eq!(csv.lines().count(), 3, "{csv}");
}

#[test]
fn the_party_goes_on_without_a_usable_data_folder() {
    let machine = Machine::default();
    let blocked = machine.0.path().join("Bo");
    std::fs::write(&blocked, "not a folder").unwrap();
    let mut peers = party(&machine, ["Ann", "Bo"], "--players 2 --rounds 1");
    play_out(&mut peers, 1);
    assert_eq!(peers[1].exit_code(), Some(0));
    assert!(peers[1].first("warning")["message"].as_str().unwrap().contains("Bo"));
    assert_eq!(std::fs::read(blocked).unwrap(), b"not a folder");
}

#[test]
fn a_late_joiner_watches_and_then_plays() {
    let machine = Machine::default();
    let mut peers = Vec::from(party(&machine, ["Ann", "Bo"], "--players 2 --rounds 2"));
    peers[0].round(1);
    let mut late = machine.join("Cy", &mut peers[0], "");
    assert_eq!(late.ask(json!({ "answer": 0 }))["event"], "rejected");
    let first = play_out(&mut peers, 1);
    assert_eq!(late.standings(1), first);
    assert!(row_of(&first["results"], &late.id()).is_null());
    peers.push(late);
    assert_adds_up(&[first, play_out(&mut peers, 2)]);
}

#[test]
fn spectators_see_the_standings_and_are_not_in_them() {
    let machine = Machine::default();
    let mut host = machine.start("Ann", &format!("{STATES} --spectate --players 1 --rounds 1"));
    let watcher = machine.join("Bo", &mut host, "--spectate");
    let mut player = machine.join("Cy", &mut host, "");
    player.finish(1, 0);
    let results = &agreed(&mut [host, watcher, player], 1)["results"];
    assert_eq!((results.as_array().unwrap().len(), &results[0]["name"]), (1, &json!("Cy")));
}

#[cfg(unix)]
#[test]
fn a_guest_that_leaves_does_not_stall_the_round() {
    let machine = Machine::default();
    let [ann, bo, mut cy] = party(&machine, ["Ann", "Bo", "Cy"], "--players 3 --rounds 1");
    cy.answer_until(1, 3, 0);
    cy.signal("TERM");
    cy.exit_code();
    let mut stayed = [ann, bo];
    stayed[1].roster(|roster| connected(roster) == ["Ann", "Bo"]);
    play_out(&mut stayed, 1);
}

#[test]
fn a_host_hands_over_on_purpose() {
    let machine = Machine::default();
    let mut peers = party(&machine, ["Ann", "Bo", "Cy"], "--players 3 --rounds 1");
    peers[0].answer_until(1, 5, 0);
    peers[0].order(json!({ "hand_over": "Cy" }));
    let cy = peers[2].id();
    for peer in &mut peers {
        peer.roster(|roster| roster["host"] == cy && connected(roster).len() == 3);
    }
    play_out(&mut peers, 1);
}

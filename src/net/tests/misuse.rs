//! Peers that break the rules, or merely crowd in.

use super::*;
use crate::net::links::{MAX_STRANGERS, STRANGER_STAY};
use crate::net::order::{Inbox, WINDOW};
use crate::net::wire::{self, Request, Response, Session};
use crate::room::MAX_FRAME_BYTES;
use crate::round::Dice;

#[tokio::test]
async fn an_oversized_frame_drops_its_link() {
    let mut peers = linked().await;
    peers[1].send(peers[0].id, vec![0; MAX_FRAME_BYTES + 1]);
    run(&mut peers, |peers| peers[0].story() == "Ux" && peers[1].story() == "Dx").await;
    assert!(peers[0].frames().is_empty());
}

#[tokio::test]
async fn strangers_make_way_for_newcomers_and_never_displace_a_member() {
    let mut peers = Vec::from(linked().await);
    for key in 0..MAX_STRANGERS + 2 {
        let mut stranger = [peers.remove(0), Peer::new(10 + key as u8).await];
        stranger[1].dial(stranger[0].address);
        run(&mut stranger, |peers| peers[1].story() == "D").await;
        let [host, stranger] = stranger;
        peers.insert(0, host);
        peers.push(stranger);
    }
    let dropped = |host: &Peer| -> Vec<PlayerId> {
        let down =
            |event: &LinkEvent| if let LinkEvent::Down(id) = event { Some(*id) } else { None };
        host.seen.iter().filter_map(down).collect()
    };
    exchange(&mut peers[..2], "crowded").await;
    assert_eq!(dropped(&peers[0])[..2], [peers[2].id, peers[3].id]);

    peers[0].network.expire(tokio::time::Instant::now() + STRANGER_STAY);
    exchange(&mut peers[..2], "alone").await;
    assert_eq!(dropped(&peers[0]).len(), MAX_STRANGERS + 2);
}

#[test]
fn batches_wait_for_their_turn_and_count_once() {
    let mut inbox = Inbox::new();
    assert!(inbox.push(1, 'b').is_ok() && inbox.pop().is_none());
    assert!(inbox.push(WINDOW as u64, 'z').is_err() && inbox.push(0, 'a').is_ok());
    assert_eq!([inbox.pop(), inbox.pop(), inbox.pop()], [Some('a'), Some('b'), None]);
    assert!(inbox.push(1, 'b').is_err() && inbox.push(u64::MAX, 'z').is_err());
}

#[tokio::test]
async fn mutated_requests_are_read_or_refused_without_a_panic() {
    let samples = [
        wire::framed(&Request::Hello(Session(1))),
        wire::framed(&Request::Batch { number: 1, frames: vec!["a".into(), "bc".into()] }),
        wire::framed(&Response::Hello { session: Session(1), spare: true }),
    ];
    let mut dice = Dice::new(2, 0);
    let mut outcomes = [0; 2];
    for _ in 0..5000 {
        let mut bytes = dice.pick(&samples).unwrap().clone();
        for _ in 0..dice.below(4) {
            let at = dice.below(bytes.len() as u32) as usize;
            bytes[at] = dice.word() as u8;
        }
        let request = wire::read::<Request>(&mut &bytes[..], 100).await;
        let response = wire::read::<Response>(&mut &bytes[..], 100).await;
        outcomes[usize::from(matches!(request, Ok(Ok(_))) || matches!(response, Ok(Ok(_))))] += 1;
    }
    assert!(outcomes.iter().all(|count| *count > 500), "{outcomes:?}");
    // Refused on its length alone, without waiting for the rest.
    let huge = wire::read::<Request>(&mut &[0xff; 4][..], 100).await;
    assert!(matches!(huge, Ok(Err(_))));
}

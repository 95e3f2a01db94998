//! Peers that break the rules, or merely crowd in.

use futures::{FutureExt, StreamExt, TryStreamExt, stream};
use libp2p::request_response::Codec as _;

use super::*;
use crate::net::links::{MAX_STRANGERS, STRANGER_STAY};
use crate::net::order::{Inbox, WINDOW};
use crate::net::wire::{Codec, MAX_BATCH_BYTES, PROTOCOL, Request, Response, Session};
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
    let mut codec = Codec::default();
    let batch = Request::Batch { number: 1, frames: vec!["a".into(), "".into(), "bc".into()] };
    let mut samples = [vec![], vec![], vec![]];
    for (request, bytes) in [Request::Hello(Session(1)), batch].into_iter().zip(&mut samples) {
        codec.write_request(&PROTOCOL, bytes, Ok(request.clone())).await.unwrap();
        assert_eq!(codec.read_request(&PROTOCOL, &mut &bytes[..]).await.unwrap(), Ok(request));
    }
    let response = Response::Hello { session: Session(1), spare: true };
    codec.write_response(&PROTOCOL, &mut samples[2], response).await.unwrap();

    let mut dice = Dice::new(2, 0);
    let mut outcomes = [0; 2];
    for _ in 0..5000 {
        let mut bytes = dice.pick(&samples).unwrap().clone();
        for _ in 0..dice.below(4) {
            let at = dice.below(bytes.len() as u32) as usize;
            bytes[at] = dice.word() as u8;
        }
        let request = codec.read_request(&PROTOCOL, &mut &bytes[..]).await;
        let response = codec.read_response(&PROTOCOL, &mut &bytes[..]).await;
        outcomes[usize::from(matches!(request, Ok(Ok(_))) || response.is_ok())] += 1;
    }
    assert!(outcomes.iter().all(|count| *count > 500), "{outcomes:?}");
}

#[tokio::test]
async fn promised_bytes_are_refused_before_they_are_waited_for() {
    let codec = Codec::default();
    let promise = |length: usize| {
        let head = stream::iter([Ok((length as u32).to_le_bytes())]);
        let (mut codec, mut io) = (codec.clone(), head.chain(stream::pending()).into_async_read());
        Box::pin(async move { codec.read_request(&PROTOCOL, &mut io).await })
    };
    assert!(matches!(promise(2 * MAX_BATCH_BYTES).now_or_never(), Some(Ok(Err(_)))));
    let mut halves = [MAX_BATCH_BYTES; 4].map(promise);
    let refused = halves.each_mut().map(|read| read.now_or_never().is_some());
    assert_eq!(refused, [false, false, false, true]);
}

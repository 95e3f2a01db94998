//! Large things on their way: windows and buffers.

use bytes::Bytes;

use super::*;
use crate::round::codec;

fn has_offer(world: &World, node: usize) -> bool {
    world.events(node).any(|event| matches!(event, Event::CheckSetup { .. }))
}

#[test]
fn a_window_widens_on_a_fast_link_and_is_not_trusted_for_the_next_transfer() {
    let mut world = party(2);
    world.weather.delay_ms = (20, 20);
    world.offer(0, crate::round::MAX_SETUP_BYTES);
    // A steady 256 KiB for each round trip would take 0.7 s.
    let took = world.wait(|world| has_offer(world, 1));
    assert!(took < ms(450), "{took:?}");

    world.run(ms(200));
    world.weather.bytes_a_second = 200_000;
    world.offer(0, 2 << 20);
    world.run(ms(200));
    world.order(0, HostCommand::Rename("Meanwhile".into()));
    assert!(world.wait(|world| world.view(1).room_name == "Meanwhile") < secs(2));
}

#[test]
fn a_setup_is_decoded_in_place() {
    let sent = setup(1, 300);
    let bytes = Bytes::from(codec::encode(&Message::Setup(RoundId(7), sent.clone())));
    let Ok(Message::Setup(RoundId(7), got)) = Message::decode(bytes.clone()) else { panic!() };
    assert_eq!(got, sent);
    assert_eq!(got.body.as_ptr_range().end, bytes.as_ptr_range().end);
    assert!(Message::decode(bytes.slice(..bytes.len() - 1)).is_err());
    assert!(Message::decode([&bytes[..], &[0]].concat().into()).is_err());
}

//! Pins `states-v1`. If one of these fails, old records no longer verify: use a new tag.

use super::*;
use crate::games::states::rules::Ending;
use crate::round::{self, Millis, Run, codec, digest};

/// The United States, seed 2024, target 8, with `rebuild`.
const SETUP: &[u8] = include_bytes!("golden/setup.bin");

fn replayed(log: &[u8], time: Millis) -> (Option<Ending>, u32, u64, String) {
    let setup = round::Setup { tag: "states-v1".into(), limit: Some(180_000), body: SETUP.into() };
    let run = Run::<Stack>::open(&setup).unwrap().replay(log, time).unwrap();
    let hash = digest(&codec::encode(run.state()));
    let hash = hash[..12].iter().map(|byte| format!("{byte:02x}")).collect();
    let outcome = run.state().outcome();
    (run.state().ending(), outcome.score, outcome.rank_key, hash)
}

#[test]
fn a_win_after_a_miss_a_discard_and_a_block_taken_off() {
    let end = (Some(Ending::Won), 320, u64::MAX - 11, "37dbc9536545ca5b92010615".into());
    assert_eq!(replayed(include_bytes!("golden/won.bin"), 27_500), end);
}

#[test]
fn a_toppled_tower() {
    let end = (Some(Ending::Toppled), 120, 120, "1229e6f01657da8f22cf6aa6".into());
    assert_eq!(replayed(include_bytes!("golden/toppled.bin"), 15_000), end);
}

#[test]
fn a_round_that_ran_out_of_time() {
    let end = (Some(Ending::ToppedOut), 125, 125, "1925f4e020a965163f50c4ba".into());
    assert_eq!(replayed(include_bytes!("golden/timed-out.bin"), 180_000), end);
}

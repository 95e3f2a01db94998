//! Pins `blocks-v1`. If this fails, the rules have changed and need a new tag.

use crate::games::blocks::rules::{Block, Lab, Move, Scene};
use crate::round::{Millis, Rules, Run, Setup, codec, digest};

/// A challenge with every block, every kind of aim and lightning, and moves of every kind it takes.
pub fn round() -> (Scene, Vec<(Millis, Move)>) {
    serde_json::from_str(include_str!("golden.json")).expect("a scene and its moves")
}

fn hex(bytes: &[u8]) -> String {
    digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

#[test]
fn the_golden_log_reaches_the_golden_world() {
    let (scene, moves) = round();
    let setup = Setup::new::<Lab>(&scene, Some(60_000));
    let log: Vec<u8> = moves.iter().flat_map(codec::encode).collect();
    let end = Run::<Lab>::open(&setup).unwrap().replay(&log, 30_000).unwrap();
    let (lab, world) = (end.state(), end.state().world());
    let cells = world.size().points().map(|at| (world.block(at), world.cell(at).level));
    let stock = Block::ALL.map(|tool| lab.left(tool));
    let state = (cells.collect::<Vec<_>>(), world.tick(), world.next_rolls(), stock, lab.moves());
    let pinned = [&setup.body[..], &log, &codec::encode(&state)].map(hex);
    assert_eq!(
        (Lab::TAG, lab.outcome().score, pinned.each_ref().map(|hash| &hash[..32])),
        (
            "blocks-v1",
            51,
            [
                "8e7297cf2fa7a5eaa529c25f240bfe05",
                "89c3518db6efab9df6386a01b9c5cc7e",
                "0fd4c0c9d429be9c6f58e57a71181a87"
            ]
        )
    );
}

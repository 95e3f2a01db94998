use serde_json::json;

use super::*;
use crate::content::blocks::Builtin;
use crate::games::blocks::rules::tests::scene;
use crate::games::blocks::rules::{Aim, Challenge, Move, Region, Verb, point};

fn challenge(map: &str, seed: u64) -> Lab {
    let goal =
        Aim { verb: Verb::Destroy, blocks: vec![Block::Ore], region: Region::Anywhere, tenths: 15 };
    let challenge = Challenge {
        budget: vec![(Block::Tnt, 3), (Block::Sapling, 2), (Block::Fire, 1)],
        goal: vec![goal],
        planning: 1000,
        ticks: 100,
        ..Challenge::default()
    };
    Lab::start(Scene { challenge: Some(challenge), ..scene(map, seed) }, Some(9000)).unwrap()
}

fn place(lab: &mut Lab, block: Block, x: i32, y: i32) {
    lab.apply(&Move::Place { block, at: point(x, y) }).unwrap();
}

#[test]
fn it_says_nothing_of_the_rolls_to_come() {
    let [one, other] = [1, 2].map(|seed| BlocksModel::of(&challenge("fW* ddd", seed)));
    assert!(one.free_play.is_none());
    assert_eq!(json!(one), json!(other));
}

#[test]
fn the_aids_show_flows_chains_and_what_blocks_a_tree() {
    let map = "S........... ............ ........#... ............ ............ ............ ddddddddd##*";
    let mut lab = challenge(map, 1);
    [1, 6, 11]
        .into_iter()
        .for_each(|x| place(&mut lab, Block::Tnt, x, if x == 11 { 0 } else { 6 }));
    [3, 9].into_iter().for_each(|x| place(&mut lab, Block::Sapling, x, 5));
    let model = BlocksModel::of(&lab);
    let aids = json!(model.aids);
    assert_eq!(model.aids.flows[0].dots[..3], [point(0, 1), point(0, 3), point(0, 5)]);
    let charges = json!([
        {"at": [11, 0], "lights": []},
        {"at": [1, 6], "lights": [[6, 6]]},
        {"at": [6, 6], "lights": [[1, 6]]},
    ]);
    assert_eq!(aids["charges"], charges);
    let [free, cramped] = &model.aids.saplings[..] else { panic!("two saplings") };
    assert!(free.grows && !cramped.grows);
    assert_eq!(cramped.blocked, [point(8, 2), point(9, 6)]);
    assert!(model.can_undo && model.planned.len() == 5);
}

#[test]
fn the_tally_counts_as_the_world_runs() {
    let mut lab = challenge("#**", 1);
    place(&mut lab, Block::Tnt, 0, 0);
    place(&mut lab, Block::Fire, 0, 0);
    let tally = |lab: &Lab| {
        let model = BlocksModel::of(lab);
        (format!("{} {}", model.tally[0].label, model.tally[0].figure), model.headline)
    };
    assert_eq!(tally(&lab), ("Ore destroyed 0 × 1.5".into(), None));
    lab.advance(4000);
    assert_eq!(tally(&lab), ("Ore destroyed 2 × 1.5".into(), None));
    lab.finish();
    assert_eq!(tally(&lab).1.as_deref(), Some("Ore destroyed: 2"));
}

#[test]
fn it_agrees_with_the_rules_on_every_cell() {
    for builtin in Builtin::ALL {
        let mut lab = Lab::start(builtin.scene(1), Some(75_000)).unwrap();
        lab.apply(&Move::Start).unwrap();
        lab.advance(2000);
        let model = BlocksModel::of(&lab);
        for at in model.world.size.points() {
            assert_eq!(model.world.cell(at), lab.world().cell(at));
            assert_eq!(model.world.zone(at), lab.scene().zone(at));
            for tool in &model.tools {
                let preview = lab.preview(tool.block, at).ok();
                assert_eq!(model.preview(tool.block, at), preview);
                assert!(preview.is_none() || tool.fits >> model.world.block(at) as u32 & 1 == 1);
            }
        }
    }
}

#[test]
fn a_page_gets_the_colour_of_every_cell() {
    let model = BlocksModel::of(&challenge("w* ##", 1));
    let world = &json!(model)["world"];
    let Rgb(r, g, b) = crate::games::blocks::colours::colour(&model.world, point(1, 0), None);
    assert_eq!(world["pixels"].as_array().unwrap()[4..8], [r, g, b, 255].map(|n| json!(n)));
    assert_eq!(
        (&world["blocks"], &world["levels"]),
        (&json!([2, 15, 6, 6]), &json!([255, 0, 0, 0]))
    );
    assert_eq!(model.legend[15].block, Block::Ore);
}

#[test]
fn no_colour_is_left_over_from_an_earlier_picture() {
    use crate::games::blocks::colours::colour;
    let check = |world: &WorldModel| {
        let fresh = world.size.points().map(|at| colour(world, at, None));
        let fresh: Vec<u8> = fresh.flat_map(|Rgb(r, g, b)| [r, g, b, 255]).collect();
        assert_eq!(pixels::of(world), fresh, "tick {}", world.tick);
    };
    let mut lab = challenge("s.w. .... .... .... .... ##.# .... ####", 1);
    for _ in 0..40 {
        lab.step();
        check(&WorldModel::of(&lab));
    }
    // The same cells, under a goal that reddens the sand.
    let mut punishing = WorldModel::of(&lab);
    punishing.punished.push(Block::Sand);
    check(&punishing);
}

//! Grass and trees.

use std::collections::BTreeSet;

use super::{after, count, run, world};
use crate::games::blocks::rules::Block::*;
use crate::games::blocks::rules::point;

fn nursery(headroom: usize, ground: &str) -> String {
    format!("{} ..p.. {ground}", "..... ".repeat(headroom - 1))
}

#[test]
fn grass_spreads_over_open_dirt_only() {
    assert_eq!(after(".....#. gdddddd ddddddd", 3000), ".....#. gggggdd ddddddd");
}

#[test]
fn trees_grow_four_to_six_high_with_twelve_leaves() {
    let trunk = |seed| {
        let mut world = world(&nursery(9, "ddddd"), seed);
        run(&mut world, 1500);
        assert_eq!(count(&world, Leaves), 12);
        count(&world, Wood)
    };
    assert_eq!((0..30).map(trunk).collect::<BTreeSet<_>>(), [4, 5, 6].into());
    assert_eq!(after(&nursery(6, "##g##"), 3000), ".LLL. LLLLL LLWLL ..W.. ..W.. ..W.. ##g##");
}

#[test]
fn nothing_grows_under_a_low_roof_or_on_stone() {
    for map in [nursery(5, "ddddd"), nursery(9, "#####")] {
        let mut world = world(&map, 1);
        run(&mut world, 3000);
        assert_eq!((count(&world, Sapling), count(&world, Leaves)), (1, 0));
        assert!(world.is_settled());
    }
}

#[test]
fn a_world_is_not_settled_while_something_could_grow() {
    let mut world = world(&nursery(5, "ddddd"), 1);
    run(&mut world, 10);
    assert!(world.is_settled());
    world.set(point(0, 5), Grass.into());
    run(&mut world, 6);
    assert!(world.is_still() && !world.is_settled());
}

#[test]
fn plants_have_their_own_dice() {
    let lawn = |sand: &str| after(&format!("{sand}#....... ...#....... ...#gdddddd"), 300);
    let grass = |rows: String| rows[rows.len() - 7..].to_owned();
    assert_eq!(grass(lawn("...")), grass(lawn("sss")));
    assert!(grass(lawn("...")).starts_with("gg"));
}

//! Fire and TNT.

use std::collections::BTreeSet;

use super::{after, count, run, world};
use crate::games::blocks::rules::Block::{self, *};
use crate::games::blocks::rules::{Cell, FlashKind, Point, Size, World, point};

const CENTRE: Point = point(7, 7);

/// A charge about to go off in the middle of one kind of block.
fn buried_in(block: Block, seed: u64) -> World {
    let mut world = World::new(Size { width: 15, height: 15 }, seed, |_| block.into());
    world.set(CENTRE, Cell { block: Tnt, level: 1 });
    world
}

/// The ticks at which blasts went off.
fn blast_ticks(mut world: World, ticks: u32) -> Vec<u32> {
    let mut blasts = Vec::new();
    for tick in 0..ticks {
        world.step();
        let new =
            world.flashes().filter(|flash| flash.kind == FlashKind::Blast && flash.tick == tick);
        blasts.extend(new.map(|flash| flash.tick));
    }
    blasts
}

#[test]
fn fire_crosses_a_forest_and_stops_at_a_firebreak() {
    let forest = |gap: &str| {
        let row = |first, fuel: &str| format!("{first}{0}{gap}{0} ", fuel.repeat(15));
        [row("L", "L"), row("f", "L"), row("W", "W")].concat()
    };
    for seed in 0..10 {
        let (mut whole, mut cut) = (world(&forest(""), seed), world(&forest("."), seed));
        run(&mut whole, 700);
        run(&mut cut, 700);
        assert_eq!(count(&whole, Leaves), 0);
        assert_eq!((count(&cut, Leaves), count(&cut, Fire)), (30, 0));
    }
}

#[test]
fn fire_dies_fast_on_bare_ground_and_at_once_beside_water() {
    assert_eq!(after(".f. ddd", 14), ".f. ddd");
    assert_eq!(after(".f. ddd", 15), "... ddd");
    assert_eq!(after("#f# #w#", 1), "#.# #w#");
}

#[test]
fn fire_burns_slowly_beside_fuel() {
    let mut world = world("fW", 3);
    world.step();
    assert_eq!(world.cell(point(0, 0)), Cell { block: Fire, level: 89 });
}

#[test]
fn open_grass_burns_to_dirt_under_a_fire_and_covered_grass_does_not() {
    let mut world = world("#l#. gbgg bbbl", 1);
    while world.block(point(3, 1)) == Grass {
        assert!(world.tick() < 2000, "lava never kindled the grass");
        world.step();
    }
    assert_eq!(world.rows(), ["#l#f", "gbgd", "bbbl"]);
    assert!((80..=100).contains(&world.cell(point(3, 0)).level));
}

#[test]
fn fire_always_lights_tnt_which_blasts_forty_ticks_later() {
    for (seed, map) in (0..40).zip(["ft", "tf", "f. .t", "t. .f"].into_iter().cycle()) {
        assert_eq!(blast_ticks(world(map, seed), 60), [40], "{map}");
    }
    assert_eq!(blast_ticks(world("f.t", 1), 60), [0; 0]);
}

#[test]
fn chains_stagger_by_two_to_seven_ticks() {
    let delay = |seed: u64| {
        let mut world = buried_in(Obsidian, seed);
        let (dx, dy) = [(5, 0), (-5, 0), (3, 4), (0, -5)][seed as usize % 4];
        world.set(CENTRE.step(dx, dy), Tnt.into());
        blast_ticks(world, 10)[1]
    };
    assert_eq!((0..80).map(delay).collect::<BTreeSet<_>>(), (2..=7).collect());
}

#[test]
fn a_blast_never_lengthens_a_fuse() {
    for seed in 0..20 {
        let mut world = buried_in(Obsidian, seed);
        world.set(CENTRE.above(), Cell { block: Tnt, level: 2 });
        assert_eq!(blast_ticks(world, 10), [0, 1]);
    }
}

#[test]
fn craters_are_ragged_beyond_a_clean_core() {
    let crater = |seed| {
        let mut world = buried_in(Stone, seed);
        world.step();
        let cleared: Vec<Point> =
            world.size().points().filter(|&at| world.block(at) != Stone).collect();
        assert!(CENTRE.disc(3).all(|at| cleared.contains(&at)));
        assert!(cleared.iter().all(|at| at.squared_to(CENTRE) <= 25));
        cleared
    };
    let craters: BTreeSet<_> = (0..100).map(crater).collect();
    assert_eq!(craters.len(), 100);
    let at_four = craters.iter().filter(|crater| crater.contains(&CENTRE.step(4, 0))).count();
    assert!((35..=65).contains(&at_four), "halfway out, {at_four} in 100 were cleared");
}

#[test]
fn blasts_spare_obsidian_and_bedrock() {
    for block in [Obsidian, Bedrock] {
        let mut world = buried_in(block, 1);
        world.step();
        assert_eq!(count(&world, block), 15 * 15 - 1);
    }
}

#[test]
fn embers_start_fires_on_the_rim() {
    let mut fires = 0;
    for seed in 0..100 {
        let mut world = buried_in(Wood, seed);
        world.step();
        assert!(world.find(Fire).all(|at| (16..=25).contains(&at.squared_to(CENTRE))));
        fires += count(&world, Fire);
    }
    assert!((200..=270).contains(&fires), "{fires} fires from 600 embers");
}

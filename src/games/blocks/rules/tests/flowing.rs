//! Sand, water and lava.

use super::{after, amount, count, empty, run, total, world};
use crate::games::blocks::rules::Block::{self, *};
use crate::games::blocks::rules::reference::jumble;
use crate::games::blocks::rules::{Cell, FlashKind, Size, World, point};

#[test]
fn sand_falls_ten_cells_in_ten_ticks() {
    let mut world = empty(3, 20, 1);
    world.set(point(1, 0), Sand.into());
    run(&mut world, 10);
    assert_eq!(world.find(Sand).collect::<Vec<_>>(), [point(1, 10)]);
}

#[test]
fn sand_slides_only_where_the_side_is_open_too() {
    assert_eq!(after("#s. .#.", 5), "#.. .#s");
    assert_eq!(after("#s# .#.", 5), "#s# .#.");
}

#[test]
fn sand_sinks_through_liquid_and_smothers_fire() {
    assert_eq!(after("s w w", 2), "w w s");
    assert_eq!(after("s l", 1), "l s");
    assert_eq!(after("s f", 1), ". s");
}

#[test]
fn a_column_of_sand_lifts_water_one_cell_a_tick() {
    assert_eq!(after("s s s w", 1), "s s w s");
    assert_eq!(after("s s s w", 2), "s w s s");
}

#[test]
fn nothing_moves_more_than_a_cell_a_tick() {
    for (seed, liquid) in (0..8).zip([Water, Lava].into_iter().cycle()) {
        let mut world = jumble(Size { width: 24, height: 24 }, seed, 4, &[Sand, liquid, Stone]);
        for _ in 0..80 {
            let before = world.clone();
            world.step();
            for at in [Sand, liquid].into_iter().flat_map(|block| world.find(block)) {
                let near = at.neighbours().into_iter().chain([at]);
                let came_from = near.map(|from| before.block(from)).any(|b| b == world.block(at));
                assert!(came_from, "seed {seed}: {:?} jumped to {at:?}", world.block(at));
            }
        }
    }
}

#[test]
fn liquid_is_lost_only_by_drying() {
    for (seed, liquid) in (0..8).zip([Water, Lava].into_iter().cycle()) {
        let mut world = jumble(Size { width: 30, height: 20 }, seed, 3, &[Sand, liquid, Stone]);
        let (sand, start) = (count(&world, Sand), total(&world, liquid));
        for _ in 0..200 {
            let before = world.clone();
            world.step();
            let lost = total(&before, liquid).checked_sub(total(&world, liquid)).expect("no gain");
            // A film holds 3 at most, and a cell that dried is air unless it was wetted again.
            let thin = |at: &_| before.block(*at) == Water && world.cell(*at).amount() < 255;
            assert!(lost <= 3 * world.size().points().filter(thin).count() as u32, "seed {seed}");
        }
        assert_eq!(count(&world, Sand), sand);
        assert!(total(&world, liquid) > start / 100 * 98, "seed {seed}");
    }
}

#[test]
fn a_basin_keeps_all_its_water_and_rests_level_within_one() {
    let mut world = world(&format!("{}{} ", "w".repeat(7), ".".repeat(33)).repeat(8), 1);
    run(&mut world, 150);
    assert!(world.is_settled());
    assert_eq!(total(&world, Water), 56 * 255);
    let depths = (0..40).map(|x| amount(&world, Water, |at| at.x == x));
    assert!(depths.clone().max().unwrap() - depths.min().unwrap() <= 1);
}

#[test]
fn levelling_moves_the_surplus_but_no_more_than_a_cell_held() {
    let levelled = |amounts: &[u8]| {
        let size = Size { width: amounts.len() as i32, height: 1 };
        let mut world = World::new(size, 1, |at| Cell::holding(Water, amounts[at.x as usize]));
        world.step();
        size.points().map(|at| world.cell(at).amount()).collect::<Vec<_>>()
    };
    assert_eq!(levelled(&[0, 0, 255, 0, 0]), [0, 85, 85, 85, 0]);
    assert_eq!(levelled(&[250, 10, 10, 10]), [70, 180, 10, 20]);
    assert_eq!(levelled(&[11, 10]), [11, 10], "half a unit stays where it is");
}

#[test]
fn a_spill_dries_up_but_a_puddle_does_not() {
    let mut spill = empty(200, 1, 1);
    spill.set(point(100, 0), Water.into());
    run(&mut spill, 400);
    assert_eq!(total(&spill, Water), 0);
    let mut puddle = empty(60, 1, 1);
    puddle.set(point(30, 0), Water.into());
    run(&mut puddle, 400);
    assert_eq!(total(&puddle, Water), 255);
}

/// The percentage that ends up left of the middle, of what is poured over a peak.
fn share_to_the_left(block: Block) -> u32 {
    let (mut left, mut right) = (0, 0);
    for seed in 0..12 {
        let mut world = empty(21, 16, seed);
        (8..16).for_each(|y| world.set(point(10, y), Stone.into()));
        run(&mut world, seed as u32);
        for _ in 0..40 {
            world.set(point(10, 0), block.into());
            run(&mut world, 5);
        }
        run(&mut world, 100);
        for at in world.find(block) {
            let held = u32::from(if block == Sand { 1 } else { world.cell(at).level });
            left += if at.x < 10 { held } else { 0 };
            right += if at.x > 10 { held } else { 0 };
        }
    }
    100 * left / (left + right)
}

#[test]
fn nothing_leans_left_or_right() {
    for (block, tolerance) in [(Sand, 5), (Water, 1), (Lava, 1)] {
        let share = share_to_the_left(block);
        assert!(share.abs_diff(50) <= tolerance, "{share}% of the {block:?} went left");
    }
}

#[test]
fn a_gap_between_two_runs_goes_to_each_side_in_turn() {
    for (liquid, period) in [(Water, 1), (Lava, 4)] {
        let kept = [0, period].map(|wait| {
            let mut world = empty(3, 1, 1);
            run(&mut world, wait);
            [0, 2].into_iter().for_each(|x| world.set(point(x, 0), liquid.into()));
            world.step();
            [0, 2].map(|x| world.cell(point(x, 0)).level == 255)
        });
        assert_eq!(kept, [[false, true], [true, false]], "{liquid:?}");
    }
}

#[test]
fn lava_moves_every_fourth_tick_and_pools_thickly() {
    let mut world = empty(61, 11, 1);
    world.set(point(30, 0), Lava.into());
    for tick in 0..40 {
        world.step();
        assert_eq!(world.find(Lava).collect::<Vec<_>>(), [point(30, tick / 4 + 1)]);
    }
    run(&mut world, 300);
    assert_eq!((count(&world, Lava), total(&world, Lava)), (11, 255));
}

#[test]
fn one_full_water_cell_hardens_three_lava_cells_however_thin_it_spreads() {
    for spread_over in [1, 5, 15] {
        let mut world = empty(15, 2, 1);
        for x in 0..15 {
            world.set(point(x, 1), Lava.into());
            let wet = (x - 7).abs() <= spread_over / 2;
            world.set(
                point(x, 0),
                Cell::holding(Water, if wet { 255 / spread_over as u8 } else { 0 }),
            );
        }
        world.step();
        assert!(world.flashes().all(|flash| flash.kind == FlashKind::Hiss));
        assert_eq!(world.flashes().count(), count(&world, Cobble));
        run(&mut world, 40);
        assert_eq!((count(&world, Cobble), total(&world, Water)), (3, 0), "{spread_over} wide");
    }
}

#[test]
fn a_shortfall_is_forgiven_and_not_taken_across_a_wall() {
    let mut world = world("..#w l###", 1);
    world.set(point(0, 0), Cell::holding(Water, 10));
    world.step();
    assert_eq!(world.rows(), ["..#w", "c###"]);
    assert_eq!(total(&world, Water), 255);
}

#[test]
fn deep_lava_gives_obsidian_and_thin_lava_cobble() {
    assert_eq!(after("w l l", 1), "w o l");
    assert_eq!(after("w l #", 1), "w c #");
}

#[test]
fn sources_pour_at_their_own_rates_and_drains_swallow() {
    let mut world = world(&format!("S#V#H {}", ".#.#. ".repeat(30)), 1);
    run(&mut world, 32);
    assert_eq!((total(&world, Water), total(&world, Lava)), (32 * 32, 8 * 160));
    assert_eq!(count(&world, Sand), 4);
    assert_eq!(after("w#l#s D#D#D", 1), ".#.#s D#D#D");
}

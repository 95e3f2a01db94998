//! The clock, budgets and goals.

use super::scene;
use crate::games::blocks::rules::Block::{self, *};
use crate::games::blocks::rules::*;
use crate::round::{Illegal, Rules, Run};

fn aim(verb: Verb, block: Block, region: Region, tenths: i32) -> Aim {
    Aim { verb, blocks: vec![block], region, tenths }
}

/// A second of planning, and then a second of running.
fn challenge(map: &str, zones: &str, budget: &[(Block, u32)], goal: &[Aim]) -> Scene {
    let (zones, budget, goal) = (scene(zones, 0).map, budget.into(), goal.into());
    let terms =
        Challenge { zones, budget, goal, planning: 1000, ticks: 20, ..Challenge::default() };
    Scene { challenge: Some(terms), ..scene(map, 1) }
}

fn workshop() -> Lab {
    let budget = [(Stone, 3), (Air, 1), (Tnt, 1), (Fire, 1), (Water, 1)];
    let goal = [aim(Verb::Gain, Stone, Region::Anywhere, 10)];
    Lab::start(challenge("...... ##b*#w", ".....x", &budget, &goal), None).unwrap()
}

fn place(block: Block, x: i32, y: i32) -> Move {
    Move::Place { block, at: point(x, y) }
}

fn line(block: Block, from: i32, to: i32, joined: bool) -> Move {
    Move::Stroke(Stroke { block, from: point(from, 0), to: point(to, 0), radius: 0, joined })
}

fn refusal(lab: &mut Lab, mv: Move) -> Illegal {
    let before = lab.clone();
    let refusal = lab.apply(&mv).expect_err("a refusal");
    assert_eq!(*lab, before, "{mv:?} changed something");
    refusal
}

#[test]
fn a_challenge_waits_then_runs_at_twenty_ticks_a_second_then_ends() {
    let mut lab = workshop();
    for (now, tick, over) in
        [(999, 0, false), (1049, 0, false), (1500, 10, false), (2000, 20, true)]
    {
        lab.advance(now);
        assert_eq!((lab.world().tick(), lab.is_over()), (tick, over), "at {now}");
    }
}

#[test]
fn the_time_left_never_passes_the_limit() {
    let mut lab = Lab::start(workshop().scene().clone(), Some(1500)).unwrap();
    assert_eq!(lab.time_left(), Some(1000));
    lab.advance(1100);
    assert_eq!(lab.time_left(), Some(400));
}

#[test]
fn planning_can_be_cut_short_once() {
    let mut lab = workshop();
    lab.advance(130);
    lab.apply(&Move::Start).unwrap();
    lab.advance(230);
    assert_eq!(lab.world().tick(), 2);
    refusal(&mut lab, Move::Start);
}

#[test]
fn budgets_and_protected_cells_are_enforced() {
    let mut lab = workshop();
    assert_eq!(refusal(&mut lab, place(Stone, 5, 0)), Illegal("that cell is protected"));
    let forbidden = [place(Sand, 0, 0), place(Stone, 6, 0), place(Stone, 3, 1), place(Water, 0, 1)];
    let fixtures = [Move::Erase(point(2, 1)), Move::Erase(point(3, 1)), place(Tnt, 3, 1)];
    let wide =
        Stroke { block: Stone, from: point(1, 0), to: point(1, 0), radius: 1, joined: false };
    for mv in forbidden.into_iter().chain(fixtures).chain([Move::Stroke(wide), Move::Hold]) {
        refusal(&mut lab, mv);
    }
    lab.apply(&line(Stone, 5, 0, false)).unwrap();
    assert_eq!(lab.world().rows()[0], "..###.");
    assert_eq!(refusal(&mut lab, place(Stone, 0, 0)), Illegal("the budget has none of that left"));
}

#[test]
fn a_plan_can_be_taken_back_for_free_until_the_world_runs() {
    let mut lab = workshop();
    let fresh = lab.world().rows();
    let plan =
        [place(Tnt, 0, 1), place(Fire, 0, 1), line(Stone, 0, 1, false), line(Stone, 1, 2, true)];
    plan.iter().for_each(|mv| lab.apply(mv).unwrap());
    assert!(lab.world().cell(point(0, 1)).is_lit());
    lab.apply(&Move::Erase(point(1, 0))).unwrap();
    assert_eq!((lab.left(Stone), lab.left(Air)), (Some(1), Some(1)));
    lab.apply(&Move::Undo).unwrap();
    assert_eq!(lab.world().rows(), ["......", "t#b*#w"]);
    (0..2).for_each(|_| lab.apply(&Move::Undo).unwrap());
    assert_eq!((lab.world().rows(), lab.stock), (fresh, workshop().stock));
    refusal(&mut lab, Move::Undo);

    lab.apply(&place(Stone, 0, 0)).unwrap();
    lab.advance(1000);
    refusal(&mut lab, Move::Undo);
    lab.apply(&Move::Erase(point(0, 0))).unwrap();
    assert_eq!((lab.left(Stone), lab.left(Air)), (Some(2), Some(0)));
}

#[test]
fn goals_count_gains_losses_and_shares_by_zone() {
    let goal = [
        aim(Verb::Gain, Water, Region::Zone(2), 30),
        aim(Verb::Gain, Sand, Region::Outside, -5),
        aim(Verb::Destroy, Sand, Region::Inside, 100),
        aim(Verb::Keep, Wood, Region::Anywhere, 10),
    ];
    let scene = challenge("w#s#WW .#.#WW", "..1 2", &[(Air, 1)], &goal);
    let mut lab = Lab::start(scene, None).unwrap();
    lab.apply(&Move::Erase(point(5, 0))).unwrap();
    lab.finish();
    assert_eq!(lab.tally().iter().map(|(_, count)| *count).collect::<Vec<_>>(), [1, 1, 1, 75]);
    assert_eq!(lab.outcome().score, 87);
}

#[test]
fn a_score_never_falls_below_zero() {
    let goal = [aim(Verb::Gain, Stone, Region::Anywhere, -10)];
    let mut lab = Lab::start(challenge(".", "", &[(Stone, 1)], &goal), None).unwrap();
    lab.apply(&place(Stone, 0, 0)).unwrap();
    assert_eq!(lab.shown_score(), Some(0));
}

#[test]
fn waiting_finishing_and_being_stopped_all_give_the_same_world() {
    let goal = [aim(Verb::Keep, Leaves, Region::Anywhere, 10)];
    let mut scene = challenge("LLLLLL.LL LLLLLL.LL", "", &[(Air, 1)], &goal);
    scene.lightning.push(Strike { at: point(0, 0), tick: 5 });
    scene.challenge.as_mut().unwrap().fast_ticks = 400;
    let start = Lab::start(scene, None).unwrap();
    let (mut waited, mut hurried, mut stopped) = (start.clone(), start.clone(), start);
    (0..=3600).step_by(9).for_each(|now| waited.advance(now));
    hurried.apply(&Move::Finish).unwrap();
    hurried.advance(800);
    assert_eq!(hurried.world().tick(), 200);
    refusal(&mut hurried, Move::Erase(point(8, 0)));
    hurried.advance(60_000);
    stopped.finish();
    for lab in [&waited, &hurried, &stopped] {
        assert_eq!((lab.is_over(), lab.outcome().score), (true, 25));
        assert_eq!(lab.world(), waited.world());
    }
}

#[test]
fn a_sandbox_runs_at_once_and_takes_any_edit() {
    let mut lab = Lab::start(scene("b. ..", 1), None).unwrap();
    lab.apply(&place(Sand, 0, 0)).unwrap();
    assert_eq!(lab.world().rows(), ["s.", ".."]);
    lab.advance(50);
    assert_eq!((lab.world().rows(), lab.shown_score()), (vec!["..".into(), "s.".into()], None));
    for mv in [place(Sand, 2, 0), Move::Finish, Move::Undo] {
        refusal(&mut lab, mv);
    }
}

#[test]
fn a_brush_pours_around_what_is_built() {
    let mut lab = Lab::start(scene("... .#t ...", 1), None).unwrap();
    let dab =
        |block| Stroke { block, from: point(1, 1), to: point(1, 1), radius: 1, joined: false };
    lab.apply(&Move::Stroke(dab(Water))).unwrap();
    assert_eq!(lab.world().rows(), [".w.", "w#t", ".w."]);
    lab.apply(&Move::Stroke(dab(Fire))).unwrap();
    assert!(lab.world().cell(point(2, 1)).is_lit());
}

#[test]
fn endless_waiting_buys_a_bounded_number_of_ticks() {
    let mut run = Run::<Lab>::start(scene("s .", 1), None).unwrap();
    run.advance(4_000_000_000);
    assert_eq!((run.state().world().tick(), run.state().phase()), (144_000, Phase::Held));
    assert_eq!(run.play(&place(Stone, 0, 0)), Ok(()));
}

#[test]
fn lines_have_no_gaps() {
    for end in point(0, 0).disc(9) {
        let line: Vec<Point> = point(0, 0).line_to(end).collect();
        assert_eq!((line[0], line[line.len() - 1]), (point(0, 0), end));
        assert!(line.windows(2).all(|pair| pair[0].neighbours().contains(&pair[1])));
    }
}

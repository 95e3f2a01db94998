//! The rules of Block Lab: a world, a clock that ticks it, and a budget of edits.

mod block;
mod edit;
mod goal;
mod point;
#[cfg(any(test, feature = "bench"))]
pub mod reference;
mod scene;
#[cfg(test)]
pub mod tests;
mod tries;
mod world;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use block::FUSE;
pub use block::{Block, Cell, FULL};
pub use edit::{MAX_RADIUS, Stroke};
pub use goal::{Aim, BlockCounts, MAX_TENTHS, Region, Verb};
pub use point::{Point, Size, point};
pub use scene::{
    Challenge, Layout, MAX_AIMS, MAX_BUDGET, MAX_SIDE, MAX_STRIKES, MAX_WORDS, Scene, Strike, TICK,
    Words, Zone, max_ticks,
};
pub use tries::{REVIEW, Tries};
pub use world::{
    BLAST_RADIUS, FLASH_TICKS, Flash, FlashKind, SHORTEST_TRUNK, World, blast_chance, tree,
};

use crate::round::{Illegal, Millis, Outcome, Rules};

/// How long a fast-forward over so many ticks takes to watch.
pub fn fast_forward_time(ticks: u32) -> Millis {
    ticks.min(1000) * 4
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "BlocksMove"))]
pub enum Move {
    Place {
        block: Block,
        at: Point,
    },
    Erase(Point),
    Stroke(Stroke),
    /// Takes back the last edit of the planning phase.
    Undo,
    /// Ends the planning phase.
    Start,
    /// Gives up further edits, and fast-forwards to the end of a challenge.
    Finish,
    /// Stops the world of free play for good, for a screen that runs its own.
    Hold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "name", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "BlocksPhase"))]
pub enum Phase {
    Planning,
    Running {
        since: Millis,
    },
    FastForward {
        since: Millis,
        from_tick: u32,
    },
    /// Free play whose world no longer ticks. It can still be edited.
    Held,
    Over,
}

impl Phase {
    pub fn takes_edits(self) -> bool {
        !matches!(self, Self::FastForward { .. } | Self::Over)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lab {
    scene: Arc<Scene>,
    layout: Layout,
    /// What the map held.
    start: Arc<BlockCounts>,
    limit: Option<Millis>,
    now: Millis,
    phase: Phase,
    world: World,
    /// What is left of the budget, by block.
    stock: [u32; Block::ALL.len()],
    /// For each cell, the edits that can still be taken back.
    plan: BTreeMap<Point, Vec<edit::Planned>>,
    /// Where a challenge's eraser has been used. Only screens read it.
    cuts: BTreeSet<Point>,
    gestures: u32,
    painted: u32,
    moves: u32,
}

impl Lab {
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn shared_scene(&self) -> Arc<Scene> {
        self.scene.clone()
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn challenge(&self) -> Option<&Challenge> {
        self.scene.challenge.as_ref()
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// How many moves have been accepted.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn time(&self) -> Millis {
        self.now
    }

    pub fn limit(&self) -> Option<Millis> {
        self.limit
    }

    /// A sandbox with no time limit.
    pub fn is_free_play(&self) -> bool {
        self.challenge().is_none() && self.limit.is_none()
    }

    pub fn takes_edits(&self) -> bool {
        self.phase.takes_edits()
    }

    /// How long the planning phase, or the run after it, has left.
    pub fn time_left(&self) -> Option<Millis> {
        let challenge = self.challenge()?;
        let left = match self.phase {
            Phase::Planning => challenge.planning.saturating_sub(self.now),
            Phase::Running { .. } => (challenge.ticks - self.world.tick()) * TICK,
            _ => return None,
        };
        Some(self.limit.map_or(left, |limit| left.min(limit.saturating_sub(self.now))))
    }

    /// The lightning that is still to come.
    pub fn forecast(&self) -> impl Iterator<Item = &Strike> {
        self.scene.lightning.iter().filter(|strike| strike.tick >= self.world.tick())
    }

    /// Each aim of the goal, with what it counts now.
    pub fn tally(&self) -> Vec<(&Aim, u32)> {
        let Some(challenge) = self.challenge() else { return Vec::new() };
        let now = BlockCounts::in_layout(&self.world, &self.layout);
        challenge.goal.iter().map(|aim| (aim, aim.count(&self.start, &now))).collect()
    }

    /// One tick, whatever the clock says. Only a copy that no log depends on may be ticked so.
    pub fn step(&mut self) {
        let tick = self.world.tick();
        for strike in self.scene.lightning.iter().filter(|strike| strike.tick == tick) {
            self.world.strike(strike.at);
        }
        self.world.step();
    }

    /// The tick at which ordinary speed ends, and the last tick of all.
    fn last_ticks(&self) -> (u32, u32) {
        match self.challenge() {
            Some(challenge) => (challenge.ticks, challenge.ticks + challenge.fast_ticks),
            None => (max_ticks(self.world.size()), max_ticks(self.world.size())),
        }
    }

    fn run_to(&mut self, tick: u32) {
        while self.world.tick() < tick {
            self.step();
        }
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.plan.clear();
    }
}

impl Rules for Lab {
    const TAG: &'static str = "blocks-v1";

    type Setup = Scene;
    type Move = Move;

    fn start(scene: Scene, limit: Option<Millis>) -> Result<Self, Illegal> {
        scene.validate(limit)?;
        let world = scene.world();
        let mut stock = [0; Block::ALL.len()];
        let mut phase = Phase::Running { since: 0 };
        if let Some(challenge) = &scene.challenge {
            challenge.budget.iter().for_each(|&(tool, uses)| stock[tool as usize] = uses);
            if challenge.planning > 0 {
                phase = Phase::Planning;
            }
        }
        Ok(Self {
            start: Arc::new(BlockCounts::of(&world, &scene)),
            layout: Layout::of(&scene, &world),
            scene: Arc::new(scene),
            limit,
            now: 0,
            phase,
            world,
            stock,
            plan: BTreeMap::new(),
            cuts: BTreeSet::new(),
            gestures: 0,
            painted: 0,
            moves: 0,
        })
    }

    fn advance(&mut self, now: Millis) {
        self.now = now;
        let planning = self.challenge().map_or(0, |challenge| challenge.planning);
        let (live, last) = self.last_ticks();
        if self.phase == Phase::Planning && now >= planning {
            self.enter(Phase::Running { since: planning });
        }
        if let Phase::Running { since } = self.phase {
            self.run_to(((now - since) / TICK).min(live));
            if self.world.tick() == live {
                let fast = Phase::FastForward { since: since + live * TICK, from_tick: live };
                self.enter(if self.challenge().is_some() { fast } else { Phase::Held });
            }
        }
        if let Phase::FastForward { since, from_tick } = self.phase {
            let ticks = last - from_tick;
            if now - since >= fast_forward_time(ticks) {
                self.finish();
            } else {
                self.run_to(from_tick + ticks * (now - since) / fast_forward_time(ticks));
            }
        }
    }

    fn apply(&mut self, mv: &Move) -> Result<(), Illegal> {
        if !self.takes_edits() {
            return Err(Illegal("the world is running to its end"));
        }
        match *mv {
            Move::Place { block, at } => self.place(block, at)?,
            Move::Erase(at) => self.place(Block::Air, at)?,
            Move::Stroke(stroke) => self.logged_stroke(&stroke)?,
            Move::Undo => self.undo()?,
            Move::Start if self.phase == Phase::Planning => {
                self.enter(Phase::Running { since: self.now });
            }
            Move::Start => return Err(Illegal("the world has already started")),
            Move::Finish if self.challenge().is_some() => {
                self.enter(Phase::FastForward { since: self.now, from_tick: self.world.tick() });
            }
            Move::Finish => return Err(Illegal("a sandbox has no end to run to")),
            Move::Hold if self.is_free_play() => self.enter(Phase::Held),
            Move::Hold => return Err(Illegal("only free play can be held")),
        }
        self.moves += 1;
        Ok(())
    }

    /// A challenge is always scored at its last tick, so stopping early saves no forest.
    fn finish(&mut self) {
        if self.challenge().is_some() {
            self.run_to(self.last_ticks().1);
        }
        self.enter(Phase::Over);
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    fn outcome(&self) -> Outcome {
        Outcome::by_score(goal::score(&self.tally()))
    }

    fn shown_score(&self) -> Option<u32> {
        self.challenge().map(|_| self.outcome().score)
    }

    fn progress(&self) -> u8 {
        let (done, whole) = match self.challenge() {
            _ if self.is_over() => return 100,
            Some(challenge) => (self.world.tick(), challenge.ticks),
            None => (self.now, self.limit.unwrap_or(Millis::MAX)),
        };
        (u64::from(done) * 100 / u64::from(whole.max(1))).min(99) as u8
    }
}

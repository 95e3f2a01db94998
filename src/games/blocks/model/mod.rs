//! What a screen draws. Block Lab keeps nothing from a player but the rolls of its dice.

mod aids;
mod pixels;
#[cfg(test)]
mod tests;
mod world;

use std::sync::Arc;

use serde::Serialize;

pub use aids::{Aids, Charge, TreeRoom};
pub use world::WorldModel;

use super::colours::swatch;
use super::explain::{self, TallyLine};
use super::rules::{Block, Cell, Lab, MAX_RADIUS, Phase, Point, Scene, Zone};
use super::strings::{block_name, local, tool_name};
use crate::round::{MAX_LOG_BYTES, Millis, Rules};
use crate::text::Rgb;

/// Just under 30 strokes a second.
const SHORTEST_GAP: Millis = 34;
/// A stroke takes 22 bytes of the log; the rest is slack for the moves that are not paced.
const MOST_MOVES: u32 = (MAX_LOG_BYTES / 26) as u32;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BlocksModel {
    pub title: String,
    /// What to do. A challenge without one has its goal here.
    pub brief: String,
    /// How a challenge is scored, in a line. A sandbox has none.
    pub goal: Option<String>,
    pub phase: Phase,
    /// Of a challenge's planning phase, or of the run after it.
    pub time_left: Option<Millis>,
    /// Only in a round of two tries.
    pub tries: Option<TryModel>,
    #[cfg_attr(test, ts(as = "world::WorldPicture"))]
    pub world: WorldModel,
    /// What each number in the world's `blocks` stands for.
    pub legend: Vec<LegendEntry>,
    /// In the order of the palette.
    pub tools: Vec<Tool>,
    /// The largest brush.
    pub max_radius: u8,
    /// The planned blocks, which the eraser takes back at no cost.
    pub planned: Vec<Point>,
    pub can_undo: bool,
    pub aids: Aids,
    /// What each part of the goal counts now.
    pub tally: Vec<TallyLine>,
    /// The result in a few words, once the round is over.
    pub headline: Option<String>,
    /// How long to wait after a stroke, so that the log lasts the round.
    pub stroke_gap: Millis,
    /// Nothing is left to do or to watch, so a screen may finish the round.
    pub played_out: bool,
    /// A sandbox that will not change until it is edited.
    pub at_rest: bool,
    /// The setup of a sandbox with no time limit, for a screen that runs a world of its own.
    #[serde(skip)]
    pub free_play: Option<Arc<Scene>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "BlocksTry"))]
pub struct TryModel {
    /// 1 or 2.
    pub number: u8,
    /// That in words, with the score to beat.
    pub line: String,
    /// While the end of the first is shown, when the second begins.
    pub second_at: Option<Millis>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "BlocksLegendEntry"))]
pub struct LegendEntry {
    pub block: Block,
    pub name: &'static str,
    pub colour: Rgb,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "BlocksTool"))]
pub struct Tool {
    /// Air is the eraser, and fire the spark.
    pub block: Block,
    pub name: &'static str,
    /// A sandbox has no limit.
    pub left: Option<u32>,
    /// A bit for each block that it can be used on, numbered as in the legend.
    pub fits: u32,
}

impl BlocksModel {
    pub fn of(lab: &Lab) -> Self {
        let (scene, challenge) = (lab.scene(), lab.challenge());
        let (world, tally) = (WorldModel::of(lab), lab.tally());
        let goal = challenge.map(explain::scoring);
        let brief = Some(local(&scene.brief)).filter(|brief| !brief.is_empty());
        let tools: Vec<Block> = match challenge {
            Some(challenge) => challenge.budget.iter().map(|&(tool, _)| tool).collect(),
            None => Block::ALL.into_iter().cycle().skip(1).take(Block::ALL.len()).collect(),
        };
        let entry =
            |block| LegendEntry { block, name: block_name(block).get(), colour: swatch(block) };
        let is_calm = matches!(lab.phase(), Phase::Running { .. })
            && lab.forecast().next().is_none()
            && lab.world().is_still();
        Self {
            title: local(&scene.title),
            brief: brief.or_else(|| goal.clone()).unwrap_or_default(),
            goal,
            phase: lab.phase(),
            time_left: lab.time_left(),
            tries: None,
            legend: Block::ALL.map(entry).into(),
            max_radius: if challenge.is_some() { 0 } else { MAX_RADIUS },
            planned: lab.planned().collect(),
            can_undo: lab.can_undo(),
            aids: Aids::of(lab, &world),
            world,
            headline: lab.is_over().then(|| explain::headline(&tally)),
            tally: tally.iter().map(|&(aim, count)| TallyLine::of(aim, count)).collect(),
            stroke_gap: stroke_gap(lab),
            played_out: is_calm && tools.iter().all(|&tool| lab.left(tool) == Some(0)),
            at_rest: is_calm && challenge.is_none() && lab.world().is_settled(),
            tools: tools.into_iter().map(|block| Tool::of(lab, block)).collect(),
            free_play: lab.is_free_play().then(|| lab.shared_scene()),
        }
    }

    pub fn is_challenge(&self) -> bool {
        self.goal.is_some()
    }

    pub fn takes_edits(&self) -> bool {
        self.phase.takes_edits()
    }

    /// How many more times a tool may be used, whether or not it is in the palette.
    pub fn left(&self, block: Block) -> Option<u32> {
        let listed = self.tools.iter().find(|tool| tool.block == block);
        listed.map_or(Some(0), |tool| tool.left)
    }

    /// What a tool would make of a cell, if it may be used there.
    pub fn preview(&self, tool: Block, at: Point) -> Option<Cell> {
        let allowed = self.left(tool) != Some(0) && self.world.zone(at) != Zone::Protected;
        self.world.cell(at).edited(tool, !self.is_challenge()).ok().filter(|_| allowed)
    }
}

impl Tool {
    fn of(lab: &Lab, block: Block) -> Self {
        let fits = |&under: &Block| {
            // Liquid can be topped up, so a shallow cell stands for it.
            let cell = Cell { block: under, level: under.is_liquid().into() };
            cell.edited(block, lab.challenge().is_none()).is_ok()
        };
        let fits = Block::ALL.into_iter().filter(fits).map(|under| 1 << under as u32).sum();
        Self { block, name: tool_name(block).get(), left: lab.left(block), fits }
    }
}

/// Once half of the log is used, the rest is spread over the time that is left.
fn stroke_gap(lab: &Lab) -> Millis {
    let Some(limit) = lab.limit() else { return 0 };
    let fair = limit.saturating_sub(lab.time()) / MOST_MOVES.saturating_sub(lab.moves()).max(1);
    if lab.moves() < MOST_MOVES / 2 { SHORTEST_GAP } else { fair.max(SHORTEST_GAP) }
}

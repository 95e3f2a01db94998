//! Goals, and counting what a world holds towards them.

use serde::{Deserialize, Serialize};

use super::{Block, FULL, Layout, Scene, World, Zone};

/// The most that one block may be worth or cost, in tenths of a point.
pub const MAX_TENTHS: i32 = 10_000;

/// One part of a goal. The score is the sum of its aims.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aim {
    pub verb: Verb,
    pub blocks: Vec<Block>,
    pub region: Region,
    /// Tenths of a point for each one counted. Negative for a penalty.
    pub tenths: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verb {
    /// Counts how many more there are than at the start.
    Gain,
    /// Counts how many fewer.
    Destroy,
    /// Counts the percentage that is left.
    Keep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Region {
    Anywhere,
    /// In any numbered zone.
    Inside,
    Outside,
    Zone(u8),
}

impl Region {
    pub fn covers(self, zone: Zone) -> bool {
        match (self, zone) {
            (Self::Anywhere, _) | (Self::Inside, Zone::Numbered(_)) => true,
            (Self::Outside, zone) => !matches!(zone, Zone::Numbered(_)),
            (Self::Zone(number), zone) => zone == Zone::Numbered(number),
            (Self::Inside, _) => false,
        }
    }
}

/// How much of each block lies in no numbered zone and in each of the nine, in 255ths of a cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BlockCounts([[u32; Block::ALL.len()]; 10]);

impl BlockCounts {
    pub fn of(world: &World, scene: &Scene) -> Self {
        Self::in_layout(world, &Layout::of(scene, world))
    }

    /// It is called for every frame, so it reads none of the scene's letters.
    pub(super) fn in_layout(world: &World, layout: &Layout) -> Self {
        let mut counts = Self::default();
        let (blocks, levels) = (world.block_numbers(), world.levels());
        for ((&block, &level), &zone) in blocks.iter().zip(&levels).zip(&layout.zones) {
            let zone =
                if let Zone::Numbered(number) = Zone::from_number(zone) { number } else { 0 };
            let amount = if Block::ALL[usize::from(block)].is_liquid() { level } else { FULL };
            counts.0[usize::from(zone)][usize::from(block)] += u32::from(amount);
        }
        counts
    }

    /// The whole cells, to the nearest, of what an aim is about.
    pub fn cells(&self, aim: &Aim) -> u32 {
        let zones = std::iter::once(Zone::Open).chain((1..).map(Zone::Numbered));
        let covered = self.0.iter().zip(zones).filter(|&(_, zone)| aim.region.covers(zone));
        let amounts = covered.flat_map(|(held, _)| Block::ALL.into_iter().zip(held));
        let amount: u32 =
            amounts.filter(|(block, _)| aim.blocks.contains(block)).map(|(_, held)| held).sum();
        (amount + u32::from(FULL / 2)) / u32::from(FULL)
    }
}

impl Aim {
    pub(super) fn is_valid(&self) -> bool {
        (1..=Block::ALL.len()).contains(&self.blocks.len())
            && (-MAX_TENTHS..=MAX_TENTHS).contains(&self.tenths)
            && !matches!(self.region, Region::Zone(0 | 10..))
    }

    pub fn count(&self, start: &BlockCounts, now: &BlockCounts) -> u32 {
        let (start, now) = (start.cells(self), now.cells(self));
        match self.verb {
            Verb::Gain => now.saturating_sub(start),
            Verb::Destroy => start.saturating_sub(now),
            Verb::Keep => (now.min(start) * 100).checked_div(start).unwrap_or(0),
        }
    }
}

/// Rounded down, and never below 0.
pub fn score(tally: &[(&Aim, u32)]) -> u32 {
    let tenths: i64 =
        tally.iter().map(|&(aim, count)| i64::from(aim.tenths) * i64::from(count)).sum();
    (tenths / 10).clamp(0, u32::MAX.into()) as u32
}

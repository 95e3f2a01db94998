//! Fire, fuses and blasts.

use super::{FlashKind, World};
use crate::games::blocks::rules::Block::*;
use crate::games::blocks::rules::{Cell, FUSE, Point};

const FIRE_LIFE: (u32, u32) = (80, 100);
const LIFE_LOST_BESIDE_FUEL: u8 = 1;
const LIFE_LOST_ALONE: u8 = 6;
const WOOD_IGNITION: u32 = 5;
const OTHER_IGNITION: u32 = 8;

pub const BLAST_RADIUS: i32 = 5;
const BLAST_CORE: i32 = 3;
const CHAIN_FUSE: (u32, u32) = (2, 7);
const EMBERS: u32 = 6;
const EMBER_CHANCE: u32 = 40;
/// The squared distance from which a blast's rim runs to its edge.
const RIM: i32 = 16;

/// The percent chance that a blast clears a cell at this squared distance.
pub fn blast_chance(squared: i32) -> u32 {
    let hundredths = (squared * 10_000).isqrt();
    ((BLAST_RADIUS * 100 - hundredths) / (BLAST_RADIUS - BLAST_CORE)).clamp(0, 100) as u32
}

impl World {
    pub fn is_fuel(&self, at: Point) -> bool {
        let block = self.block(at);
        block.is_plant() || (block == Grass && self.block(at.above()) == Air)
    }

    pub(super) fn burn(&mut self, at: Point) {
        let sides = [at.above(), at.step(-1, 0), at.step(1, 0), at.below()];
        let lost = if sides.into_iter().any(|side| self.block(side) == Water) {
            u8::MAX
        } else if self.kindle(at) {
            LIFE_LOST_BESIDE_FUEL
        } else {
            LIFE_LOST_ALONE
        };
        self.set(at, Cell::holding(Fire, self.cell(at).level.saturating_sub(lost)));
    }

    /// Says whether there was any fuel to try.
    pub(super) fn kindle(&mut self, source: Point) -> bool {
        let mut fuelled = false;
        for at in source.neighbours() {
            match self.blocks[self.index(at)] {
                Tnt if !self.cell(at).is_lit() => self.light(at, FUSE),
                block @ (Wood | Leaves | Sapling | Grass) if self.is_fuel(at) => {
                    fuelled = true;
                    if self.dice.chance(if block == Wood { WOOD_IGNITION } else { OTHER_IGNITION })
                    {
                        self.ignite(at);
                    }
                }
                _ => {}
            }
        }
        if fuelled {
            self.stir(source.y);
        }
        fuelled
    }

    fn ignite(&mut self, mut at: Point) {
        if self.block(at) == Grass {
            self.set(at, Dirt.into());
            at = at.above();
        }
        let life = self.dice.between(FIRE_LIFE.0, FIRE_LIFE.1);
        self.set(at, Cell::holding(Fire, life as u8));
        self.mark(self.index(at));
    }

    /// Marked, so that a fuse lasts as long whichever way the sweep is going.
    fn light(&mut self, at: Point, fuse: u8) {
        self.set(at, Cell { block: Tnt, level: fuse });
        self.mark(self.index(at));
    }

    pub(super) fn count_down(&mut self, at: Point) {
        match self.cell(at).level {
            0 => {}
            1 => self.blast(at),
            fuse => self.set(at, Cell { block: Tnt, level: fuse - 1 }),
        }
    }

    fn blast(&mut self, centre: Point) {
        self.set(centre, Cell::AIR);
        self.flash(FlashKind::Blast, centre);
        for at in centre.disc(BLAST_RADIUS) {
            let cell = self.cell(at);
            if cell.block == Tnt {
                let fuse = self.dice.between(CHAIN_FUSE.0, CHAIN_FUSE.1) as u8;
                if !cell.is_lit() || fuse < cell.level {
                    self.light(at, fuse);
                }
            } else if cell.block != Air
                && !cell.block.is_blastproof()
                && self.dice.chance(blast_chance(at.squared_to(centre)))
            {
                self.set(at, Cell::AIR);
            }
        }
        let rim: Vec<Point> =
            centre.disc(BLAST_RADIUS).filter(|at| at.squared_to(centre) >= RIM).collect();
        for _ in 0..EMBERS {
            let at = rim[self.dice.below(rim.len() as u32) as usize];
            if self.dice.chance(EMBER_CHANCE) && (self.block(at) == Air || self.is_fuel(at)) {
                self.ignite(at);
            }
        }
    }
}

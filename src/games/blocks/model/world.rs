//! The world's cells, with all that decides their colours.

use bytes::Bytes;
use serde::{Serialize, Serializer};

use crate::games::blocks::rules::{Aim, Block, Cell, Flash, Lab, Point, Region, Size, Zone};

/// It is serialised as a [`WorldPicture`]. Colouring every cell is left until then, as a terminal
/// colours only the few that it has room for.
#[derive(Clone)]
pub struct WorldModel {
    pub size: Size,
    pub tick: u32,
    /// The oldest first.
    pub flashes: Vec<Flash>,
    /// What the goal punishes for lying outside the zones.
    pub punished: Vec<Block>,
    blocks: Bytes,
    levels: Bytes,
    zones: Bytes,
    /// A challenge's blocks at the start.
    original: Option<Bytes>,
}

/// Each array goes row by row.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "BlocksWorld"))]
pub struct WorldPicture {
    width: i32,
    height: i32,
    tick: u32,
    /// Places in the legend.
    #[cfg_attr(test, ts(type = "Uint8Array"))]
    blocks: Bytes,
    /// A liquid's amount, a fire's life, or a lit fuse's ticks.
    #[cfg_attr(test, ts(type = "Uint8Array"))]
    levels: Bytes,
    /// 0 open, 1 to 9 a numbered zone, 10 protected.
    #[cfg_attr(test, ts(type = "Uint8Array"))]
    zones: Bytes,
    /// Opaque RGBA, a pixel a cell, with nothing that flickers.
    #[cfg_attr(test, ts(type = "Uint8Array"))]
    pixels: Bytes,
    flashes: Vec<Flash>,
}

impl WorldModel {
    pub(super) fn of(lab: &Lab) -> Self {
        let (world, layout) = (lab.world(), lab.layout());
        let aims = lab.challenge().into_iter().flat_map(|challenge| &challenge.goal);
        let punishes = |aim: &&Aim| aim.region == Region::Outside && aim.tenths < 0;
        Self {
            size: world.size(),
            tick: world.tick(),
            flashes: world.flashes().copied().collect(),
            punished: aims.filter(punishes).flat_map(|aim| aim.blocks.iter().copied()).collect(),
            blocks: world.block_numbers().into(),
            levels: world.levels().into(),
            zones: layout.zones.clone(),
            original: lab.challenge().map(|_| layout.blocks.clone()),
        }
    }

    /// Outside the world is bedrock.
    pub fn block(&self, at: Point) -> Block {
        self.block_in(&self.blocks, at)
    }

    pub fn cell(&self, at: Point) -> Cell {
        let level = self.size.index(at).map_or(0, |index| self.levels[index]);
        Cell { block: self.block(at), level }
    }

    pub fn zone(&self, at: Point) -> Zone {
        self.size.index(at).map_or(Zone::Open, |index| Zone::from_number(self.zones[index]))
    }

    /// What was there when a challenge began. A sandbox does not remember.
    pub fn original(&self, at: Point) -> Option<Block> {
        self.original.as_ref().map(|blocks| self.block_in(blocks, at))
    }

    /// Every cell whose block passes the test, in reading order.
    pub fn find(&self, test: impl Fn(Block) -> bool) -> impl Iterator<Item = Point> {
        let wanted = Block::ALL.map(test);
        let found = (0..).zip(&self.blocks[..]).filter(move |(_, n)| wanted[usize::from(**n)]);
        found.map(|(index, _)| self.size.nth(index))
    }

    /// The first cell of a zone in reading order.
    pub fn zone_corner(&self, zone: Zone) -> Option<Point> {
        let index = self.zones.iter().position(|&number| number == zone.number())?;
        Some(self.size.nth(index as u32))
    }

    /// Whether all that decides colours is the same in both, but for the cells.
    pub(super) fn has_scene_of(&self, other: &Self) -> bool {
        (self.size, &self.punished, &self.zones, &self.original)
            == (other.size, &other.punished, &other.zones, &other.original)
    }

    /// Its blocks and levels, if it is in the world.
    pub(super) fn row(&self, y: i32) -> Option<[&[u8]; 2]> {
        let first = self.size.index(Point { x: 0, y })?;
        Some([&self.blocks, &self.levels].map(|all| &all[first..][..self.size.width as usize]))
    }

    fn block_in(&self, blocks: &[u8], at: Point) -> Block {
        self.size.index(at).map_or(Block::Bedrock, |index| Block::ALL[usize::from(blocks[index])])
    }
}

impl Serialize for WorldModel {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let picture = WorldPicture {
            width: self.size.width,
            height: self.size.height,
            tick: self.tick,
            blocks: self.blocks.clone(),
            levels: self.levels.clone(),
            zones: self.zones.clone(),
            pixels: super::pixels::of(self),
            flashes: self.flashes.clone(),
        };
        picture.serialize(serializer)
    }
}

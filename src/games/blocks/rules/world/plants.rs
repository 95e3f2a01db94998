//! Grass and trees.

use super::World;
use crate::games::blocks::rules::Block::{self, *};
use crate::games::blocks::rules::Point;

const CELLS_PER_PICK: u32 = 260;
const GRASS_CHANCE: u32 = 25;
const SAPLING_CHANCE: u32 = 60;
pub const SHORTEST_TRUNK: i32 = 4;
const TALLEST_TRUNK: i32 = 6;

/// The cells of a tree that grows from `root`, beginning with that one.
pub fn tree(root: Point, trunk: i32) -> impl Iterator<Item = (Point, Block)> {
    let top = root.step(0, 1 - trunk);
    let crown = [(0, 2), (-1, 2), (-2, 1)]
        .into_iter()
        .flat_map(move |(dy, reach): (i32, i32)| (-reach..=reach).map(move |dx| top.step(dx, dy)));
    let leaves = crown.filter(move |&at| at != top).map(|at| (at, Leaves));
    (0..trunk).map(move |up| (root.step(0, -up), Wood)).chain(leaves)
}

impl World {
    pub(super) fn grow_plants(&mut self) {
        let area = self.size.area();
        for _ in 0..(area / CELLS_PER_PICK).max(1) {
            let at = self.size.nth(self.plant_dice.below(area));
            if self.could_green(at) && self.plant_dice.chance(GRASS_CHANCE) {
                self.set(at, Grass.into());
            } else if self.is_rooted(at) && self.plant_dice.chance(SAPLING_CHANCE) {
                let trunk = self.plant_dice.between(SHORTEST_TRUNK as u32, TALLEST_TRUNK as u32);
                if self.has_room(at, trunk as i32) {
                    tree(at, trunk as i32).for_each(|(at, block)| self.set(at, block.into()));
                }
            }
        }
    }

    pub(super) fn can_grow(&self) -> bool {
        let fits = |at| (SHORTEST_TRUNK..=TALLEST_TRUNK).any(|trunk| self.has_room(at, trunk));
        self.size.points().any(|at| self.could_green(at) || (self.is_rooted(at) && fits(at)))
    }

    fn could_green(&self, at: Point) -> bool {
        self.block(at) == Dirt
            && self.block(at.above()) == Air
            && at.neighbours().into_iter().any(|near| self.block(near) == Grass)
    }

    fn is_rooted(&self, at: Point) -> bool {
        self.block(at) == Sapling && self.block(at.below()).is_soil()
    }

    fn has_room(&self, root: Point, trunk: i32) -> bool {
        tree(root, trunk).skip(1).all(|(at, _)| self.block(at) == Air)
    }
}

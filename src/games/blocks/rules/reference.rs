//! The simulation as a plain scan of every cell, with its own copy of every constant. The tuned
//! tick is tested and measured against it.

use super::Block::{self, *};
use super::{Cell, Point, Size, World, point};
use crate::round::Dice;

#[derive(Clone)]
pub struct FullScan {
    size: Size,
    cells: Vec<Cell>,
    marked: Vec<bool>,
    tick: u32,
    dice: Dice,
    plant_dice: Dice,
}

impl FullScan {
    /// A copy of a world that was made with `seed` and has not ticked yet.
    pub fn new(world: &World, seed: u64) -> Self {
        let size = world.size();
        let cells: Vec<Cell> = size.points().map(|at| world.cell(at)).collect();
        let (dice, plant_dice) = (Dice::new(seed, 0), Dice::new(seed, 1));
        Self { size, marked: vec![false; cells.len()], cells, tick: 0, dice, plant_dice }
    }

    pub fn matches(&self, world: &World) -> bool {
        world.next_rolls() == [self.dice.clone().word(), self.plant_dice.clone().word()]
            && self.size.points().all(|at| self.get(at) == world.cell(at))
    }

    pub fn set(&mut self, at: Point, cell: Cell) {
        if let Some(index) = self.size.index(at) {
            self.cells[index] = cell;
        }
    }

    pub fn step(&mut self) {
        let direction = |turn: u32| 1 - 2 * (turn % 2) as i32;
        let ahead = direction(self.tick);
        for y in (0..self.size.height).rev() {
            for at in self.row(y, ahead) {
                match self.get(at).block {
                    Sand if !self.is_marked(at) => self.sand(at, ahead),
                    Lava if !self.is_marked(at) => self.lava(at, ahead),
                    Fire if !self.is_marked(at) => self.fire(at),
                    Tnt if !self.is_marked(at) => self.tnt(at),
                    Hopper if self.tick.is_multiple_of(8) && self.is(at.below(), Air) => {
                        self.set(at.below(), Sand.into());
                    }
                    _ => {}
                }
            }
        }
        self.liquid(Water, 2, (Spring, 32), ahead);
        if self.tick.is_multiple_of(4) {
            self.liquid(Lava, 24, (Vent, 160), direction(self.tick / 4));
        }
        self.plants();
        self.marked.fill(false);
        self.tick += 1;
    }

    fn get(&self, at: Point) -> Cell {
        self.size.index(at).map_or(Bedrock.into(), |index| self.cells[index])
    }

    fn is(&self, at: Point, block: Block) -> bool {
        self.get(at).block == block
    }

    fn amount(&self, at: Point, liquid: Block) -> i32 {
        if self.is(at, liquid) { self.get(at).level.into() } else { 0 }
    }

    fn fill(&mut self, at: Point, block: Block, level: i32) {
        let level = level.max(0).try_into().expect("a cell never overflows");
        self.set(at, Cell::holding(block, level));
    }

    fn is_marked(&self, at: Point) -> bool {
        self.size.index(at).is_some_and(|index| self.marked[index])
    }

    fn set_marked(&mut self, at: Point, block: Block, level: u32) {
        self.set(at, Cell { block, level: level as u8 });
        self.marked[self.size.index(at).expect("only cells inside are marked")] = true;
    }

    fn row(&self, y: i32, ahead: i32) -> impl Iterator<Item = Point> + use<> {
        let first = if ahead > 0 { 0 } else { self.size.width - 1 };
        (0..self.size.width).map(move |turn| point(first + turn * ahead, y))
    }

    fn sand(&mut self, at: Point, ahead: i32) {
        let open = |at| {
            let block = self.get(at).block;
            block == Air || block == Fire || (block.is_liquid() && !self.is_marked(at))
        };
        let slides = |side| open(at.step(side, 1)) && open(at.step(side, 0));
        let side = if open(at.below()) {
            0
        } else {
            match (slides(ahead), slides(-ahead)) {
                (true, true) => ahead * (1 - 2 * self.dice.below(2) as i32),
                (true, false) => ahead,
                (false, true) => -ahead,
                (false, false) => return,
            }
        };
        let displaced = self.get(at.step(side, 1));
        self.set(at.step(side, 1), Sand.into());
        self.set(at, Cell::AIR);
        if displaced.block.is_liquid() {
            self.set_marked(at, displaced.block, displaced.level.into());
        }
    }

    fn water_beside(&self, at: Point, ahead: i32) -> Option<Point> {
        let sides = [(0, -1), (-ahead, 0), (ahead, 0), (0, 1)];
        sides.into_iter().map(|(dx, dy)| at.step(dx, dy)).find(|&side| self.is(side, Water))
    }

    fn lava(&mut self, at: Point, ahead: i32) {
        let Some(water) = self.water_beside(at, ahead) else {
            if self.tick.is_multiple_of(4) {
                self.kindle(at);
            }
            return;
        };
        let depth = self.amount(at, Lava) + self.amount(at.below(), Lava);
        self.set(at, if depth >= 256 { Obsidian } else { Cobble }.into());
        let unbroken = |side: i32| {
            (1..).map(move |far| water.step(side * far, 0)).take_while(|&at| self.is(at, Water))
        };
        let mut payers: Vec<Point> =
            [water].into_iter().chain(unbroken(-ahead)).chain(unbroken(ahead)).collect();
        payers.sort_by_key(|payer| (payer.x - water.x).abs());
        let mut owed = 85;
        for payer in payers {
            let held = self.amount(payer, Water);
            self.fill(payer, Water, held - owed);
            owed = (owed - held).max(0);
        }
    }

    fn fire(&mut self, at: Point) {
        if self.water_beside(at, 1).is_some() {
            return self.set(at, Cell::AIR);
        }
        let lost = if self.kindle(at) { 1 } else { 6 };
        self.fill(at, Fire, i32::from(self.get(at).level) - lost);
    }

    fn is_fuel(&self, at: Point) -> bool {
        self.get(at).block.is_plant() || (self.is(at, Grass) && self.is(at.above(), Air))
    }

    fn kindle(&mut self, source: Point) -> bool {
        let mut fuelled = false;
        for at in source.neighbours() {
            if self.get(at) == Tnt.into() {
                self.set_marked(at, Tnt, 40);
            } else if self.is_fuel(at) {
                fuelled = true;
                if self.dice.chance(if self.is(at, Wood) { 5 } else { 8 }) {
                    self.ignite(at);
                }
            }
        }
        fuelled
    }

    fn ignite(&mut self, at: Point) {
        let life = self.dice.between(80, 100);
        if self.is(at, Grass) {
            self.set(at, Dirt.into());
            self.set_marked(at.above(), Fire, life);
        } else {
            self.set_marked(at, Fire, life);
        }
    }

    fn tnt(&mut self, centre: Point) {
        let fuse = self.get(centre).level;
        if fuse > 0 {
            self.fill(centre, Tnt, i32::from(fuse) - 1);
        }
        if fuse != 1 {
            return;
        }
        let mut rim = Vec::new();
        for at in centre.disc(5) {
            let (cell, squared) = (self.get(at), at.squared_to(centre));
            let chance = (500 - (squared as u32 * 10_000).isqrt()) / 2;
            if cell.block == Tnt {
                let chained = self.dice.between(2, 7);
                if cell.level == 0 || chained < cell.level.into() {
                    self.set_marked(at, Tnt, chained);
                }
            } else if !matches!(cell.block, Air | Obsidian | Bedrock) && self.dice.chance(chance) {
                self.set(at, Cell::AIR);
            }
            rim.extend((squared >= 16).then_some(at));
        }
        for _ in 0..6 {
            let at = *self.dice.pick(&rim).expect("a blast has a rim");
            if self.dice.chance(40) && (self.is(at, Air) || self.is_fuel(at)) {
                self.ignite(at);
            }
        }
    }

    fn flows(&self, at: Point, liquid: Block) -> bool {
        self.is(at, liquid) && !self.is_marked(at)
    }

    fn liquid(&mut self, liquid: Block, minimum: i32, source: (Block, i32), ahead: i32) {
        let (mut run, mut crossings) = (Vec::new(), Vec::new());
        for y in (0..self.size.height).rev() {
            for at in self.row(y, ahead) {
                if self.flows(at, liquid) {
                    let held = self.amount(at, liquid);
                    let given = self.pour(at.below(), liquid, held);
                    self.fill(at, liquid, held - given);
                } else if self.is(at, source.0) {
                    self.pour(at.below(), liquid, source.1);
                }
            }
            for at in self.row(y, ahead).take_while(|_| liquid == Water) {
                if self.flows(at, Water)
                    && (-1..=1).all(|dx| self.amount(at.step(dx, 0), Water) < 4)
                    && self.dice.chance(10)
                {
                    self.set(at, Cell::AIR);
                }
            }
            let mut row = self.row(y, ahead);
            while let Some(first) = row.find(|&at| self.flows(at, liquid)) {
                run.clear();
                run.push(first);
                run.extend(row.by_ref().take_while(|&at| self.flows(at, liquid)));
                let last = run[run.len() - 1];
                if self.amount(first, liquid) >= minimum && self.is(first.step(-ahead, 0), Air) {
                    run.insert(0, first.step(-ahead, 0));
                }
                if self.amount(last, liquid) >= minimum && self.is(last.step(ahead, 0), Air) {
                    run.push(last.step(ahead, 0));
                }
                self.level(&run, liquid, &mut crossings);
            }
        }
    }

    fn pour(&mut self, to: Point, liquid: Block, offer: i32) -> i32 {
        if !self.is(to, Air) && !self.is(to, liquid) {
            return if self.is(to, Drain) { offer } else { 0 };
        }
        let held = self.amount(to, liquid);
        let taken = offer.min(255 - held);
        self.fill(to, liquid, held + taken);
        taken
    }

    fn level(&mut self, run: &[Point], liquid: Block, crossings: &mut Vec<i32>) {
        let cells = run.len() as i32;
        let total: i32 = run.iter().map(|&at| self.amount(at, liquid)).sum();
        let mut behind = 0;
        crossings.clear();
        crossings.push(0);
        for (pair, count) in run.windows(2).zip(1..) {
            let (back, front) = (self.amount(pair[0], liquid), self.amount(pair[1], liquid));
            behind += back;
            let scaled = behind * cells - count * total;
            let rounds_away = 2 * (scaled % cells).abs() > cells;
            let surplus = scaled / cells + if rounds_away { scaled.signum() } else { 0 };
            crossings.push(surplus.clamp(-front, back));
        }
        crossings.push(0);
        for (&at, sides) in run.iter().zip(crossings.windows(2)) {
            self.fill(at, liquid, self.amount(at, liquid) + sides[0] - sides[1]);
        }
    }

    fn plants(&mut self) {
        for _ in 0..(self.size.area() / 260).max(1) {
            let at = self.size.nth(self.plant_dice.below(self.size.area()));
            if self.is(at, Dirt) && self.is(at.above(), Air) {
                let seeded = at.neighbours().into_iter().any(|near| self.is(near, Grass));
                if seeded && self.plant_dice.chance(25) {
                    self.set(at, Grass.into());
                }
            } else if self.is(at, Sapling)
                && self.get(at.below()).block.is_soil()
                && self.plant_dice.chance(60)
            {
                let tree: Vec<_> = super::tree(at, self.plant_dice.between(4, 6) as i32).collect();
                if tree.iter().all(|&(part, _)| part == at || self.is(part, Air)) {
                    tree.into_iter().for_each(|(part, block)| self.set(part, block.into()));
                }
            }
        }
    }
}

/// A world that is half air, with the other half drawn from `blocks` in patches of `patch` cells
/// a side.
pub fn jumble(size: Size, seed: u64, patch: i32, blocks: &[Block]) -> World {
    World::new(size, seed, |at| {
        let mut dice = Dice::new(seed, (2 + at.y / patch * size.width + at.x / patch) as u64);
        let block = dice.pick(blocks).copied().filter(|_| dice.chance(50));
        block.unwrap_or(Air).into()
    })
}

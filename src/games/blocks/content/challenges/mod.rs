//! The six built-in challenges. Each draws its map and returns its terms.

mod aqueduct;
mod forge;
mod hourglass;
mod orchard;
mod quarry;
mod wildfire;

use super::sketch::Sketch;
use super::{USUAL_LIMIT, running_time, strings};
use crate::games::blocks::rules::{Aim, Block, Challenge, Region, Scene, Verb};
use crate::term::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Builtin {
    Quarry,
    Wildfire,
    Aqueduct,
    Forge,
    Orchard,
    Hourglass,
}

impl Builtin {
    pub const ALL: [Self; 6] =
        [Self::Quarry, Self::Wildfire, Self::Aqueduct, Self::Forge, Self::Orchard, Self::Hourglass];

    /// As `--option challenge=` takes it.
    pub const fn name(self) -> &'static str {
        ["quarry", "wildfire", "aqueduct", "forge", "orchard", "hourglass"][self as usize]
    }

    pub const fn title(self) -> Text {
        use strings::*;
        [QUARRY, WILDFIRE, AQUEDUCT, FORGE, ORCHARD, HOURGLASS][self as usize]
    }

    pub fn scene(self, seed: u64) -> Scene {
        use strings::*;
        let mut sketch = Sketch::new(seed);
        let (terms, brief, scoring) = match self {
            Self::Quarry => (quarry::draw(&mut sketch), QUARRY_BRIEF, QUARRY_SCORING),
            Self::Wildfire => (wildfire::draw(&mut sketch), WILDFIRE_BRIEF, WILDFIRE_SCORING),
            Self::Aqueduct => (aqueduct::draw(&mut sketch), AQUEDUCT_BRIEF, AQUEDUCT_SCORING),
            Self::Forge => (forge::draw(&mut sketch), FORGE_BRIEF, FORGE_SCORING),
            Self::Orchard => (orchard::draw(&mut sketch), ORCHARD_BRIEF, ORCHARD_SCORING),
            Self::Hourglass => (hourglass::draw(&mut sketch), HOURGLASS_BRIEF, HOURGLASS_SCORING),
        };
        let planning = USUAL_LIMIT - running_time(&terms);
        let challenge = Challenge { scoring: scoring.into(), planning, ..terms };
        let scene = sketch.into_scene(Some(challenge));
        Scene { title: self.title().into(), brief: brief.into(), ..scene }
    }
}

fn aim(verb: Verb, blocks: &[Block], tenths: i32) -> Aim {
    Aim { verb, blocks: blocks.into(), region: Region::Anywhere, tenths }
}

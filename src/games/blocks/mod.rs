//! Block Lab: a world of falling sand, water, lava, fire, TNT and plants, as scored challenges
//! and as a sandbox.

#[cfg(feature = "bench")]
pub mod bench;
mod bot;
mod content;
mod explain;
mod rules;
mod screen;
mod strings;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "bench"))]
mod trials;

use std::path::Path;

use ratatui::layout::Rect;
use serde_json::{Value, json};

use super::{Checked, ContentError, Explanation, Game, GameOption, Info, Prepared, Request};
use crate::term::{Rgb, Surface, Text};
use content::Builtin;
use rules::{Lab, Phase, Scene, Zone, point};

pub struct Blocks;

const fn offer(builtin: Builtin) -> (&'static str, Text) {
    (builtin.name(), builtin.title())
}

impl Game for Blocks {
    type Rules = Lab;
    type Screen = screen::LabScreen;
    type Bot = bot::Builder;

    const INFO: &'static Info = &Info {
        name: "blocks",
        title: strings::TITLE,
        tagline: strings::TAGLINE,
        how_to: &[strings::HOW_GOAL, strings::HOW_DRAW, strings::HOW_PLAN, strings::HOW_RUN],
        colour: Rgb(140, 214, 84),
        options: &[GameOption {
            key: content::OPTION,
            label: strings::CHALLENGE,
            values: &[
                (content::ANY, strings::ANY_CHALLENGE),
                offer(Builtin::Quarry),
                offer(Builtin::Wildfire),
                offer(Builtin::Aqueduct),
                offer(Builtin::Forge),
                offer(Builtin::Orchard),
                offer(Builtin::Hourglass),
                (content::SANDBOX, strings::SANDBOX),
            ],
            sandbox: Some(content::SANDBOX),
        }],
        extensions: &[],
        credit: None,
    };

    fn generate(request: &Request) -> Result<Prepared<Scene>, ContentError> {
        content::generate(request)
    }

    fn load(file: &Path, request: &Request) -> Result<Prepared<Scene>, ContentError> {
        content::load(file, request)
    }

    fn check(file: &Path) -> Result<Checked, ContentError> {
        content::check(file)
    }

    fn view(lab: &Lab) -> Value {
        let (world, size) = (lab.world(), lab.world().size());
        let amounts = |y| (0..size.width).map(|x| world.cell(point(x, y)).amount()).collect();
        let mut view = json!({
            "tick": world.tick(),
            "grid": world.rows(),
            "amounts": (0..size.height).map(amounts).collect::<Vec<Vec<u8>>>(),
            "phase": match lab.phase() {
                Phase::Planning => "planning",
                Phase::Running { .. } => "running",
                Phase::Rushing { .. } => "fast_forward",
                Phase::Held => "held",
                Phase::Over => "over",
            },
            "lightning": lab.forecast().collect::<Vec<_>>(),
        });
        if let Some(challenge) = lab.challenge() {
            let left = challenge.budget.iter().map(|&(tool, _)| (tool.tool_name(), lab.left(tool)));
            view["title"] = strings::local(&lab.scene().title).into();
            view["brief"] = strings::local(&lab.scene().brief).into();
            view["budget"] = left.collect();
            view["zones"] = size.spell(|at| Zone::letter(lab.scene().zone(at))).into();
        }
        view
    }

    fn explain(lab: &Lab) -> Explanation {
        explain::explanation(lab)
    }

    fn draw_final(lab: &Lab, surface: &mut Surface, area: Rect) {
        screen::draw_whole(lab, surface, area);
    }
}

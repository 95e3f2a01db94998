//! A round in words and figures: for `--json`, the standings and the screen.

use serde_json::{Value, json};

use super::rules::{
    ANSWER_POINTS, Atlas, BLOCK_POINTS, CHOICES, Ending, GOAL_POINTS, Kind, Phase, Question, Stack,
};
use super::strings::*;
use crate::games::Explanation;
use crate::term::t;

/// The question as it is put, with `place` for the name of its subject.
pub fn prompt(atlas: &Atlas, kind: Kind, place: &str) -> String {
    let wording = match kind {
        Kind::Capital => ASK_CAPITAL,
        Kind::Region => ASK_REGION,
        Kind::Fact => ASK_FACT,
        Kind::Neighbour => ASK_NEIGHBOUR,
    };
    t!(wording, place = place, term = atlas.capital_term)
}

pub fn choices<'a>(atlas: &'a Atlas, question: &Question) -> [&'a str; CHOICES] {
    std::array::from_fn(|position| question.choice(atlas, position as u8).get())
}

pub fn view(state: &Stack) -> Value {
    let (atlas, question) = (state.atlas(), state.question());
    let code = |id| &atlas.place(id).code;
    let previous = state.answered().next_back().map(|(question, chosen)| {
        json!({
            "subject": code(question.subject),
            "right": chosen == question.right,
            "answer": question.choice(atlas, question.right).get(),
        })
    });
    json!({
        "phase": match state.phase() {
            Phase::Question => "question",
            Phase::Placing => "placing",
            Phase::Over(_) => "over",
        },
        "number": state.number(),
        "questions": state.questions().len(),
        "kind": question.kind,
        "subject": code(question.subject),
        "prompt": prompt(atlas, question.kind, atlas.place(question.subject).name.get()),
        "choices": choices(atlas, question),
        "answered": previous,
        "tower": state.tower().iter().copied().map(code).collect::<Vec<_>>(),
        "target": state.target(),
        "held": state.held().map(code),
        "steady": state.steady(),
        "ending": state.ending(),
    })
}

pub fn explain(state: &Stack) -> Explanation {
    let (height, right) = (state.tower().len() as u32, state.right_answers());
    let mut parts = vec![
        (t!(ANSWERS_PART, right = right, count = state.answered().count()), right * ANSWER_POINTS),
        (t!(BLOCKS_PART, height = height), height * BLOCK_POINTS),
    ];
    let headline = match state.ending() {
        Some(Ending::Won) => {
            parts.push((GOAL_PART.to_string(), GOAL_POINTS));
            t!(WON_IN, count = state.number())
        }
        Some(Ending::Toppled) => t!(TOPPLED_AT, height = height),
        Some(Ending::ToppedOut) | None => t!(REACHED, height = height, target = state.target()),
    };
    let parts = parts.into_iter().map(|(label, points)| (label, format!("+{points}"))).collect();
    Explanation { headline, parts }
}

//! From a request or a file to a round's setup.

mod file;
mod formats;
mod gallery;
pub(super) mod generate;
mod stencil;
#[cfg(test)]
mod tests;
mod trace;

use std::path::Path;

use super::rules::{Feedback, Puzzle, Setup};
use crate::games::{Checked, ContentError, Difficulty, Prepared, Request};
use crate::round::{Dice, MAX_LIMIT, Millis};
use crate::term::{catalogue, t, text};

catalogue! {
    BAD_FEEDBACK = "feedback must be none, clues or strict, not \"{value}\"",
        "feedback 값은 none, clues, strict 중 하나여야 합니다: \"{value}\"";
    NO_STRICT = "strict feedback needs a puzzle known to have one solution; use feedback=clues",
        "엄격 모드는 답이 하나로 확인된 퍼즐에서만 쓸 수 있습니다. feedback=clues를 쓰세요";
    SUMMARY = "\"{title}\", {width}×{height}: {solvable}",
        "\"{title}\", 가로 {width} 세로 {height}: {solvable}";
    SCORED_BY_LINES = "strict feedback is unavailable, and an unsolved grid scores by its lines",
        "엄격 모드를 쓸 수 없고, 다 풀지 못하면 맞춘 줄 수로 점수를 매깁니다";
}

pub const FEEDBACK_KEY: &str = "feedback";
const MILLIS_PER_CELL: Millis = 3000;
const MINUTE: Millis = 60_000;

pub fn generate(request: &Request) -> Result<Prepared<Setup>, ContentError> {
    let (side, mut dice) = (side(request), Dice::new(request.seed, 0));
    match generate::picture(side, &request.used_topics, &mut dice) {
        Some((puzzle, topic)) => Ok(Prepared { topic: Some(topic), ..prepare(puzzle, request)? }),
        None => prepare(generate::pattern(side, &mut dice), request),
    }
}

pub fn load(file: &Path, request: &Request) -> Result<Prepared<Setup>, ContentError> {
    prepare(file::read(file, side(request))?.puzzle, request)
}

pub fn check(file: &Path) -> Result<Checked, ContentError> {
    let file::Loaded { puzzle, solvable, mut warnings } =
        file::read(file, side(&Request::default()))?;
    let (size, (key, solvable)) = (puzzle.clues.size(), solvable.names());
    warnings.extend(puzzle.answer.only().is_none().then(|| SCORED_BY_LINES.to_string()));
    let (title, width, height) = (&puzzle.caption.en, size.width, size.height);
    Ok(Checked {
        message: t!(SUMMARY, title = title, width = width, height = height, solvable = solvable),
        warnings,
        fields: file::fields(&puzzle.clues, key),
    })
}

fn side(request: &Request) -> u8 {
    match request.difficulty.unwrap_or_default() {
        Difficulty::Easy => 5,
        Difficulty::Normal => 10,
        Difficulty::Hard => 15,
        Difficulty::Extreme => 20,
    }
}

fn prepare(puzzle: Puzzle, request: &Request) -> Result<Prepared<Setup>, ContentError> {
    let feedback = match request.option(FEEDBACK_KEY).map(str::to_lowercase).as_deref() {
        Some("none") => Feedback::None,
        Some("clues") | None => Feedback::Clues,
        Some("strict") if puzzle.answer.only().is_some() => Feedback::Strict,
        Some("strict") => return Err(ContentError::new(NO_STRICT)),
        Some(other) => return Err(ContentError::new(t!(BAD_FEEDBACK, value = text::clean(other)))),
    };
    let to_suit = (puzzle.clues.size().area() * MILLIS_PER_CELL).next_multiple_of(MINUTE);
    let limit = request.limit.unwrap_or(to_suit.min(MAX_LIMIT));
    Ok(Prepared { setup: Setup { puzzle, feedback }, limit: Some(limit), topic: None })
}

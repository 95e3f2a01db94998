//! A host's own file: a puzzle to be solved and judged, or a picture to be traced.

use std::path::Path;

use serde_json::{Map, Value};

use super::formats::{Draft, Format, Located};
use super::stencil::Stencil;
use super::trace;
use crate::art;
use crate::games::nonogram::rules::{Answer, Caption, Clues, Grid, MAX_NAME_CHARS, Puzzle, line};
use crate::games::nonogram::solver::{Verdict, judge};
use crate::games::{ContentError, read_text};
use crate::term::{Text, catalogue, t, text};

catalogue! {
    NO_PUZZLE = "this text is not a nonogram (.non, webpbn XML, Olšák .g or a Tatham ID)",
        "네모로직 퍼즐(.non, webpbn XML, Olšák .g, Tatham ID)이 아닌 텍스트입니다";
    EMPTY_FILE = "the file is empty", "파일이 비어 있습니다";
    FLAT_PICTURE = "the picture is one flat colour, so it has no shape to draw",
        "그림이 한 가지 색뿐이라 그릴 모양이 없습니다";
    NOTHING_TO_FILL = "every clue is empty, so there is nothing to fill",
        "모든 힌트가 비어 있어 칠할 칸이 없습니다";
    ROW = "row {number}", "{number}행";
    COLUMN = "column {number}", "{number}열";
    TOO_LONG = "no solution: the clue of {place} needs {span} cells, but there are {length}",
        "답이 없습니다: {place} 힌트에는 {span}칸이 필요한데 {length}칸뿐입니다";
    TOTALS_DIFFER = "no solution: the rows fill {rows:cell|cells} but the columns fill {columns}",
        "답이 없습니다: 행 힌트의 합은 {rows}인데 열 힌트의 합은 {columns}입니다";
    CONTRADICTED = "no solution: the clue of {place} contradicts those that cross it",
        "답이 없습니다: {place} 힌트가 교차하는 힌트들과 모순됩니다";
    NO_GRID_FITS = "no solution: the clues contradict each other",
        "답이 없습니다: 힌트들이 서로 모순됩니다";
    GOAL_SIZE = "the file's solution has {found:cell|cells}, but the grid has {cells}",
        "파일의 정답은 {found}칸인데 퍼즐은 {cells}칸입니다";
    GOAL_DIFFERS = "the file's solution does not fit the clue of {place}",
        "파일의 정답이 {place} 힌트와 맞지 않습니다";
    BY_LINES = "solvable line by line", "한 줄씩 풀 수 있음";
    BY_SEARCH = "one solution, but it needs guessing", "답은 하나지만 추측이 필요함";
    SEVERAL = "several solutions", "답이 여러 개";
    UNKNOWN = "needs guessing; the number of solutions is unknown",
        "추측이 필요하며 답의 개수는 알 수 없음";
}

/// A picture up to this size is taken for a puzzle drawn one pixel to a cell.
const PIXEL_ART_SIDE: u32 = 30;
/// Enough detail for any grid that a picture is traced into.
const TRACING_SIDE: u32 = 320;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solvable {
    Lines,
    Search,
    Several,
    Unknown,
}

impl Solvable {
    /// As in the `checked` event, and in words.
    pub fn names(self) -> (&'static str, Text) {
        match self {
            Self::Lines => ("lines", BY_LINES),
            Self::Search => ("search", BY_SEARCH),
            Self::Several => ("several", SEVERAL),
            Self::Unknown => ("unknown", UNKNOWN),
        }
    }
}

#[derive(Debug)]
pub struct Loaded {
    pub puzzle: Puzzle,
    pub solvable: Solvable,
    pub warnings: Vec<String>,
}

/// The fields of the `checked` event.
pub fn fields(clues: &Clues, solvable: &str) -> Map<String, Value> {
    let (width, height) = (clues.columns.len().into(), clues.rows.len().into());
    let fields = [("width", width), ("height", height), ("solvable", solvable.into())];
    fields.into_iter().map(|(key, value)| (key.into(), value)).collect()
}

/// `side` is the size that a picture is traced at.
pub fn read(file: &Path, side: u8) -> Result<Loaded, ContentError> {
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let stem = file.file_stem().unwrap_or_default().to_string_lossy().replace(['_', '-'], " ");
    let text = read_text(file);
    if let Ok(text) = &text
        && let Some(format) = Format::of(text)
    {
        return solve(format.read(text)?, &stem);
    }
    match art::read_picture(file) {
        Ok(picture) => from_picture(picture, side, &stem),
        Err(error) if art::EXTENSIONS.contains(&extension.as_str()) => Err(error.into()),
        Err(_) => match (text?, Format::of_extension(&extension)) {
            (text, _) if text.trim().is_empty() => Err(ContentError::new(EMPTY_FILE)),
            (text, Some(format)) => solve(format.read(&text)?, &stem),
            (_, None) => Err(ContentError::new(NO_PUZZLE)),
        },
    }
}

fn from_picture(picture: image::RgbaImage, side: u8, name: &str) -> Result<Loaded, ContentError> {
    let puzzle = if picture.width().max(picture.height()) <= PIXEL_ART_SIDE {
        trace::copy(&Stencil::of_pixel_art(picture))
    } else {
        trace::fit(&Stencil::of_picture(art::shrink_to(picture, TRACING_SIDE, TRACING_SIDE)), side)
    };
    let puzzle = puzzle.ok_or_else(|| ContentError::new(FLAT_PICTURE))?;
    let puzzle = Puzzle { caption: caption(name, ""), ..puzzle };
    Ok(Loaded { puzzle, solvable: Solvable::Lines, warnings: Vec::new() })
}

fn caption(title: &str, author: &str) -> Caption {
    let name = |name: &str| text::clean(name).trim().chars().take(MAX_NAME_CHARS).collect();
    // Authors often add an address, as in `Name <name@example.org>`.
    let author = author.split('<').next().unwrap_or(author);
    Caption { en: name(title), ko: name(title), author: name(author) }
}

pub fn solve(draft: Draft, file_name: &str) -> Result<Loaded, ContentError> {
    let file_lines: Vec<_> =
        draft.rows.iter().chain(&draft.columns).map(|clue| clue.line).collect();
    let [rows, columns] =
        [draft.rows, draft.columns].map(|side| side.into_iter().map(|clue| clue.value).collect());
    let clues = Clues { rows, columns };
    let (solvable, answer) = answer(&clues).map_err(|(line, cause)| ContentError {
        fields: fields(&clues, "none").into(),
        ..ContentError::at(file_lines[line], cause)
    })?;
    if clues.totals() == [0, 0] {
        return Err(ContentError::at(file_lines[0], NOTHING_TO_FILL));
    }
    let answer = match (answer, draft.goal.map(|goal| goal_grid(&clues, &goal)).transpose()?) {
        // Of several solutions, the author's is the picture.
        (Answer::Unknown | Answer::Example(_), Some(goal)) => Answer::Example(goal),
        (answer, _) => answer,
    };
    let title = if draft.title.trim().is_empty() { file_name } else { &draft.title };
    let puzzle = Puzzle { clues, answer, caption: caption(title, &draft.author), painting: None };
    Ok(Loaded { puzzle, solvable, warnings: draft.warnings })
}

/// Fails with the line of the grid to blame, and why there is no solution.
fn answer(clues: &Clues) -> Result<(Solvable, Answer), (usize, String)> {
    let size = clues.size();
    for number in size.lines() {
        let (span, length) = (line::span(clues.of(number)), size.length(number));
        if span > length.into() {
            let cause = t!(TOO_LONG, place = place(clues, number), span = span, length = length);
            return Err((number, cause));
        }
    }
    let [rows, columns] = clues.totals();
    if rows != columns {
        return Err((size.column(0), t!(TOTALS_DIFFER, rows = rows, columns = columns)));
    }
    Ok(match judge(clues) {
        Verdict::Lines(grid) => (Solvable::Lines, Answer::Only(grid)),
        Verdict::Search(grid) => (Solvable::Search, Answer::Only(grid)),
        Verdict::Several(grid) => (Solvable::Several, Answer::Example(grid)),
        Verdict::Unknown(grid) => {
            (Solvable::Unknown, grid.map_or(Answer::Unknown, Answer::Example))
        }
        Verdict::None(Some(line)) => {
            return Err((line, t!(CONTRADICTED, place = place(clues, line))));
        }
        Verdict::None(None) => return Err((0, NO_GRID_FITS.to_string())),
    })
}

fn goal_grid(clues: &Clues, goal: &Located<Vec<bool>>) -> Result<Grid, ContentError> {
    let (size, found) = (clues.size(), goal.value.len());
    if found != size.area() as usize {
        return Err(ContentError::at(goal.line, t!(GOAL_SIZE, found = found, cells = size.area())));
    }
    let width = usize::from(size.width);
    let grid = Grid::from_fn(size, |[x, y]| goal.value[usize::from(y) * width + usize::from(x)]);
    let drawn = grid.clues();
    match size.lines().find(|&line| drawn.of(line) != clues.of(line)) {
        Some(line) => {
            Err(ContentError::at(goal.line, t!(GOAL_DIFFERS, place = place(clues, line))))
        }
        None => Ok(grid),
    }
}

/// A line of the grid as people count them.
fn place(clues: &Clues, line: usize) -> String {
    match line.checked_sub(clues.rows.len()) {
        None => t!(ROW, number = line + 1),
        Some(column) => t!(COLUMN, number = column + 1),
    }
}

//! The puzzle files that people already have. Each format is read into a [`Draft`].

mod non;
mod olsak;
mod tatham;
#[cfg(test)]
mod tests;
mod webpbn;

use crate::games::ContentError;
use crate::games::nonogram::rules::MAX_SIDE;
use crate::term::{Text, catalogue, t, text};

catalogue! {
    ROWS = "rows", "행";
    COLUMNS = "columns", "열";
    NOT_A_CLUE = "\"{word}\" is not a clue number", "\"{word}\": 힌트 숫자가 아닙니다";
    TOO_LARGE = "the puzzle is larger than the limit of {max}×{max}",
        "퍼즐이 최대 크기인 {max}×{max}보다 큽니다";
    NO_CLUES = "there are no clues for the {side}; the file may be cut short",
        "{side} 힌트가 없습니다. 파일이 잘렸을 수 있습니다";
    GIVEN_TWICE = "the {side} are given twice", "{side} 힌트가 두 번 나옵니다";
    WRONG_COUNT = "expected {expected:clue|clues} for the {side}, but found {found}",
        "{side} 힌트는 {expected}줄이어야 하는데 {found}줄입니다";
    ONLY_THE_FIRST = "the file has {count} puzzles, and only the first is played",
        "파일에 퍼즐이 {count}개 있지만 첫 번째만 사용합니다";
    COLOUR = "colour puzzles are not supported, only black-and-white ones",
        "컬러 퍼즐은 지원하지 않습니다. 흑백 퍼즐만 풀 수 있습니다";
    TRIANGULAR = "triangular puzzles (triddlers) are not supported, only square cells",
        "삼각형 퍼즐은 지원하지 않습니다. 네모 칸 퍼즐만 풀 수 있습니다";
}

/// How much of a bad word an error repeats.
const QUOTED_COLUMNS: u16 = 24;

/// A value, and the line of the file that it is on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Located<T> {
    pub line: usize,
    pub value: T,
}

/// The clues of the rows or of the columns, from one to `MAX_SIDE` of them.
pub type Side = Vec<Located<Vec<u8>>>;

/// What a file says, before anything is solved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    pub rows: Side,
    pub columns: Side,
    /// The file's own solution, row by row.
    pub goal: Option<Located<Vec<bool>>>,
    pub title: String,
    pub author: String,
    /// What may not have been read as its writer meant.
    pub warnings: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Non,
    Webpbn,
    Olsak,
    Tatham,
}

impl Format {
    /// Goes by content alone, as `.txt` and `.xml` could hold anything.
    pub fn of(text: &str) -> Option<Self> {
        if text.trim_start().starts_with('<') {
            webpbn::is_recognised(text).then_some(Self::Webpbn)
        } else if olsak::is_recognised(text) {
            Some(Self::Olsak)
        } else if non::is_recognised(text) {
            Some(Self::Non)
        } else {
            tatham::is_recognised(text).then_some(Self::Tatham)
        }
    }

    /// For a file too damaged to recognise, whose extension says what it was meant to be.
    pub fn of_extension(extension: &str) -> Option<Self> {
        match extension {
            "non" => Some(Self::Non),
            "g" => Some(Self::Olsak),
            "xml" | "pbn" => Some(Self::Webpbn),
            _ => None,
        }
    }

    pub fn read(self, text: &str) -> Result<Draft, ContentError> {
        match self {
            Self::Non => non::read(text),
            Self::Webpbn => webpbn::read(text),
            Self::Olsak => olsak::read(text),
            Self::Tatham => tatham::read(text),
        }
    }
}

/// Trimmed lines, numbered from 1.
fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim))
}

fn last_line(text: &str) -> usize {
    text.lines().count().max(1)
}

fn quoted(word: &str) -> String {
    let start: String = word.chars().take(2 * usize::from(QUOTED_COLUMNS)).collect();
    text::fit(&text::clean(&start), QUOTED_COLUMNS)
}

/// The warning, if any, for a file with so many puzzles after its first.
fn passed_over(others: usize) -> Vec<String> {
    Vec::from_iter((others > 0).then(|| t!(ONLY_THE_FIRST, count = others + 1)))
}

fn not_a_clue(line: usize, word: &str) -> ContentError {
    ContentError::at(line, t!(NOT_A_CLUE, word = quoted(word)))
}

fn too_large(line: usize) -> ContentError {
    ContentError::at(line, t!(TOO_LARGE, max = MAX_SIDE))
}

fn no_clues(line: usize, side: Text) -> ContentError {
    ContentError::at(line, t!(NO_CLUES, side = side))
}

/// A count of cells: a size, or a number in a clue.
fn cell_count(line: usize, word: &str) -> Result<u8, ContentError> {
    if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(not_a_clue(line, word));
    }
    word.parse().ok().filter(|&count| count <= MAX_SIDE).ok_or_else(|| too_large(line))
}

/// Reads clues, and watches that all their numbers have one colour.
#[derive(Default)]
struct ClueReader<'a> {
    colour: Option<&'a str>,
}

impl<'a> ClueReader<'a> {
    fn number(&mut self, line: usize, word: &str, colour: &'a str) -> Result<u8, ContentError> {
        let number = cell_count(line, word)?;
        if number > 0 && !self.colour.get_or_insert(colour).eq_ignore_ascii_case(colour) {
            return Err(ContentError::at(line, COLOUR));
        }
        Ok(number)
    }

    /// Numbers between commas or spaces, each perhaps followed by one of the `colours`.
    fn clue(
        &mut self,
        line: usize,
        words: &'a str,
        colours: &[&str],
    ) -> Result<Located<Vec<u8>>, ContentError> {
        let mut value = Vec::new();
        let is_separator = |c: char| c == ',' || c.is_whitespace();
        for word in words.split(is_separator).filter(|word| !word.is_empty()) {
            let colour = word.trim_start_matches(|c: char| c.is_ascii_digit());
            let is_known = colour.is_empty() || colours.contains(&colour);
            if !is_known || colour == word {
                return Err(not_a_clue(line, word));
            }
            value.push(self.number(line, &word[..word.len() - colour.len()], colour)?);
        }
        value.retain(|&number| number > 0);
        Ok(Located { line, value })
    }
}

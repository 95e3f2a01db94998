//! What a game is asked for when a round is made, and how it answers.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use unicode_normalization::UnicodeNormalization;

use crate::round::Millis;
use crate::term::{catalogue, t};

catalogue! {
    AT_LINE = "line {line}: {cause}", "{line}번째 줄: {cause}";
    UNREADABLE = "cannot be read: {cause}", "읽을 수 없습니다: {cause}";
    TOO_LARGE = "larger than the limit of {mib} MiB", "{mib} MiB 제한보다 큽니다";
    NOT_TEXT = "not a text file", "텍스트 파일이 아닙니다";
    NEWER_FORMAT = "format version {version} needs a newer Madang",
        "형식 버전 {version:은/는} 더 새로운 마당이 필요합니다";
}

const MAX_TEXT_MIB: u64 = 4;
/// The version of every TOML content format. A file without a `version` key has version 1.
pub const CONTENT_VERSION: i64 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
    Extreme,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Extreme];

    /// As typed on the command line.
    pub fn name(self) -> &'static str {
        ["easy", "normal", "hard", "extreme"][self as usize]
    }
}

#[derive(Clone, Debug, Default)]
pub struct Request {
    pub seed: u64,
    /// `None` leaves it to the file, or to the default.
    pub difficulty: Option<Difficulty>,
    /// A time limit that overrides the game's or the file's own.
    pub limit: Option<Millis>,
    /// `--option` values, those of other games included. The game checks its own.
    pub options: BTreeMap<String, String>,
    /// Played alone, not in a room.
    pub solo: bool,
    /// The topics of the evening's earlier rounds.
    pub used_topics: Vec<String>,
}

impl Request {
    pub fn option(&self, key: &str) -> Option<&str> {
        self.options.get(key).map(String::as_str)
    }
}

/// A round that is ready to be played.
#[derive(Clone, Debug)]
pub struct Prepared<S> {
    pub setup: S,
    /// The request's limit if it has one. A room's round always has a limit.
    pub limit: Option<Millis>,
    /// What should not come up again in this evening, in at most 64 bytes.
    pub topic: Option<String>,
}

/// What `madang check` says of a usable file.
#[derive(Clone, Debug, Default)]
pub struct Checked {
    /// What the file is, in one line.
    pub message: String,
    pub warnings: Vec<String>,
    /// The game's own fields of the `checked` event.
    pub fields: serde_json::Map<String, serde_json::Value>,
}

/// Why a file or an option cannot be used, in the player's language. The caller names the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ContentError {
    /// From 1.
    pub line: Option<usize>,
    pub cause: String,
    /// The game's own fields of the `checked` event, as far as they are known.
    pub fields: Box<serde_json::Map<String, serde_json::Value>>,
}

impl ContentError {
    pub fn new(cause: impl ToString) -> Self {
        Self { cause: cause.to_string(), ..Self::default() }
    }

    pub fn at(line: usize, cause: impl ToString) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    /// An error at a byte offset into `text`.
    pub fn at_offset(text: &str, offset: usize, cause: impl ToString) -> Self {
        Self::at(text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1, cause)
    }
}

impl fmt::Display for ContentError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => f.write_str(&t!(AT_LINE, line = line, cause = self.cause)),
            None => f.write_str(&self.cause),
        }
    }
}

impl From<std::io::Error> for ContentError {
    fn from(error: std::io::Error) -> Self {
        Self::new(t!(UNREADABLE, cause = error))
    }
}

/// A text file as people save them (UTF-8, UTF-16 with a BOM, CP949 or Windows-1252, with any
/// line ending), composed and with `\n` line endings.
pub fn read_text(file: &Path) -> Result<String, ContentError> {
    let mut bytes = Vec::new();
    File::open(file)?.take((MAX_TEXT_MIB << 20) + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_TEXT_MIB << 20 {
        return Err(ContentError::new(t!(TOO_LARGE, mib = MAX_TEXT_MIB)));
    }
    let text = decode_text(&bytes);
    if text.contains('\0') {
        return Err(ContentError::new(NOT_TEXT));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n").nfc().collect())
}

fn decode_text(bytes: &[u8]) -> String {
    // `decode` lets a byte order mark override the encoding.
    let (text, encoding, malformed) = encoding_rs::UTF_8.decode(bytes);
    if !malformed || encoding != encoding_rs::UTF_8 {
        return text.into_owned();
    }
    // An accented letter and the one after it often spell a rare syllable in CP949, but Korean
    // text has syllables side by side.
    let (korean, _, malformed) = encoding_rs::EUC_KR.decode(bytes);
    let is_hangul = |c| ('가'..='힣').contains(&c);
    let paired =
        korean.chars().zip(korean.chars().skip(1)).any(|(a, b)| is_hangul(a) && is_hangul(b));
    if paired && !malformed { korean } else { encoding_rs::WINDOWS_1252.decode(bytes).0 }
        .into_owned()
}

/// Parses a TOML content file's text, and refuses a newer `version`. `T` must allow the keys
/// `game` and `version`.
pub fn read_toml<T: DeserializeOwned>(text: &str) -> Result<T, ContentError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: Option<i64>,
    }
    let located = |error: toml::de::Error| match error.span() {
        Some(span) => ContentError::at_offset(text, span.start, error.message()),
        None => ContentError::new(error.message()),
    };
    match toml::from_str::<Versioned>(text).map_err(located)?.version {
        Some(version) if version > CONTENT_VERSION => {
            Err(ContentError::new(t!(NEWER_FORMAT, version = version)))
        }
        _ => toml::from_str(text).map_err(located),
    }
}

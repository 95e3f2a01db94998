//! Finding out which game each file in a host's folder is for.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use super::{ALL, AnyGame, ContentError, read_text, read_toml};
use crate::term::{catalogue, t};

catalogue! {
    NO_GAME_KEY = "needs a line such as game = \"{example}\"",
        "game = \"{example}\" 같은 줄이 필요합니다";
    UNKNOWN_GAME = "there is no game called \"{name}\"; the games are {games}",
        "\"{name}\" 게임은 없습니다. 게임 목록: {games}";
    UNKNOWN_KIND = "no game reads this kind of file; they read {extensions}",
        "이 종류의 파일을 읽는 게임이 없습니다. 읽을 수 있는 종류: {extensions}";
    TOO_MANY_FILES = "has more than {limit} files", "파일이 {limit}개보다 많습니다";
    NOT_A_FILE = "not a file or a folder", "파일이나 폴더가 아닙니다";
}

const MAX_FILES: usize = 10_000;
/// Also ends a loop of links.
const MAX_DEPTH: usize = 6;

pub struct Item {
    pub path: PathBuf,
    /// The games that can read it, of which there is at least one.
    pub games: Result<Vec<&'static dyn AnyGame>, ContentError>,
}

/// The content at `path`, in name order. A folder's hidden files, files of no known kind and
/// files that another one uses are left out.
pub fn scan(path: &Path) -> Result<Vec<Item>, ContentError> {
    let kind = fs::metadata(path)?;
    if kind.is_file() {
        let games = readers(path).unwrap_or_else(|| Err(unknown_kind()));
        return Ok(vec![Item { path: path.into(), games }]);
    }
    if !kind.is_dir() {
        return Err(ContentError::new(NOT_A_FILE));
    }
    let (mut items, mut budget) = (Vec::new(), MAX_FILES);
    walk(path, MAX_DEPTH, &mut budget, &mut items)?;
    let used: BTreeSet<_> = (items.iter())
        .flat_map(|item| {
            item.games.iter().flatten().flat_map(|game| game.files_used_by(&item.path))
        })
        .map(|companion| spelling_free(&companion))
        .collect();
    items.retain(|item| used.is_empty() || !used.contains(&spelling_free(&item.path)));
    items.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(items)
}

pub fn unknown_game(name: &str) -> String {
    let names: Vec<_> = ALL.iter().map(|game| game.info().name).collect();
    t!(UNKNOWN_GAME, name = name, games = names.join(", "))
}

fn walk(
    folder: &Path,
    depth: usize,
    budget: &mut usize,
    items: &mut Vec<Item>,
) -> Result<(), ContentError> {
    for entry in fs::read_dir(folder)? {
        let too_many = || ContentError::new(t!(TOO_MANY_FILES, limit = MAX_FILES));
        *budget = budget.checked_sub(1).ok_or_else(too_many)?;
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name());
        // Besides hidden files: what macOS adds to archives, and Office's lock files.
        if [".", "__MACOSX", "~$"].iter().any(|mark| name.to_string_lossy().starts_with(mark)) {
            continue;
        }
        if path.is_dir() && depth > 0 {
            match walk(&path, depth - 1, budget, items) {
                Err(error) if *budget > 0 => items.push(Item { path, games: Err(error) }),
                other => other?,
            }
        } else if let Some(games) = path.is_file().then(|| readers(&path)).flatten() {
            items.push(Item { path, games });
        }
    }
    Ok(())
}

/// `None` for a kind of file that no game reads.
fn readers(file: &Path) -> Option<Result<Vec<&'static dyn AnyGame>, ContentError>> {
    let extension = file.extension()?.to_str()?.to_ascii_lowercase();
    if extension == "toml" {
        return Some(named_game(file).map(|game| vec![game]));
    }
    let reads = |game: &&dyn AnyGame| game.info().extensions.contains(&extension.as_str());
    let games: Vec<_> = ALL.iter().copied().filter(reads).collect();
    (!games.is_empty()).then_some(Ok(games))
}

fn named_game(file: &Path) -> Result<&'static dyn AnyGame, ContentError> {
    #[derive(Deserialize)]
    struct Named {
        #[serde(alias = "Game", alias = "GAME")]
        game: Option<toml::Spanned<String>>,
    }
    let text = read_text(file)?;
    let Some(name) = read_toml::<Named>(&text)?.game else {
        return Err(ContentError::new(t!(NO_GAME_KEY, example = ALL[0].info().name)));
    };
    super::by_name(name.get_ref().trim()).ok_or_else(|| {
        ContentError::at_offset(&text, name.span().start, unknown_game(name.get_ref()))
    })
}

fn unknown_kind() -> ContentError {
    let known = ALL.iter().flat_map(|game| game.info().extensions).chain(&["toml"]);
    let extensions: Vec<_> = known.copied().collect::<BTreeSet<_>>().into_iter().collect();
    ContentError::new(t!(UNKNOWN_KIND, extensions = extensions.join(", ")))
}

/// Equal for two ways to write one file's name.
fn spelling_free(path: &Path) -> String {
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    path.to_string_lossy().to_lowercase().nfc().collect()
}

//! `madang check`.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::{Format, say};
use crate::app::{Failure, json};
use crate::games::shelf::{self, Item};
use crate::games::{AnyGame, Checked, ContentError};
use crate::term::{catalogue, t};

catalogue! {
    EMPTY_FOLDER = "has no file that a game can read", "게임이 읽을 수 있는 파일이 없습니다";
    WARNING = "warning: {text}", "주의: {text}";
    SOME_BAD = "{bad} of {all:file|files} cannot be used", "파일 {all}개 중 {bad}개를 쓸 수 없습니다";
}

/// A file that several games can read is checked for `preferred` if that is one of them.
pub fn check(
    paths: &[PathBuf],
    preferred: Option<&dyn AnyGame>,
    format: Format,
) -> Result<(), Failure> {
    let (mut all, mut bad) = (0, 0);
    for path in paths {
        let whole = |error| vec![Item { path: path.clone(), games: Err(error) }];
        let items = match shelf::scan(path) {
            Ok(items) if items.is_empty() => whole(ContentError::new(EMPTY_FOLDER)),
            scanned => scanned.unwrap_or_else(whole),
        };
        for Item { path, games } in items {
            let game =
                games.map(|games| preferred.filter(|it| games.contains(it)).unwrap_or(games[0]));
            let name = game.as_ref().ok().map(|game| game.info().name);
            let checked = game.and_then(|game| game.check_file(&path));
            (all, bad) = (all + 1, bad + u32::from(checked.is_err()));
            tell(&path, name, checked, format)?;
        }
    }
    if bad == 0 { Ok(()) } else { Err(Failure::new(t!(SOME_BAD, bad = bad, all = all))) }
}

fn tell(
    path: &Path,
    game: Option<&str>,
    checked: Result<Checked, ContentError>,
    format: Format,
) -> Result<(), Failure> {
    let ok = checked.is_ok();
    let Checked { mut message, warnings, fields } = checked.unwrap_or_else(|error| Checked {
        message: error.to_string(),
        warnings: Vec::new(),
        fields: *error.fields,
    });
    for warning in &warnings {
        message += &format!("; {}", t!(WARNING, text = warning));
    }
    if format == Format::Text {
        let mark = if !ok {
            '✗'
        } else if warnings.is_empty() {
            '✓'
        } else {
            '!'
        };
        let game = game.map(|game| format!(" ({game})")).unwrap_or_default();
        return say(&format!("{mark} {}{game}: {message}", path.display()));
    }
    let path = path.to_string_lossy();
    let mut event =
        json!({ "path": path, "game": game, "ok": ok, "message": message, "warnings": warnings });
    fields.into_iter().for_each(|(key, value)| event[key] = value);
    json::emit("checked", event)
}

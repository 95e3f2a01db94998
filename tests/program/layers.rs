//! Imports run one way, as `docs/architecture.md` says.

use std::fs;
use std::path::Path;

const LAYERS: [(&str, &[&str]); 8] = [
    ("round", &[]),
    ("term", &[]),
    ("art", &[]),
    ("room", &["round"]),
    ("net", &["room", "round"]),
    ("store", &["round"]),
    ("games", &["round", "term", "art"]),
    ("app", &["round", "room", "net", "store", "term", "games"]),
];
const GAMES: [&str; 4] = ["states", "pinhole", "nonogram", "blocks"];
const IMPURE: [&str; 9] = [
    "tokio",
    "ratatui",
    "crossterm",
    "std::fs",
    "Instant::now",
    "SystemTime",
    "HashMap",
    "crate::term",
    "crate::art",
];

/// What a file, named from `src/`, uses that it may not.
fn trespasses(file: &str, source: &str) -> Vec<String> {
    let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let layer = file.split('/').next().unwrap();
    let mut banned = Vec::new();
    if let Some((_, allowed)) = LAYERS.iter().find(|(name, _)| *name == layer) {
        let others = LAYERS.iter().map(|(name, _)| *name).chain(["cli"]);
        banned.extend(
            others
                .filter(|other| *other != layer && !allowed.contains(other))
                .map(|other| format!("crate::{other}")),
        );
    }
    let foreign = GAMES.iter().filter(|game| !file.starts_with(&format!("games/{game}/")));
    banned.extend(foreign.map(|game| format!("games::{game}")));
    if ["round", "room"].contains(&layer) || (layer == "games" && file.contains("/rules")) {
        banned.extend(IMPURE.map(String::from));
    }
    banned.retain(|name| code.contains(name));
    banned
}

fn sources(folder: &Path, found: &mut Vec<(String, String)>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.strip_prefix("src").unwrap().to_string_lossy().replace('\\', "/");
        if name.contains("test") || name.contains("bench") {
            continue;
        } else if path.is_dir() {
            sources(&path, found);
        } else if name.ends_with(".rs") {
            found.push((name, fs::read_to_string(path).unwrap()));
        }
    }
}

#[test]
fn every_module_uses_only_what_it_may() {
    let mut files = Vec::new();
    sources(Path::new("src"), &mut files);
    assert!(files.len() > 100);
    let found = files.iter().map(|(name, source)| (name, trespasses(name, source)));
    assert_eq!(found.filter(|(_, used)| !used.is_empty()).collect::<Vec<_>>(), []);
}

#[test]
fn a_trespass_is_noticed() {
    assert_eq!(trespasses("store/x.rs", "use crate::room::View;"), ["crate::room"]);
    assert_eq!(trespasses("games/blocks/rules/x.rs", "use crate::term::Rgb;"), ["crate::term"]);
    assert_eq!(trespasses("app/x.rs", "use crate::games::blocks;"), ["games::blocks"]);
}

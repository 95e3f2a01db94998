//! What a player chose last time, in a file that they may also edit.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::file::{self, Outlast};
use super::{Result, StoreError};

const FILE: &str = "settings.toml";
const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub name: Option<String>,
    pub lang: Option<String>,
    pub reduced_motion: bool,
    pub colours: Option<String>,
    /// The games whose how-to-play has been shown.
    pub learnt_games: Vec<String>,
    pub recent_rooms: Vec<RecentRoom>,
    /// The last evening that this player hosted.
    pub plan: Option<toml::Table>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RecentRoom {
    pub name: String,
    pub address: String,
}

impl Settings {
    /// The defaults, if there is no file.
    pub fn load(dir: &Path) -> Result<Self> {
        let path = dir.join(FILE);
        let Some(bytes) = file::read(&path)? else { return Ok(Self::default()) };
        // Honours a byte order mark, which some editors add.
        let (text, _, garbled) = encoding_rs::UTF_8.decode(&bytes);
        if garbled {
            return Err(StoreError::damaged(&path, "it is not UTF-8 text"));
        }
        let explain = |error: toml::de::Error| {
            let before = error.span().and_then(|span| text.get(..span.start));
            let line = before.map(|text| format!("line {}: ", text.split('\n').count()));
            let detail = line.unwrap_or_default() + error.to_string().lines().last().unwrap_or("");
            StoreError::damaged(&path, detail)
        };
        let mut table: toml::Table = toml::from_str(&text).map_err(explain)?;
        match table.remove("version").map_or(Ok(VERSION), toml::Value::try_into) {
            Ok(VERSION) => table.try_into().map_err(|error: toml::de::Error| {
                StoreError::damaged(&path, error.to_string().trim().replace('\n', " "))
            }),
            Ok(version) if version > VERSION => Err(StoreError::Newer { path, version }),
            _ => Err(StoreError::damaged(&path, "`version` must be a number from 1")),
        }
    }

    /// Replaces the file, unless it is one that this build cannot read.
    pub fn save(&self, dir: &Path) -> Result<()> {
        Self::load(dir)?;
        let path = dir.join(FILE);
        let body = toml::to_string(self).map_err(std::io::Error::other);
        let text = format!("version = {VERSION}\n{}", body.map_err(StoreError::io(&path))?);
        file::create_private_dir(dir)?;
        file::replace(&path, text.as_bytes(), Outlast::PowerCut).map(drop)
    }
}

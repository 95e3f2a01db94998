use std::fs;

use tempfile::tempdir;

use super::*;

#[test]
fn settings_start_as_defaults_and_are_remembered() {
    let dir = tempdir().unwrap();
    let dir = dir.path().join("new");
    assert_eq!(Settings::load(&dir).unwrap(), Settings::default());
    let settings = Settings {
        name: Some("민지 \"M\"".into()),
        lang: Some("ko".into()),
        reduced_motion: true,
        colours: None,
        learnt_games: vec!["a".into()],
        recent_rooms: vec![RecentRoom { name: "Den".into(), address: "den.local".into() }],
        plan: Some(toml::toml! { rounds = 3 [options] hard = true }),
    };
    settings.save(&dir).unwrap();
    assert_eq!(Settings::load(&dir).unwrap(), settings);
}

#[test]
fn a_file_from_an_editor_is_read() {
    let dir = tempdir().unwrap();
    let text = "\u{feff}name = \"민지\"\r\n\r\n";
    let wide = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes().to_vec(), wide] {
        fs::write(dir.path().join("settings.toml"), bytes).unwrap();
        assert_eq!(Settings::load(dir.path()).unwrap().name.as_deref(), Some("민지"));
    }
}

#[test]
fn a_newer_or_damaged_file_is_explained_and_kept() {
    let dir = tempdir().unwrap();
    let path = dir.path().join("settings.toml");
    for (text, cause) in [
        ("version = 2\nhat = 1", "newer"),
        ("version = 1\nname = ", "line 2"),
        ("nmae = 'Ann'", "nmae"),
        ("reduced_motion = 'yes'", "reduced_motion"),
        ("version = 'one'", "version"),
    ] {
        fs::write(&path, text).unwrap();
        let message = Settings::default().save(dir.path()).unwrap_err().to_string();
        assert!(message.contains("settings.toml") && message.contains(cause), "{message}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

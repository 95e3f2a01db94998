//! The commands that need no terminal.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn events(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn kinds(&self) -> Vec<String> {
        self.events().iter().map(|event| event["event"].as_str().unwrap().into()).collect()
    }
}

fn command(dir: &TempDir, arguments: &str) -> Command {
    let mut madang = Command::new(env!("CARGO_BIN_EXE_madang"));
    madang.current_dir(dir).args(arguments.split_whitespace());
    madang
        .args(["--data-dir", "data", "--listen", "127.0.0.1:0", "--no-discovery"])
        .env("MADANG_LANG", "en");
    madang.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    madang
}

pub fn run(dir: &TempDir, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command(dir, arguments).spawn().unwrap();
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

#[test]
fn every_game_plays_alone_into_a_record_that_verifies() {
    let dir = TempDir::new().unwrap();
    let moves = [
        ("states", json!({ "answer": 0 })),
        ("pinhole", json!({ "open": [5000, 5000] })),
        ("nonogram", json!({ "fill": [[0, 0], [1, 0]] })),
        ("blocks", json!({ "wait": 50 })),
        ("sumdrop", json!({ "drop": 0 })),
    ];
    for (game, line) in moves {
        let played = run(
            &dir,
            &format!("play {game} --seed 4 --json --record r"),
            format!("{{\"wait\":1500}}\n{line}\n"),
        );
        assert_eq!(played.kinds(), ["round", "view", "view", "view", "result"], "{}", played.out);
        let events = played.events();
        let version = if game == "pinhole" { 2 } else { 1 };
        assert_eq!(events[0]["rules"], format!("{game}-v{version}"));
        let verified = run(&dir, "verify r --json", "");
        let result = &verified.events()[0]["results"][0];
        assert_eq!((verified.code, &result["status"]), (0, &json!("verified")));
        assert_eq!(
            (&result["score"], &result["time_ms"]),
            (&events[4]["score"], &events[4]["time_ms"])
        );
        assert_eq!(run(&dir, "replay r --json", "").kinds(), ["round", "view", "standings"]);
    }
    assert!(!dir.path().join("data").exists(), "nothing is stored");
}

#[test]
fn a_line_that_is_no_legal_move_is_rejected_and_changes_nothing() {
    let dir = TempDir::new().unwrap();
    let long = "x".repeat(3 << 20);
    let bad: [&[u8]; 7] = [
        b"\"stack\"",
        b"{\"answer\":4}",
        b"{",
        b"",
        b"\xff\xfe",
        b"{\"wait\":-1}",
        long.as_bytes(),
    ];
    let input = [&bad.join(&b'\n')[..], b"\n\xef\xbb\xbf{\"wait\":0}\r\n"].concat();
    let played = run(&dir, "play states --seed 1 --json", input);
    let events = played.events();
    assert_eq!(played.kinds()[2..9], ["rejected"; 7]);
    assert_eq!(events[1], events[9]);
}

#[test]
fn a_daily_is_the_same_all_day_and_another_the_next() {
    let dir = TempDir::new().unwrap();
    let round =
        |date| run(&dir, &format!("play nonogram --daily {date} --json"), "").events()[1].clone();
    assert_eq!(round("2027-03-01"), round("2027-03-01"));
    assert_ne!(round("2027-03-01"), round("2027-03-02"));
}

#[test]
fn a_damaged_newer_or_missing_record_fails_with_its_cause() {
    let dir = TempDir::new().unwrap();
    run(&dir, "play states --json --record r", "");
    let whole = fs::read(dir.path().join("r")).unwrap();
    let edited = |at: usize| [&whole[..at], &[whole[at] ^ 2], &whole[at + 1..]].concat();
    let cases = [
        (edited(200), "damaged"),
        (whole[..99].to_vec(), "damaged"),
        (edited(9), "newer"),
        (Vec::new(), "not a Madang"),
    ];
    for (bytes, cause) in cases {
        fs::write(dir.path().join("bad"), &bytes).unwrap();
        let ran = run(&dir, "verify bad", "");
        assert!(
            ran.code == 1 && ran.err.contains("bad: ") && ran.err.contains(cause),
            "{}",
            ran.err
        );
        assert_eq!(fs::read(dir.path().join("bad")).unwrap(), bytes);
    }
    let missing = run(&dir, "verify nowhere --json", "");
    assert_eq!((missing.code, missing.kinds()), (1, vec!["error".into()]));
}

#[test]
fn wrong_usage_exits_with_2_and_other_failures_with_1() {
    let dir = TempDir::new().unwrap();
    let cases = [
        ("play chess", 2, "chess"),
        ("play states --json --option colour=red", 2, "colour"),
        ("play states --json --option target=0", 2, "target"),
        ("play states --seed 1 --daily", 2, "--daily"),
        ("play states --daily 2027-02-30", 2, "2027-02-30"),
        ("host --players 65", 2, "65"),
        ("host --name abcdefghijklmnopqrstuvwxy", 2, "24"),
        ("host --content nowhere", 1, "nowhere"),
        ("play states --json --record no/such/r", 1, "no/such/r"),
        ("play states", 1, "needs a terminal"),
        ("host", 1, "needs a terminal"),
        ("host --lang ko", 1, "터미널"),
    ];
    for (arguments, code, named) in cases {
        let ran = run(&dir, arguments, "");
        let said = ran.out + &ran.err;
        assert!(
            ran.code == code && said.contains(named) && !said.contains('\x1b'),
            "{arguments}: {said}"
        );
    }
}

#[test]
fn check_tells_of_each_file_in_a_mixed_folder() {
    let dir = TempDir::new().unwrap();
    fs::create_dir(dir.path().join("mine")).unwrap();
    let files = [
        ("a.NON", "width 2\nheight 1\nrows\n2\ncolumns\n1\n1\n"),
        ("b.toml", "\u{feff}game = \"blocks\"\r\nmap = \"\"\"\r\n.s.\r\n###\r\n\"\"\"\r\n"),
        ("c.toml", "\n\ngame = \"chess\"\n"),
        ("d.toml", "game = \"blocks\"\nversion = 2\n"),
        (".DS_Store", "stray"),
        ("notes.docx", "stray"),
    ];
    files
        .iter()
        .for_each(|(name, text)| fs::write(dir.path().join("mine").join(name), text).unwrap());
    let checked = run(&dir, "check mine --json", "");
    let events = checked.events();
    let verdicts: Vec<_> =
        events[..4].iter().map(|event| (event["game"].as_str(), event["ok"] == true)).collect();
    assert_eq!(
        verdicts,
        [(Some("nonogram"), true), (Some("blocks"), true), (None, false), (None, false)]
    );
    assert!(events[2]["message"].as_str().unwrap().starts_with("line 3"));
    assert!(events[3]["message"].as_str().unwrap().contains("newer"));
    assert_eq!((checked.code, &events[4]["event"]), (1, &json!("error")));
}

#[test]
fn a_hosted_round_is_in_the_scores_and_exports_to_a_record() {
    let dir = TempDir::new().unwrap();
    let hosted = run(&dir, "host --json --players 2 --bots 1 --seconds 1 --name =1+민준", "");
    assert_eq!(hosted.code, 0, "{}", hosted.out);
    let evening = &run(&dir, "scores --json", "").events()[0];
    assert_eq!(evening["totals"].as_array().unwrap().len(), 2);
    let csv = run(&dir, "scores --csv", "").out;
    assert!(
        csv.starts_with('\u{feff}') && csv.contains("'=1+민준") && csv.lines().count() == 3,
        "{csv}"
    );

    let id = evening["rounds"][0]["id"].as_str().unwrap();
    assert!(run(&dir, "scores", "").out.contains(id));
    assert_eq!(run(&dir, &format!("export {id} r"), "").code, 0);
    assert_eq!(run(&dir, &format!("export {id} r"), "").code, 1, "nothing is overwritten");
    fs::remove_dir_all(dir.path().join("data")).unwrap();
    assert_eq!(
        run(&dir, "verify r --json", "").events()[0]["results"],
        evening["rounds"][0]["results"]
    );
}

#[test]
fn the_party_goes_on_when_the_data_folder_cannot_be_used() {
    let dir = TempDir::new().unwrap();
    fs::write(dir.path().join("data"), "a file").unwrap();
    let hosted = run(&dir, "host --json --players 1 --seconds 1", "");
    let kinds = hosted.kinds();
    assert!(
        hosted.code == 0
            && kinds.contains(&"warning".into())
            && kinds.contains(&"standings".into())
    );
    assert_eq!(fs::read(dir.path().join("data")).unwrap(), b"a file");
}

#[test]
fn a_closed_pipe_ends_the_process_quietly() {
    let dir = TempDir::new().unwrap();
    for arguments in ["rules", "man", "completions bash", "host --json", "play states --json"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output =
            command(&dir, arguments).stdout(writer).spawn().unwrap().wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    }
}

#[test]
fn the_rules_the_completions_and_the_manual_name_everything() {
    let dir = TempDir::new().unwrap();
    let rules = run(&dir, "rules", "").out;
    for word in [
        "states-v1",
        "pinhole-v1",
        "nonogram-v1",
        "blocks-v1",
        "atlas",
        "feedback",
        "sandbox",
        "Twemoji",
    ] {
        assert!(rules.contains(word), "{word}");
    }
    assert!(run(&dir, "completions zsh", "").out.contains("--passphrase"));
    assert!(run(&dir, "man", "").out.contains("passphrase"));
}

#[test]
fn the_help_and_the_manual_page_are_translated() {
    let dir = TempDir::new().unwrap();
    for arguments in ["--lang ko --help", "host --help --lang ko", "man --lang ko"] {
        let out = run(&dir, arguments, "").out;
        assert!(out.contains("사용법") && out.contains("저장된 이름"), "{out}");
        for english in ["Usage", "Options", ".SH OPTIONS", "Print", "possible values", "default"] {
            assert!(!out.contains(english), "{english} in {out}");
        }
    }
    assert!(run(&dir, "host --help --lang en", "").out.contains("Usage: madang host"));
}

#[test]
fn the_help_of_template_has_its_arguments_in_order_and_only_games_with_a_sheet() {
    let out = run(&TempDir::new().unwrap(), "template --help --lang en", "").out;
    let arguments: Vec<_> = out.lines().map(str::trim).filter(|it| it.starts_with('<')).collect();
    assert_eq!(arguments[0], "<GAME>  quiz or states", "{out}");
    assert!(arguments[1].starts_with("<FILE>"), "{out}");
}

#[test]
fn the_log_tells_the_evening_and_none_of_its_secrets() {
    let dir = TempDir::new().unwrap();
    image::RgbImage::new(32, 18).save(dir.path().join("axolotl.png")).unwrap();
    let host = "host --json --bot --bots 1 --players 2 --seconds 1 --content axolotl.png --passphrase sesame";
    run(&dir, &format!("{host} --log evening.log"), "");
    let log = std::fs::read_to_string(dir.path().join("evening.log")).unwrap();
    assert!(log.contains("a round begins") && log.contains("a round is counted"), "{log}");
    assert!(!log.contains("sesame") && !log.contains("axolotl"), "{log}");
    assert!(run(&dir, "rules --log no/such/folder", "").err.contains("no/such/folder"));
}

#[test]
fn a_closed_pipe_does_not_turn_a_refusal_into_success() {
    let dir = TempDir::new().unwrap();
    fs::write(dir.path().join("bad.non"), "no puzzle").unwrap();
    for arguments in ["check bad.non", "check bad.non --json"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let status = command(&dir, arguments).stdout(writer).status().unwrap();
        assert_eq!(status.code(), Some(1), "{arguments}");
    }
}

#[test]
fn damaged_settings_are_named_when_playing_alone() {
    let dir = TempDir::new().unwrap();
    fs::create_dir(dir.path().join("data")).unwrap();
    fs::write(dir.path().join("data/settings.toml"), "version = [").unwrap();
    let first = run(&dir, "play states --json", "").events().remove(0);
    assert!(
        first["event"] == "warning" && first["message"].as_str().unwrap().contains("settings.toml")
    );
}

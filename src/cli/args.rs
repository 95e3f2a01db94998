//! The commands and flags.

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::builder::{
    FalseyValueParser, PathBufValueParser, PossibleValuesParser, TypedValueParser,
};
use clap::{Args, Parser, Subcommand, value_parser};
use jiff::civil::Date;

use crate::app::player_name;
use crate::games::{self, Difficulty, Preset};
use crate::net::{PublicUrl, PublicUrlError};
use crate::peer::{MAX_MINUTES, MAX_SECONDS};
use crate::room::{MAX_ROUNDS, MAX_TEAMS};
use crate::round::MAX_PLAYERS;
use crate::term::Depth;
use crate::text::{Lang, Text, t};

#[derive(Parser)]
#[command(name = "madang", version, about = Text("help-about").get(), long_about = Text("help-long-about").get())]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(about = Text("help-host").get())]
    Host(Host),
    #[command(about = Text("help-join").get())]
    Join {
        #[arg(help = Text("help-join-address").get())]
        address: Option<String>,
        #[command(flatten)]
        seat: Seat,
    },
    #[command(about = Text("help-play").get())]
    Play {
        #[arg(help = Text("help-play-game").get())]
        #[arg(value_parser = game(), ignore_case = true)]
        game: String,
        #[arg(help = Text("help-play-daily").get())]
        #[arg(long, value_name = "YYYY-MM-DD", conflicts_with = "seed")]
        daily: Option<Option<Date>>,
        #[command(flatten)]
        rounds: Rounds,
        #[arg(help = Text("help-play-record").get())]
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    #[command(about = Text("help-scores").get())]
    Scores {
        #[arg(help = Text("help-scores-csv").get())]
        #[arg(long, conflicts_with = "json")]
        csv: bool,
    },
    #[command(about = Text("help-replay").get())]
    Replay {
        #[arg(help = Text("help-replay-record").get())]
        record: PathBuf,
    },
    #[command(about = Text("help-verify").get())]
    Verify {
        #[arg(help = Text("help-replay-record").get())]
        record: PathBuf,
    },
    #[command(about = Text("help-export").get())]
    Export {
        #[arg(help = Text("help-export-record").get())]
        record: PathBuf,
        #[arg(help = Text("help-export-file").get())]
        file: PathBuf,
    },
    #[command(about = Text("help-report").get(), allow_missing_positional = true)]
    Report {
        #[arg(help = Text("help-report-evening").get())]
        evening: Option<String>,
        #[arg(help = Text("help-report-file").get())]
        file: PathBuf,
    },
    #[command(about = Text("help-check").get())]
    Check {
        #[arg(help = Text("help-check-paths").get())]
        #[arg(required = true, value_name = "PATH", value_parser = path())]
        paths: Vec<PathBuf>,
        #[arg(help = Text("help-check-game").get())]
        #[arg(long, value_parser = game(), ignore_case = true)]
        game: Option<String>,
    },
    #[command(about = Text("help-template").get())]
    Template {
        #[arg(help = Text("help-template-game").get())]
        #[arg(value_parser = game(), ignore_case = true, hide_possible_values = true)]
        game: String,
        #[arg(help = Text("help-template-file").get())]
        file: PathBuf,
    },
    #[command(about = Text("help-rules").get())]
    Rules,
    #[command(about = Text("help-completions").get())]
    Completions {
        #[arg(help = Text("help-completions-shell").get())]
        shell: clap_complete::Shell,
    },
    #[command(about = Text("help-man").get())]
    Man,
}

#[derive(Args)]
pub struct Host {
    #[arg(help = Text("help-flag-preset").get())]
    #[arg(long, value_parser = one_of([("party", Preset::Party), ("class", Preset::Class)]), ignore_case = true)]
    pub preset: Option<Preset>,
    #[arg(help = Text("help-flag-open").get())]
    #[arg(long)]
    pub open: bool,
    #[arg(help = Text("help-flag-minutes").get())]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(MAX_MINUTES)))]
    pub minutes: Option<u32>,
    #[arg(help = Text("help-flag-teams").get())]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=i64::from(MAX_TEAMS)))]
    pub teams: Option<u8>,
    #[arg(help = Text("help-flag-filter").get())]
    #[arg(long)]
    pub filter: bool,
    #[arg(help = Text("help-flag-room").get())]
    #[arg(long, value_name = "NAME", value_parser = player_name)]
    pub room: Option<String>,
    #[arg(help = Text("help-flag-games").get())]
    #[arg(long = "game", value_name = "GAME,…", value_delimiter = ',', value_parser = game(), ignore_case = true)]
    pub games: Vec<String>,
    #[arg(help = Text("help-flag-round-count").get())]
    #[arg(long = "rounds", value_name = "N", value_parser = value_parser!(u32).range(1..=MAX_ROUNDS as i64))]
    pub round_count: Option<u32>,
    #[arg(help = Text("help-flag-players").get())]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=MAX_PLAYERS as i64))]
    pub players: Option<u32>,
    #[arg(help = Text("help-flag-bots").get())]
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true, value_parser = value_parser!(u8).range(..MAX_PLAYERS as i64))]
    pub bots: u8,
    #[arg(help = Text("help-flag-sit-out").get())]
    #[arg(long, requires = "content")]
    pub sit_out: bool,
    #[arg(help = Text("help-flag-resume").get())]
    #[arg(long)]
    pub resume: bool,
    #[command(flatten)]
    pub rounds: Rounds,
    #[command(flatten)]
    pub seat: Seat,
}

#[derive(Args)]
pub struct Rounds {
    #[arg(help = Text("help-flag-seed").get())]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[arg(help = Text("help-flag-content").get())]
    #[arg(long, value_name = "PATH", value_parser = path())]
    pub content: Option<PathBuf>,
    #[arg(help = Text("help-flag-difficulty").get())]
    #[arg(long, value_parser = one_of(Difficulty::ALL.map(|it| (it.name(), it))), ignore_case = true)]
    pub difficulty: Option<Difficulty>,
    #[arg(help = Text("help-flag-seconds").get())]
    #[arg(long, value_name = "[GAME=]N,…", value_delimiter = ',', value_parser = time_limit)]
    pub seconds: Vec<(Option<&'static str>, u32)>,
    #[arg(help = Text("help-flag-options").get())]
    #[arg(long = "option", value_name = "KEY=VALUE", value_parser = option)]
    pub options: Vec<(String, String)>,
}

#[derive(Args, Default)]
pub struct Seat {
    #[arg(help = Text("help-flag-passphrase").get())]
    #[arg(long, env = "MADANG_PASSPHRASE", hide_env_values = true)]
    pub passphrase: Option<String>,
    #[arg(help = Text("help-flag-spectate").get())]
    #[arg(long)]
    pub spectate: bool,
    #[arg(help = Text("help-flag-bot").get())]
    #[arg(long)]
    pub bot: bool,
    #[arg(help = Text("help-flag-record").get())]
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

#[derive(Args)]
pub struct Common {
    #[arg(help = Text("help-flag-name").get())]
    #[arg(long, global = true, env = "MADANG_NAME", value_parser = player_name)]
    pub name: Option<String>,
    #[arg(help = Text("help-flag-data-dir").get())]
    #[arg(long, global = true, env = "MADANG_DATA_DIR", value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    #[arg(help = Text("help-flag-lang").get())]
    #[arg(long, global = true, env = "MADANG_LANG", ignore_case = true, value_parser = one_of(Lang::all().map(|it| (it.code(), it))))]
    pub lang: Option<Lang>,
    #[arg(help = Text("help-flag-json").get())]
    #[arg(long, global = true, env = "MADANG_JSON", value_parser = FalseyValueParser::new())]
    pub json: bool,
    #[arg(help = Text("help-flag-colours").get())]
    #[arg(long, global = true, env = "MADANG_COLOURS", alias = "colors", value_parser = one_of(Depth::NAMES))]
    pub colours: Option<Depth>,
    #[arg(help = Text("help-flag-reduced-motion").get())]
    #[arg(long, global = true, env = "MADANG_REDUCED_MOTION", value_parser = FalseyValueParser::new())]
    pub reduced_motion: bool,
    #[arg(help = Text("help-flag-listen").get())]
    #[arg(long, global = true, env = "MADANG_LISTEN", value_name = "IP:PORT")]
    pub listen: Option<SocketAddr>,
    #[arg(help = Text("help-flag-no-discovery").get())]
    #[arg(long, global = true, env = "MADANG_NO_DISCOVERY", value_parser = FalseyValueParser::new())]
    pub no_discovery: bool,
    #[arg(help = Text("help-flag-no-web").get())]
    #[arg(long, global = true, env = "MADANG_NO_WEB", value_parser = FalseyValueParser::new())]
    pub no_web: bool,
    #[arg(help = Text("help-flag-public-url").get())]
    #[arg(long, global = true, env = "MADANG_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    pub public_url: Option<PublicUrl>,
    #[arg(help = Text("help-flag-log").get())]
    #[arg(long, global = true, env = "MADANG_LOG", value_name = "FILE")]
    pub log: Option<PathBuf>,
}

fn path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().map(crate::app::without_file_url)
}

fn game() -> impl TypedValueParser<Value = String> {
    PossibleValuesParser::new(games::ALL.iter().map(|game| game.name))
}

fn one_of<T: Copy + Send + Sync + 'static>(
    named: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let named: Vec<_> = named.into_iter().collect();
    PossibleValuesParser::new(named.iter().map(|(name, _)| *name)).try_map(move |typed| {
        let found = named.iter().find(|(name, _)| name.eq_ignore_ascii_case(&typed));
        found.map(|(_, value)| *value).ok_or("unknown value")
    })
}

fn public_url(typed: &str) -> Result<PublicUrl, &'static str> {
    typed.parse().map_err(|error| match error {
        PublicUrlError::NotHttp => Text("cli-url-not-http").get(),
        PublicUrlError::NotAnOrigin => Text("cli-url-not-an-origin").get(),
    })
}

fn time_limit(typed: &str) -> Result<(Option<&'static str>, u32), String> {
    let (game, seconds) =
        typed.split_once('=').map_or((None, typed), |(game, it)| (Some(game.trim()), it));
    let known = |name| games::by_name(name).ok_or_else(|| t!("cli-limit-game", game = name));
    let seconds = seconds.trim().parse().ok().filter(|it| (1..=MAX_SECONDS).contains(it));
    let seconds = seconds.ok_or_else(|| t!("cli-limit-range", most = MAX_SECONDS))?;
    Ok((game.map(known).transpose()?.map(|game| game.name), seconds))
}

fn option(typed: &str) -> Result<(String, String), &'static str> {
    let (key, value) = typed.split_once('=').ok_or(Text("cli-bad-option").get())?;
    Ok((key.trim().to_lowercase(), value.trim().into()))
}

//! The commands and flags. Their comments are the help text.

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::builder::{FalseyValueParser, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};
use jiff::civil::Date;

use crate::app::{MAX_SECONDS, player_name};
use crate::games::{self, Difficulty};
use crate::round::MAX_PLAYERS;
use crate::term::{Depth, Lang};

/// A party game for the terminal: one person hosts, friends on the same network join.
///
/// With no command it opens the home screen, from which everything can be reached.
#[derive(Parser)]
#[command(name = "madang", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open a room for friends to join
    Host(Host),
    /// Join a room, or list the rooms on this network
    Join {
        /// host, host:port, a multiaddr or a room's name
        address: Option<String>,
        #[command(flatten)]
        seat: Seat,
    },
    /// Play a round alone
    Play {
        #[arg(value_parser = game(), ignore_case = true)]
        game: String,
        /// Play the round of the day, or of another date
        #[arg(long, value_name = "YYYY-MM-DD", conflicts_with = "seed")]
        daily: Option<Option<Date>>,
        #[command(flatten)]
        rounds: Rounds,
        /// Also write the round's record to this file
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// List past evenings and rounds
    Scores {
        /// Print a row for each player in each round, for a spreadsheet
        #[arg(long, conflicts_with = "json")]
        csv: bool,
    },
    /// Watch a round again
    Replay {
        /// A record file, or a round's id in the history
        record: PathBuf,
    },
    /// Recompute every score in a round; succeeds only if all hold
    Verify {
        /// A record file, or a round's id in the history
        record: PathBuf,
    },
    /// Write a round of the history to a record file
    Export {
        /// The round's id, as `scores` lists it
        record: PathBuf,
        /// The file to make
        file: PathBuf,
    },
    /// Validate content files or folders, and say what each is
    Check {
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// The game to check a file for when several can read it, as with pictures
        #[arg(long, value_parser = game(), ignore_case = true)]
        game: Option<String>,
    },
    /// List the rules tags that this build knows, and each game's options
    Rules,
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Man,
}

#[derive(Args)]
pub struct Host {
    /// The room's name
    #[arg(long, value_name = "NAME", value_parser = player_name)]
    pub room: Option<String>,
    /// The games to play, which take turns in this order
    #[arg(long = "game", value_name = "GAME,…", value_delimiter = ',', value_parser = game(), ignore_case = true)]
    pub games: Vec<String>,
    /// How many rounds the evening has [default: no limit; with --players, one of each game]
    #[arg(long = "rounds", value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub round_count: Option<u32>,
    /// Start as soon as N players are in, and run the rounds without a key press
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=MAX_PLAYERS as i64))]
    pub players: Option<u32>,
    /// Seat N bots
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u8).range(..MAX_PLAYERS as i64))]
    pub bots: u8,
    /// Only watch the rounds that are made from your own content
    #[arg(long, requires = "content")]
    pub sit_out: bool,
    #[command(flatten)]
    pub rounds: Rounds,
    #[command(flatten)]
    pub seat: Seat,
}

#[derive(Args)]
pub struct Rounds {
    /// The same seed gives the same round
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Your own content: a file or a folder
    #[arg(long, value_name = "PATH")]
    pub content: Option<PathBuf>,
    /// How hard the rounds are [default: normal]
    #[arg(long, value_parser = one_of(Difficulty::ALL.map(|it| (it.name(), it))), ignore_case = true)]
    pub difficulty: Option<Difficulty>,
    /// A round's time limit, in place of the game's own
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(MAX_SECONDS)))]
    pub seconds: Option<u32>,
    /// A game's own setting; `madang rules` lists them
    #[arg(long = "option", value_name = "KEY=VALUE", value_parser = option)]
    pub options: Vec<(String, String)>,
}

#[derive(Args, Default)]
pub struct Seat {
    /// The room's passphrase
    #[arg(long, env = "MADANG_PASSPHRASE", hide_env_values = true)]
    pub passphrase: Option<String>,
    /// Watch without playing
    #[arg(long)]
    pub spectate: bool,
    /// Let a bot play this seat
    #[arg(long)]
    pub bot: bool,
    /// Also write the last round's record to this file
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "Common options")]
pub struct Common {
    /// Your name, in place of the remembered one
    #[arg(long, global = true, env = "MADANG_NAME", value_parser = player_name)]
    pub name: Option<String>,
    /// Where your identity, settings and history are kept
    #[arg(long, global = true, env = "MADANG_DATA_DIR", value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// The language [default: the remembered one, or the locale's]
    #[arg(long, global = true, env = "MADANG_LANG", ignore_case = true, value_parser = one_of([Lang::En, Lang::Ko].map(|it| (it.code(), it))))]
    pub lang: Option<Lang>,
    /// No screen: print a JSON event a line, and read a move a line
    #[arg(long, global = true, env = "MADANG_JSON", value_parser = FalseyValueParser::new())]
    pub json: bool,
    /// How many colours to use [default: what the terminal reports]
    #[arg(long, global = true, env = "MADANG_COLOURS", alias = "colors", value_parser = one_of(Depth::NAMES))]
    pub colours: Option<Depth>,
    /// Leave out animation, flicker and blinking
    #[arg(long, global = true, env = "MADANG_REDUCED_MOTION", value_parser = FalseyValueParser::new())]
    pub reduced_motion: bool,
    /// Where to listen [default: all interfaces; for a host, port 7171 or the next free one]
    #[arg(long, global = true, env = "MADANG_LISTEN", value_name = "IP:PORT")]
    pub listen: Option<SocketAddr>,
    /// Neither announce nor look for rooms on the network
    #[arg(long, global = true, env = "MADANG_NO_DISCOVERY", value_parser = FalseyValueParser::new())]
    pub no_discovery: bool,
}

fn game() -> impl TypedValueParser<Value = String> {
    PossibleValuesParser::new(games::ALL.iter().map(|game| game.info().name))
}

fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    named: [(&'static str, T); N],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(named.map(|(name, _)| name)).try_map(move |typed| {
        let found = named.iter().find(|(name, _)| name.eq_ignore_ascii_case(&typed));
        found.map(|(_, value)| *value).ok_or("unknown value")
    })
}

fn option(typed: &str) -> Result<(String, String), &'static str> {
    let (key, value) = typed.split_once('=').ok_or("write it as KEY=VALUE")?;
    Ok((key.trim().to_lowercase(), value.trim().into()))
}

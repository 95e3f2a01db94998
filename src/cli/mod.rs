//! From arguments to the part of `app` that they ask for, and from its outcome to an exit code.

mod args;
mod manual;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use serde_json::json;

use self::args::{Cli, Command, Common, Host, Rounds, Seat};
use crate::app::report::{self, Format};
use crate::app::tui::{self, Opening};
use crate::app::{self, Context, Door, Failure, Plan, Practice, Seating, Source, json};
use crate::games;
use crate::room::Role;
use crate::term::{Look, catalogue};

catalogue! {
    NEEDS_COMMAND = "--json needs a command, such as `madang host --json`",
        "--json에는 명령이 필요합니다. 예: `madang host --json`";
}

/// Runs the program with the process's arguments: 0 for success, 1 for a failure, 2 for wrong usage.
pub fn run() -> ExitCode {
    let Cli { command, common } = Cli::parse();
    let (failure, code) = match dispatch(command, &common) {
        Ok(()) | Err(Failure::OutputClosed) => return ExitCode::SUCCESS,
        Err(failure @ Failure::Failed(_)) => (failure, 1),
        Err(failure @ Failure::Usage(_)) => (failure, 2),
    };
    if !common.json
        || json::emit("error", json!({ "message": failure.to_string() })).is_err()
        || code == 2
    {
        let _ = writeln!(io::stderr(), "madang: {failure}");
    }
    ExitCode::from(code)
}

fn dispatch(command: Option<Command>, common: &Common) -> Result<(), Failure> {
    let context = Context::load(common.data_dir.clone(), common.name.clone(), common.lang);
    let format = if common.json { Format::Json } else { Format::Text };
    let show = |context: Context, seating, opening| {
        let mut look: Look = tui::preferred_look(&context.settings);
        look.depth = common.colours.unwrap_or(look.depth);
        look.reduced_motion |= common.reduced_motion;
        tui::run(context, look, seating, opening)
    };
    let attend = |context, door, seating| match format {
        Format::Json => json::attend(context, door, seating),
        Format::Text => show(context, seating, Opening::Room(door)),
    };
    let plain_seat = || seating(Seat::default(), common);
    match command {
        None if common.json => Err(Failure::Usage(NEEDS_COMMAND.to_string())),
        None => show(context, plain_seat(), Opening::Home),
        Some(Command::Host(host)) => {
            let (door, seat) = found(host, &context)?;
            attend(context, door, seating(seat, common))
        }
        Some(Command::Join { address, seat }) => {
            let seating = seating(seat, common);
            match address {
                Some(address) => attend(context, app::locate(&address, &seating)?, seating),
                None if common.json || !tui::has_terminal() => report::rooms(&seating, format),
                None => show(context, seating, Opening::Rooms),
            }
        }
        Some(Command::Play { game, daily, rounds, record }) => {
            let (plan, source) = plan(vec![game], rounds)?;
            let daily = daily.map(|date| date.unwrap_or_else(app::today));
            let practice = Practice { plan, source, daily, record };
            match format {
                Format::Json => json::play(&context, &practice),
                Format::Text => show(context, plain_seat(), Opening::Solo(practice)),
            }
        }
        Some(Command::Replay { record }) => {
            let verdict = report::judge(&context, &record)?;
            match format {
                Format::Json => report::replay(&verdict),
                Format::Text => show(context, plain_seat(), Opening::Replay(verdict)),
            }
        }
        Some(Command::Scores { csv }) => report::scores(&context, format, csv),
        Some(Command::Verify { record }) => report::verify(&context, &record, format),
        Some(Command::Export { record, file }) => report::export(&context, &record, &file),
        Some(Command::Check { paths, game }) => {
            report::check(&paths, game.as_deref().and_then(games::by_name), format)
        }
        Some(Command::Rules) => report::rules(format),
        Some(Command::Completions { shell }) => {
            Ok(io::stdout().write_all(&manual::completions(shell))?)
        }
        Some(Command::Man) => Ok(manual::page(&mut io::stdout())?),
    }
}

fn seating(seat: Seat, common: &Common) -> Seating {
    Seating {
        role: if seat.spectate { Role::Spectator } else { Role::Player },
        passphrase: seat.passphrase.filter(|passphrase| !passphrase.is_empty()),
        listen: common.listen,
        discovery: !common.no_discovery,
        autopilot: seat.bot,
        record: seat.record,
    }
}

fn plan(games: Vec<String>, rounds: Rounds) -> Result<(Plan, Source), Failure> {
    let Rounds { seed, content, difficulty, seconds, options } = rounds;
    let mut plan = Plan {
        games,
        difficulty,
        seconds,
        options: options.into_iter().collect(),
        ..Plan::default()
    };
    let source = Source { content, seed };
    app::settle(&mut plan, &source)?;
    Ok((plan, source))
}

fn found(host: Host, context: &Context) -> Result<(Door, Seat), Failure> {
    let (mut plan, source) = plan(host.games, host.rounds)?;
    plan.start_at = host.players;
    plan.rounds = host.round_count.or(host.players.map(|_| plan.games.len() as u32));
    plan.host_sits_out = host.sit_out;
    app::rehearse(&plan, &source)?;
    let room_name = host.room.unwrap_or_else(|| context.room_name());
    Ok((Door::Found { room_name, plan, source, bots: host.bots.into() }, host.seat))
}

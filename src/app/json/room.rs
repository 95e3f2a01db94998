//! `host --json` and `join --json`.

use std::time::Instant;
use std::{io, thread};

use serde::Deserialize;
use serde_json::{Value, json};

use super::{answer, emit, read_line, standings, view, warn};
use crate::app::inbox::{Inbox, Message};
use crate::app::party::{Happening, Occupant, Party};
use crate::app::{Context, Door, Failure, Seating};
use crate::net;
use crate::room::{Command, HostCommand, Role, View};

/// The lines that are meant for the room and not for the game.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum RoomLine {
    Chat(String),
    HostAlone,
    Start,
    EndRound,
    SkipRound,
    EndEvening,
    Lock(bool),
    Kick(String),
    Ban(String),
    HandOver(String),
}

pub fn attend(mut context: Context, door: Door, seating: Seating) -> Result<(), Failure> {
    let inbox = Inbox::default();
    inbox.catch_signals()?;
    let address = door.address().to_owned();
    let occupant = Occupant::of(&mut context, false);
    let mut party = Party::open(door, seating, occupant, &inbox.sender())?;
    context.warnings.iter().try_for_each(|warning| warn(warning))?;

    let lines = inbox.sender();
    thread::spawn(move || {
        let mut input = io::stdin().lock();
        while let Some(line) = read_line(&mut input)
            && lines.send(Message::Line(line)).is_ok()
        {}
    });

    let mut roster = Value::Null;
    let mut line = None;
    loop {
        while let Some(happening) = party.next(Instant::now()) {
            match happening {
                Happening::Refused(refusal) => return Err(Failure::of_refusal(&address, &refusal)),
                happening => tell(&party, happening, &mut roster)?,
            }
        }
        if let Some(line) = line.take() {
            obey(&mut party, line)?;
            continue;
        }
        if party.is_finished() {
            return Ok(());
        }
        match inbox.wait(party.next_wake(Instant::now())) {
            Some(Message::Quit) => return Ok(()),
            Some(Message::Line(read)) => line = Some(read),
            _ => {}
        }
    }
}

fn tell(party: &Party, happening: Happening, last_roster: &mut Value) -> Result<(), Failure> {
    match happening {
        Happening::Listening => {
            let me = party.me();
            let addresses: Vec<_> =
                party.addresses.iter().map(|&at| net::multiaddr(at, me)).collect();
            emit("listening", json!({ "peer": me.to_string(), "addresses": addresses }))
        }
        Happening::View(view) => {
            let roster = roster(&view);
            if std::mem::replace(last_roster, roster.clone()) == roster {
                Ok(())
            } else {
                emit("roster", roster)
            }
        }
        Happening::Started => {
            let Some(turn) = &party.turn else { return Ok(()) };
            let playing = turn.live.is_some();
            let round = json!({
                "round": turn.number,
                "rules": turn.tag,
                "id": turn.round.to_string(),
                "limit_ms": turn.limit,
                "playing": playing,
            });
            emit(if turn.late && !playing { "watching" } else { "round" }, round)?;
            turn.live.iter().try_for_each(|live| emit("view", view(live.board.as_ref())))
        }
        Happening::Standings(verdict, table) => {
            let table = table.iter().map(|row| (&*row.name, row.player, row.points));
            emit("standings", standings(&verdict.record, &verdict.standings, table))
        }
        Happening::Chat { name, text } => emit("chat", json!({ "name": name, "text": text })),
        Happening::Notice(message) => emit("notice", json!({ "message": message })),
        Happening::Warning(message) => warn(&message),
        Happening::Failed(failure) => Err(failure),
        Happening::Dealt | Happening::Refused(_) => Ok(()),
    }
}

fn roster(view: &View) -> Value {
    let players = view.members.iter().map(|member| {
        json!({
            "name": member.name,
            "peer": member.id.to_string(),
            "connected": member.connected,
            "spectator": member.role == Role::Spectator,
        })
    });
    json!({ "host": view.host.to_string(), "players": players.collect::<Value>() })
}

fn obey(party: &mut Party, line: Result<Value, String>) -> Result<(), Failure> {
    if let Ok(Ok(room_line)) = line.as_ref().map(RoomLine::deserialize) {
        return match command(party, room_line) {
            Ok(()) => emit("accepted", json!({})),
            Err(reason) => answer(Err(reason.into())),
        };
    }
    let played = line.and_then(|line| {
        let live = party.turn.as_mut().and_then(|turn| turn.playing());
        live.ok_or("this seat has no round to play now")?.board.play_json(line)
    });
    // The move is in the journal before it is acknowledged.
    party.play_on(Instant::now());
    let live = party.turn.as_ref().and_then(|turn| turn.live.as_ref());
    answer(played.and_then(|()| Ok(live.ok_or("the round is gone")?.board.as_ref())))
}

fn command(party: &mut Party, line: RoomLine) -> Result<(), &'static str> {
    let member = |wanted: &str| {
        let mut members = party.view.iter().flat_map(|view| &view.members);
        let found = members.find(|member| member.name == wanted || member.id.to_string() == wanted);
        found.map(|member| member.id).ok_or("nobody in the room has that name or peer id")
    };
    let order = match line {
        RoomLine::Chat(text) => {
            party.send(Command::Chat(text));
            return Ok(());
        }
        RoomLine::HostAlone => {
            party.send(Command::HostAlone);
            return Ok(());
        }
        _ if !party.is_host() => return Err("only the host can do that"),
        RoomLine::Start => {
            party.start_now();
            return Ok(());
        }
        RoomLine::EndRound => HostCommand::EndRound,
        RoomLine::SkipRound => HostCommand::SkipRound,
        RoomLine::EndEvening => HostCommand::EndEvening,
        RoomLine::Lock(locked) => HostCommand::Lock(locked),
        RoomLine::Kick(who) => HostCommand::Kick { player: member(&who)?, ban: false },
        RoomLine::Ban(who) => HostCommand::Kick { player: member(&who)?, ban: true },
        RoomLine::HandOver(who) => HostCommand::HandOver(member(&who)?),
    };
    party.order(order);
    Ok(())
}

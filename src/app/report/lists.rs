//! `madang rules`, and `madang join` with nowhere to go.

use std::sync::mpsc;
use std::thread;

use serde_json::{Value, json};

use super::{Format, say, table};
use crate::app::party::BROWSING_TIME;
use crate::app::{Failure, Seating, json};
use crate::games::{self, GameOption};
use crate::net::Browse;
use crate::room::FoundRoom;
use crate::term::{catalogue, t};

catalogue! {
    NO_ROOMS = "No room was found on this network. Ask the host for the address in their lobby, and type: madang join ADDRESS",
        "이 네트워크에서 방을 찾지 못했습니다. 방장 화면에 나온 주소를 물어보고 madang join 주소 를 입력하세요.";
    PLAYERS = "{count:player|players}", "{count}명";
    NEEDS_PASSPHRASE = "passphrase", "암호 필요";
}

pub fn rules(format: Format) -> Result<(), Failure> {
    let values = |option: &GameOption| -> Vec<_> {
        let offered = option.values.iter().map(|(value, _)| *value);
        let sandbox =
            option.sandbox.filter(|sandbox| offered.clone().all(|value| value != *sandbox));
        offered.chain(sandbox).collect()
    };
    for game in games::ALL {
        let info = game.info();
        if format == Format::Json {
            let options: Value =
                info.options.iter().map(|option| (option.key, values(option))).collect();
            json::emit(
                "rules",
                json!({ "game": info.name, "rules": game.tag(), "options": options }),
            )?;
            continue;
        }
        say(&format!("{}  {}: {}", game.tag(), info.title, info.tagline))?;
        for option in info.options {
            say(&format!(
                "  --option {}={}  {}",
                option.key,
                values(option).join("|"),
                option.label
            ))?;
        }
        info.credit.iter().try_for_each(|credit| say(&format!("  {credit}")))?;
    }
    Ok(())
}

pub fn rooms(seating: &Seating, format: Format) -> Result<(), Failure> {
    let mut rooms: Vec<FoundRoom> = Vec::new();
    if seating.discovery {
        let (sender, lists) = mpsc::channel();
        let _browse = Browse::start(seating.network(false), move |rooms| drop(sender.send(rooms)))?;
        // Early enough that the answer is out, and the process gone, within the browsing time.
        thread::sleep(BROWSING_TIME * 3 / 4);
        rooms = lists.try_iter().last().unwrap_or_default();
    }
    if format == Format::Json {
        let room = |FoundRoom { address, listing, .. }: &FoundRoom| {
            json!({
                "name": listing.name,
                "address": address.to_string(),
                "players": listing.players,
                "passphrase": listing.has_passphrase,
                "locked": listing.locked,
            })
        };
        return json::emit("rooms", json!({ "rooms": rooms.iter().map(room).collect::<Value>() }));
    }
    if rooms.is_empty() {
        return say(NO_ROOMS.get());
    }
    let row = |FoundRoom { address, listing, .. }: &FoundRoom| {
        let guard = if listing.has_passphrase { NEEDS_PASSPHRASE.get() } else { "" };
        vec![
            listing.name.clone(),
            address.to_string(),
            t!(PLAYERS, count = listing.players),
            guard.into(),
        ]
    };
    table("", &rooms.iter().map(row).collect::<Vec<_>>())
}

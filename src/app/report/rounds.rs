//! The commands about rounds that are over.

use std::io::{self, Write};
use std::path::Path;

use serde_json::json;

use super::{Format, say, table};
use crate::app::{Context, Failure, json, records};
use crate::games::{self, Verdict};
use crate::round::{Standing, Status};
use crate::store::{self, Evening, RoundSummary};
use crate::term::{Text, catalogue, t, text};

catalogue! {
    VERIFIED = "verified", "검증됨";
    MISMATCH = "mismatch", "불일치";
    OTHER_RULES = "other rules", "다른 규칙";
    ABSENT = "absent", "결과 없음";
    ROUND = "Round {number}", "{number}라운드";
    VOIDED = "voided", "무효";
    ALONE = "Alone", "혼자";
    NO_HISTORY = "No rounds have been played yet.", "아직 플레이한 라운드가 없습니다.";
    UNKNOWN_TAG = "the round uses the rules {tag}, and this Madang knows only {known}",
        "이 라운드의 규칙은 {tag}인데, 이 마당이 아는 규칙은 {known}뿐입니다";
    BAD_SETUP = "the round's setup is not valid under {tag}",
        "라운드 내용이 {tag} 규칙에 맞지 않습니다";
    NOT_ALL_HOLD = "these results do not hold: {names}", "검증되지 않은 결과: {names}";
}

pub fn status_word(status: Status) -> Text {
    match status {
        Status::Verified => VERIFIED,
        Status::Mismatch => MISMATCH,
        Status::OtherRules => OTHER_RULES,
        Status::Absent => ABSENT,
    }
}

/// A record that this build can replay, replayed.
pub fn judge(context: &Context, name: &Path) -> Result<Verdict, Failure> {
    let verdict = Verdict::of(records::find(name, &context.dir)?);
    let tag = &verdict.record.setup.tag;
    let cause = match (verdict.game(), games::by_tag(tag)) {
        (Some(_), _) => return Ok(verdict),
        (None, Some(_)) => t!(BAD_SETUP, tag = tag),
        (None, None) => t!(UNKNOWN_TAG, tag = text::fit(tag, 40), known = games::tags().join(", ")),
    };
    Err(Failure::in_file(name, cause))
}

pub fn verify(context: &Context, name: &Path, format: Format) -> Result<(), Failure> {
    let verdict = judge(context, name)?;
    tell_standings(&verdict, format)?;
    let failed: Vec<_> = (verdict.standings.iter())
        .filter(|row| row.status != Status::Verified && verdict.log_of(row.player).is_some())
        .map(|row| text::fit(&row.name, 48))
        .collect();
    match failed.is_empty() {
        true => Ok(()),
        false => Err(Failure::in_file(name, t!(NOT_ALL_HOLD, names = failed.join(", ")))),
    }
}

/// `replay --json`: where each player's moves lead.
pub fn replay(verdict: &Verdict) -> Result<(), Failure> {
    json::emit(
        "round",
        json!({ "round": verdict.record.number, "rules": verdict.record.setup.tag }),
    )?;
    for row in &verdict.standings {
        if let Some(board) = verdict.final_board(row) {
            let mut view = json::view(board);
            view["peer"] = row.player.to_string().into();
            json::emit("view", view)?;
        }
    }
    tell_standings(verdict, Format::Json)
}

pub fn export(context: &Context, name: &Path, file: &Path) -> Result<(), Failure> {
    records::export(file, &records::find(name, &context.dir)?.to_file())
}

fn tell_standings(
    Verdict { record, standings, .. }: &Verdict,
    format: Format,
) -> Result<(), Failure> {
    if format == Format::Json {
        let table = standings.iter().map(|row| (&*row.name, row.player, row.points));
        return json::emit("standings", json::standings(record, standings, table));
    }
    say(&format!("{}  {}  {}", t!(ROUND, number = record.number), record.setup.tag, record.round))?;
    table("  ", &standings.iter().map(standing_row).collect::<Vec<_>>())
}

fn standing_row(row: &Standing) -> Vec<String> {
    vec![
        row.rank.map_or("-".into(), |rank| rank.to_string()),
        text::fit(&row.name, 48),
        format!("{:>6}", text::grouped(row.score)),
        text::clock(row.time),
        format!("+{}", row.points),
        status_word(row.status).to_string(),
    ]
}

pub fn scores(context: &Context, format: Format, csv: bool) -> Result<(), Failure> {
    let evenings = context.evenings()?;
    if csv {
        let mut bytes = Vec::new();
        store::write_csv(&evenings, &mut bytes)?;
        return Ok(io::stdout().write_all(&bytes)?);
    }
    if evenings.is_empty() && format == Format::Text {
        return say(NO_HISTORY.get());
    }
    // Oldest first, so that the latest is next to the prompt.
    evenings.iter().rev().try_for_each(|evening| match format {
        Format::Text => print_evening(evening),
        Format::Json => emit_evening(evening),
    })
}

/// In local time, to the minute.
pub fn when(evening: &Evening) -> String {
    jiff::tz::TimeZone::system().to_datetime(evening.at).strftime("%F %R").to_string()
}

fn print_evening(evening: &Evening) -> Result<(), Failure> {
    let at = when(evening);
    say(&format!("{at}  {}", evening.room_name.as_deref().unwrap_or(ALONE.get())))?;
    for round in &evening.rounds {
        let (title, voided) =
            (t!(ROUND, number = round.number), if round.voided { VOIDED.get() } else { "" });
        say(&format!("  {title}  {}  {}  {voided}", round.tag, round.id))?;
        table("    ", &round.standings.iter().map(standing_row).collect::<Vec<_>>())?;
    }
    if evening.rounds.len() > 1 {
        let totals: Vec<_> =
            evening.totals().iter().map(|row| format!("{} {}", row.name, row.points)).collect();
        say(&format!("  = {}", totals.join(", ")))?;
    }
    Ok(())
}

fn emit_evening(evening: &Evening) -> Result<(), Failure> {
    let round = |round: &RoundSummary| {
        json!({
            "round": round.number,
            "id": round.id.to_string(),
            "rules": round.tag,
            "at": round.at.to_string(),
            "daily": round.daily.map(|date| date.to_string()),
            "voided": round.voided,
            "results": json::results(&round.standings),
        })
    };
    let totals = evening.totals();
    let fields = json!({
        "room": evening.room_name,
        "at": evening.at.to_string(),
        "rounds": evening.rounds.iter().map(round).collect::<Vec<_>>(),
        "totals": json::totals(totals.iter().map(|row| (&*row.name, row.player, row.points))),
    });
    json::emit("evening", fields)
}

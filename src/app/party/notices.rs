//! What the room has to say, as plain lines.

use crate::games;
use crate::room::Notice;
use crate::term::{catalogue, t};

catalogue! {
    JOINED = "{name} joined.", "{name} 님이 들어왔습니다.";
    LEFT = "{name} left.", "{name} 님이 나갔습니다.";
    DROPPED = "{name} lost the connection, and keeps their seat.",
        "{name} 님의 연결이 끊겼습니다. 자리는 그대로 둡니다.";
    RETURNED = "{name} is back.", "{name} 님이 돌아왔습니다.";
    KICKED = "{name} was removed by the host.", "방장이 {name} 님을 내보냈습니다.";
    NEW_HOST = "{name} hosts now.",
        "이제 {name} 님이 방장입니다.";
    HOSTING = "You host now.", "이제 내가 방장입니다.";
    RECONNECTED = "Connected again.", "다시 연결되었습니다.";
    SKIPPED = "The host skipped the round.", "방장이 라운드를 건너뛰었습니다.";
    RESTARTED = "The round had not reached everyone, so it starts afresh.",
        "라운드가 모두에게 전달되지 않아 새로 시작합니다.";
    VOIDED = "The host voided round {number}. It gives no points.",
        "방장이 {number}라운드를 무효로 했습니다. 승점에서 빠집니다.";
    LEFT_OUT = "Your result was left out of this round's standings.",
        "내 결과가 이번 라운드 순위에서 빠졌습니다.";
    OTHER_RULES = "You sit this round out: it uses the rules {theirs}, and this Madang has {ours}.",
        "이번 라운드는 쉽니다. 라운드의 규칙은 {theirs}, 이 마당의 규칙은 {ours}입니다.";
    UNPLAYABLE = "You sit this round out: the host's setup is not a valid {tag} round.",
        "이번 라운드는 쉽니다. 방장이 보낸 내용이 올바른 {tag} 라운드가 아닙니다.";
}

pub fn describe(notice: &Notice) -> String {
    match notice {
        Notice::Joined(name) => t!(JOINED, name = name),
        Notice::Left(name) => t!(LEFT, name = name),
        Notice::Dropped(name) => t!(DROPPED, name = name),
        Notice::Returned(name) => t!(RETURNED, name = name),
        Notice::Kicked(name) => t!(KICKED, name = name),
        Notice::NewHost(name) => t!(NEW_HOST, name = name),
        Notice::Hosting => t!(HOSTING),
        Notice::Reconnected => t!(RECONNECTED),
        Notice::RoundSkipped => t!(SKIPPED),
        Notice::RoundRestarted => t!(RESTARTED),
        Notice::RoundVoided(number) => t!(VOIDED, number = number),
        Notice::ResultLeftOut => t!(LEFT_OUT),
    }
}

/// Names both versions: this build's of the same game, or else all that it has.
pub fn other_rules(tag: &str) -> String {
    let name = tag.rsplit_once('-').map_or(tag, |(name, _)| name);
    match games::by_name(name) {
        Some(game) if game.tag() == tag => t!(UNPLAYABLE, tag = tag),
        Some(game) => t!(OTHER_RULES, theirs = tag, ours = game.tag()),
        None => t!(OTHER_RULES, theirs = tag, ours = games::tags().join(", ")),
    }
}

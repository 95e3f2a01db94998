//! The room while a round is on: the countdown, the game, and then the others' race.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::{Inside, race};
use crate::app::inbox::soonest;
use crate::app::live::Live;
use crate::app::party::Turn;
use crate::app::tui::page::{Go, Shell};
use crate::app::tui::stage;
use crate::app::tui::widgets::{lettering, title_bar};
use crate::app::tui::words::{MADANG, ROUND, ROUND_OF};
use crate::room::Connection;
use crate::term::{Align, Cut, Input, Key, Surface, Text, catalogue, t, theme};

catalogue! {
    RECONNECTING = "The host is out of reach. Reconnecting; your round goes on.",
        "방장과 연결이 끊겼습니다. 다시 연결하는 중이며 게임은 계속됩니다.";
    CUT_OFF = "Nobody answers. Still trying; Esc lets you host instead.",
        "아무도 응답하지 않습니다. 계속 시도합니다. Esc로 직접 방장이 될 수 있습니다.";
    WAITING = "Waiting for the others", "다른 사람들을 기다리는 중";
    WATCHING = "You are watching this round", "이번 라운드는 관전합니다";
    LACKS_RULES = "This Madang lacks the round's rules", "이 마당에는 이번 라운드의 규칙이 없습니다";
    VERIFYING = "Verifying every score…", "모든 점수를 검증하는 중…";
    FETCHING = "The round is on its way…", "라운드를 받는 중…";
    JOIN_WITH = "Join with", "참가 명령";
}

impl Inside {
    /// The round as this player sees it: while it lasts, and through its ending.
    pub(super) fn game_on_screen(&self, now: Instant) -> Option<&Live> {
        let turn = self.party.turn.as_ref().filter(|turn| turn.started)?;
        turn.live.as_ref().filter(|_| ending_over(turn).is_none_or(|over| now < over))
    }

    pub(super) fn shows_round(&self, now: Instant) -> bool {
        let open = self.party.view.as_ref().is_some_and(|view| view.open.is_some());
        open || self.game_on_screen(now).is_some()
            || self.party.turn.as_ref().is_some_and(|turn| !turn.counted)
    }

    pub(super) fn round_title(&self, number: u32) -> String {
        match self.party.plan.rounds {
            Some(rounds) => t!(ROUND_OF, number = number, rounds = rounds),
            None => t!(ROUND, number = number),
        }
    }

    pub(super) fn connection_trouble(&self) -> Option<Text> {
        match self.party.view.as_ref()?.connection {
            Connection::Up => None,
            Connection::Reconnecting => Some(RECONNECTING),
            Connection::CutOff => Some(CUT_OFF),
        }
    }

    pub(super) fn round_input(&mut self, input: &Input, shell: &mut Shell) -> Go {
        match input.key() {
            _ if self.reading => self.reading = !input.is_press(),
            Some(Key::Esc) => self.open_menu(),
            Some(Key::F(1)) => self.reading = true,
            _ => {
                if let Some(live) = self.party.turn.as_mut().and_then(Turn::playing) {
                    live.board.input(input, live.clock.read(shell.now));
                }
            }
        }
        Go::Stay
    }

    pub(super) fn round_wake(&self, shell: &Shell) -> Option<Instant> {
        let turn = self.party.turn.as_ref()?;
        if let Some(left) = turn.clock.countdown(shell.now) {
            return Some(shell.now + Duration::from_nanos(left.subsec_nanos().max(1).into()));
        }
        match self.game_on_screen(shell.now) {
            Some(live) => {
                soonest([stage::next_frame(live, shell.now, shell.look), ending_over(turn)])
            }
            None => Some(stage::next_second(turn.clock, shell.now)),
        }
    }

    pub(super) fn draw_round(&mut self, surface: &mut Surface, mut area: Rect, shell: &Shell) {
        let playing = self.game_on_screen(shell.now).is_some();
        let Some(view) = self.party.view.clone() else { return };
        let is_current = |turn: &&Turn| playing || !turn.counted;
        let Some(turn) = self.party.turn.as_ref().filter(is_current) else {
            title_bar(surface, &mut area, MADANG.get(), theme::ACCENT, &view.room_name);
            surface.text(
                area.middle(area.width, 1),
                FETCHING.get(),
                theme::MUTED.fg(),
                Align::Centre,
            );
            return;
        };
        let short_title = self
            .party
            .plan
            .rounds
            .map_or(format!("#{}", turn.number), |all| format!("{}/{all}", turn.number));
        let title = if playing { short_title } else { self.round_title(turn.number) };
        let info = turn.game.map(|game| game.info());
        let live = turn.live.as_ref().filter(|_| playing);
        let time = turn.clock.read(shell.now);
        let left =
            live.map_or(turn.limit.map(|limit| limit.saturating_sub(time)), stage::time_left);
        match info {
            Some(info) => stage::top_line(
                surface,
                &mut area,
                (info, &title),
                live.map(|live| live.board.as_ref()),
                left,
            ),
            None => drop(title_bar(surface, &mut area, &turn.tag, theme::ACCENT, &title)),
        }

        let strip = area.cut_top(1).padded(1, 0);
        if let Some(trouble) = self.connection_trouble() {
            surface.text(strip, trouble.get(), theme::BAD.fg().bold(), Align::Centre);
        } else if !self.feed.draw_news(surface, strip, shell.now) && playing {
            race::strip(surface, strip, &view);
        }

        if let Some(left) = turn.clock.countdown(shell.now) {
            let digit = left.as_millis().div_ceil(1000).to_string();
            let place = info
                .map_or(area.middle(area.width, 8), |info| stage::how_to(surface, area, info, 5));
            lettering::number(surface, place, &digit, (theme::ACCENT, theme::BACKGROUND));
        } else if !playing {
            let heading = match (&view.open, &turn.live) {
                (Some(open), _) if open.racers.iter().all(|racer| racer.finished) => VERIFYING,
                (_, Some(_)) => WAITING,
                (_, None) if turn.game.is_none() => LACKS_RULES,
                (_, None) => WATCHING,
            };
            let invitation = self.invitation().filter(|_| turn.live.is_none());
            let spans =
                invitation.map(|command| (format!("{JOIN_WITH}  "), command)).unwrap_or_default();
            let spans = [(&*spans.0, theme::MUTED.fg()), (&*spans.1, theme::TEXT.fg().bold())];
            surface.spans(area.cut_bottom(1), &spans, Align::Centre);
            race::board(surface, area, &view, heading, left.unwrap_or(0));
        } else if let Some(live) = self.party.turn.as_mut().and_then(|turn| turn.live.as_mut()) {
            live.board.draw(time, surface, area);
        }
        if let Some(info) = info.filter(|_| self.reading) {
            surface.dim(area);
            stage::how_to(surface, area, info, 0);
        }
    }
}

/// When the ending of a finished round leaves the screen.
fn ending_over(turn: &Turn) -> Option<Instant> {
    Some(turn.finished? + Duration::from_millis(turn.live.as_ref()?.board.ending().into()))
}

//! Today's round of each game, with streaks and the line to send to friends.

use jiff::civil::Date;
use ratatui::layout::Rect;

use super::Solo;
use crate::app::tui::page::{Go, Page, Shell};
use crate::app::tui::widgets::{List, title_bar};
use crate::app::tui::words::{ARROWS_CHOOSE, COPIED, COPY, DAILY, ESC_BACK, MADANG, START};
use crate::app::{Practice, today};
use crate::games::{self, AnyGame};
use crate::store::{self, Evening};
use crate::term::{Align, Cut, Hint, Input, Key, Surface, catalogue, t, text, theme};

catalogue! {
    NOTE = "Everyone gets the same rounds today. Your first attempt counts.",
        "오늘은 모두가 같은 문제를 받습니다. 첫 도전만 기록됩니다.";
    NOT_PLAYED = "not played yet", "아직 안 함";
    STREAK = "{days:day|days} in a row", "{days}일 연속";
    RESULT_LINE = "Madang {date} · {game} · {score} in {time} · streak {days}",
        "마당 {date} · {game} · {score}점 ({time}) · {days}일 연속";
}

pub struct Daily {
    date: Date,
    evenings: Vec<Evening>,
    list: List,
}

/// The first attempt at a day's Daily, as a line to paste to friends.
pub fn result_line(evenings: &[Evening], game: &dyn AnyGame, date: Date) -> Option<String> {
    let first = store::first_daily(evenings, game.tag(), date)?.standings.first()?;
    let (score, time) = (text::grouped(first.score), text::clock(first.time));
    let days = store::daily_streak(evenings, game.tag(), date);
    Some(t!(
        RESULT_LINE,
        date = date,
        game = game.info().title,
        score = score,
        time = time,
        days = days
    ))
}

impl Daily {
    pub fn new(shell: &mut Shell) -> Self {
        let mut daily = Self { date: today(), evenings: Vec::new(), list: List::default() };
        daily.uncover(shell);
        daily
    }

    fn line(&self) -> Option<String> {
        result_line(&self.evenings, games::ALL[self.list.at], self.date)
    }
}

impl Page for Daily {
    fn input(&mut self, input: &Input, shell: &mut Shell) -> Go {
        match (input.key(), self.line()) {
            (Some(Key::Esc), _) => return Go::Back,
            (Some(Key::Char('y')), Some(line)) => {
                shell.clipboard = Some(line);
                shell.tell(COPIED);
            }
            _ if self.list.input(input) => {
                let practice = Practice {
                    daily: Some(self.date),
                    ..Practice::of_game(games::ALL[self.list.at])
                };
                return Solo::open(practice, shell);
            }
            _ => {}
        }
        Go::Stay
    }

    fn uncover(&mut self, shell: &mut Shell) {
        self.evenings =
            shell.context.evenings().map_err(|failure| shell.warn(failure)).unwrap_or_default();
    }

    fn draw(&mut self, surface: &mut Surface, mut area: Rect, _: &Shell) {
        title_bar(surface, &mut area, MADANG.get(), theme::ACCENT, DAILY.get());
        let mut area = area.middle(72, games::ALL.len() as u16 + 8);
        surface.text(area.cut_top(2), NOTE.get(), theme::MUTED.fg(), Align::Centre);
        let line = area.cut_bottom(1);
        surface.text(line, &self.line().unwrap_or_default(), theme::TEXT.fg(), Align::Centre);
        area.cut_bottom(1);
        let inside = surface.panel(area, &self.date.to_string(), theme::ACCENT).padded(1, 1);
        for (index, mut row) in self.list.draw(surface, inside, games::ALL.len()) {
            let game = games::ALL[index];
            surface.text(
                row.cut_left(20),
                game.info().title.get(),
                game.info().colour.fg().bold(),
                Align::Left,
            );
            let first = store::first_daily(&self.evenings, game.tag(), self.date);
            match first.and_then(|round| round.standings.first()) {
                Some(first) => surface.text(
                    row,
                    &format!("✓ {}", text::grouped(first.score)),
                    theme::GOOD.fg(),
                    Align::Left,
                ),
                None => surface.text(row, NOT_PLAYED.get(), theme::MUTED.fg(), Align::Left),
            };
            let days = store::daily_streak(&self.evenings, game.tag(), self.date);
            if days > 0 {
                surface.text(row, &t!(STREAK, days = days), theme::ACCENT.fg(), Align::Right);
            }
        }
    }

    fn hints(&self, _: &Shell) -> Vec<Hint> {
        let copy = self.line().map(|_| Hint::key("y", Key::Char('y'), COPY));
        [ARROWS_CHOOSE, Hint::key("Enter", Key::Enter, START)]
            .into_iter()
            .chain(copy)
            .chain([ESC_BACK])
            .collect()
    }
}

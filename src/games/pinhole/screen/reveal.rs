//! After the round: the picture, and what each player saw and said.

use ratatui::layout::Rect;

use super::map::{self, FOOTPRINT, UNSEEN};
use super::panel::{colour_of, marked};
use super::picture::{Picture, mean};
use crate::games::pinhole::rules::{COLUMNS, ROWS, Scene, State, Verdict};
use crate::games::pinhole::strings::{self as s, in_own_language};
use crate::term::{Align, Cut, Depth, Rgb, Surface, t, text, theme};

/// Just what this player uncovered, over their guesses.
pub fn draw_final(state: &State, surface: &mut Surface, area: Rect) {
    let guesses = state.guesses().iter().rev().take(if area.height < 12 { 2 } else { 3 });
    let lines = guesses.len().max(1) as u16;
    let size = map::frame_in(Rect { height: area.height.saturating_sub(lines), ..area });
    let mut block = area.middle(size.width, (size.height + 3).min(area.height));
    let picture = Picture::of(state.scene());
    map::paint(surface, block.cut_top(size.height), |at| match &picture {
        _ if !map::is_seen(state.coverage(), at) => UNSEEN,
        Some(picture) => picture.at(at),
        None => FOOTPRINT,
    });
    if state.guesses().is_empty() {
        surface.text(block, s::NO_GUESS.get(), theme::MUTED.fg(), Align::Centre);
    }
    for (guess, row) in guesses.zip(block.rows()) {
        surface.text(row, &marked(guess), colour_of(guess.verdict).fg(), Align::Centre);
    }
}

/// The picture stays clear, as outlines would bury it at this size, and footprints go beside it.
pub fn draw_reveal(scene: &Scene, players: &[(&State, Rgb)], surface: &mut Surface, area: Rect) {
    const CAPTION: u16 = 3;
    let mut room = area.padded(1, 0);
    let side_width = room.width / 3;
    room.cut_right(side_width + 1);
    room.cut_bottom(CAPTION);
    let size = map::frame_in(room);
    let mut main = area.middle(size.width + 1 + side_width, (size.height + CAPTION).max(16));
    let side = main.cut_right(side_width);
    main.cut_right(1);

    let picture = Picture::of(scene);
    let frame = main.cut_top(size.height);
    match &picture {
        Some(picture) => map::paint(surface, frame, |at| picture.at(at)),
        None => {
            let middle = frame.middle(frame.width, 2);
            surface.paragraph(middle, s::NO_PICTURE.get(), theme::BAD.fg(), Align::Centre);
        }
    }
    surface.text(main.cut_top(1), &text::clean(&scene.credit), theme::MUTED.fg(), Align::Right);
    draw_answer(scene, surface, main);
    draw_footprints(picture.as_deref(), players, surface, side);
}

fn draw_answer(scene: &Scene, surface: &mut Surface, mut area: Rect) {
    let answer = in_own_language(&scene.key.answer);
    let plate = format!("  {}  ", text::fit(&answer, area.width.saturating_sub(4)));
    surface.text(area.cut_top(1), &plate, theme::INK.on(theme::ACCENT).bold(), Align::Centre);
    let others = scene.key.answer.iter().map(|name| text::clean(name));
    let others: Vec<_> = others.filter(|name| *name != answer).collect();
    surface.text(area, &others.join(" · "), theme::TEXT.fg(), Align::Centre);
}

fn draw_footprints(
    picture: Option<&Picture>,
    players: &[(&State, Rgb)],
    surface: &mut Surface,
    mut area: Rect,
) {
    let card = area.cut_top(map::rows_for(area.width.saturating_sub(2)) + 2);
    let frame = surface.panel(card, s::FOOTPRINTS.get(), theme::LINE);
    let tint = |cell: u32| {
        let there =
            players.iter().filter(|(it, _)| it.coverage().has(cell % COLUMNS, cell / COLUMNS));
        mean(there.map(|(_, colour)| *colour))
    };
    let tints: Vec<_> = (0..COLUMNS * ROWS).map(tint).collect();
    let picture = picture.filter(|_| matches!(surface.look.depth, Depth::True | Depth::Ansi256));
    map::paint(surface, frame, |at| {
        let (column, row) = map::cell_at(at);
        let luma = picture.map(|picture| picture.at(at).luma());
        let ghost = luma.map(|luma| Rgb(luma, luma, luma));
        match tints[(row * COLUMNS + column) as usize] {
            Some(tint) => ghost.map_or(tint, |ghost| tint.mix(ghost, 0.3)),
            None => ghost.map_or(UNSEEN, |ghost| theme::INK.mix(ghost, 0.25)),
        }
    });

    let mut area = area.padded(1, 0);
    if players.len() > 1 {
        let count = players.iter().filter(|(state, _)| state.is_solved()).count();
        let tally = t!(s::NAMED_BY, count = count, players = players.len());
        surface.text(area.cut_top(1), &tally, theme::TEXT.fg().bold(), Align::Left);
    }
    // The misses are the fun of it, so they come first.
    let mut guesses: Vec<_> = (players.iter())
        .flat_map(|(state, colour)| state.guesses().iter().map(move |guess| (guess, *colour)))
        .filter(|(guess, _)| guess.verdict != Verdict::Ambiguous)
        .collect();
    guesses.sort_by_key(|(guess, _)| guess.verdict.passes());
    for ((guess, colour), row) in guesses.into_iter().zip(area.rows()) {
        surface.text(row, &marked(guess), colour.fg(), Align::Left);
    }
}

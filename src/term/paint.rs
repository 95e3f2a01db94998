//! The escape sequences that turn one frame into the next.
//!
//! crossterm spells even the first 16 colours in the 256-colour form, which the terminals that
//! have only 16 misread, so styles are written here.

use std::io::{self, Write};

use crossterm::{cursor::MoveTo, queue};
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};

use super::text;

const ATTRIBUTES: [(Modifier, u8); 6] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
    (Modifier::CROSSED_OUT, 9),
];

/// Starts and ends with the terminal's default style.
pub fn paint(shown: &Buffer, next: &Buffer, out: &mut Vec<u8>) -> io::Result<()> {
    let (mut fg, mut bg, mut modifier) = (Color::Reset, Color::Reset, Modifier::empty());
    let mut cursor = None;
    for (x, y, cell) in shown.diff_iter(next) {
        if cursor != Some((x, y)) {
            queue!(out, MoveTo(x, y))?;
        }
        if cell.modifier != modifier {
            out.extend(b"\x1b[0");
            for (_, code) in ATTRIBUTES.iter().filter(|(flag, _)| cell.modifier.contains(*flag)) {
                write!(out, ";{code}")?;
            }
            out.push(b'm');
            (fg, bg, modifier) = (Color::Reset, Color::Reset, cell.modifier);
        }
        if cell.fg != fg {
            fg = cell.fg;
            set_colour(out, 30, fg)?;
        }
        if cell.bg != bg {
            bg = cell.bg;
            set_colour(out, 40, bg)?;
        }
        out.extend(cell.symbol().as_bytes());
        // Terminals disagree on the width of emoji and clusters, so the place is set after them.
        let is_plain = cell.symbol().len() <= 3;
        cursor = is_plain.then(|| (x + text::width(cell.symbol()), y));
    }
    out.write_all(b"\x1b[0m")
}

/// `base` is 30 for the foreground and 40 for the background.
fn set_colour(out: &mut Vec<u8>, base: u8, colour: Color) -> io::Result<()> {
    match colour {
        Color::Rgb(r, g, b) => write!(out, "\x1b[{};2;{r};{g};{b}m", base + 8),
        Color::Indexed(index @ 0..8) => write!(out, "\x1b[{}m", base + index),
        Color::Indexed(index @ 8..16) => write!(out, "\x1b[{}m", base + 52 + index),
        Color::Indexed(index) => write!(out, "\x1b[{};5;{index}m", base + 8),
        _ => write!(out, "\x1b[{}m", base + 9),
    }
}

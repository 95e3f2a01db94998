//! Measuring, cutting and cleaning text, in terminal columns.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Whether a character could move the cursor, recolour the screen or reorder the line.
pub fn is_unsafe(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{061c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(c, '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// Someone else's text as one harmless, composed line.
pub fn clean(text: &str) -> String {
    let spaced = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    spaced.filter(|&c| !is_unsafe(c)).nfc().collect()
}

pub fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// `text` if it fits in `columns`, and otherwise its start and an ellipsis.
pub fn fit(text: &str, columns: u16) -> String {
    if width(text) <= columns {
        return text.into();
    }
    let Some(room) = columns.checked_sub(1) else { return String::new() };
    format!("{}…", start_of(text, room))
}

/// As [`fit`], but keeps the last two characters, which are what tells namesakes apart.
pub fn fit_name(name: &str, columns: u16) -> String {
    let split = name.grapheme_indices(true).nth_back(1).map_or(0, |(at, _)| at);
    let (start, end) = name.split_at(split);
    match columns.checked_sub(width(end)) {
        Some(room @ 3..) => fit(start, room) + end,
        _ => fit(name, columns),
    }
}

/// The longest start of `text` that fits in `columns`.
fn start_of(text: &str, columns: u16) -> &str {
    let mut used = 0;
    let overflow = text.grapheme_indices(true).find(|(_, grapheme)| {
        used += grapheme.width();
        used > columns.into()
    });
    &text[..overflow.map_or(text.len(), |(at, _)| at)]
}

/// Breaks at spaces and newlines, and inside a word only if it is longer than a line.
pub fn wrap(text: &str, columns: u16) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.split('\n') {
        let mut line = String::new();
        for mut word in paragraph.split(' ').filter(|word| !word.is_empty()) {
            if !line.is_empty() && line.width() + 1 + word.width() > columns.into() {
                lines.push(std::mem::take(&mut line));
            }
            loop {
                let start = start_of(word, columns);
                if start.is_empty() || start.len() == word.len() {
                    break;
                }
                lines.push(start.into());
                word = &word[start.len()..];
            }
            if !line.is_empty() {
                line.push(' ');
            }
            line.push_str(word);
        }
        lines.push(line);
    }
    lines
}

/// `11281` as `11,281`.
pub fn grouped(number: u32) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Milliseconds as `m:ss`, rounded down.
pub fn clock(millis: u32) -> String {
    format!("{}:{:02}", millis / 60_000, millis / 1000 % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_and_direction_marks_are_removed() {
        assert_eq!(clean("a\x1b[2J\u{202e}b\nc\u{9b}"), "a[2Jb c");
        assert_eq!(clean("\u{1106}\u{1161}"), "마");
    }

    #[test]
    fn wide_characters_are_never_split() {
        assert_eq!(fit("마당놀이", 6), "마당…");
        assert_eq!(wrap("마당놀이 ab cd", 5), ["마당", "놀이", "ab cd"]);
        assert_eq!(fit_name("Alexandria 2", 8), "Alexa… 2");
        assert_eq!(wrap("마", 0), ["마"]);
    }

    #[test]
    fn numbers_read_easily() {
        assert_eq!((grouped(1_002_003), clock(65_900)), ("1,002,003".into(), "1:05".into()));
    }
}

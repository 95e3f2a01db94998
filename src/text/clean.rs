//! Other people's text, made safe to show.

use unicode_normalization::{UnicodeNormalization, is_nfc};

/// Characters that could move the cursor, recolour the screen or reorder the line, and blanks
/// that would let two names look alike.
pub fn is_unsafe(c: char) -> bool {
    c.is_control()
        || matches!(c,
            '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{200b}' | '\u{200e}' | '\u{200f}'
            | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{3164}' | '\u{feff}'
            | '\u{ffa0}' | '\u{fff9}'..='\u{fffb}')
}

/// One harmless, composed line.
pub fn clean(text: &str) -> String {
    // Nearly all text is clean already, and to compose it would be most of the cost of a model.
    let is_plain = |c: char| c == ' ' || !(c.is_whitespace() || is_unsafe(c));
    if text.chars().all(is_plain) && is_nfc(text) {
        return text.into();
    }
    let spaced = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    spaced.filter(|&c| !is_unsafe(c)).nfc().collect()
}

#[test]
fn escapes_and_direction_marks_are_removed() {
    assert_eq!(clean("a\x1b[2J\u{202e}b\nc\u{9b}"), "a[2Jb c");
    assert_eq!(clean("a\u{a0}b"), "a b");
    assert_eq!(clean("a\u{200b}b"), "ab");
    assert_eq!(clean("\u{1106}\u{1161}"), "마");
}

//! Telling a slip of the finger from another word.

use unicode_normalization::UnicodeNormalization;

use super::fold::is_korean;

/// Shorter words are too often one letter from another word: horse and house.
const MIN_LETTERS: usize = 6;

pub fn is_typo_of(typed: &str, term: &str) -> bool {
    if typed.len().abs_diff(term.len()) > 1 || typed.nfd().next() != term.nfd().next() {
        return false;
    }
    let korean = is_korean(term);
    let [typed, term] = [typed, term].map(|word| word.nfd().collect::<Vec<char>>());
    if term.len() < MIN_LETTERS {
        return false;
    }
    let start = typed.iter().zip(&term).take_while(|(a, b)| a == b).count();
    let (typed, term) = (&typed[start..], &term[start..]);
    let end = typed.iter().rev().zip(term.iter().rev()).take_while(|(a, b)| a == b).count();
    let is_vowel = |jamo: &char| ('\u{1161}'..='\u{1175}').contains(jamo);
    match (&typed[..typed.len() - end], &term[..term.len() - end]) {
        ([a], [b]) if korean => is_vowel(a) && is_vowel(b),
        _ if korean => false,
        ([_], [_] | []) | ([], [_]) => true,
        ([a, b], [c, d]) => a == d && b == c,
        _ => false,
    }
}

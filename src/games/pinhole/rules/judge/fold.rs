//! Reducing text to the words that matter, however it was typed.

use unicode_normalization::UnicodeNormalization;

/// Lower-case words without Latin accents, punctuation, loose jamo or articles.
pub fn words(text: &str) -> Vec<String> {
    // Nearly all of a lexicon is plain already, and it is folded for every round that is opened.
    let is_plain = text.chars().all(|c| matches!(c, 'a'..='z' | ' ' | '가'..='힣'));
    let plain = if is_plain { text } else { &normalised(text) };
    let is_gap = |c: char| !c.is_alphanumeric() || matches!(c, '\u{1100}'..='\u{11ff}');
    let mut words: Vec<_> =
        plain.split(is_gap).filter(|word| !word.is_empty()).map(String::from).collect();
    let is_article = |word: &String| matches!(word.as_str(), "a" | "an" | "the");
    // The letter A can be an answer.
    if !words.iter().all(is_article) {
        words.retain(|word| !is_article(word));
    }
    words
}

fn normalised(text: &str) -> String {
    // Loose jamo go first, as normalising would join some of them into syllables.
    let decomposed = text
        .chars()
        .filter(|c| !matches!(c, '\'' | '’' | '‘' | 'ʼ' | '`' | '´' | '＇'))
        .map(|c| if matches!(c, 'ㄱ'..='ㆎ' | '\u{ffa0}'..='\u{ffdc}') { ' ' } else { c })
        .nfkd()
        .flat_map(char::to_lowercase);
    let mut plain = String::new();
    for c in decomposed {
        let is_accent = matches!(c, '\u{300}'..='\u{36f}');
        if !(is_accent && plain.ends_with(|base: char| base.is_ascii())) {
            plain.push(c);
        }
    }
    plain.nfc().collect()
}

/// The form in which terms are compared: folded, and without spaces.
pub fn term(text: &str) -> String {
    words(text).concat()
}

pub fn is_syllable(c: char) -> bool {
    ('가'..='힣').contains(&c)
}

pub fn is_korean(text: &str) -> bool {
    text.contains(is_syllable)
}

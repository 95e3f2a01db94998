//! Reducing text to the words that matter, however it was typed.

use unicode_normalization::UnicodeNormalization;

/// Lower-case words without Latin accents, punctuation, loose jamo or articles.
pub fn words(text: &str) -> Vec<String> {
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
    let composed: String = plain.nfc().collect();
    let is_gap = |c: char| !c.is_alphanumeric() || matches!(c, '\u{1100}'..='\u{11ff}');
    let all = || composed.split(is_gap).filter(|word| !word.is_empty());
    let is_article = |word: &str| matches!(word, "a" | "an" | "the");
    // The letter A can be an answer.
    let only_articles = all().all(is_article);
    all().filter(|word| only_articles || !is_article(word)).map(String::from).collect()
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

//! The forms that a known term can take.
//!
//! Nothing here is used to cut up an unknown word: a stem counts only if it is a listed term.

use super::fold::is_syllable;

const AFTER_CONSONANT: &[&str] =
    &["이", "은", "을", "과", "이랑", "이다", "이요", "이에요", "이야"];
const AFTER_VOWEL: &[&str] = &["가", "는", "를", "와", "랑", "로", "다", "요", "예요", "야"];
const AFTER_EITHER: &[&str] = &["의", "에", "에서", "도", "하고", "입니다"];
/// 들 and the longest particle.
const LONGEST_ENDING: usize = 4;

/// Final consonants, by their place in a syllable's code.
const OPEN: u32 = 0;
const NIEUN: u32 = 4;
const RIEUL: u32 = 8;

fn final_consonant(c: char) -> Option<u32> {
    is_syllable(c).then(|| (c as u32 - '가' as u32) % 28)
}

fn agrees(stem: &str, particle: &str) -> bool {
    let after_consonant = AFTER_CONSONANT.contains(&particle);
    let after_vowel = AFTER_VOWEL.contains(&particle);
    AFTER_EITHER.contains(&particle)
        || match stem.chars().next_back().and_then(final_consonant) {
            Some(OPEN) => after_vowel,
            Some(RIEUL) => after_consonant || particle == "로",
            Some(_) => after_consonant || particle == "으로",
            // The spelling of UFO does not tell how it ends when spoken.
            None => after_consonant || after_vowel || particle == "으로",
        }
}

/// The terms of which `form` would be a Korean inflection, longest first.
pub fn korean_stems(form: &str, ends_input: bool) -> impl Iterator<Item = &str> {
    let cuts = form.char_indices().rev().take(LONGEST_ENDING).filter(|&(at, _)| at > 0);
    cuts.map(|(at, _)| form.split_at(at)).filter_map(move |(stem, ending)| {
        let fits = match ending.strip_prefix('들') {
            Some(particle) => particle.is_empty() || agrees("들", particle),
            None => agrees(stem, ending),
        };
        // Too many words look like one syllable and a particle: 종이 is paper, and no bell.
        let doubtful = ends_input && form.chars().count() == 2 && !matches!(ending, "들" | "요");
        (fits && !doubtful).then_some(stem)
    })
}

/// The terms of which `form` would be the English plural.
pub fn singulars(form: &str) -> impl Iterator<Item = String> {
    let takes_es = |stem: &&str| ["s", "x", "z", "ch", "sh", "o"].iter().any(|e| stem.ends_with(e));
    let s = form.strip_suffix('s').filter(|stem| !stem.ends_with('s')).map(String::from);
    let es = form.strip_suffix("es").filter(takes_es).map(String::from);
    let ies = form.strip_suffix("ies").map(|stem| format!("{stem}y"));
    [s, es, ies].into_iter().flatten()
}

/// The common forms of `term`, if it can be a verb's dictionary form.
pub fn verb_forms(term: &str) -> Vec<String> {
    match term.strip_suffix('다') {
        Some(stem) => korean_verb_forms(stem).unwrap_or_default(),
        None if term.len() > 1 && term.is_ascii() => english_verb_forms(term),
        None => Vec::new(),
    }
}

fn korean_verb_forms(stem: &str) -> Option<Vec<String>> {
    let last = stem.chars().next_back()?;
    let consonant = final_consonant(last)?;
    let start = stem.strip_suffix(last)?;
    let ending_in =
        |new| Some(format!("{start}{}", char::from_u32(last as u32 - consonant + new)?));
    let mut forms =
        ["고", "고있는", "고있다", "기"].map(|ending| format!("{stem}{ending}")).to_vec();
    if matches!(consonant, OPEN | RIEUL) {
        let (open, past) = (ending_in(OPEN)?, ending_in(NIEUN)?);
        forms.extend([format!("{open}는"), format!("{past}다"), past]);
    } else {
        forms.extend(["는", "는다", "은"].map(|ending| format!("{stem}{ending}")));
    }
    Some(forms)
}

fn english_verb_forms(verb: &str) -> Vec<String> {
    let doubled = format!("{verb}{}", &verb[verb.len() - 1..]);
    let stems = [verb, verb.strip_suffix('e').unwrap_or(&doubled)];
    stems.iter().flat_map(|stem| [format!("{stem}ing"), format!("{stem}ed")]).collect()
}

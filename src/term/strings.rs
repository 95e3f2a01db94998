//! The catalogue of translated strings.
//!
//! Each part of the program declares its own with [`catalogue!`], both languages side by side, so
//! a missing translation does not compile and an unused string is dead code.

use std::fmt::{self, Display, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    En,
    Ko,
}

static KOREAN: AtomicBool = AtomicBool::new(false);

#[cfg(test)]
thread_local! {
    // Tests share a process, so each keeps its language to itself.
    static TEST_LANG: std::cell::Cell<Option<Lang>> = const { std::cell::Cell::new(None) };
}

impl Lang {
    pub fn current() -> Self {
        #[cfg(test)]
        if let Some(lang) = TEST_LANG.get() {
            return lang;
        }
        if KOREAN.load(Ordering::Relaxed) { Self::Ko } else { Self::En }
    }

    /// The language of a locale such as `ko_KR.UTF-8` or `en-GB`, if it is one of these.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['_', '-', '.']).next()?;
        [Self::En, Self::Ko].into_iter().find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    pub fn of_system() -> Self {
        sys_locale::get_locale().and_then(|locale| Self::of_locale(&locale)).unwrap_or(Self::En)
    }

    pub fn code(self) -> &'static str {
        self.choose("en", "ko")
    }

    pub fn make_current(self) {
        #[cfg(test)]
        TEST_LANG.set(Some(self));
        #[cfg(not(test))]
        KOREAN.store(self == Self::Ko, Ordering::Relaxed);
    }

    pub fn choose<T>(self, en: T, ko: T) -> T {
        match self {
            Self::En => en,
            Self::Ko => ko,
        }
    }
}

/// One string in every language. It displays in the current one.
///
/// `{name}` is a placeholder. `{name:이/가}` adds whichever particle agrees with the value, and
/// `{count:point|points}` whichever word agrees with the number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    pub en: &'static str,
    pub ko: &'static str,
}

impl Text {
    pub fn get(self) -> &'static str {
        Lang::current().choose(self.en, self.ko)
    }

    /// Use it through [`t!`].
    pub fn fill(self, values: &[(&str, &dyn Display)]) -> String {
        let mut filled = String::new();
        let mut rest = self.get();
        while let Some((before, name, forms, after)) = next_placeholder(rest) {
            filled.push_str(before);
            let value = values.iter().find(|(key, _)| *key == name);
            debug_assert!(value.is_some(), "no value for {name} in {:?}", self.en);
            let value = value.map(|(_, value)| value.to_string()).unwrap_or_default();
            filled.push_str(&value);
            if let Some((one, many)) = forms.split_once('|') {
                let _ = write!(filled, " {}", if value == "1" { one } else { many });
            } else if let Some((closed, open)) = forms.split_once('/') {
                filled.push_str(particle(&value, closed, open));
            }
            rest = after;
        }
        filled + rest
    }

    /// Panics unless both languages are there and take the same values.
    #[cfg(test)]
    pub fn assert_complete(self, name: &str) {
        let placeholders = |mut rest| {
            let mut names = std::collections::BTreeSet::new();
            while let Some((_, name, _, after)) = next_placeholder(rest) {
                names.insert(name);
                rest = after;
            }
            names
        };
        let hangul = |text: &str| text.chars().any(|c| ('가'..='힣').contains(&c));
        assert!(!self.en.is_empty(), "{name} has no English");
        assert!(hangul(self.ko), "{name} has no Korean");
        assert_eq!(placeholders(self.en), placeholders(self.ko), "{name}");
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.get())
    }
}

/// The text before the first placeholder, its name, its forms, and the text after it.
fn next_placeholder(text: &str) -> Option<(&str, &str, &str, &str)> {
    let (before, rest) = text.split_once('{')?;
    let (inside, after) = rest.split_once('}')?;
    let (name, forms) = inside.split_once(':').unwrap_or((inside, ""));
    Some((before, name, forms, after))
}

/// `closed` follows a final consonant and `open` a vowel; 로 also follows ㄹ.
fn particle<'a>(word: &str, closed: &'a str, open: &'a str) -> &'a str {
    const RIEUL: u32 = 8;
    let last = word.chars().rev().find(|c| c.is_alphanumeric()).unwrap_or('a');
    let final_consonant = match last.to_ascii_lowercase() {
        '가'..='힣' => (last as u32 - '가' as u32) % 28,
        'l' | '1' | '7' | '8' => RIEUL,
        'm' | 'n' | '0' | '3' | '6' => 1,
        _ => 0,
    };
    if final_consonant == 0 || (final_consonant == RIEUL && open == "로") { open } else { closed }
}

/// Declares strings as `NAME = "English", "한국어";`, with a test that each is complete.
macro_rules! catalogue {
    ($($name:ident = $en:literal, $ko:literal;)*) => {
        $(pub const $name: $crate::term::Text = $crate::term::Text { en: $en, ko: $ko };)*

        #[test]
        fn every_string_is_translated() {
            $($name.assert_complete(stringify!($name));)*
        }
    };
}
pub(crate) use catalogue;

/// A string in the current language with its placeholders filled: `t!(WON_IN, count = 8)`.
macro_rules! t {
    ($text:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $text.fill(&[$((stringify!($name), &$value as &dyn std::fmt::Display)),*])
    };
}
pub(crate) use t;

#[cfg(test)]
mod tests {
    use super::*;

    const WON: Text = Text { en: "{who} won {n:point|points}", ko: "{who:이/가} {n}점" };

    #[test]
    fn words_agree_with_their_values() {
        assert_eq!(t!(WON, who = "{n}", n = 1), "{n} won 1 point");
        assert_eq!(t!(WON, who = "Al", n = 2), "Al won 2 points");
        Lang::Ko.make_current();
        assert_eq!(t!(WON, who = "민준", n = 2), "민준이 2점");
        assert_eq!(t!(WON, who = "지우", n = 2), "지우가 2점");
        assert_eq!(particle("서울", "으로", "로"), "로");
    }

    #[test]
    #[should_panic(expected = "has no Korean")]
    fn an_untranslated_string_is_caught() {
        Text { en: "Start", ko: "Start" }.assert_complete("START");
    }
}

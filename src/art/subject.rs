//! Drawings from Twemoji, with the names that people call them.

use image::RgbaImage;
// Naming each constant links only these drawings; the crate's lookup would link all of them.
use twemoji_assets::svg::codes;

use super::svg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Animal,
    Food,
    Nature,
    Vehicle,
    Place,
    Figure,
    Clothing,
    Pastime,
    Thing,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Subject {
    /// The same in every release, whatever becomes of the names.
    pub id: &'static str,
    pub kind: Kind,
    /// English names, the main one first.
    pub en: &'static [&'static str],
    /// Korean names, the main one first.
    pub ko: &'static [&'static str],
    /// Names in either language that come close: "bird" for a penguin.
    pub near: &'static [&'static str],
    svg: &'static str,
}

impl Subject {
    /// The drawing on a transparent square, `size` pixels a side.
    pub fn render(&self, size: u32) -> RgbaImage {
        svg::render(self.svg, size.max(1)).expect("every built-in drawing renders")
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.en.iter().chain(self.ko).copied()
    }
}

macro_rules! subjects {
    ($($kind:ident { $($code:ident $en:tt $ko:tt $near:tt)* })*) => {
        &[$($(Subject {
            id: stringify!($code),
            kind: Kind::$kind,
            en: &$en,
            ko: &$ko,
            near: &$near,
            svg: codes::$code.data.0,
        },)*)*]
    };
}

pub fn subjects() -> &'static [Subject] {
    static SUBJECTS: &[Subject] = include!("../../data/subjects.rs");
    SUBJECTS
}

/// Small things to scatter around a subject. They are never the answer.
pub fn scenery() -> &'static [Subject] {
    static SCENERY: &[Subject] = subjects! {
        Nature {
            U_2601 ["cloud"] ["구름"] []
            U_1F33F ["herb", "sprig", "grass"] ["풀", "풀잎"] []
            U_1F342 ["leaf", "leaves", "fallen leaf"] ["낙엽", "나뭇잎", "잎"] []
            U_1F33E ["wheat", "rice plant"] ["벼", "이삭"] []
            U_1FAA8 ["rock", "stone"] ["돌", "바위"] []
            U_1FAE7 ["bubbles", "bubble"] ["비눗방울", "거품"] []
            U_2728 ["sparkles", "sparkle"] ["반짝이"] []
            U_1F3B5 ["note", "music note"] ["음표"] []
        }
    };
    SCENERY
}

//! Square pixels to paint on, with text on top. Anything may lie outside, and is clipped.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::term::{Rgb, Surface, text};

pub struct Canvas {
    area: Rect,
    pixels: Vec<Rgb>,
    captions: Vec<Caption>,
}

struct Caption {
    x: i32,
    row: i32,
    words: String,
    ink: Rgb,
    paper: Rgb,
    bold: bool,
}

/// How a caption is written.
#[derive(Clone, Copy)]
pub struct Pen {
    pub ink: Rgb,
    /// `None` takes the colour that is under the caption.
    pub paper: Option<Rgb>,
    pub bold: bool,
}

impl Pen {
    pub const fn plain(ink: Rgb) -> Self {
        Self { ink, paper: None, bold: false }
    }

    pub const fn bold(ink: Rgb) -> Self {
        Self { ink, paper: None, bold: true }
    }

    pub const fn on(self, paper: Rgb) -> Self {
        Self { paper: Some(paper), ..self }
    }
}

impl Canvas {
    pub fn new(area: Rect, colour: Rgb) -> Self {
        Self { area, pixels: vec![colour; area.area() as usize * 2], captions: Vec::new() }
    }

    pub fn width(&self) -> i32 {
        self.area.width.into()
    }

    pub fn height(&self) -> i32 {
        i32::from(self.area.height) * 2
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let inside = (0..self.width()).contains(&x) && (0..self.height()).contains(&y);
        inside.then(|| (y * self.width() + x) as usize)
    }

    pub fn set(&mut self, x: i32, y: i32, colour: Rgb) {
        self.blend(x, y, colour, 1.0);
    }

    pub fn blend(&mut self, x: i32, y: i32, colour: Rgb, share: f32) {
        if let Some(index) = self.index(x, y) {
            self.pixels[index] = self.pixels[index].mix(colour, share);
        }
    }

    pub fn fill(&mut self, xs: Range<i32>, ys: Range<i32>, colour: Rgb) {
        for y in ys.start.max(0)..ys.end.min(self.height()) {
            for x in xs.start.max(0)..xs.end.min(self.width()) {
                self.pixels[(y * i32::from(self.area.width) + x) as usize] = colour;
            }
        }
    }

    pub fn line(&mut self, (x, y): (i32, i32), (to_x, to_y): (i32, i32), colour: Rgb) {
        let steps = (to_x - x).abs().max((to_y - y).abs()).max(1);
        let along = |from: i32, to: i32, step: i32| {
            from + ((to - from) as f32 * step as f32 / steps as f32).round() as i32
        };
        for step in 0..=steps {
            self.set(along(x, to_x, step), along(y, to_y, step), colour);
        }
    }

    /// Writes around the pixel `x`, on the row of the pixel `y`, if all of it is inside.
    pub fn caption(&mut self, centre: i32, y: i32, words: &str, pen: Pen) {
        let width = i32::from(text::width(words));
        let x = centre - (width + 1) / 2;
        if let (Some(first), Some(_)) = (self.index(x, y), self.index(x + width - 1, y)) {
            let Pen { ink, paper, bold } = pen;
            let paper = paper.unwrap_or(self.pixels[first]);
            self.captions.push(Caption { x, row: y / 2, words: words.into(), ink, paper, bold });
        }
    }

    /// Removes the captions that something painted there would cover.
    pub fn cover(&mut self, xs: Range<i32>, ys: Range<i32>) {
        self.captions.retain(|Caption { x, row, words, .. }| {
            let right = x + i32::from(text::width(words));
            right <= xs.start || *x >= xs.end || row * 2 + 2 <= ys.start || row * 2 >= ys.end
        });
    }

    pub fn show(self, surface: &mut Surface) {
        let width = usize::from(self.area.width);
        surface.pixels(self.area, |x, y| self.pixels[usize::from(y) * width + usize::from(x)]);
        for Caption { x, row, words, ink, paper, bold } in self.captions {
            let style = if bold { ink.on(paper).bold() } else { ink.on(paper) };
            surface.put(self.area.x + x as u16, self.area.y + row as u16, &words, style);
        }
    }
}

/// A number from 0 to 1 that looks random, and is the same in every frame.
pub fn scatter(index: usize, salt: u32) -> f32 {
    let mut bits = (index as u32 + 1).wrapping_mul(0x9e37_79b9) ^ salt.wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ bits >> 16).wrapping_mul(0x7feb_352d);
    bits = (bits ^ bits >> 15).wrapping_mul(0x846c_a68b);
    (bits >> 16) as f32 / 65536.0
}

//! The colours of a world's cells, as a page takes them.

use std::cell::RefCell;

use bytes::Bytes;

use super::WorldModel;
use crate::games::blocks::colours::colour;
use crate::games::blocks::rules::point;
use crate::text::Rgb;

thread_local! {
    /// To colour every cell takes a slow phone much of a frame, and a move changes few rows.
    static LAST: RefCell<Option<(WorldModel, Bytes)>> = const { RefCell::new(None) };
}

/// Opaque RGBA, row by row.
pub(super) fn of(world: &WorldModel) -> Bytes {
    let last = LAST.take().filter(|(last, _)| last.has_scene_of(world));
    let (width, height) = (world.size.width, world.size.height);
    let row_bytes = 4 * width as usize;
    let mut pixels = Vec::with_capacity(row_bytes * height as usize);
    let is_same = |y| last.as_ref().is_some_and(|(last, _)| last.row(y) == world.row(y));
    let same: Vec<bool> = (-1..=height).map(is_same).collect();
    for (y, near) in (0..).zip(same.windows(3)) {
        match &last {
            // A cell's colour also depends on the blocks above and below it.
            Some((_, old)) if near == [true; 3] => {
                pixels.extend_from_slice(&old[pixels.len()..][..row_bytes]);
            }
            _ => (0..width).for_each(|x| {
                let Rgb(r, g, b) = colour(world, point(x, y), None);
                pixels.extend([r, g, b, u8::MAX]);
            }),
        }
    }
    let pixels = Bytes::from(pixels);
    LAST.set(Some((world.clone(), pixels.clone())));
    pixels
}

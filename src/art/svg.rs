//! Rasterising SVG.

use image::RgbaImage;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{ImageHrefResolver, Options, Resolvers, Tree};

use super::PictureError;

/// Far beyond what drawing programs write, and shallow enough for a thread's stack.
const MAX_DEPTH: u32 = 64;

/// Draws `text` with its longer side `side` pixels long.
pub(super) fn render(text: &str, side: u32) -> Result<RgbaImage, PictureError> {
    // The default resolver would read any file that an `<image>` names.
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    let options = Options { max_depth: MAX_DEPTH, ..Options::default() };
    let tree = Tree::from_str(text, &options, &Resolvers { image_href })
        .map_err(|error| PictureError::Damaged(error.to_string()))?;
    let size = tree.size();
    let scale = side as f32 / size.width().max(size.height());
    let [width, height] = [size.width(), size.height()]
        .map(|length| ((length * scale).round() as u32).clamp(1, side));
    let mut pixmap = Pixmap::new(width, height).ok_or(PictureError::Blank)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    RgbaImage::from_raw(width, height, pixmap.take_demultiplied()).ok_or(PictureError::Blank)
}

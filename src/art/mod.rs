//! The named subjects, and reading and rasterising pictures.

mod picture;
mod subject;
mod svg;
#[cfg(test)]
pub mod tests;

pub use picture::{EXTENSIONS, PictureError, decode_within, read_picture, shrink_to};
pub use subject::{Kind, Subject, scenery, subjects};

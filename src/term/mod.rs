//! The terminal: taking and restoring it, drawing, colours, input and translated strings.

mod colour;
mod field;
mod input;
mod layout;
mod paint;
mod reduce;
pub mod strings;
mod surface;
mod terminal;
#[cfg(test)]
pub mod testing;
pub mod text;
pub mod theme;

pub use colour::{Depth, Rgb};
pub use field::Field;
pub use input::{Button, Hint, Input, Key, Pointer};
pub use layout::Cut;
pub use strings::{Lang, Text};
pub(crate) use strings::{catalogue, t};
pub use surface::{Align, Look, Surface};
pub use terminal::Terminal;

//! The terminal: taking and restoring it, drawing, colours, input and translated strings.

mod colour;
mod field;
mod input;
mod layout;
pub mod strings;
mod surface;
pub mod text;
pub mod theme;

pub use colour::{Depth, Rgb};
pub use field::Field;
pub use input::{Button, Hint, Input, Key, Pointer};
pub use layout::Cut;
pub use strings::{Lang, Text};
pub(crate) use strings::{catalogue, t};
pub use surface::{Align, Look, Surface};

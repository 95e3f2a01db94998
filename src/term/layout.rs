//! Cutting areas apart. Nothing here overflows, however small the terminal is.

use ratatui::layout::Rect;

pub trait Cut: Sized {
    /// Takes rows off the top, and leaves the rest in `self`. Likewise for the other sides.
    fn cut_top(&mut self, rows: u16) -> Self;
    fn cut_bottom(&mut self, rows: u16) -> Self;
    fn cut_left(&mut self, columns: u16) -> Self;
    fn cut_right(&mut self, columns: u16) -> Self;
    /// An area of at most this size in the middle.
    fn middle(self, width: u16, height: u16) -> Self;
    /// Without so many columns at each side, and rows at the top and bottom.
    fn padded(self, columns: u16, rows: u16) -> Self;
}

impl Cut for Rect {
    fn cut_top(&mut self, rows: u16) -> Self {
        let cut = Self { height: rows.min(self.height), ..*self };
        self.y += cut.height;
        self.height -= cut.height;
        cut
    }

    fn cut_bottom(&mut self, rows: u16) -> Self {
        let height = rows.min(self.height);
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    fn cut_left(&mut self, columns: u16) -> Self {
        let cut = Self { width: columns.min(self.width), ..*self };
        self.x += cut.width;
        self.width -= cut.width;
        cut
    }

    fn cut_right(&mut self, columns: u16) -> Self {
        let width = columns.min(self.width);
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    fn middle(self, width: u16, height: u16) -> Self {
        let (width, height) = (width.min(self.width), height.min(self.height));
        let (x, y) = (self.x + (self.width - width) / 2, self.y + (self.height - height) / 2);
        Self { x, y, width, height }
    }

    fn padded(self, columns: u16, rows: u16) -> Self {
        self.middle(self.width.saturating_sub(2 * columns), self.height.saturating_sub(2 * rows))
    }
}

//! The outline of a puzzle's board.

use super::cells::{Cells, LONGEST_SIDE};
use crate::{Coord, Size};

/// A board's size, and the places in it that have no cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    size: Size,
    pub(super) holes: Cells,
}

impl Figure {
    /// Reads a picture in which `#` is a cell, `_` is a hole and `/` starts the next row. Returns
    /// `None` unless it is a rectangle that is small enough for a puzzle.
    pub fn drawn(picture: &str) -> Option<Self> {
        let rows = Vec::from_iter(picture.split('/').map(str::as_bytes));
        let size = Size::new(rows[0].len().try_into().ok()?, rows.len().try_into().ok()?)?;
        let fits = size.width().max(size.height()) <= LONGEST_SIDE
            && rows.iter().all(|row| row.len() == rows[0].len());
        let is_hole = |cell: &Coord| rows[usize::from(cell.y)][usize::from(cell.x)] == b'_';
        fits.then(|| Self { size, holes: size.cells().filter(is_hole).collect() })
    }

    /// One of a few symmetric figures, which `choice` picks. A board too large for a puzzle gets no holes.
    pub fn symmetric(size: Size, choice: u64) -> Self {
        let (right, bottom) = (size.width() - 1, size.height() - 1);
        if right.max(bottom) >= LONGEST_SIDE {
            return size.into();
        }
        let cut = (right.min(bottom) + 1) / 4;
        let is_hole = |&Coord { x, y }: &Coord| {
            // How far the cell is from the nearer side, and from the nearer of top and bottom.
            let (across, down) = (x.min(right - x), y.min(bottom - y));
            let (is_mid_column, is_mid_row) = (across == right / 2, down == bottom / 2);
            match choice % 5 {
                0 => across + down <= cut.min(1),
                1 => across.max(down) < cut,
                2 => is_mid_column && is_mid_row || across + down == 0,
                3 => across == 0 && is_mid_row || down == 0 && is_mid_column,
                _ => (x + y).min(right - x + bottom - y) <= cut,
            }
        };
        Self { size, holes: size.cells().filter(is_hole).collect() }
    }

    /// The size of the rectangle around it.
    pub fn size(self) -> Size {
        self.size
    }

    /// The places that have no cell, row by row.
    pub fn holes(self) -> impl Iterator<Item = Coord> {
        self.holes.iter()
    }

    /// How many cells it has.
    pub fn area(self) -> usize {
        self.size.area() - self.holes.count() as usize
    }

    pub(super) fn cells(self) -> Cells {
        Cells::from_iter(self.size.cells()) - self.holes
    }
}

impl From<Size> for Figure {
    fn from(size: Size) -> Self {
        Self { size, holes: Cells::NONE }
    }
}

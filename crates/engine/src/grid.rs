//! Board geometry: sizes, coordinates and neighbours.

use std::fmt::{self, Write};

/// A cell's place: `x` is the column and `y` the row, from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Coord {
    /// The column.
    pub x: u8,
    /// The row.
    pub y: u8,
}

impl Coord {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// Whether `other` is this cell or one of its eight neighbours.
    pub fn touches(self, other: Coord) -> bool {
        self.x.abs_diff(other.x) <= 1 && self.y.abs_diff(other.y) <= 1
    }
}

impl fmt::Display for Coord {
    /// `x,y`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// A board's width and height, each from 1 to 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// The longest side of any board.
    pub const MAX_SIDE: u8 = u8::MAX;

    /// Returns `None` if a side is 0.
    pub const fn new(width: u8, height: u8) -> Option<Self> {
        if width == 0 || height == 0 { None } else { Some(Self { width, height }) }
    }

    /// The number of columns.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u8 {
        self.height
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether `cell` is on the board.
    pub fn contains(self, cell: Coord) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Coord> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Coord { x, y }))
    }

    /// The cells on the board that are adjacent to `cell`, row by row.
    pub fn neighbours(self, cell: Coord) -> impl Iterator<Item = Coord> {
        const STEPS: [(i8, i8); 8] =
            [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        // A step off the top or left wraps to 255, which is outside even the largest board.
        STEPS
            .iter()
            .map(move |&(dx, dy)| {
                Coord::new(cell.x.wrapping_add_signed(dx), cell.y.wrapping_add_signed(dy))
            })
            .filter(move |&next| self.contains(next))
    }

    pub(crate) fn index(self, cell: Coord) -> usize {
        assert!(self.contains(cell), "the cell is off the board");
        usize::from(cell.y) * usize::from(self.width) + usize::from(cell.x)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// One value for each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, values: vec![value; size.area()] }
    }

    pub fn from_fn(size: Size, value: impl FnMut(Coord) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        size.cells().map(value).for_each(|value| values.push(value));
        Self { size, values }
    }

    /// Writes a symbol for each value, with `/` between rows.
    pub fn write_rows(
        &self,
        f: &mut fmt::Formatter<'_>,
        symbol: impl Fn(&T) -> char,
    ) -> fmt::Result {
        self.size.cells().try_for_each(|cell| {
            if cell.x == 0 && cell.y > 0 {
                f.write_char('/')?;
            }
            f.write_char(symbol(&self[cell]))
        })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Row by row.
    pub fn values(&self) -> &[T] {
        &self.values
    }
}

impl<T> std::ops::Index<Coord> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Coord) -> &T {
        &self.values[self.size.index(cell)]
    }
}

impl<T> std::ops::IndexMut<Coord> for Grid<T> {
    fn index_mut(&mut self, cell: Coord) -> &mut T {
        &mut self.values[self.size.index(cell)]
    }
}

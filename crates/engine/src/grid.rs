//! Board geometry: sizes, coordinates and neighbours.

use std::fmt::{self, Write};

use crate::{Shape, ShapeError, shape::NO_NEIGHBOUR};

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

    /// Whether `other` is this cell or one of its eight neighbours on a board of squares.
    /// [`Size::touches`] knows every shape.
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

/// A board's width and height, each from 1 to 255, and its shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    width: u8,
    height: u8,
    shape: Shape,
}

impl Size {
    /// The longest side of any board.
    pub const MAX_SIDE: u8 = u8::MAX;

    /// A board of squares. Returns `None` if a side is 0.
    pub const fn new(width: u8, height: u8) -> Option<Self> {
        if width == 0 || height == 0 {
            None
        } else {
            Some(Self { width, height, shape: Shape::Square })
        }
    }

    /// The same sides, on another shape.
    ///
    /// # Errors
    ///
    /// If it is too small for a torus.
    pub fn with_shape(self, shape: Shape) -> Result<Self, ShapeError> {
        if shape == Shape::Torus && self.width.min(self.height) < Shape::MIN_TORUS_SIDE {
            return Err(ShapeError::TorusTooSmall);
        }
        Ok(Self { shape, ..self })
    }

    /// Which cells a number counts.
    pub const fn shape(self) -> Shape {
        self.shape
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

    /// The cells that a number at `cell` counts, from the top left.
    #[inline]
    pub fn neighbours(self, cell: Coord) -> impl Iterator<Item = Coord> {
        self.shape.offsets(cell.y).iter().filter_map(move |&offset| self.shifted(cell, offset))
    }

    /// Whether `other` is `cell` or one of its neighbours.
    #[inline]
    pub fn touches(self, cell: Coord, other: Coord) -> bool {
        match self.shape {
            Shape::Square => cell.touches(other),
            _ => cell == other || self.neighbours(cell).any(|next| next == other),
        }
    }

    /// The columns to the right and the rows down from one cell to another. On a torus it is the
    /// shorter way round.
    pub fn offset(self, from: Coord, to: Coord) -> (i16, i16) {
        let along = |from: u8, to: u8, side: u8| {
            let (plain, side) = (i16::from(to) - i16::from(from), i16::from(side));
            match self.shape {
                Shape::Torus => (plain + side / 2).rem_euclid(side) - side / 2,
                _ => plain,
            }
        };
        (along(from.x, to.x, self.width), along(from.y, to.y, self.height))
    }

    /// The square of the distance between two cells, by their [`offset`](Self::offset).
    pub fn squared_distance(self, from: Coord, to: Coord) -> u32 {
        let (right, down) = self.offset(from, to);
        u32::from(right.unsigned_abs()).pow(2) + u32::from(down.unsigned_abs()).pow(2)
    }

    /// Where one of the shape's offsets leads, unless that is off the board.
    #[inline]
    pub(crate) fn shifted(self, cell: Coord, (dx, dy): (i8, i8)) -> Option<Coord> {
        let (x, y) = (i16::from(cell.x) + i16::from(dx), i16::from(cell.y) + i16::from(dy));
        let (width, height) = (i16::from(self.width), i16::from(self.height));
        if (0..width).contains(&x) && (0..height).contains(&y) {
            ((dx, dy) != NO_NEIGHBOUR).then_some(Coord::new(x as u8, y as u8))
        } else if self.shape == Shape::Torus {
            Some(Coord::new(x.rem_euclid(width) as u8, y.rem_euclid(height) as u8))
        } else {
            None
        }
    }

    /// The place of `cell` among [`cells`](Self::cells). Panics if it is off the board.
    pub fn index(self, cell: Coord) -> usize {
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

    /// The same values, on a board of the same sides and another shape.
    pub fn with_shape(self, shape: Shape) -> Result<Self, ShapeError> {
        Ok(Self { size: self.size.with_shape(shape)?, ..self })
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

//! Where the mines are.

use std::{error::Error, fmt, str::FromStr};

use crate::{Coord, Level, Shape, ShapeError, Size, grid::Grid, random::Random};

/// The mines of one board, with at least one safe cell.
///
/// As text, `*` is a mine, `.` a safe cell and `/` or a line break starts the next row:
///
/// ```
/// use minesweeper_engine::{Coord, Layout};
///
/// let layout: Layout = "*../.../..*".parse()?;
/// assert_eq!(layout.number(Coord::new(1, 1)), Some(2));
/// assert_eq!(layout.number(Coord::new(0, 0)), None);
/// # Ok::<(), minesweeper_engine::LayoutError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// Adjacent mines, plus `MINE` on a mine.
    cells: Grid<u8>,
    mines: u16,
}

const MINE: u8 = 0x80;

/// Why text is not a layout. Rows count from 1, as people count them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayoutError {
    /// There are no cells.
    Empty,
    /// A side is longer than 255.
    TooLarge,
    /// A character is neither `*` nor `.`.
    Symbol {
        /// The row that holds it.
        row: usize,
        /// The character.
        symbol: char,
    },
    /// A row's length differs from the first row's.
    Ragged {
        /// The row that differs.
        row: usize,
        /// Its length.
        found: usize,
        /// The first row's length.
        expected: usize,
    },
    /// Every cell is a mine.
    NoSafeCell,
}

impl Layout {
    /// Deals the level's mines uniformly over every cell but `first` and its neighbours.
    ///
    /// The same arguments give the same layout on every platform and in every release.
    pub fn deal(level: Level, first: Coord, seed: u64) -> Self {
        Self::deal_sparing(level, seed, |cell| level.size().touches(first, cell))
    }

    /// Deals the level's mines uniformly over every cell but `first`, which may show a number.
    ///
    /// The same arguments give the same layout on every platform and in every release.
    pub fn deal_classic(level: Level, first: Coord, seed: u64) -> Self {
        Self::deal_sparing(level, seed, |cell| cell == first)
    }

    /// `spared` picks from one to nine cells that are to hold no mine.
    pub(crate) fn deal_sparing(level: Level, seed: u64, spared: impl Fn(Coord) -> bool) -> Self {
        let mut random = Random::new(seed);
        let free = level.size().cells().filter(|&cell| !spared(cell)).collect();
        let mines = random.take(free, level.mines().into());
        Self::from_mines(level.size(), mines).expect("the first cell is safe")
    }

    /// `mines` must be distinct cells of the board.
    pub(crate) fn from_mines(
        size: Size,
        mines: impl Iterator<Item = Coord>,
    ) -> Result<Self, LayoutError> {
        let mut layout = Self { cells: Grid::filled(size, 0), mines: 0 };
        for mine in mines {
            layout.add_mine(mine);
        }
        if usize::from(layout.mines) == size.area() {
            return Err(LayoutError::NoSafeCell);
        }
        Ok(layout)
    }

    fn add_mine(&mut self, mine: Coord) {
        self.mines += 1;
        self.cells[mine] |= MINE;
        self.size().neighbours(mine).for_each(|cell| self.cells[cell] += 1);
    }

    /// One bit a cell, row by row, from the top bit of each byte.
    pub(crate) fn bitmap(&self) -> impl Iterator<Item = u8> {
        let byte = |cells: &[u8]| {
            cells.iter().enumerate().fold(0, |byte, (bit, cell)| byte | (cell & MINE) >> bit)
        };
        self.cells.values().chunks(8).map(byte)
    }

    /// `bitmap` must have a bit for every cell.
    pub(crate) fn from_bitmap(size: Size, bitmap: &[u8]) -> Result<Self, LayoutError> {
        let is_mine = |index: usize| (bitmap[index / 8] << (index % 8)) & MINE != 0;
        Self::from_mines(size, size.cells().filter(|&cell| is_mine(size.index(cell))))
    }

    /// The same mines, on another shape. A layout's text does not say its shape.
    ///
    /// # Errors
    ///
    /// If it is too small for a torus.
    pub fn with_shape(&self, shape: Shape) -> Result<Self, ShapeError> {
        let size = self.size().with_shape(shape)?;
        let mines = size.cells().filter(|&cell| self.is_mine(cell));
        Ok(Self::from_mines(size, mines).expect("the same cells are safe"))
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// The number of mines.
    pub fn mines(&self) -> u16 {
        self.mines
    }

    /// Whether `cell` holds a mine. Panics if it is off the board.
    pub fn is_mine(&self, cell: Coord) -> bool {
        self.cells[cell] >= MINE
    }

    /// The number that `cell` shows when open, or `None` for a mine. Panics if it is off the board.
    pub fn number(&self, cell: Coord) -> Option<u8> {
        Some(self.cells[cell]).filter(|&number| number < MINE)
    }
}

impl FromStr for Layout {
    type Err = LayoutError;

    /// Spaces, blank rows and a byte-order mark are passed over.
    fn from_str(text: &str) -> Result<Self, LayoutError> {
        let rows = text.trim_start_matches('\u{feff}').split(['/', '\n', '\r']);
        let (mut width, mut height) = (0, 0);
        let mut mines = Vec::new();
        for line in rows.filter(|line| !line.trim().is_empty()) {
            let row = usize::from(height) + 1;
            let mut x = 0;
            for symbol in line.chars().filter(|symbol| !symbol.is_whitespace()) {
                match symbol {
                    '*' => mines.push(Coord::new(x, height)),
                    '.' => {}
                    _ => return Err(LayoutError::Symbol { row, symbol }),
                }
                x = x.checked_add(1).ok_or(LayoutError::TooLarge)?;
            }
            if height > 0 && x != width {
                return Err(LayoutError::Ragged { row, found: x.into(), expected: width.into() });
            }
            width = x;
            height = height.checked_add(1).ok_or(LayoutError::TooLarge)?;
        }
        Self::from_mines(Size::new(width, height).ok_or(LayoutError::Empty)?, mines.into_iter())
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cells.write_rows(f, |&cell| if cell >= MINE { '*' } else { '.' })
    }
}

impl fmt::Display for LayoutError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("the board has no cells"),
            Self::TooLarge => write!(f, "a side is longer than {}", Size::MAX_SIDE),
            Self::Symbol { row, symbol } => write!(f, "row {row} has {symbol:?}, not '*' or '.'"),
            Self::Ragged { row, found, expected } => {
                write!(f, "row {row} has {found} cells where the first has {expected}")
            }
            Self::NoSafeCell => f.write_str("the board has no safe cell"),
        }
    }
}

impl Error for LayoutError {}

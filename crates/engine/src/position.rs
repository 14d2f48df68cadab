//! What a player can see.

mod cut;
mod error;
mod text;

use std::fmt;

pub(crate) use cut::Padded;
pub use cut::Side;
pub use error::PositionError;

use crate::{Board, Coord, Size, Tile, grid::Grid};

/// The open numbers of a board, and its mine total if that is known. Flags are opinions, so it has
/// none. A position may show only part of its board: see [`Position::set_cut`].
///
/// As text, `0` to `8` is an open cell, `.` a covered one, and `/` starts the next row. A
/// puzzle's blank cell is written as `@`, which is not read back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    numbers: Grid<Option<u8>>,
    /// Row by row.
    pub(crate) blanks: Vec<Coord>,
    mines: Option<u16>,
    /// For each of [`Side::ALL`].
    pub(crate) cut: [bool; 4],
}

impl Position {
    /// A board with nothing open.
    pub fn covered(size: Size, mines: impl Into<Option<u16>>) -> Self {
        let numbers = Grid::filled(size, None);
        Self { numbers, blanks: Vec::new(), mines: mines.into(), cut: [false; 4] }
    }

    /// The open numbers of `board`. It knows nothing of a puzzle's rules, and takes a hole for a blank.
    pub fn of(board: &Board) -> Self {
        let (size, mines) = (board.size(), board.mines());
        let number =
            |cell| if let Tile::Open(number) = board.tile(cell) { Some(number) } else { None };
        let blanks = size
            .cells()
            .filter(|&cell| matches!(board.tile(cell), Tile::Blank | Tile::Hole))
            .collect();
        Self { numbers: Grid::from_fn(size, number), blanks, mines: Some(mines), cut: [false; 4] }
    }

    /// Shows `number` at `cell`. Panics if the cell is off the board or the number is over 8.
    #[track_caller]
    pub fn open(&mut self, cell: Coord, number: u8) {
        assert!(number <= 8, "a cell has eight neighbours");
        self.numbers[cell] = Some(number);
        self.blanks.retain(|&blank| blank != cell);
    }

    /// Covers `cell`. Panics if it is off the board.
    #[track_caller]
    pub fn cover(&mut self, cell: Coord) {
        self.numbers[cell] = None;
        self.blanks.retain(|&blank| blank != cell);
    }

    /// Whether `cell` is open, but shows no number. Only a puzzle has such cells.
    pub fn shows_blank(&self, cell: Coord) -> bool {
        self.blanks.contains(&cell)
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.numbers.size()
    }

    /// The mine total, if it is known.
    pub fn mines(&self) -> Option<u16> {
        self.mines
    }

    /// Gives the mine total, or takes it away.
    pub fn set_mines(&mut self, mines: Option<u16>) {
        self.mines = mines;
    }

    /// Whether the mine total is known and all of its cells are shown, as the odds need.
    pub fn is_complete(&self) -> bool {
        self.mines.is_some() && self.is_whole()
    }

    /// The number at `cell`, or `None` if it is covered or blank. Panics if it is off the board.
    pub fn number(&self, cell: Coord) -> Option<u8> {
        self.numbers[cell]
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |cell| match self.number(cell) {
            Some(number) => char::from(b'0' + number),
            None if self.shows_blank(cell) => '@',
            None => '.',
        };
        Grid::from_fn(self.size(), symbol).write_rows(f, |&symbol| symbol)
    }
}

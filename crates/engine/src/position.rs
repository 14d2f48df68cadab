//! What a player can see.

mod error;
mod text;

use std::fmt;

pub use error::PositionError;

use crate::{Board, Coord, Size, Tile, grid::Grid};

/// The open numbers of a board, and its mine total. Flags are opinions, so it has none.
///
/// As text, `0` to `8` is an open cell, `.` a covered one, and `/` starts the next row. A
/// puzzle's blank cell is written as `@`, which is not read back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    numbers: Grid<Option<u8>>,
    /// Row by row.
    pub(crate) blanks: Vec<Coord>,
    mines: u16,
}

impl Position {
    /// A board with nothing open.
    pub fn covered(size: Size, mines: u16) -> Self {
        Self { numbers: Grid::filled(size, None), blanks: Vec::new(), mines }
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
        Self { numbers: Grid::from_fn(size, number), blanks, mines }
    }

    /// Shows `number` at `cell`. Panics if the cell is off the board or the number is over 8.
    #[track_caller]
    pub fn open(&mut self, cell: Coord, number: u8) {
        assert!(number <= 8, "a cell has eight neighbours");
        self.numbers[cell] = Some(number);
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

    /// The mine total.
    pub fn mines(&self) -> u16 {
        self.mines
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

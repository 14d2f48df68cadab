//! What a player can see.

mod error;
mod text;

use std::fmt;

pub use error::PositionError;

use crate::{Coord, Game, Size, Tile, grid::Grid};

/// The open numbers of a board, and its mine total. Flags are opinions, so it has none.
///
/// As text, `0` to `8` is an open cell, `.` a covered one, and `/` starts the next row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    numbers: Grid<Option<u8>>,
    mines: u16,
}

impl Position {
    /// A board with nothing open.
    pub fn covered(size: Size, mines: u16) -> Self {
        Self { numbers: Grid::filled(size, None), mines }
    }

    /// The open numbers of `game`.
    pub fn of(game: &Game) -> Self {
        let number = |cell| match game.tile(cell) {
            Tile::Open(number) => Some(number),
            _ => None,
        };
        Self { numbers: Grid::from_fn(game.size(), number), mines: game.mines() }
    }

    /// Shows `number` at `cell`. Panics if the cell is off the board or the number is over 8.
    #[track_caller]
    pub fn open(&mut self, cell: Coord, number: u8) {
        assert!(number <= 8, "a cell has eight neighbours");
        self.numbers[cell] = Some(number);
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.numbers.size()
    }

    /// The mine total.
    pub fn mines(&self) -> u16 {
        self.mines
    }

    /// The number at `cell`, or `None` if it is covered. Panics if it is off the board.
    pub fn number(&self, cell: Coord) -> Option<u8> {
        self.numbers[cell]
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.numbers.write_rows(f, |number| number.map_or('.', |number| char::from(b'0' + number)))
    }
}

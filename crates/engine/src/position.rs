//! What a player can see.

mod error;
mod text;

use std::fmt;

pub use error::PositionError;

use crate::{
    Coord, Game, Size, Tile,
    grid::Grid,
    solver::{Fact, Knowledge},
};

/// The open numbers of a board, and its mine total. Flags are opinions, so it has none.
///
/// As text, `0` to `8` is an open cell, `.` a covered one, and `/` starts the next row. A
/// puzzle's blank cell is written as `b`, which is not read back.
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

    /// The open numbers of `game`.
    pub fn of(game: &Game) -> Self {
        let number = |cell| match game.tile(cell) {
            Tile::Open(number) if !game.shows_blank(cell) => Some(number),
            _ => None,
        };
        let (size, mines) = (game.size(), game.mines());
        Self { numbers: Grid::from_fn(size, number), blanks: game.open_blanks().collect(), mines }
    }

    /// Shows `number` at `cell`. Panics if the cell is off the board or the number is over 8.
    #[track_caller]
    pub fn open(&mut self, cell: Coord, number: u8) {
        assert!(number <= 8, "a cell has eight neighbours");
        self.numbers[cell] = Some(number);
    }

    /// Whether `cell` is open, but shows no number. Only a puzzle has such cells.
    pub fn is_blank(&self, cell: Coord) -> bool {
        self.blanks.contains(&cell)
    }

    /// What single numbers settle, one after another, given that `mines` are mines: each covered
    /// cell, with whether it is a mine. It is empty if they contradict the numbers.
    pub fn settled_by_one_number(&self, mines: &[Coord]) -> Vec<(Coord, bool)> {
        let mut known = Knowledge::of(self);
        for spot in Vec::from_iter(known.undecided_spots()) {
            if mines.contains(&known.coord(spot)) {
                known.decide(spot, true);
            }
        }
        let is_sound = known.apply_one_number().is_ok();
        let settled = |cell| match known.fact(known.spot(cell)) {
            fact @ (Fact::Mine | Fact::Safe) if is_sound => Some((cell, fact == Fact::Mine)),
            _ => None,
        };
        self.size().cells().filter_map(settled).collect()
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
            None if self.is_blank(cell) => 'b',
            None => '.',
        };
        Grid::from_fn(self.size(), symbol).write_rows(f, |&symbol| symbol)
    }
}

//! Puzzles: small, dense boards that start partly open, and that logic alone solves.

mod campaign;
mod maker;
mod reasoning;
mod tier;

use std::{fmt, str::FromStr};

pub use campaign::CampaignId;
pub use maker::{NoPuzzle, PuzzleRequest};
pub use reasoning::Reasoning;
pub use tier::Tier;

use crate::{Board, Coord, Layout, Shape, grid::Grid};

/// A layout, the cells that start open, and the cells that show no number.
///
/// As text, `/` starts the next row, and a cell is one of these. The name of any shape but the
/// square comes first, as in `hex:`.
///
/// | | Starts covered | Starts open |
/// |---|---|---|
/// | A number | `.` | `o` |
/// | A blank | `?` | `b` |
/// | A mine | `*` | |
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    layout: Layout,
    cells: Grid<Cell>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Cell {
    starts_open: bool,
    is_blank: bool,
}

/// The text is not a puzzle's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NotAPuzzle;

impl Puzzle {
    /// The mines.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The cells that start open, row by row. A zero among them opens its neighbours too.
    pub fn starting_cells(&self) -> impl Iterator<Item = Coord> {
        self.layout.size().cells().filter(|&cell| self.cells[cell].starts_open)
    }

    /// The safe cells that show no number when they are open, row by row.
    pub fn blanks(&self) -> impl Iterator<Item = Coord> {
        self.layout.size().cells().filter(|&cell| self.cells[cell].is_blank)
    }

    /// Whether each side is one of [`PuzzleRequest::SIDES`].
    pub fn is_within_limits(&self) -> bool {
        PuzzleRequest::allows(self.layout.size())
    }

    /// The puzzle at its start. The board accepts unproved moves; the caller must refuse them.
    pub fn board(&self) -> Board {
        Board::partly_open(
            self.layout.clone(),
            self.starting_cells().collect(),
            self.blanks().collect(),
        )
    }

    /// What `cell` shows when it is open, or `None` for a blank or a mine.
    pub fn number(&self, cell: Coord) -> Option<u8> {
        self.layout.number(cell).filter(|_| !self.cells[cell].is_blank)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |cell| match self.cells[cell] {
            _ if self.layout.is_mine(cell) => '*',
            Cell { starts_open: false, is_blank: false } => '.',
            Cell { starts_open: true, is_blank: false } => 'o',
            Cell { starts_open: false, is_blank: true } => '?',
            Cell { starts_open: true, is_blank: true } => 'b',
        };
        self.layout.size().shape().write_prefix(f)?;
        Grid::from_fn(self.layout.size(), symbol).write_rows(f, |&symbol| symbol)
    }
}

/// This does not check that logic solves the puzzle; [`Puzzle::reasoning`] does.
impl FromStr for Puzzle {
    type Err = NotAPuzzle;

    fn from_str(text: &str) -> Result<Self, NotAPuzzle> {
        let (shape, text) = Shape::split_prefix(text);
        let layout: Layout = text.replace(['o', '?', 'b'], ".").parse().map_err(|_| NotAPuzzle)?;
        let layout = layout.with_shape(shape).or(Err(NotAPuzzle))?;
        let mut symbols = text.chars().filter(|symbol| "*.o?b".contains(*symbol));
        let cells = Grid::from_fn(layout.size(), |_| {
            let symbol = symbols.next();
            Cell {
                starts_open: matches!(symbol, Some('o' | 'b')),
                is_blank: matches!(symbol, Some('?' | 'b')),
            }
        });
        Ok(Self { layout, cells })
    }
}

impl fmt::Display for NotAPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a puzzle is rows of equal length, made of * . o ? and b, with / between them")
    }
}

impl std::error::Error for NotAPuzzle {}

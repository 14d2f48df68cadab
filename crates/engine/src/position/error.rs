//! Why a text was refused.

use std::{error::Error, fmt};

use crate::{ShapeError, Size, formats::paste};

/// Why text is not a position, or not a board. Lines count from 1, and each `/` between rows starts
/// one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PositionError {
    /// No line is a row of cells.
    Empty,
    /// A side is longer than 255.
    TooLarge,
    /// A row holds a character that is no cell.
    Symbol {
        /// The line that holds it.
        line: usize,
        /// The character.
        symbol: char,
    },
    /// A row has spaces between some of its cells only, so they may stand for empty cells.
    Gaps {
        /// The line that has them.
        line: usize,
    },
    /// A row's length differs from the first row's.
    Ragged {
        /// The line that differs.
        line: usize,
        /// Its length.
        found: usize,
        /// The first row's length.
        expected: usize,
    },
    /// Words stand between two rows, so there may be two positions.
    Interrupted {
        /// The line of words.
        line: usize,
    },
    /// A heading gives a size that the rows do not have, so some may be missing.
    WrongSize {
        /// The size of the rows.
        found: Size,
        /// The size in the heading.
        stated: Size,
    },
    /// The text gives two different mine totals.
    TwoMineTotals(u16, u16),
    /// A heading gives a mine total that the board does not have, so some rows may be missing.
    WrongTotal {
        /// The mines in the rows.
        found: u16,
        /// The total in the heading.
        stated: u16,
    },
    /// A number on a board differs from the count of the mines around it.
    WrongNumber {
        /// The line that holds it.
        line: usize,
        /// Its place in the row, from 1.
        column: usize,
    },
    /// The text holds more than one board or position.
    Several {
        /// The line on which the second starts.
        line: usize,
    },
    /// A line could be a row of cells, or something else such as a title.
    UnclearLine {
        /// That line.
        line: usize,
    },
    /// The heading names a rule of puzzles, under which the numbers mean something else.
    PuzzleRule,
    /// The numbers do not settle what a symbol stands for.
    UnclearSymbol {
        /// That symbol.
        symbol: char,
    },
    /// The text fits as a board and as a position, and no mine total tells which it is.
    BoardOrPosition,
    /// The text is a board, with all its mines, where a position was asked for.
    Board,
    /// It cannot have the shape that is named.
    Shape(ShapeError),
    /// The text has more lines or bytes than any grid needs.
    TooLong,
    /// The first cell that a heading names is not on the board.
    FirstCellOutside,
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("there are no rows of cells (0 to 8 open, '.' covered)"),
            Self::TooLarge => write!(f, "a side is longer than {}", Size::MAX_SIDE),
            Self::TooLong => write!(
                f,
                "it is too long for a board or a position; the limits are {} lines and {} MB",
                paste::MOST_LINES,
                paste::LONGEST / 1_000_000
            ),
            Self::FirstCellOutside => {
                f.write_str("the heading's first cell is not on the board; cells count from 0,0")
            }
            Self::Symbol { line, symbol } => {
                write!(f, "line {line} has {symbol:?}, which is no kind of cell")
            }
            Self::Gaps { line } => {
                write!(f, "line {line} has gaps between some cells only; write an empty cell as 0")
            }
            Self::Ragged { line, found, expected } => {
                write!(f, "line {line} has {found} cells where the first row has {expected}")
            }
            Self::Interrupted { line } => {
                write!(f, "line {line} is not a row of cells, but has rows above and below it")
            }
            Self::WrongSize { found, stated } => {
                write!(f, "the heading says {stated}, but the rows are {found}")
            }
            Self::TwoMineTotals(one, other) => {
                write!(f, "the mine total is given as both {one} and {other}")
            }
            Self::WrongTotal { found, stated } => {
                write!(f, "the heading gives a mine total of {stated}, but the rows have {found}")
            }
            Self::WrongNumber { line, column } => {
                write!(
                    f,
                    "the number in cell {column} of line {line} does not fit the mines around it"
                )
            }
            Self::Several { line } => write!(
                f,
                "a second board seems to start on line {line}; give one at a time, with no blank \
                 line inside it"
            ),
            Self::UnclearLine { line } => write!(
                f,
                "line {line} may or may not be a row of cells; leave only the cells, or remove it"
            ),
            Self::UnclearSymbol { symbol } => write!(
                f,
                "it is not clear what {symbol:?} stands for; write '*' and '.' for a board, or 0 to \
                 8, 'F' and '.' for a position"
            ),
            Self::BoardOrPosition => {
                f.write_str("it could be a board or a position; add its total, as in \"mines: 10\"")
            }
            Self::PuzzleRule => {
                f.write_str("it is a puzzle with a rule of its own, which a position cannot have")
            }
            Self::Shape(error) => error.fmt(f),
            Self::Board => {
                f.write_str("it is a board that shows all its mines, and not a position")
            }
        }
    }
}

impl Error for PositionError {}

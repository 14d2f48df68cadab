//! The messages of `locales/*/files.ftl` that say why a file was refused.

use super::{Document, FileError, error, is_unprintable, paste};
use crate::{LayoutError, Phrase, PositionError, Shape, ShapeError, Size};

impl FileError {
    /// The cause as a sentence for the player, from `locales/*/files.ftl`.
    pub fn phrase(&self) -> Phrase {
        match *self {
            Self::TooLarge => {
                let megabytes = Document::MOST_BYTES / 1_000_000;
                Phrase::new("file-too-large", [("megabytes", megabytes.into())])
            }
            Self::Empty => Phrase::new("file-empty", []),
            Self::Foreign => Phrase::new("file-foreign", []),
            Self::Cut => Phrase::new("file-cut", []),
            Self::Version(version) => Phrase::new("file-version", [("version", version.into())]),
            Self::Mines => Phrase::new("file-mines", []),
            Self::Event => Phrase::new("file-event", []),
            Self::Line(line) => Phrase::new("file-line", [("line", line.into())]),
            Self::Rule(error::RECURSION) => Phrase::new("file-recursion", []),
            Self::Rule(error::CHANGING_BOARD) => Phrase::new("file-changing-board", []),
            Self::Rule(rule) => Phrase::new("file-rule", [("rule", rule.into())]),
            Self::NoLayout => Phrase::new("file-no-layout", []),
            Self::SeveralReplays => Phrase::new("file-evfs", []),
            Self::Layout(error) => of_layout(error),
            Self::Position(error) => of_position(error),
        }
    }
}

fn of_layout(error: LayoutError) -> Phrase {
    match error {
        LayoutError::Empty => Phrase::new("file-no-cells", []),
        LayoutError::TooLarge => side_too_long(),
        LayoutError::Symbol { row, symbol } => unknown_symbol(row, symbol),
        LayoutError::Ragged { row, found, expected } => Phrase::new(
            "file-ragged-row",
            [("row", row.into()), ("found", found.into()), ("expected", expected.into())],
        ),
        LayoutError::NoSafeCell => Phrase::new("file-no-safe-cell", []),
    }
}

fn of_position(error: PositionError) -> Phrase {
    match error {
        PositionError::Empty | PositionError::Board => Phrase::new("file-foreign", []),
        PositionError::TooLarge => side_too_long(),
        PositionError::TooLong => {
            let (lines, megabytes) = (paste::MOST_LINES, paste::LONGEST / 1_000_000);
            Phrase::new("file-too-long", [("lines", lines.into()), ("megabytes", megabytes.into())])
        }
        PositionError::FirstCellOutside => Phrase::new("file-first-cell-outside", []),
        PositionError::Symbol { line, symbol } => unknown_symbol(line, symbol),
        PositionError::Gaps { line } => Phrase::new("file-gaps", [("line", line.into())]),
        PositionError::Ragged { line, found, expected } => Phrase::new(
            "file-ragged-line",
            [("line", line.into()), ("found", found.into()), ("expected", expected.into())],
        ),
        PositionError::Interrupted { line } => {
            Phrase::new("file-interrupted", [("line", line.into())])
        }
        PositionError::WrongSize { found, stated } => Phrase::new(
            "file-wrong-size",
            [("stated", stated.to_string().into()), ("found", found.to_string().into())],
        ),
        PositionError::TwoMineTotals(one, other) => {
            Phrase::new("file-two-mine-totals", [("one", one.into()), ("other", other.into())])
        }
        PositionError::WrongTotal { found, stated } => {
            Phrase::new("file-wrong-total", [("stated", stated.into()), ("found", found.into())])
        }
        PositionError::WrongNumber { line, column } => {
            Phrase::new("file-wrong-number", [("line", line.into()), ("cell", column.into())])
        }
        PositionError::Several { line } => Phrase::new("file-several", [("line", line.into())]),
        PositionError::UnclearLine { line } => {
            Phrase::new("file-unclear-line", [("line", line.into())])
        }
        PositionError::UnclearSymbol { symbol } => {
            Phrase::new("file-unclear-symbol", [("symbol", String::from(symbol).into())])
        }
        PositionError::BoardOrPosition => Phrase::new("file-board-or-position", []),
        PositionError::PuzzleRule => Phrase::new("file-puzzle-rule", []),
        PositionError::Shape(error) => error.phrase(),
    }
}

impl ShapeError {
    /// The cause as a sentence for the player, from `locales/*/files.ftl`.
    pub fn phrase(self) -> Phrase {
        match self {
            Self::Unknown => Phrase::new("file-unknown-shape", []),
            Self::TorusTooSmall => {
                Phrase::new("file-small-torus", [("least", Shape::MIN_TORUS_SIDE.into())])
            }
        }
    }
}

fn side_too_long() -> Phrase {
    Phrase::new("file-side-too-long", [("most", Size::MAX_SIDE.into())])
}

fn unknown_symbol(line: usize, symbol: char) -> Phrase {
    let symbol = String::from(if is_unprintable(symbol) { '?' } else { symbol });
    Phrase::new("file-symbol", [("line", line.into()), ("symbol", symbol.into())])
}

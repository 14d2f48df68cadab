//! Why a file was refused.

use std::{error::Error, fmt};

use super::Document;
use crate::{LayoutError, PositionError};

/// The texts of `FileError::Rule` that `phrase` translates.
pub(super) const RECURSION: &str = "recursive chording or flagging";
pub(super) const CHANGING_BOARD: &str = "a board that changes in mid-game";

/// Why a file was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    /// It is longer than [`Document::MOST_BYTES`].
    TooLarge,
    /// It holds nothing.
    Empty,
    /// It is in no format that is known.
    Foreign,
    /// It ends too soon.
    Cut,
    /// It is in a later version of its format.
    Version(u16),
    /// A mine or the first cell is off the board, a mine is repeated, or the mines do not add up.
    Mines,
    /// A mouse event makes no sense.
    Event,
    /// This line of a text makes no sense. Lines count from 1.
    Line(usize),
    /// The game was played by the rule of this name, which cannot be replayed.
    Rule(&'static str),
    /// It is a Tatham ID that only that program can turn into a board.
    NoLayout,
    /// It is an EVFS container with more than one replay.
    SeveralReplays,
    /// Its grid of mines is faulty.
    Layout(LayoutError),
    /// Its rows or its heading are faulty, as a position or as a board.
    Position(PositionError),
}

impl From<LayoutError> for FileError {
    fn from(error: LayoutError) -> Self {
        Self::Layout(error)
    }
}

impl From<PositionError> for FileError {
    fn from(error: PositionError) -> Self {
        if error == PositionError::Empty { Self::Foreign } else { Self::Position(error) }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => {
                write!(f, "it is over the limit of {} MB", Document::MOST_BYTES / 1_000_000)
            }
            Self::Empty => f.write_str("it is empty"),
            Self::Foreign => {
                f.write_str("it is not a replay, a board or a position in any known format")
            }
            Self::Cut => f.write_str("it has been cut short"),
            Self::Version(version) => {
                write!(f, "it is in version {version} of its format, which is not known")
            }
            Self::Mines => f.write_str("its mines do not fit its board"),
            Self::Event => f.write_str("one of its mouse events is damaged"),
            Self::Line(line) => write!(f, "line {line} is damaged"),
            Self::Rule(rule) => write!(f, "it was played with {rule}, which cannot be replayed"),
            Self::NoLayout => {
                f.write_str("this game ID holds no mines; copy the ID after the first click")
            }
            Self::SeveralReplays => {
                f.write_str("it is an EVFS file of several games; save one of them as EVF")
            }
            Self::Layout(error) => error.fmt(f),
            Self::Position(error) => error.fmt(f),
        }
    }
}

impl Error for FileError {}

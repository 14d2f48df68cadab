//! Reads a position as people type or paste it.

use super::{Position, PositionError};
use crate::{
    FileError, Shape,
    formats::paste::{self, PasteError, Pasted, Wanted},
};

impl Position {
    /// Reads rows of `0` to `8` for open cells and `.` for covered ones, or any other form that
    /// [`Document::read`](crate::Document::read) takes for a position.
    ///
    /// Flags are covered cells. Lines of words above or below give the mine total, as in
    /// `mines: 99`, `99 mines` or `30x16x99`. The argument `mines` overrides that. They may also
    /// give a shape, as in `shape: hex`.
    ///
    /// # Errors
    ///
    /// If the text is not one rectangle of cells with a mine total, or can be read in two ways.
    pub fn read(text: &str, mines: Option<u16>) -> Result<Self, PositionError> {
        Self::read_on_shape(text, mines, None)
    }

    /// The same, where `shape` overrides the one that the text names.
    ///
    /// # Errors
    ///
    /// As [`read`](Self::read).
    pub fn read_on_shape(
        text: &str,
        mines: Option<u16>,
        shape: Option<Shape>,
    ) -> Result<Self, PositionError> {
        if text.len() > paste::LONGEST {
            return Err(PositionError::TooLong);
        }
        match paste::read(&paste::folded(text), mines, shape, Wanted::Position) {
            Ok(Pasted::Position { position, .. }) => Ok(position),
            Ok(Pasted::Board { .. }) | Err(PasteError(FileError::Layout(_))) => {
                Err(PositionError::Board)
            }
            Err(PasteError(FileError::Position(error))) => Err(error),
            Err(_) => Err(PositionError::Empty),
        }
    }
}

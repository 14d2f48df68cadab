//! Reads a position as people type or paste it.

use super::{Position, PositionError};
use crate::{
    Document, FileError, Shape,
    formats::paste::{self, Wanted},
};

impl Position {
    /// Reads rows of `0` to `8` for open cells and `.` for covered ones, or any other form that
    /// [`Document::read`](crate::Document::read) takes for a position.
    ///
    /// Flags are covered cells. Lines of words above or below give the mine total, as in
    /// `mines: 99`, `99 mines` or `30x16x99`. They may also give a shape, as in `shape: hex`.
    /// The arguments `mines` and `shape` override the text.
    ///
    /// # Errors
    ///
    /// If the text is not one rectangle of cells, or can be read in two ways.
    pub fn read(
        text: &str,
        mines: Option<u16>,
        shape: Option<Shape>,
    ) -> Result<Self, PositionError> {
        if text.len() > paste::LONGEST {
            return Err(PositionError::TooLong);
        }
        match paste::read(&paste::folded(text), mines, shape, Wanted::Position) {
            Ok((Document::Position(position), _)) => Ok(position),
            Ok(_) | Err(FileError::Layout(_)) => Err(PositionError::Board),
            Err(FileError::Position(error)) => Err(error),
            Err(_) => Err(PositionError::Empty),
        }
    }
}

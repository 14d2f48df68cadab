//! The one reader of boards and positions as people paste them.
//!
//! `scan`, or the reader of a program's own form, finds a [`Sheet`](sheet::Sheet) of symbols, and
//! `meaning` decides what they stand for. A reading must agree with the text's own numbers and
//! heading, and a text that two readings fit is refused.

mod board;
mod fold;
mod heading;
mod labels;
mod line;
mod lists;
mod meaning;
mod metasweeper;
mod roles;
mod scan;
mod sheet;
mod size_line;
mod symbols;
mod view;
mod zini;

pub use fold::folded;

use crate::{Coord, FileError, Layout, LayoutError, Position, PositionError, Shape, ShapeError};

/// The largest board takes three quarters of this, in Discord's longest names for emoji.
pub const LONGEST: usize = 2_000_000;
/// More than a board of the greatest height needs, with a line of words for each row.
pub const MOST_LINES: usize = 2_000;

pub enum Pasted {
    Board { layout: Layout, first: Option<Coord> },
    Position { position: Position, flags: Vec<Coord> },
}

/// What the caller can use. It settles only a text that is both a board and a position.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Either,
    Position,
}

/// A [`FileError`] that any of the reader's errors converts into. It is a type of its own so that
/// these `From` impls are not public on `FileError`.
pub struct PasteError(pub FileError);

/// `text` must be [`folded`]. `mines` overrides a position's total, and `shape` the one that it names.
pub fn read(
    text: &str,
    mines: Option<u16>,
    shape: Option<Shape>,
    wanted: Wanted,
) -> Result<Pasted, PasteError> {
    if let Some(layout) = zini::read(text) {
        return Ok(Pasted::Board { layout: layout?, first: None });
    } else if let Some(layout) = lists::minegauler(text) {
        return Ok(Pasted::Board { layout: layout?, first: None });
    }
    let mut sheet = match metasweeper::read(text, wanted).or_else(|| lists::rows(text)) {
        Some(sheet) => sheet?,
        None => scan::read(text, mines.is_some())?,
    };
    let shape = shape.map_or_else(|| shape_named_in(text), Ok)?;
    sheet.cells = sheet.cells.with_shape(shape)?;
    meaning::read(&sheet, mines, wanted)
}

/// It is named as in `shape: hex`, `shape=hex` or `"shape": "hex"`.
///
/// A title may hold the word too, as in `Odd shape: what now?`. So an unknown name is an error only
/// where `shape` starts a line or a field.
fn shape_named_in(text: &str) -> Result<Shape, ShapeError> {
    let named = text.match_indices("shape").find_map(|(at, key)| {
        let (before, after) = (&text[..at], &text[at + key.len()..]);
        if before.ends_with(|symbol: char| symbol.is_ascii_alphanumeric()) {
            return None;
        }
        let value = after.trim_start_matches([' ', '\t', '"']).strip_prefix([':', '=', '：'])?;
        let mut words = value.split(|symbol: char| !symbol.is_alphanumeric());
        let shape = words.find(|word| !word.is_empty())?.parse();
        let before = before.trim_end_matches([' ', '\t']);
        let is_field = before.is_empty() || before.ends_with(['\n', ',', '{', '"']);
        (shape.is_ok() || is_field).then_some(shape)
    });
    named.unwrap_or(Ok(Shape::Square))
}

impl From<ShapeError> for PasteError {
    fn from(error: ShapeError) -> Self {
        PositionError::Shape(error).into()
    }
}

impl From<FileError> for PasteError {
    fn from(error: FileError) -> Self {
        Self(error)
    }
}

impl From<LayoutError> for PasteError {
    fn from(error: LayoutError) -> Self {
        Self(FileError::Layout(error))
    }
}

impl From<PositionError> for PasteError {
    fn from(error: PositionError) -> Self {
        Self(match error {
            PositionError::Empty => FileError::Foreign,
            _ => FileError::Position(error),
        })
    }
}

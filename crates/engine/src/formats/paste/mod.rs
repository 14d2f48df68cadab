//! The one reader of boards and positions as people paste them.
//!
//! `scan`, or the reader of a program's own form, finds a [`Sheet`] of symbols. `board` and
//! `position` put their likely meanings to the rules, and `meaning` takes the reading that stands
//! out, or refuses the text and names the symbol in doubt.

mod board;
mod fold;
mod heading;
mod labels;
mod line;
mod lists;
mod look;
mod markup;
mod meaning;
mod metasweeper;
mod position;
mod roles;
mod scan;
mod sheet;
mod size_line;
mod spaces;
mod unclear;
mod zini;

pub use fold::folded;
pub use unclear::{PastedGrid, PastedSymbol};

use self::sheet::Sheet;
use crate::{Coord, Document, FileError, PositionError, Shape, ShapeError};

/// The largest board takes three quarters of this, in Discord's longest names for emoji.
pub const LONGEST: usize = 2_000_000;
/// More than a board of the greatest height needs, with a line of words for each row.
pub const MOST_LINES: usize = 2_000;

/// What the caller can use. It settles only a text that is both a board and a position.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Either,
    Position,
}

/// What `text` holds, and its flags. It must be [`folded`]. `mines` overrides a position's total, and
/// `shape` the one that it names.
pub fn read(
    text: &str,
    mines: Option<u16>,
    shape: Option<Shape>,
    wanted: Wanted,
) -> Result<(Document, Vec<Coord>), FileError> {
    match zini::read(text).or_else(|| lists::minegauler(text)) {
        Some(layout) => Ok((Document::board(layout?), Vec::new())),
        None => meaning::read(&sheet(text, mines, shape, wanted)?, mines, wanted),
    }
}

fn sheet(
    text: &str,
    mines: Option<u16>,
    shape: Option<Shape>,
    wanted: Wanted,
) -> Result<Sheet, FileError> {
    let shape = shape.map_or_else(|| shape_named_in(text), Ok).map_err(PositionError::Shape);
    let is_readable = |sheet: &Sheet| {
        let sheet = shape.and_then(|shape| sheet.clone().with_shape(shape));
        sheet.is_ok_and(|sheet| meaning::is_readable(&sheet, mines))
    };
    let sheet = match metasweeper::read(text, wanted).or_else(|| lists::rows(text)) {
        Some(sheet) => sheet?,
        None => scan::read(&markup::plain(text), mines.is_some(), is_readable)?,
    };
    Ok(sheet.with_shape(shape?)?)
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

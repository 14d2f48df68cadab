//! Reads a sheet as a board, which must agree with its own numbers and heading.

use super::{
    PasteError,
    sheet::Sheet,
    symbols::{Kind, kind},
};
use crate::{Layout, PositionError};

/// The board that has its mines where `mines` are drawn.
pub fn read(sheet: &Sheet, mines: &[char]) -> Result<Layout, PasteError> {
    let layout = Layout::from_mines(sheet.size(), sheet.find(|symbol| mines.contains(&symbol)))?;
    let is_wrong = |&cell: &_| match kind(sheet.cells[cell]) {
        Some(Kind::Number(number)) => layout.number(cell) != Some(number),
        _ => false,
    };
    if sheet.has_numbers()
        && !sheet.is_binary()
        && let Some(cell) = sheet.size().cells().find(is_wrong)
    {
        let (line, column) = (sheet.line_of(cell), usize::from(cell.x) + 1);
        return Err(PositionError::WrongNumber { line, column }.into());
    }
    match sheet.heading.mines(0)? {
        Some(stated) if stated != layout.mines() => {
            Err(PositionError::WrongTotal { found: layout.mines(), stated }.into())
        }
        _ => Ok(layout),
    }
}

//! Decides whether a sheet is a board or a position, and whether its reading is sure.

use super::{
    Wanted,
    board::{self, Board},
    look::Look,
    position::{self, Reading},
    sheet::Sheet,
};
use crate::{
    Coord, Document, FileError, Position, PositionError,
    symbols::{Fit, Meaning, Total},
};

/// What the sheet holds, and its flags. `given` is the caller's total, which is only for a position.
pub fn read(
    sheet: &Sheet,
    given: Option<u16>,
    wanted: Wanted,
) -> Result<(Document, Vec<Coord>), FileError> {
    let Some(board) = board::read(sheet, wanted) else {
        return as_position(sheet, &readings(sheet, given), given);
    };
    let readings = if sheet.has_numbers() { readings(sheet, given) } else { Vec::new() };
    let is_position = match readings.first() {
        Some(best) if best.fit == Fit::Fits || best.fit == Fit::WrongTotal && given.is_some() => {
            !is_board(sheet, &board, best, given, wanted)?
        }
        best => best.is_some() && board.layout.is_err() && !board.is_numbered,
    };
    if is_position {
        return as_position(sheet, &readings, given);
    }
    let (layout, first) = (board.layout?, sheet.heading.first);
    if first.is_some_and(|cell| !layout.size().contains(cell)) {
        return Err(PositionError::FirstCellOutside.into());
    }
    Ok((Document::Board { layout, first }, Vec::new()))
}

/// Whether the rules can explain the sheet, in one way or in several.
pub fn is_readable(sheet: &Sheet, given: Option<u16>) -> bool {
    read(sheet, given, Wanted::Either).is_ok() || !readings(sheet, given).is_empty()
}

fn readings(sheet: &Sheet, given: Option<u16>) -> Vec<Reading> {
    position::readings(sheet, given.map_or(sheet.heading.total(), Total::Mines))
}

/// Whether a sheet that fits as a position is meant as a board, if perhaps a damaged one.
fn is_board(
    sheet: &Sheet,
    board: &Board,
    position: &Reading,
    given: Option<u16>,
    wanted: Wanted,
) -> Result<bool, PositionError> {
    let Ok(layout) = &board.layout else {
        return Ok(board.is_numbered
            && board.nearly_fits
            && position.meanings.contains(&Meaning::Mine));
    };
    match given {
        _ if wanted == Wanted::Position => Ok(board.is_whole && !sheet.symbols.contains(&'x')),
        _ if board.is_whole => Ok(true),
        _ if sheet.heading.has_mines() => Ok(matches!(sheet.heading.total(), Total::Mines(_))),
        Some(given) => Ok(given == layout.mines()),
        // `*` and `.` always mean a board here, but a letter could be a player's mark.
        None if !board.is_numbered && !sheet.symbols.iter().any(|it| it.is_alphabetic()) => {
            Ok(true)
        }
        None => Err(PositionError::BoardOrPosition),
    }
}

/// The likeliest reading, unless a rival gives another answer.
fn as_position(
    sheet: &Sheet,
    readings: &[Reading],
    given: Option<u16>,
) -> Result<(Document, Vec<Coord>), FileError> {
    let [best, rivals @ ..] = readings else { return Err(sheet.unclear(None).into()) };
    let (position, flags) = answer(sheet, &best.meanings, given)?;
    for Reading { meanings, .. } in rivals {
        if answer(sheet, meanings, given).ok().is_none_or(|it| it.0 != position) {
            let differs = (0..meanings.len()).filter(|&at| meanings[at] != best.meanings[at]);
            return Err(sheet
                .unclear(differs.min_by_key(|&at| sheet.looks[at] == Look::Dot))
                .into());
        }
    }
    Ok((Document::Position(position), flags))
}

fn answer(
    sheet: &Sheet,
    meanings: &[Meaning],
    given: Option<u16>,
) -> Result<(Position, Vec<Coord>), PositionError> {
    let (mut position, mut flags) = (Position::covered(sheet.size(), given), Vec::new());
    for cell in sheet.size().cells() {
        match meanings[sheet.cells[cell]] {
            Meaning::Number(number) => position.open(cell, number),
            Meaning::Flag | Meaning::Mine => flags.push(cell),
            Meaning::Covered | Meaning::Safe => {}
        }
    }
    if given.is_none() {
        position.set_mines(sheet.heading.mines(flags.len())?);
    }
    Ok((position, flags))
}

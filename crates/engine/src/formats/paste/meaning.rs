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
    // `solve` and `hint` take these for positions, and so does everyone a grid of `x`.
    let is_ambiguous = sheet.is_binary()
        || board::is_from_js_minesweeper(sheet)
        || sheet.looks.len() == 1 && !sheet.has(Look::is_mine);
    let is_position = wanted == Wanted::Position && is_ambiguous || sheet.symbols == ['x'];
    let readings = || position::readings(sheet, given.map_or(sheet.heading.total(), Total::Mines));
    let Some(board) = (!is_position).then(|| board::read(sheet)).flatten() else {
        return as_position(sheet, &readings(), given);
    };
    let readings = match board.layout {
        Err(_) if board::is_from_js_minesweeper(sheet) => {
            return as_position(sheet, &readings(), given);
        }
        _ if is_ambiguous || !sheet.has_numbers() => Vec::new(),
        _ => readings(),
    };
    let fits = |it: &&Reading| it.fit == Fit::Fits || given.is_some() && it.fit == Fit::WrongTotal;
    if let Some(reading) = readings.first().filter(fits)
        && !is_board(sheet, &board, reading, given, wanted)?
    {
        return as_position(sheet, &readings, given);
    }
    let layout = match board.layout {
        Err(_) if !readings.is_empty() && !board.is_numbered => {
            return as_position(sheet, &readings, given);
        }
        layout => layout?,
    };
    match sheet.heading.first {
        Some(cell) if !layout.size().contains(cell) => Err(PositionError::FirstCellOutside.into()),
        first => Ok((Document::Board { layout, first }, Vec::new())),
    }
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
            && !sheet.has(|it| it == Look::Unknown)
            && sheet
                .with_look(Look::is_mine)
                .iter()
                .all(|&at| position.meanings[at] == Meaning::Mine));
    };
    // Covered cells often have only covered cells around them, and mines seldom do.
    let size = sheet.size();
    let is_hidden =
        |&cell: &Coord| layout.is_mine(cell) && size.neighbours(cell).all(|it| layout.is_mine(it));
    let is_whole =
        board.is_numbered && 4 * size.cells().filter(is_hidden).count() <= layout.mines().into();
    match (wanted, given) {
        (Wanted::Position, _) => Ok(is_whole
            && sheet.symbols.iter().all(|&it| {
                matches!(it, '*' | '9' | 'm' | 'b' | '💣' | '💥')
                    || !Look::of(it).is_mine() && Look::of(it) != Look::Unknown
                    || it == ' '
            })),
        _ if is_whole => Ok(true),
        _ if sheet.heading.has_mines() => Ok(matches!(sheet.heading.total(), Total::Mines(_))),
        (_, Some(given)) => Ok(given == layout.mines()),
        // `*` and `.` always mean a board here, but another symbol could be a player's mark.
        _ if !board.is_numbered
            && !sheet
                .symbols
                .iter()
                .any(|&it| it.is_alphabetic() || Look::of(it) == Look::Unknown) =>
        {
            Ok(true)
        }
        _ => Err(PositionError::BoardOrPosition),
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
        if meanings.contains(&Meaning::Safe)
            || answer(sheet, meanings, given).ok().is_none_or(|it| it.0 != position)
        {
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

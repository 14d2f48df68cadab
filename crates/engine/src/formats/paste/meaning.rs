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
    board::read(sheet, Wanted::Either).is_some_and(|board| board.layout.is_ok())
        || readings(sheet, given).iter().any(|reading| reading.fit == Fit::Fits)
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
    // No board would have one symbol for the zeros of its openings, and another for its other cells.
    let (zero, covered) = (Meaning::Number(0), Meaning::Covered);
    let is_played = !board.is_numbered
        && !board::is_js_minesweeper(sheet)
        && [zero, covered].iter().all(|it| position.meanings.contains(it))
        && !sheet.touch(|at| position.meanings[at] == zero, |at| position.meanings[at] == covered)
        && !sheet.symbols.iter().all(|it| matches!(it, '*' | '.' | '0'..='8'));
    match given {
        _ if is_played => Ok(false),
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
    match wall(sheet, &best.meanings) {
        Some(cell) => {
            Err(PositionError::UnclearLine { line: sheet.lines[usize::from(cell.y)] }.into())
        }
        None => Ok((Document::Position(position), flags)),
    }
}

/// The first cell of a border such as `#####`, around a grid that has no need of it as a cover.
fn wall(sheet: &Sheet, meanings: &[Meaning]) -> Option<Coord> {
    let size = sheet.size();
    let is_wall = |at: usize| sheet.looks[at] == Look::Covered;
    let sides = |Coord { x, y }| [x == 0, y == 0, x + 1 == size.width(), y + 1 == size.height()];
    let mut is_walled = [true; 4];
    for cell in size.cells().filter(|&cell| !is_wall(sheet.cells[cell])) {
        is_walled = std::array::from_fn(|side| is_walled[side] && !sides(cell)[side]);
    }
    let is_in_wall = |cell| (0..4).any(|side| is_walled[side] && sides(cell)[side]);
    let is_cover = |at: usize| {
        meanings[at] == Meaning::Covered && !is_wall(at) && sheet.looks[at] != Look::Question
    };
    let holds_board = is_walled == [true; 4]
        && meanings.contains(&Meaning::Mine)
        && sheet.touch(is_wall, |at| meanings[at] == Meaning::Number(0));
    let is_needless = !sheet.heading.has_size()
        && (holds_board || (0..meanings.len()).any(is_cover))
        && size.cells().all(|cell| is_wall(sheet.cells[cell]) == is_in_wall(cell));
    size.cells().find(|&cell| is_needless && is_in_wall(cell))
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

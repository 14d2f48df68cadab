//! Decides whether a sheet is a board or a position.

use super::{
    PasteError, Pasted, Wanted, board,
    sheet::Sheet,
    symbols::{Kind, kind},
    view::View,
};
use crate::{Layout, PositionError};

/// `given` is the caller's mine total, which is only for a position.
pub fn read(sheet: &Sheet, given: Option<u16>, wanted: Wanted) -> Result<Pasted, PasteError> {
    let as_board = |layout: Layout| match sheet.heading.first {
        Some(cell) if !layout.size().contains(cell) => Err(PositionError::FirstCellOutside.into()),
        first => Ok(Pasted::Board { layout, first }),
    };
    let mines = sheet.symbols_of(Kind::Mine);
    let board = match () {
        _ if wanted == Wanted::Either && sheet.is_binary() => {
            return as_board(board::read(sheet, &['1'])?);
        }
        _ if is_from_js_minesweeper(sheet) => match board::read(sheet, &['f', 'm', '?']) {
            Ok(layout) if wanted == Wanted::Either => return as_board(layout),
            _ => None,
        },
        _ if !sheet.has_numbers() => match without_numbers(sheet, &mines, wanted)? {
            Some(layout) => return as_board(layout),
            None => None,
        },
        _ if mines.is_empty() || sheet.has_kind(Kind::Covered) || sheet.has_kind(Kind::Flag) => {
            None
        }
        _ => Some(board::read(sheet, &mines)),
    };

    let view = View::choose(sheet, given.is_none());
    let view = match board {
        None => view?.ok_or_else(|| unclear_symbol(sheet))?,
        Some(Ok(layout)) if is_board(sheet, &layout, given, wanted, &view)? => {
            return as_board(layout);
        }
        // With a number on every cell beside a mine, it is a damaged board and not a position.
        Some(Err(error)) if is_numbered(sheet) && !may_be_covers(sheet) => return Err(error),
        Some(board) => view?.ok_or(board.err().unwrap_or(unclear_symbol(sheet).into()))?,
    };
    let (position, flags) = view.position(given)?;
    Ok(Pasted::Position { position, flags })
}

/// Its files are boards if they mark every mine.
fn is_from_js_minesweeper(sheet: &Sheet) -> bool {
    sheet.heading.is_bare_level
        && sheet.symbols().all(|symbol| matches!(symbol, '0'..='8' | 'h' | 'f' | 'm' | '?'))
}

/// With no numbers to try a reading against, only the symbols and the total tell.
fn without_numbers(
    sheet: &Sheet,
    mines: &[char],
    wanted: Wanted,
) -> Result<Option<Layout>, PasteError> {
    let others: Vec<char> = sheet.symbols().filter(|symbol| !mines.contains(symbol)).collect();
    let is_filler = |it| it != '?' && matches!(kind(it), Some(Kind::Plain | Kind::Covered));
    let has_total = sheet.heading.has_mines();
    match (mines, &others[..]) {
        _ if sheet.has_kind(Kind::Flag) || sheet.has('?') => Ok(None),
        (['x'], []) => Ok(None),
        // Nothing is open, unless the heading says that there are no mines.
        ([], &[only]) if is_filler(only) && has_total && wanted == Wanted::Either => {
            Ok(board::read(sheet, &[]).ok())
        }
        // Of `#` and `.`, say, the mine is the one that makes up the total.
        ([], &[one, other]) if is_filler(one) && is_filler(other) => {
            let [one, other] = [one, other].map(|mine| board::read(sheet, &[mine]).ok());
            let layout = one.xor(other).filter(|_| has_total);
            Ok(Some(layout.ok_or(unclear_symbol(sheet))?))
        }
        ([], _) => Ok(None),
        (_, [_, _, ..]) if sheet.has_kind(Kind::Covered) => Ok(None),
        // A second symbol could mark the first cell as well as a mine.
        (&[_, symbol, ..], _) if !has_total => Err(PositionError::UnclearSymbol { symbol }.into()),
        _ => board::read(sheet, mines).map(Some),
    }
}

/// Whether a sheet that fits as a board is meant as one.
fn is_board(
    sheet: &Sheet,
    layout: &Layout,
    given: Option<u16>,
    wanted: Wanted,
    view: &Result<Option<View>, PositionError>,
) -> Result<bool, PositionError> {
    let hidden = hidden_mines(sheet);
    let is_whole = is_numbered(sheet) && 4 * hidden <= usize::from(layout.mines());
    match (wanted, given) {
        _ if matches!(view, Ok(None)) => Ok(true),
        (Wanted::Position, _) => Ok(is_whole && !sheet.has('x')),
        _ if is_whole => Ok(true),
        _ if sheet.heading.has_mines() => Ok(!sheet.heading.has_only_mines_left()),
        (_, Some(given)) => Ok(given == layout.mines()),
        // `*` and `.` always mean a board here, but a letter could be a player's mark on a
        // position.
        _ if !is_numbered(sheet) && !sheet.symbols().any(char::is_alphabetic) => Ok(true),
        _ => Err(PositionError::BoardOrPosition),
    }
}

fn is_mine(symbol: char) -> bool {
    kind(symbol) == Some(Kind::Mine)
}

/// Whether its plain cells could all be zeros.
fn is_numbered(sheet: &Sheet) -> bool {
    let is_plain = |symbol| kind(symbol) == Some(Kind::Plain);
    let has_zeros_and_plain = sheet.has('0') && sheet.has_kind(Kind::Plain);
    !has_zeros_and_plain && !sheet.find(is_mine).any(|cell| sheet.touches(cell, is_plain))
}

/// The number of mines that have only mines around them, as covered cells often do.
fn hidden_mines(sheet: &Sheet) -> usize {
    sheet.find(is_mine).filter(|&cell| !sheet.touches(cell, |symbol| !is_mine(symbol))).count()
}

/// Whether some number has too many mines around it, or a mine has no number, so that what is
/// drawn as a mine may be a covered cell.
fn may_be_covers(sheet: &Sheet) -> bool {
    let is_exceeded = |cell| {
        let mines = sheet.size().neighbours(cell).filter(|&it| is_mine(sheet.cells[it])).count();
        matches!(kind(sheet.cells[cell]), Some(Kind::Number(number)) if usize::from(number) < mines)
    };
    (sheet.has('x') || sheet.has('*'))
        && (hidden_mines(sheet) > 0 || sheet.size().cells().any(is_exceeded))
}

/// Blames the symbol whose meaning is least settled.
fn unclear_symbol(sheet: &Sheet) -> PositionError {
    let doubtful = [Kind::Mine, Kind::Plain, Kind::Covered].map(|kind| sheet.symbols_of(kind));
    let symbol = doubtful.concat().into_iter().find(|&symbol| symbol != '.').unwrap_or('.');
    PositionError::UnclearSymbol { symbol }
}

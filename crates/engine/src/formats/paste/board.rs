//! Reads a sheet as a board, which must agree with its own numbers and heading.

use super::{
    Wanted,
    look::{Look, SPACE},
    sheet::Sheet,
};
use crate::{
    Coord, FileError, Layout, PositionError,
    symbols::{Cost, Fit, Meaning, Total},
};

pub struct Board {
    pub layout: Result<Layout, FileError>,
    /// Whether every safe cell beside a mine shows its number.
    pub is_numbered: bool,
    /// Whether it is numbered, and few mines have only mines around them, as covered cells do.
    pub is_whole: bool,
    /// Whether at most a quarter of its numbers are wrong.
    pub nearly_fits: bool,
}

/// It is `None` if a board would not be written with these symbols.
pub fn read(sheet: &Sheet, wanted: Wanted) -> Option<Board> {
    let (size, stated) = (sheet.size(), sheet.heading.mines(0).ok()?);
    let candidates = (0..sheet.looks.len()).map(|at| candidates(sheet, at, wanted)).collect();
    let found = sheet.interpret(candidates, stated.map_or(Total::Unknown, Total::Mines))?;
    let is_mine = |at: usize| found.meanings[at] == Meaning::Mine;
    let is_filler = |at: usize| !is_mine(at) && !matches!(sheet.looks[at], Look::Number(1..));
    let mines = Vec::from_iter(size.cells().filter(|&cell| is_mine(sheet.cells[cell])));
    let is_hidden = |&&cell: &&Coord| size.neighbours(cell).all(|it| is_mine(sheet.cells[it]));
    let has_one_filler = (0..sheet.looks.len()).filter(|&at| is_filler(at)).count() <= 1;
    let is_numbered = has_one_filler && !sheet.touch(is_mine, is_filler);
    let is_whole = is_numbered && 4 * mines.iter().filter(is_hidden).count() <= mines.len();

    // Where only the rules speak for a symbol, everything must bear them out.
    let has_unknown = sheet.has(Look::is_unknown);
    let is_guessed = has_unknown || !sheet.has(Look::is_mine) && !sheet.is_binary();
    let is_borne_out = found.fit == Fit::Fits
        && if sheet.has_numbers() { is_whole } else { has_one_filler && sheet.has_sure_edges };
    let in_doubt = found.alternatives.iter().position(|others| !others.is_empty());
    let is_unsure =
        !is_js_minesweeper(sheet) && (in_doubt.is_some() || is_guessed && !is_borne_out);
    if is_unsure && sheet.has_numbers() || is_js_minesweeper(sheet) && found.fit != Fit::Fits {
        return None;
    }
    let layout = match &found.fit {
        _ if is_unsure => Err(sheet.unclear(in_doubt).into()),
        Fit::Fits => Layout::from_mines(size, mines.into_iter()).map_err(Into::into),
        Fit::WrongNumbers(cells) => {
            let &Coord { x, y } = cells.first()?;
            let (line, column) = (sheet.lines[usize::from(y)], usize::from(x) + 1);
            Err(PositionError::WrongNumber { line, column }.into())
        }
        Fit::WrongTotal => {
            Err(PositionError::WrongTotal { found: mines.len() as u16, stated: stated? }.into())
        }
    };
    let numbers = sheet.count(Look::is_number);
    let nearly_fits = !matches!(found.fit, Fit::WrongNumbers(cells) if 4 * cells.len() > numbers);
    Some(Board { layout, is_numbered, is_whole, nearly_fits })
}

/// Its files are boards if they mark every mine.
pub fn is_js_minesweeper(sheet: &Sheet) -> bool {
    sheet.heading.is_bare_level
        && sheet.symbols.iter().all(|it| "012345678hfm?".contains(*it))
        && !sheet.is_binary()
}

fn candidates(sheet: &Sheet, at: usize, wanted: Wanted) -> Vec<(Meaning, Cost)> {
    let (mine, safe) = ((Meaning::Mine, 0), (Meaning::Safe, 0));
    let (has_numbers, has_mines) = (sheet.has_numbers(), sheet.has(Look::is_mine));
    let is_first_mine = sheet.looks.iter().position(|look| look.is_mine()) == Some(at);
    let is_letters = sheet.symbols.iter().all(char::is_ascii_alphabetic);
    // `solve` and `hint` take what could be either for a position.
    let if_board = |meanings: Vec<_>| if wanted == Wanted::Either { meanings } else { vec![] };
    match sheet.looks[at] {
        Look::Number(1) if sheet.is_binary() => if_board(vec![mine]),
        Look::Number(_) if !sheet.is_binary() && !sheet.has(|it| !it.is_number()) => vec![],
        Look::Number(0) if !has_numbers => vec![safe],
        Look::Number(number) => vec![(Meaning::Number(number), 0)],
        look if is_js_minesweeper(sheet) => {
            if_board(vec![if look == Look::Covered { safe } else { mine }])
        }
        Look::Flag | Look::Question => vec![],
        Look::Cross if sheet.symbols == ['x'] => vec![],
        // A second symbol could mark the first cell as well as a mine.
        look if look.is_mine() && !is_first_mine && !has_numbers && !sheet.heading.has_mines() => {
            vec![mine, safe]
        }
        look if look.is_mine() => vec![mine],
        Look::Unknown if sheet.symbols[at] == SPACE => vec![safe],
        Look::Unknown if has_mines && sheet.looks.len() == 2 && !has_numbers && !is_letters => {
            vec![safe]
        }
        Look::Unknown if has_mines || has_numbers => vec![mine, safe],
        Look::Covered if has_mines && (has_numbers || sheet.has(Look::is_filler)) => vec![],
        _ if has_mines => vec![safe],
        // With no symbol that looks like a mine, the numbers or the total must pick one.
        Look::Dot if has_numbers => vec![safe],
        _ if has_numbers => [if_board(vec![mine]), vec![safe]].concat(),
        look if sheet.looks.len() == 2 && (look.is_unknown() || !sheet.symbols.contains(&'0')) => {
            vec![mine, safe]
        }
        // Nothing is open, unless the heading says that there are no mines.
        _ if sheet.looks.len() == 1 && sheet.heading.total() == Total::Mines(0) => {
            if_board(vec![safe])
        }
        _ => vec![],
    }
}

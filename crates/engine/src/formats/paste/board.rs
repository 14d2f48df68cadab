//! Reads a sheet as a board, which must agree with its own numbers and heading.

use super::{
    look::{Look, SPACE},
    sheet::Sheet,
};
use crate::{
    FileError, Layout, PositionError,
    symbols::{Fit, Meaning, Total},
};

pub struct Board {
    pub layout: Result<Layout, FileError>,
    /// Whether every safe cell beside a mine shows its number.
    pub is_numbered: bool,
    /// Whether at most a quarter of its numbers are wrong.
    pub nearly_fits: bool,
}

/// It is `None` if a board would not be written with these symbols.
pub fn read(sheet: &Sheet) -> Option<Board> {
    let stated = match sheet.heading.mines(0) {
        Ok(stated) => stated,
        Err(_) => return None,
    };
    if !sheet.is_binary() && !sheet.has(|it| !matches!(it, Look::Number(_))) {
        return None;
    }
    let candidates = (0..sheet.looks.len()).map(|at| candidates(sheet, at));
    let found =
        sheet.interpret(candidates.collect(), stated.map_or(Total::Unknown, Total::Mines))?;
    let is_mine = |at: usize| found.meanings[at] == Meaning::Mine;
    let is_filler = |at: usize| !is_mine(at) && !matches!(sheet.looks[at], Look::Number(1..));
    let fillers = Vec::from_iter((0..sheet.looks.len()).filter(|&at| is_filler(at)));
    let is_numbered = fillers.len() <= 1 && !sheet.touch(is_mine, is_filler);

    // An unknown symbol could be anything, so it must fit in one way, and not be a second filler.
    let is_unknown = |at: usize| sheet.looks[at] == Look::Unknown;
    let is_odd = |&at: &usize| {
        let is_unsure = sheet.symbols[at] == SPACE && !sheet.has_sure_edges && !is_numbered;
        is_unknown(at) && (fillers.len() > 1 || is_unsure || sheet.has_numbers() && !is_numbered)
    };
    let is_guessed =
        !sheet.has(Look::is_mine) && !sheet.is_binary() || sheet.has(|it| it == Look::Unknown);
    let in_doubt = found.alternatives.iter().position(|others| !others.is_empty());
    let layout = match found.fit {
        _ if in_doubt.is_some() || fillers.iter().any(is_odd) => {
            Err(sheet.unclear(in_doubt).into())
        }
        Fit::Fits => Layout::from_mines(
            sheet.size(),
            sheet.size().cells().filter(|&it| is_mine(sheet.cells[it])),
        )
        .map_err(FileError::from),
        _ if is_guessed => Err(sheet.unclear(None).into()),
        Fit::WrongNumbers(ref cells) => {
            let cell = cells.first()?;
            let (line, column) = (sheet.lines[usize::from(cell.y)], usize::from(cell.x) + 1);
            Err(PositionError::WrongNumber { line, column }.into())
        }
        Fit::WrongTotal => {
            let found = sheet.cells.values().iter().filter(|&&at| is_mine(at)).count() as u16;
            Err(PositionError::WrongTotal { found, stated: stated? }.into())
        }
    };
    let numbers = sheet.find(|look| matches!(look, Look::Number(_))).count();
    let nearly_fits = !matches!(found.fit, Fit::WrongNumbers(cells) if 4 * cells.len() > numbers);
    Some(Board { layout, is_numbered, nearly_fits })
}

/// JSMinesweeper's files are boards if they mark every mine.
pub fn is_from_js_minesweeper(sheet: &Sheet) -> bool {
    sheet.heading.is_bare_level
        && sheet.symbols.iter().all(|it| matches!(it, '0'..='8' | 'h' | 'f' | 'm' | '?'))
}

fn candidates(sheet: &Sheet, at: usize) -> Vec<(Meaning, u32)> {
    let (mine, safe) = ((Meaning::Mine, 0), (Meaning::Safe, 0));
    let (has_numbers, has_mines) = (sheet.has_numbers(), sheet.has(Look::is_mine));
    // Of `#` and `.`, say, the mine is the one that makes up the total.
    let is_pair = sheet.looks.len() == 2 && !has_numbers && !has_mines;
    let is_second_mine = sheet.with_look(Look::is_mine).first() != Some(&at);
    let has_filler = sheet.has(|it| it.is_filler() || it == Look::Covered);
    match sheet.looks[at] {
        Look::Number(1) if sheet.is_binary() => vec![mine],
        Look::Number(0) if sheet.is_binary() || !has_numbers => vec![safe],
        Look::Number(number) => vec![(Meaning::Number(number), 0)],
        Look::Covered if is_from_js_minesweeper(sheet) => vec![safe],
        _ if is_from_js_minesweeper(sheet) => vec![mine],
        Look::Flag | Look::Question => vec![],
        // It could mark the first cell as well.
        look if look.is_mine() && is_second_mine && !has_numbers && !sheet.heading.has_mines() => {
            vec![mine, safe]
        }
        look if look.is_mine() => vec![mine],
        Look::Unknown if sheet.symbols[at] == SPACE || has_mines && !has_filler && !has_numbers => {
            vec![safe]
        }
        Look::Unknown if has_numbers || has_mines || is_pair => vec![mine, safe],
        Look::Unknown => vec![],
        Look::Covered if has_numbers || has_mines && sheet.has(Look::is_filler) => vec![],
        _ if is_pair && !sheet.has(|it| it == Look::Number(0)) => vec![mine, safe],
        _ if has_mines || sheet.has(|it| it == Look::Unknown) => vec![safe],
        // Nothing is open, unless the heading says that there are no mines.
        _ if sheet.looks.len() == 1 && sheet.heading.mines(0) == Ok(Some(0)) => vec![safe],
        _ => vec![],
    }
}

//! Boards as programs print them: a list of rows, or Minegauler's list of mines.

use super::{
    heading::Heading,
    look::{self, NOTHING, is_gap},
    markup,
    sheet::Sheet,
};
use crate::{Coord, FileError, Layout, LayoutError, PositionError, Size, grid::Grid};

/// The items of each inner list, with the line on which it starts.
type Lists<'a> = Vec<(usize, Vec<&'a str>)>;

/// `[[0, 1, 10], [0, 1, 11]]`. Braces and round brackets do as well.
pub fn rows(text: &str) -> Option<Result<Sheet, FileError>> {
    let text = &with_square_brackets(text);
    let start = start_of_lists(text)?;
    let read = || {
        let (lists, after) = lists(text, start)?;
        if let Some(second) = start_of_lists(after) {
            let line = line_at(text, text.len() - after.len() + second);
            return Err(PositionError::Several { line }.into());
        }
        let heading = Heading::of(markup::plain(&[&text[..start], after].join("\n")).lines());
        let row = |(line, items): (usize, Vec<&str>)| {
            Some((line, items.into_iter().map(cell).collect::<Option<_>>()?))
        };
        let rows = lists.into_iter().map(row).collect::<Option<_>>().ok_or(FileError::Foreign)?;
        Ok(Sheet::new(rows, &heading)?)
    };
    Some(read())
}

fn with_square_brackets(text: &str) -> String {
    let square = text.replace(['{', '('], "[").replace(['}', ')'], "]");
    let is_list = |start| lists(&square, start).is_ok_and(|(rows, _)| rows.len() > 1);
    match start_of_lists(text) {
        None if start_of_lists(&square).is_some_and(is_list) => square,
        _ => text.into(),
    }
}

/// Metasweeper writes 10 and up for a cell that is not open.
fn cell(item: &str) -> Option<char> {
    let item = item.trim_matches(is_gap);
    let plain = (!item.is_ascii() || item.contains(':')).then(|| markup::plain(item));
    let item = plain.as_deref().map_or(item, str::trim_end);
    // NumPy writes a whole number as `1.`.
    let item = item.strip_suffix('.').filter(|it| it.parse::<i8>().is_ok()).unwrap_or(item);
    match item.parse::<i8>() {
        Ok(11 | 14) => Some('f'),
        Ok(10..=16) => Some('.'),
        _ if item.is_empty() => Some(NOTHING),
        _ => look::of_value(item),
    }
}

/// `{"x_size": 4, "y_size": 3, "mine_coords": [[3, 0], [1, 2]]}`.
pub fn minegauler(text: &str) -> Option<Result<Layout, FileError>> {
    let value =
        |key| Some(text.split_once(key)?.1.trim_start_matches(|it| is_padding(it) || it == ':'));
    let number =
        |key| value(key)?.split(|it: char| !it.is_ascii_digit()).next()?.parse::<u32>().ok();
    let list = value("mine_coords")?;
    let read = || {
        if let Some((second, _)) = text.match_indices("mine_coords").nth(1) {
            return Err(PositionError::Several { line: line_at(text, second) }.into());
        } else if number("per_cell").is_some_and(|most| most > 1) {
            return Err(FileError::Rule("per_cell"));
        } else if !list.starts_with('[') || !list.contains('}') {
            return Err(FileError::Cut);
        }
        let side = |key| -> Result<u8, FileError> {
            Ok(u8::try_from(number(key).ok_or(FileError::Foreign)?)
                .or(Err(LayoutError::TooLarge))?)
        };
        let size = Size::new(side("x_size")?, side("y_size")?).ok_or(LayoutError::Empty)?;
        let mut is_mine = Grid::filled(size, false);
        for (_, pair) in lists(text, text.len() - list.len())?.0 {
            let mine = coord(&pair).filter(|&mine| size.contains(mine) && !is_mine[mine]);
            is_mine[mine.ok_or(FileError::Mines)?] = true;
        }
        Ok(Layout::from_mines(size, size.cells().filter(|&cell| is_mine[cell]))?)
    };
    Some(read())
}

fn coord(pair: &[&str]) -> Option<Coord> {
    let [x, y] = pair else { return None };
    Some(Coord::new(x.parse().ok()?, y.parse().ok()?))
}

fn is_padding(symbol: char) -> bool {
    is_gap(symbol) && !matches!(symbol, '[' | ']')
}

fn start_of_lists(text: &str) -> Option<usize> {
    let mut brackets = text.match_indices('[').map(|(at, _)| at);
    brackets.find(|at| text[at + 1..].trim_start().starts_with('['))
}

fn line_at(text: &str, at: usize) -> usize {
    text[..at].matches('\n').count() + 1
}

/// The lists within the one that opens at `start`, and the text after it.
fn lists(text: &str, start: usize) -> Result<(Lists<'_>, &str), FileError> {
    let (mut lists, mut rest, mut line) = (Vec::new(), &text[start + 1..], line_at(text, start));
    loop {
        let (inner, after) = rest.split_once(']').ok_or(FileError::Cut)?;
        let (before, items) = inner.split_once('[').unwrap_or((inner, ""));
        if !before.chars().all(|symbol| is_padding(symbol) || symbol == '>') {
            return Err(FileError::Foreign);
        } else if before.len() == inner.len() {
            return Ok((lists, after));
        }
        // A quoted space is an item, and a comma after the last item is not.
        let has_commas = items.contains(',');
        let mark = |it: char| if has_commas { it == ',' } else { it.is_whitespace() };
        let items = items.split(mark).map(str::trim).filter(|item| !item.is_empty()).collect();
        lists.push((line + before.matches('\n').count(), items));
        line += inner.matches('\n').count();
        rest = after;
    }
}

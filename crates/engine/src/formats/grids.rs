//! Pasted boards. Each kind is rewritten in our own symbols, and then read as any other text is.
//! The text is in lower case.

use super::{Document, FileError, bytes::Result};
use crate::{Coord, Layout, LayoutError, Position, PositionError, Size};

const MINES: [char; 5] = ['*', 'x', 'm', 'b', '💣'];

pub fn read(text: &str, mines: Option<u16>) -> Result<Document> {
    if let Some(layout) = zini_link(text) {
        layout.map(Document::board)
    } else if let Some(document) = metasweeper(text, mines) {
        document
    } else if let Some(rows) = nested_lists(text) {
        let rows = rows?;
        if rows.contains('*') { layout(&rows) } else { position(&rows, mines) }
    } else if let Some(document) = js_minesweeper(text, mines) {
        document
    } else {
        bare_grid(text, mines).map(|document| match document {
            Document::Board { layout, .. } => {
                let first = first_cell(text).filter(|&cell| layout.size().contains(cell));
                Document::Board { layout, first }
            }
            other => other,
        })
    }
}

/// Anything but `*` is safe.
fn layout(rows: &str) -> Result<Document> {
    Ok(Document::board(rows.replace(|symbol| symbol != '*' && symbol != '\n', ".").parse()?))
}

fn position(text: &str, mines: Option<u16>) -> Result<Document> {
    match Position::read(text, mines) {
        Ok(position) => Ok(Document::Position(position)),
        Err(PositionError::Empty) => Err(FileError::Foreign),
        Err(error) => Err(FileError::Position(error)),
    }
}

/// `?b=SIZE&m=BITS`, with five cells to a digit in base 32.
fn zini_link(text: &str) -> Option<Result<Layout>> {
    let part =
        |name| text.split(['?', '&', '#', ' ', '\n']).find_map(|part| part.strip_prefix(name));
    let (board, digits) = (part("b=").filter(|board| board.is_ascii())?, part("m=")?);
    let (width, height) = match board {
        "1" => ("9", "9"),
        "2" => ("16", "16"),
        "3" => ("30", "16"),
        _ => board.split_at(board.len() / 2),
    };
    let Some(size) = Size::new(width.parse().ok()?, height.parse().ok()?) else {
        return Some(Err(LayoutError::Empty.into()));
    };
    let groups: Vec<u32> =
        digits.chars().map_while(|digit| digit.to_digit(32)).take(size.area()).collect();
    let is_mine = |index: usize| groups[index / 5] >> (4 - index % 5) & 1 == 1;
    Some(match groups.len() * 5 < size.area() {
        true => Err(FileError::Cut),
        false => Layout::from_mines(size, size.cells().filter(|&cell| is_mine(size.index(cell))))
            .map_err(FileError::from),
    })
}

/// `key: value` lines, then `[real]` or `[view]` and the rows, in letters or in emoji.
fn metasweeper(text: &str, mines: Option<u16>) -> Option<Result<Document>> {
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    let number = |key| {
        lines().find_map(|line| {
            line.strip_prefix(key)?.trim_start().strip_prefix(':')?.trim().parse::<u16>().ok()
        })
    };
    let section =
        ["[real]", "[view]"].into_iter().find(|section| lines().any(|line| line == *section))?;
    // A row may start with `#`, as a comment does, so the rows are taken by count.
    let count = number("rows").map(usize::from);
    let rows = lines()
        .skip_while(|line| *line != section)
        .skip(1)
        .take_while(|line| !line.starts_with(['[', '`']));
    let rows: Vec<&str> = rows.take(count.unwrap_or(usize::MAX)).collect();
    if count.is_some_and(|count| rows.len() < count) {
        return Some(Err(FileError::Cut));
    }
    let rows = rows.join("\n").replace(['\u{fe0f}', '\u{20e3}', ' '], "");
    Some(match section {
        "[real]" => layout(&rows.replace('💣', "*")),
        _ => position(
            &rows.replace(|symbol: char| !symbol.is_ascii_digit() && symbol != '\n', "."),
            number("mines").or(mines),
        ),
    })
}

/// `[[0, 1, 10], [0, 1, 11]]`, with −1 for a mine and 10 and up for a cell that is not open.
fn nested_lists(text: &str) -> Option<Result<String>> {
    let (start, is_open) = (text.find('[')?, |rest: &str| rest.trim_start().starts_with('['));
    let lists = Some(&text[start + 1..]).filter(|rest| is_open(rest))?;
    let mut rows = String::new();
    for list in lists.split_inclusive(']') {
        let Some((_, cells)) = list.split_once('[') else {
            return Some(Ok(rows)).filter(|_| list.ends_with(']')).or(Some(Err(FileError::Cut)));
        };
        for cell in
            cells.trim_end_matches(']').split(',').map(str::trim).filter(|cell| !cell.is_empty())
        {
            rows.push(match cell.parse::<i8>() {
                Ok(-1) => '*',
                Ok(number @ 0..=8) => char::from(b'0' + number as u8),
                Ok(10..=16) => '.',
                _ => return Some(Err(FileError::Foreign)),
            });
        }
        rows.push('\n');
    }
    Some(Err(FileError::Cut))
}

/// `30x16x99`, then rows with `h` for covered. It is a layout if it marks every mine.
fn js_minesweeper(text: &str, mines: Option<u16>) -> Option<Result<Document>> {
    let total =
        |line: &str| match line.trim().split('x').map(str::parse::<u16>).collect::<Vec<_>>()[..] {
            [Ok(_), Ok(_), Ok(total)] => Some(total),
            _ => None,
        };
    let mut lines = text.lines().skip_while(|line| total(line).is_none());
    let heading = lines.next()?;
    let rows: String = lines
        .filter(|line| !line.trim_start().starts_with("```"))
        .flat_map(|line| [line.trim(), "\n"])
        .collect();
    if !rows.chars().all(|symbol| matches!(symbol, '0'..='8' | 'h' | 'f' | 'm' | '?' | '\n')) {
        return None;
    }
    let seen = position(&format!("{heading}\n{}", rows.replace(['h', 'm'], ".")), mines);
    let marks_all = rows.matches(['f', 'm', '?']).count() == usize::from(total(heading)?);
    Some(if seen.is_ok() && marks_all { layout(&rows.replace(['f', 'm', '?'], "*")) } else { seen })
}

/// Nothing but dots is a position with nothing open, unless its heading says that it has no mines.
fn mineless(text: &str) -> Option<Result<Document>> {
    let rows = Position::read(text, None).ok().filter(|seen| seen.mines() == 0)?.to_string();
    rows.parse().ok().map(|layout| Ok(Document::board(layout)))
}

/// A layout if it shows a mine or holds only 0 and 1, and otherwise a position.
fn bare_grid(text: &str, mines: Option<u16>) -> Result<Document> {
    let cells = |line: &str| {
        line.replace(|symbol: char| symbol.is_whitespace() || ",;|\"\u{fe0f}".contains(symbol), "")
    };
    let is_cell = |symbol: char| {
        MINES.contains(&symbol) || matches!(symbol, '.' | '-' | '_' | 'o' | '0'..='8' | '/')
    };
    let is_level = |line: &str| {
        line.contains('x')
            && line.split(['x', '/']).all(|side| side.parse::<u16>().is_ok_and(|side| side > 8))
    };
    let lines: Vec<(String, usize)> =
        text.lines().map(cells).zip(1..).filter(|(line, _)| !line.is_empty()).collect();
    let is_row = |line: &str| line.chars().all(is_cell) && !is_level(line);
    let rows: Vec<&(String, usize)> = lines.iter().filter(|(line, _)| is_row(line)).collect();
    let grid: String = rows.iter().flat_map(|(row, _)| [row, "\n"]).collect();

    let mine: &[char] = match () {
        _ if grid.contains(MINES) => &MINES,
        _ if grid.contains('1')
            && grid.chars().all(|symbol| "01/\n".contains(symbol))
            && rows.len() + 2 >= lines.len() =>
        {
            &['1']
        }
        _ => return mineless(text).unwrap_or_else(|| position(text, mines)),
    };
    // A row with a slip in it must not pass for a title, nor words part two grids.
    let ((first_row, first), (_, last)) = (rows[0], rows[rows.len() - 1]);
    let is_like_a_row = |line: &str| {
        line.chars().count() == first_row.chars().count()
            && 2 * line.matches(is_cell).count() > line.chars().count()
    };
    let stray = lines.iter().find(|(line, number)| {
        !is_row(line) && ((first..last).contains(&number) || is_like_a_row(line))
    });
    match stray {
        Some(_) if mine == ['1'] => position(text, mines),
        Some(&(_, number)) => Err(FileError::Line(number)),
        None => layout(&grid.replace(mine, "*").replace('/', "\n")),
    }
}

/// The cell of `first cell 3,4`.
fn first_cell(text: &str) -> Option<Coord> {
    let (x, y) = text.split_once("first cell ")?.1.split_whitespace().next()?.split_once(',')?;
    Some(Coord::new(x.parse().ok()?, y.trim_end_matches(',').parse().ok()?))
}

impl Layout {
    /// The layout as a line of words, then rows of `*` and `.`.
    pub fn to_text(&self) -> String {
        self.to_text_with_start(None)
    }

    /// The same text, with the cell to open first in its line of words, as in `first cell 3,4`.
    pub fn to_text_with_start(&self, start: Option<Coord>) -> String {
        let start = start.map(|cell| format!(", first cell {cell}")).unwrap_or_default();
        let rows = self.to_string().replace('/', "\n");
        format!("Minesweeper {}, mines: {}{start}\n{rows}\n", self.size(), self.mines())
    }
}

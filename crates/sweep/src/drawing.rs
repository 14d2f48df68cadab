//! Boards for a terminal. Colour only adds to what the symbols say.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use minesweeper_engine::{
    Coord, Layout, Odds, Place, Position, Puzzle, Shape, Size, whole_percent,
};

use crate::output::counted;

const FAINT: Style = Style::new().dimmed();
const MINE: Style = AnsiColor::Red.on_default().bold();
const SAFE: Style = AnsiColor::Green.on_default().bold();
const NUMBER: Style = AnsiColor::Blue.on_default().bold();

/// What ends a heading, so that the board is read back as the same shape. The engine's
/// `Layout::to_text` writes the same words, and one reader must take both.
pub fn shape_note(size: Size) -> String {
    match size.shape() {
        Shape::Square => String::new(),
        shape => format!(", shape: {shape}"),
    }
}

/// Whether `cell` begins a row of hexagons that lies half a cell to the right.
fn is_indented(size: Size, cell: Coord) -> bool {
    size.shape() == Shape::Hex && cell.x == 0 && cell.y % 2 == 1
}

/// `*` for a mine and `.` for a safe cell, which `#board=` links read too.
pub fn layout(layout: &Layout, first: Option<Coord>) -> String {
    let mut text = String::new();
    for cell in layout.size().cells() {
        let (style, symbol) = match layout.is_mine(cell) {
            true => (MINE, '*'),
            false => (if Some(cell) == first { SAFE.invert() } else { FAINT }, '.'),
        };
        let after = if cell.x + 1 == layout.size().width() { '\n' } else { ' ' };
        let before = if is_indented(layout.size(), cell) { " " } else { "" };
        let _ = write!(text, "{before}{style}{symbol}{style:#}{after}");
    }
    text
}

/// The cells that start open, with `?` for a blank one, and a colour's letter before each of its
/// cells. The counts of lines and colours follow. It gives nothing else away.
pub fn puzzle(puzzle: &Puzzle) -> String {
    let letter = |colour: u8| char::from(b'a' + colour);
    let mut text = ruled(puzzle.figure().size(), 3, |cell| {
        let (style, symbol) = match puzzle.number(cell) {
            _ if puzzle.figure().holes().any(|hole| hole == cell) => (Style::new(), String::new()),
            _ if puzzle.starting_cells().all(|open| open != cell) => (Style::new(), ".".into()),
            Some(number) => (NUMBER, number.to_string()),
            None => (FAINT, "?".into()),
        };
        (style, String::from_iter(puzzle.colour(cell).map(letter)) + &symbol)
    });
    for (place, count) in puzzle.shown_counts() {
        let name = match place {
            Place::Row(y) => format!("row {y}"),
            Place::Column(x) => format!("column {x}"),
            Place::Colour(colour) => format!("colour {}", letter(colour)),
            _ => continue,
        };
        let _ = writeln!(text, "{name}: {}", counted(count.into(), "mine"));
    }
    text
}

/// The open numbers, and a percentage, `S` or `*` for each covered cell.
pub fn odds(position: &Position, odds: &Odds) -> String {
    ruled(position.size(), 4, |cell| match odds.chance(cell) {
        None => number(position, cell),
        Some(0.0) => (SAFE, "S".into()),
        Some(1.0) => (MINE, "*".into()),
        Some(chance) => (Style::new(), format!("{}%", whole_percent(chance))),
    })
}

/// The position, with `S`, `*` or `?` on the cells that a hint speaks of, `(` ringing a number,
/// and `F` for a flag.
pub fn hint(position: &Position, symbol: impl Fn(Coord) -> Option<char>) -> String {
    ruled(position.size(), 4, |cell| match symbol(cell) {
        None => number(position, cell),
        Some('(') => (NUMBER, format!("({})", number(position, cell).1)),
        Some('F') => (Style::new(), "F".into()),
        Some(symbol) => (if symbol == '*' { MINE } else { SAFE }, symbol.into()),
    })
}

fn number(position: &Position, cell: Coord) -> (Style, String) {
    match position.number(cell) {
        Some(0) => (FAINT, "0".into()),
        Some(number) => (NUMBER, number.to_string()),
        None => (Style::new(), ".".into()),
    }
}

/// Cells of `width` characters, under their column numbers and beside their row numbers.
fn ruled(size: Size, width: usize, show: impl Fn(Coord) -> (Style, String)) -> String {
    let columns: String = (0..size.width()).map(|x| format!("{x:>width$}")).collect();
    let mut text = format!("{FAINT}y\\x |{columns}\n----+{}{FAINT:#}", "-".repeat(columns.len()));
    for cell in size.cells() {
        if cell.x == 0 {
            let _ = write!(text, "\n{FAINT}{:>3} |{FAINT:#}", cell.y);
        }
        let width = if is_indented(size, cell) { width + width / 2 } else { width };
        let (style, symbol) = show(cell);
        let _ = write!(text, "{style}{symbol:>width$}{style:#}");
    }
    text + "\n"
}

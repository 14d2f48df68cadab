//! Reads a position as people type or paste it.

use std::{error::Error, fmt};

use super::Position;
use crate::{Coord, Size};

/// Why text is not a position. Lines count from 1, and each `/` between rows starts one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionError {
    /// No line is a row of cells.
    Empty,
    /// A side is longer than 255.
    TooLarge,
    /// A row holds a character that is no cell.
    Symbol {
        /// The line that holds it.
        line: usize,
        /// The character.
        symbol: char,
    },
    /// A row has spaces between some of its cells only, so they may stand for empty cells.
    Gaps {
        /// The line that has them.
        line: usize,
    },
    /// A row's length differs from the first row's.
    Ragged {
        /// The line that differs.
        line: usize,
        /// Its length.
        found: usize,
        /// The first row's length.
        expected: usize,
    },
    /// Words stand between two rows, so there may be two positions.
    Interrupted {
        /// The line of words.
        line: usize,
    },
    /// A heading gives a size that the rows do not have, so some may be missing.
    WrongSize {
        /// The size of the rows.
        found: Size,
        /// The size in the heading.
        stated: Size,
    },
    /// Neither the text nor the caller gives the mine total.
    NoMineTotal,
    /// The text gives two different mine totals.
    TwoMineTotals(u16, u16),
}

impl Position {
    /// Reads rows of `0` to `8` for open cells and `.` for covered ones.
    ///
    /// `#`, `?` and `F` are covered too, and cells may be parted by spaces or commas. Lines of
    /// words above or below are passed over, but for the mine total: `mines: 99`, `99 mines` or
    /// `30x16x99`. The argument `mines` overrides that.
    ///
    /// # Errors
    ///
    /// If the text is not one rectangle of cells with a mine total.
    pub fn read(text: &str, mines: Option<u16>) -> Result<Self, PositionError> {
        let (mut rows, mut heading) = (Vec::<Vec<Option<u8>>>::new(), Heading::default());
        let (mut interruption, mut passed_over) = (None, Vec::new());
        for (text, line) in lines(text).zip(1..) {
            if text.is_empty() {
                continue;
            }
            if !looks_like_a_row(text) {
                heading.read(text);
                passed_over.extend(is_drawn(text).then_some((text, line)));
                interruption = interruption.or(Some(line).filter(|_| !rows.is_empty()));
                continue;
            }
            let row = read_row(text, line)?;
            let (found, expected) = (row.len(), rows.first().unwrap_or(&row).len());
            if let Some(line) = interruption {
                return Err(PositionError::Interrupted { line });
            } else if found != expected {
                return Err(PositionError::Ragged { line, found, expected });
            } else if rows.len() == usize::from(Size::MAX_SIDE) {
                return Err(PositionError::TooLarge);
            }
            rows.push(row);
        }

        let width = rows.first().map_or(0, Vec::len);
        let size = Size::new(width as u8, rows.len() as u8).ok_or(PositionError::Empty)?;
        // As wide as the rows and without words, it is a row in symbols that we do not know.
        for (text, line) in passed_over {
            if text.chars().filter(|&symbol| !is_gap(symbol)).count() == width {
                read_row(text, line)?;
            }
        }
        // Some programs write the height first.
        let turned = Size::new(size.height(), size.width());
        if let Some(stated) =
            heading.size.filter(|&stated| stated != size && Some(stated) != turned)
        {
            return Err(PositionError::WrongSize { found: size, stated });
        }
        let mut position = Self::covered(size, mines.map_or_else(|| heading.mines(), Ok)?);
        for cell @ Coord { x, y } in size.cells() {
            position.numbers[cell] = rows[usize::from(y)][usize::from(x)];
        }
        Ok(position)
    }

    /// The cells that are written as `f` in the rows of `text`.
    pub(crate) fn flags_in(text: &str) -> Vec<Coord> {
        let rows = lines(text).filter(|line| looks_like_a_row(line)).zip(0..Size::MAX_SIDE);
        rows.flat_map(|(row, y)| {
            let cells = row.chars().filter(|&symbol| !is_gap(symbol)).zip(0..Size::MAX_SIDE);
            cells.filter(|&(symbol, _)| symbol == 'f').map(move |(_, x)| Coord::new(x, y))
        })
        .collect()
    }
}

/// A `/` parts rows, but not the words of a heading such as `30x16/99`.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    lines
        .flat_map(|line| {
            let is_rows =
                line.split('/').all(|part| part.trim().is_empty() || looks_like_a_row(part));
            line.split(move |symbol| is_rows && symbol == '/')
        })
        .map(str::trim)
}

fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '|' | '"')
}

/// The number that `symbol` shows, if it is a cell.
fn read_cell(symbol: char) -> Option<Option<u8>> {
    match symbol {
        '0'..='8' => Some(Some(symbol as u8 - b'0')),
        '.' | '#' | '?' | 'F' | 'f' => Some(None),
        _ => None,
    }
}

/// Whether `text` is neither words, nor a level, nor a code fence.
fn is_drawn(text: &str) -> bool {
    let is_level = text.split_whitespace().any(|word| read_level(word).is_some());
    let has_words = text.as_bytes().windows(3).any(|run| {
        run.iter().all(u8::is_ascii_alphabetic) && run.iter().any(|letter| *letter != run[0])
    });
    let has_other_words = text.chars().any(|symbol| symbol.is_alphabetic() && !symbol.is_ascii());
    !is_level && !has_words && !has_other_words && !text.starts_with("```")
}

/// A row with a slip in it must be refused, and not passed over as a title.
fn looks_like_a_row(text: &str) -> bool {
    let symbols = || text.chars().filter(|&symbol| !is_gap(symbol));
    let cells =
        symbols().filter(|&symbol| read_cell(symbol).is_some() || matches!(symbol, '*' | '9'));
    is_drawn(text) && 2 * cells.count() > symbols().count()
}

fn read_row(text: &str, line: usize) -> Result<Vec<Option<u8>>, PositionError> {
    let mut row = Vec::new();
    for symbol in text.chars().filter(|&symbol| !is_gap(symbol)) {
        if row.len() == usize::from(Size::MAX_SIDE) {
            return Err(PositionError::TooLarge);
        }
        row.push(read_cell(symbol).ok_or(PositionError::Symbol { line, symbol })?);
    }
    let groups = text.split(is_gap).filter(|group| !group.is_empty()).count();
    if groups == 1 || groups == row.len() { Ok(row) } else { Err(PositionError::Gaps { line }) }
}

/// `30x16`, `30x16x99` or `30x16/99`.
fn read_level(word: &str) -> Option<(Size, Option<u16>)> {
    let word = word.trim_matches(['(', ')', ',', ':']);
    let (width, rest) = word.split_once(['x', 'X', '×'])?;
    let (height, mines) = match rest.split_once(['x', 'X', '×', '/']) {
        Some((height, mines)) => (height, Some(mines.parse().ok()?)),
        None => (rest, None),
    };
    Some((Size::new(width.parse().ok()?, height.parse().ok()?)?, mines))
}

/// What the lines of words say.
#[derive(Default)]
struct Heading {
    size: Option<Size>,
    mines: Option<u16>,
    other_mines: Option<u16>,
}

impl Heading {
    fn read(&mut self, text: &str) {
        // A comma parts words, unless it groups thousands.
        let mut pieces = text.split(',');
        let mut plain = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let is_group = plain.ends_with(|symbol: char| symbol.is_ascii_digit())
                && piece.bytes().take_while(u8::is_ascii_digit).count() == 3;
            plain.extend([if is_group { "" } else { " " }, piece]);
        }
        let plain = plain.replace([':', '='], " : ");
        let words = plain.split(|symbol: char| is_gap(symbol) || "()".contains(symbol));
        let words: Vec<_> =
            words.map(|word| word.trim_matches('.')).filter(|word| !word.is_empty()).collect();
        let number = |index: Option<usize>| words.get(index?)?.parse().ok();
        for (index, word) in words.iter().enumerate() {
            let mines = if let Some((size, mines)) = read_level(word) {
                self.size = Some(size);
                mines
            } else if !["mine", "mines"].iter().any(|name| word.eq_ignore_ascii_case(name)) {
                None
            } else if words.get(index + 1) == Some(&":") && number(Some(index + 2)).is_some() {
                number(Some(index + 2))
            } else {
                // In "3 mines 2 flags" it is the one before, and in "flags 2 mines 3" the one after.
                let (before, after) = (number(index.checked_sub(1)), number(Some(index + 1)));
                let ends_in_number = number(Some(words.len() - 1)).is_some();
                if ends_in_number { after.or(before) } else { before.or(after) }
            };
            self.mines = self.mines.or(mines);
            self.other_mines = self.other_mines.or(mines.filter(|_| mines != self.mines));
        }
    }

    fn mines(&self) -> Result<u16, PositionError> {
        match (self.mines.ok_or(PositionError::NoMineTotal)?, self.other_mines) {
            (mines, None) => Ok(mines),
            (mines, Some(other)) => Err(PositionError::TwoMineTotals(mines, other)),
        }
    }
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("there are no rows of cells (0 to 8 open, '.' covered)"),
            Self::TooLarge => write!(f, "a side is longer than {}", Size::MAX_SIDE),
            Self::Symbol { line, symbol: '*' } => {
                write!(f, "line {line} has '*', as a layout does, but a position shows no mines")
            }
            Self::Symbol { line, symbol } => {
                write!(f, "line {line} has {symbol:?}, which is not 0 to 8 or '.'")
            }
            Self::Gaps { line } => {
                write!(f, "line {line} has gaps between some cells only; write an empty cell as 0")
            }
            Self::Ragged { line, found, expected } => {
                write!(f, "line {line} has {found} cells where the first row has {expected}")
            }
            Self::Interrupted { line } => {
                write!(f, "line {line} is not a row of cells, but has rows above and below it")
            }
            Self::WrongSize { found, stated } => {
                write!(f, "the heading says {stated}, but the rows are {found}")
            }
            Self::NoMineTotal => f.write_str("the mine total is missing"),
            Self::TwoMineTotals(one, other) => {
                write!(f, "the mine total is given as both {one} and {other}")
            }
        }
    }
}

impl Error for PositionError {}

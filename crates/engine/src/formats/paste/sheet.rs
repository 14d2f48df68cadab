//! A rectangle of symbols under a heading, before the symbols have been given a meaning.

use std::collections::BTreeSet;

use super::{
    heading::Heading,
    symbols::{Kind, is_cell, kind},
};
use crate::{Coord, PositionError, Size, grid::Grid};

pub struct Sheet {
    pub cells: Grid<char>,
    pub heading: Heading,
    /// The first line whose spaces may stand for cells.
    pub uneven_gaps: Option<usize>,
    symbols: BTreeSet<char>,
    /// The line of the text that holds each row.
    lines: Vec<usize>,
}

impl Sheet {
    /// Each row comes with its line. They must be a rectangle of the size that `heading` states.
    pub fn new(rows: Vec<(usize, Vec<char>)>, heading: Heading) -> Result<Self, PositionError> {
        let expected = rows.first().map_or(0, |(_, row)| row.len());
        let side = |side: usize| u8::try_from(side).or(Err(PositionError::TooLarge));
        let size = Size::new(side(expected)?, side(rows.len())?).ok_or(PositionError::Empty)?;
        for &(line, ref row) in &rows {
            if let Some(&symbol) = row.iter().find(|&&symbol| !is_cell(symbol)) {
                return Err(PositionError::Symbol { line, symbol });
            } else if row.len() != expected {
                return Err(PositionError::Ragged { line, found: row.len(), expected });
            }
        }
        heading.check_size(size)?;
        let cells = Grid::from_fn(size, |cell| rows[usize::from(cell.y)].1[usize::from(cell.x)]);
        let symbols = cells.values().iter().copied().collect();
        let lines = rows.into_iter().map(|(line, _)| line).collect();
        Ok(Self { cells, heading, uneven_gaps: None, symbols, lines })
    }

    pub fn size(&self) -> Size {
        self.cells.size()
    }

    pub fn line_of(&self, cell: Coord) -> usize {
        self.lines[usize::from(cell.y)]
    }

    /// Each symbol that it uses, once.
    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.symbols.iter().copied()
    }

    pub fn symbols_of(&self, wanted: Kind) -> Vec<char> {
        self.symbols().filter(|&symbol| kind(symbol) == Some(wanted)).collect()
    }

    pub fn has(&self, symbol: char) -> bool {
        self.symbols.contains(&symbol)
    }

    pub fn has_kind(&self, wanted: Kind) -> bool {
        !self.symbols_of(wanted).is_empty()
    }

    /// Whether it has a number above 0. Without one, `0` is only a way to write a safe cell.
    pub fn has_numbers(&self) -> bool {
        self.symbols().any(|symbol| matches!(symbol, '1'..='8'))
    }

    pub fn is_binary(&self) -> bool {
        self.has('1') && self.symbols().all(|symbol| matches!(symbol, '0' | '1'))
    }

    pub fn count(&self, wanted: impl Fn(char) -> bool) -> usize {
        self.cells.values().iter().filter(|&&symbol| wanted(symbol)).count()
    }

    /// The cells that hold a wanted symbol, row by row.
    pub fn find(&self, wanted: impl Fn(char) -> bool) -> impl Iterator<Item = Coord> {
        self.size().cells().filter(move |&cell| wanted(self.cells[cell]))
    }

    pub fn touches(&self, cell: Coord, wanted: impl Fn(char) -> bool) -> bool {
        self.size().neighbours(cell).any(|next| wanted(self.cells[next]))
    }
}

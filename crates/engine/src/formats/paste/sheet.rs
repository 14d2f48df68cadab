//! A rectangle of symbols under a heading, before the symbols have been given a meaning.

use std::collections::BTreeSet;

use super::{
    heading::Heading,
    look::{Look, SPACE},
};
use crate::{
    Coord, PositionError, Size,
    grid::Grid,
    symbols::{Cost, Interpretation, Meaning, SymbolGrid, Total},
};

/// Readings whose costs differ by no more than this are rivals.
pub const MARGIN: Cost = 1;
/// No notation has more symbols, and the work grows with their square.
const MOST_SYMBOLS: usize = 20;
/// For one way to take the symbols.
const STEPS: u64 = 30_000_000;

/// The line that holds a row, and its cells.
pub type Row = (usize, Vec<char>);

pub struct Sheet {
    /// Each cell's place in `symbols`.
    pub cells: Grid<usize>,
    pub symbols: Vec<char>,
    /// The look of each symbol.
    pub looks: Vec<Look>,
    pub heading: Heading,
    /// The line of the text that holds each row.
    pub lines: Vec<usize>,
    /// False if spaces are cells, and nothing shows how many of them lie around the grid.
    pub has_sure_edges: bool,
}

impl Sheet {
    /// The rows must be a rectangle of the size that `heading` states.
    pub fn new(rows: Vec<Row>, heading: Heading) -> Result<Self, PositionError> {
        let expected = rows.first().map_or(0, |(_, row)| row.len());
        let side = |side: usize| u8::try_from(side).or(Err(PositionError::TooLarge));
        let size = Size::new(side(expected)?, side(rows.len())?).ok_or(PositionError::Empty)?;
        if let Some(&(line, ref row)) = rows.iter().find(|(_, row)| row.len() != expected) {
            return Err(PositionError::Ragged { line, found: row.len(), expected });
        }
        heading.check_size(size)?;
        let symbols =
            Vec::from_iter(BTreeSet::from_iter(rows.iter().flat_map(|row| row.1.clone())));
        let cells = Grid::from_fn(size, |Coord { x, y }| {
            symbols.partition_point(|&it| it < rows[usize::from(y)].1[usize::from(x)])
        });
        let looks = symbols.iter().map(|&symbol| heading.look(symbol)).collect();
        let lines = rows.into_iter().map(|(line, _)| line).collect();
        let sheet = Self { cells, symbols, looks, heading, lines, has_sure_edges: true };
        // A word could pass for one row of unknown symbols.
        let may_be_words = size.height() == 1 && sheet.has(|it| it == Look::Unknown);
        // Every picture that is not known has this one symbol.
        let is_merged = sheet.symbols.contains(&char::REPLACEMENT_CHARACTER);
        if may_be_words || is_merged || sheet.symbols.len() > MOST_SYMBOLS {
            Err(sheet.unclear(None))
        } else {
            Ok(sheet)
        }
    }

    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// The places of the symbols that have a wanted look.
    pub fn with_look(&self, wanted: impl Fn(Look) -> bool) -> Vec<usize> {
        (0..self.looks.len()).filter(|&at| wanted(self.looks[at])).collect()
    }

    pub fn has(&self, wanted: impl Fn(Look) -> bool) -> bool {
        self.looks.iter().copied().any(wanted)
    }

    /// Whether it has a number above 0. Without one, `0` is only a way to write a safe cell.
    pub fn has_numbers(&self) -> bool {
        self.has(|look| matches!(look, Look::Number(1..)))
    }

    pub fn is_binary(&self) -> bool {
        self.has_numbers() && !self.has(|look| !matches!(look, Look::Number(0 | 1)))
    }

    /// The cells whose symbol has a wanted look, row by row.
    pub fn find(&self, wanted: impl Fn(Look) -> bool) -> impl Iterator<Item = Coord> {
        self.size().cells().filter(move |&cell| wanted(self.looks[self.cells[cell]]))
    }

    /// Whether a cell with a symbol that is `one` touches a cell with a symbol that is `other`.
    pub fn touch(&self, one: impl Fn(usize) -> bool, other: impl Fn(usize) -> bool) -> bool {
        let touches = |cell| self.size().neighbours(cell).any(|next| other(self.cells[next]));
        self.size().cells().any(|cell| one(self.cells[cell]) && touches(cell))
    }

    /// What the rules make of these candidates, unless a symbol has none.
    pub fn interpret(
        &self,
        candidates: Vec<Vec<(Meaning, Cost)>>,
        total: Total,
    ) -> Option<Interpretation> {
        let grid = SymbolGrid::new(self.size(), self.cells.values().to_vec(), candidates);
        SymbolGrid { total, steps: STEPS, ..grid }.interpret(MARGIN)
    }

    /// The error that names a symbol in doubt: the one given, or else the least familiar.
    pub fn unclear(&self, symbol: Option<usize>) -> PositionError {
        let strangeness = |&at: &usize| match self.looks[at] {
            Look::Unknown => 0,
            look if look.is_mine() => 1,
            Look::Dot => 3,
            Look::Number(_) => 4,
            _ => 2,
        };
        let symbol = symbol.filter(|_| !self.has(|it| it == Look::Unknown));
        let at = symbol.or((0..self.looks.len()).min_by_key(strangeness)).unwrap_or(0);
        let row = self.cells.values().iter().position(|&it| it == at).unwrap_or(0);
        let (line, symbol) = (self.lines[row / usize::from(self.size().width())], self.symbols[at]);
        match self.looks[at] {
            _ if symbol == SPACE => PositionError::Gaps { line },
            Look::Unknown => PositionError::Symbol { line, symbol },
            _ => PositionError::UnclearSymbol { symbol },
        }
    }
}

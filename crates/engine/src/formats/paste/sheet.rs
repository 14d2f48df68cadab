//! A rectangle of symbols under a heading, before the symbols have been given a meaning.

use std::collections::BTreeSet;

use super::{
    heading::Heading,
    look::{Look, SPACE},
};
use crate::{
    Coord, PositionError, Shape, Size,
    grid::Grid,
    symbols::{Cost, Interpretation, Meaning, SymbolGrid, Total},
};

/// Readings whose costs differ by no more than this are rivals.
pub const MARGIN: Cost = 1;
/// No notation has more symbols, or more strange ones, and the work grows with their square.
const MOST_SYMBOLS: usize = 16;
const MOST_UNKNOWN: usize = 4;
/// For one way to take the symbols.
const STEPS: u64 = 30_000_000;

/// The line that holds a row, and its cells.
pub type Row = (usize, Vec<char>);

#[derive(Clone)]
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
    pub fn new(rows: Vec<Row>, heading: &Heading) -> Result<Self, PositionError> {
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
        let sheet =
            Self { cells, symbols, looks, heading: heading.clone(), lines, has_sure_edges: true };
        // A word could pass for one row, and every picture that is not known has the same symbol.
        let most_unknown = if size.height() == 1 { 0 } else { MOST_UNKNOWN };
        let is_strange = sheet.looks.iter().filter(|look| look.is_unknown()).count() > most_unknown
            || sheet.symbols.len() > MOST_SYMBOLS
            || sheet.symbols.contains(&char::REPLACEMENT_CHARACTER);
        // Dashes in every other column may only part the cells.
        let is_parting =
            |cell: Coord| (sheet.symbols[sheet.cells[cell]] == '-') == (cell.x % 2 == 1);
        if size.width() > 3 && sheet.symbols.len() > 3 && size.cells().all(is_parting) {
            return Err(PositionError::UnclearSymbol { symbol: '-' });
        }
        if is_strange { Err(sheet.unclear(None)) } else { Ok(sheet) }
    }

    pub fn with_shape(self, shape: Shape) -> Result<Self, PositionError> {
        Ok(Self { cells: self.cells.with_shape(shape).map_err(PositionError::Shape)?, ..self })
    }

    pub fn size(&self) -> Size {
        self.cells.size()
    }

    pub fn has(&self, wanted: impl Fn(Look) -> bool) -> bool {
        self.looks.iter().copied().any(wanted)
    }

    /// Whether it counts mines. If not, `0` is only a way to write a safe cell.
    pub fn has_numbers(&self) -> bool {
        self.has(|look| matches!(look, Look::Number(1..))) && !self.is_binary()
    }

    pub fn is_binary(&self) -> bool {
        matches!(self.symbols[..], ['0', '1'] | ['1'])
    }

    /// The number of cells whose symbol has a wanted look.
    pub fn count(&self, wanted: impl Fn(Look) -> bool) -> usize {
        self.cells.values().iter().filter(|&&at| wanted(self.looks[at])).count()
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
        let find = |wanted: fn(Look) -> bool| self.looks.iter().position(|&look| wanted(look));
        let unknown = symbol.filter(|&at| self.looks[at].is_unknown()).or(find(Look::is_unknown));
        let at = unknown
            .or(symbol)
            .or(find(Look::is_mine))
            .or(find(|it| it != Look::Dot && !it.is_number()))
            .unwrap_or(0);
        let row = self.cells.values().iter().position(|&it| it == at).unwrap_or(0);
        let (line, symbol) = (self.lines[row / usize::from(self.size().width())], self.symbols[at]);
        match self.looks[at] {
            _ if symbol == SPACE => PositionError::Gaps { line },
            Look::Unknown => PositionError::Symbol { line, symbol },
            _ => PositionError::UnclearSymbol { symbol },
        }
    }
}

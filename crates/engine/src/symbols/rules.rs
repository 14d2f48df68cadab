//! A grid of symbols laid out for the search.

use super::{Cost, Meaning, SymbolGrid, Total};
use crate::{Coord, Shape, Size, grid::Grid};

/// The covered cells added beyond a cut side. A knight reaches two, and two keep hexagons in step.
const BEYOND: u8 = 2;

pub struct Rules {
    /// Each cell's symbol. The last symbol is that of the cells beyond a cut side.
    pub cells: Grid<usize>,
    /// The cells of each symbol.
    pub places: Vec<Vec<Coord>>,
    /// Cheapest first.
    pub candidates: Vec<Vec<(Meaning, Cost)>>,
    /// Where the caller's first cell lies.
    origin: Coord,
    pub total: Total,
    pub is_cut: bool,
}

impl Rules {
    pub fn of(grid: &SymbolGrid) -> Option<Self> {
        let is_real = |&(meaning, _): &_| !matches!(meaning, Meaning::Number(9..));
        let is_valid = grid.cells.len() == grid.size.area()
            && grid.cells.iter().all(|&symbol| symbol < grid.candidates.len())
            && grid.candidates.iter().all(|list| !list.is_empty() && list.iter().all(is_real));
        if !is_valid {
            return None;
        }
        let [top, right, bottom, left] = grid.cut.map(|is_cut| BEYOND * u8::from(is_cut));
        let is_cut = grid.cut.contains(&true);
        let shape = match grid.size.shape() {
            // The edges of a part do not join.
            Shape::Torus if is_cut => Shape::Square,
            shape => shape,
        };
        let width = grid.size.width().checked_add(left + right)?;
        let height = grid.size.height().checked_add(top + bottom)?;
        let size = Size::new(width, height)?.with_shape(shape).ok()?;

        let mut candidates = grid.candidates.clone();
        candidates.iter_mut().for_each(|list| list.sort_by_key(|&(_, cost)| cost));
        let mut cells = Grid::filled(size, candidates.len());
        candidates.push(vec![(Meaning::Covered, 0)]);
        let mut places = vec![Vec::new(); candidates.len()];
        for (cell, &symbol) in grid.size.cells().zip(&grid.cells) {
            let cell = Coord::new(cell.x + left, cell.y + top);
            cells[cell] = symbol;
            places[symbol].push(cell);
        }
        let origin = Coord::new(left, top);
        Some(Self { cells, places, candidates, origin, total: grid.total, is_cut })
    }

    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// Where a cell that is in sight lies in the caller's grid.
    pub fn in_sight(&self, cell: Coord) -> Coord {
        Coord::new(cell.x - self.origin.x, cell.y - self.origin.y)
    }
}

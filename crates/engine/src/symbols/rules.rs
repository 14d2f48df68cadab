//! A grid of symbols laid out for the search, and the solver's check of a reading.

use super::{Cost, Meaning, SymbolGrid, Total, options::Options};
use crate::{
    Budget, Coord, Position, Shape, Size, Solver,
    grid::Grid,
    solver::{Knowledge, Misfit},
};

/// The covered cells added beyond a cut side. A knight reaches two, and two keep hexagons in step.
const BEYOND: u8 = 2;
/// With more undecided cells, a total that is within the numbers' bounds is taken to fit.
const MOST_CELLS_TO_COUNT: usize = 1_000;

pub struct Rules {
    /// Each cell's symbol. The last symbol is that of the cells beyond a cut side.
    pub cells: Grid<usize>,
    /// The cells of each symbol.
    pub places: Vec<Vec<Coord>>,
    /// Cheapest first.
    pub candidates: Vec<Vec<(Meaning, Cost)>>,
    /// Where the caller's first cell lies.
    origin: Coord,
    total: Total,
    is_cut: bool,
}

/// Why the rules refuse a reading.
#[derive(Clone, Copy, PartialEq)]
pub enum Clash {
    At(Coord),
    Total,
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

    /// Asks the solver whether mines can be laid to suit what `options` has settled.
    pub fn check(
        &self,
        options: &Options,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<(), Clash> {
        let total = self.total(options);
        let mut known = self.knowledge(options);
        let is_counted = total.is_some() && !self.is_cut && known.undecided <= MOST_CELLS_TO_COUNT;
        // Given a total that nothing fits, the solver stops at the bounds, and spares the odds.
        let tried = total.filter(|_| is_counted).map_or(-1, |total| total as isize);
        known.mines_left += tried;
        match solver.weigh(&mut known, budget) {
            Ok(_) => Ok(()),
            Err(Misfit::Numbers(clash)) => Err(Clash::At(known.coord(clash.0))),
            Err(Misfit::Total { fewest, most }) => {
                let proved = (tried - known.mines_left) as usize;
                let most = if self.is_cut { usize::MAX } else { proved + most };
                let is_within = total.is_none_or(|total| (proved + fewest..=most).contains(&total));
                if is_within && !is_counted { Ok(()) } else { Err(Clash::Total) }
            }
        }
    }

    fn knowledge(&self, options: &Options) -> Knowledge {
        let mut position = Position::covered(self.size(), 0);
        for cell in self.size().cells() {
            if let Some((low, high)) = options.of(self.cells[cell]).number_range()
                && low == high
            {
                position.open(cell, low);
            }
        }
        let mut known = Knowledge::of(&position);
        for cell in self.size().cells().filter(|&cell| position.number(cell).is_none()) {
            if let Some(is_mine) = options.is_mine(cell) {
                known.decide(known.spot(cell), is_mine);
            }
        }
        known
    }

    /// The mine total, unless it is unknown or depends on a symbol that is not settled.
    fn total(&self, options: &Options) -> Option<usize> {
        match self.total {
            Total::Unknown => None,
            Total::Mines(mines) => Some(mines.into()),
            // Flags may be out of sight.
            Total::Left(_) if self.is_cut => None,
            Total::Left(left) => {
                let marked = self.places.iter().enumerate().map(|(symbol, places)| {
                    let meanings = options.of(symbol);
                    let may_count = meanings.has(Meaning::Flag) || meanings.has(Meaning::Mine);
                    match may_count && !places.is_empty() {
                        true => meanings.is_settled().then_some(places.len()),
                        false => Some(0),
                    }
                });
                Some(usize::from(left) + marked.sum::<Option<usize>>()?)
            }
        }
    }
}

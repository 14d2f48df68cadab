//! The position that a board's cells show, checked by the rules, and what is in doubt about it.

use minesweeper_engine::{
    Coord, Position, Side, Size,
    symbols::{Cost, Fit, Interpretation, Meaning, SymbolGrid},
};

use crate::{
    Corners,
    extent::Extent,
    groups::{self, Board},
    network::Mark,
    raster::{X, Y},
    sheet::{Sheet, places},
    side::SIDES,
    suggestions::{RECURRING, Suggestions},
};

/// A meaning is sure only if every other that the rules allow is some 30 times less likely.
const MARGIN: Cost = 35;
/// About a tenth of a second in wasm.
const STEPS: u64 = 15_000_000;

/// What a picture shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// Where the grid is in the picture.
    pub corners: Corners,
    /// Its columns and rows.
    pub size: Size,
    /// Each cell's place in `symbols`, row by row. Cells that look alike share one.
    pub cells: Vec<usize>,
    /// The looks that the cells have.
    pub symbols: Vec<Symbol>,
    /// The cells in doubt, row by row. Nothing should be proved until the player has checked them.
    pub unsure: Vec<Coord>,
    /// Whether the board seems to go on beyond the top, right, bottom and left side.
    pub cut: [bool; 4],
}

/// One look of a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbol {
    /// A number, `Covered` or `Flag`.
    pub meaning: Meaning,
    /// What else it may mean, likeliest first.
    pub alternatives: Vec<Meaning>,
}

impl Reading {
    /// What `cell` shows. Panics if it is off the board.
    pub fn meaning(&self, cell: Coord) -> Meaning {
        self.symbols[self.cells[self.size.index(cell)]].meaning
    }

    /// The open numbers and the cut sides, with no mine total. It includes the cells in doubt.
    pub fn position(&self) -> Position {
        let mut position = Position::covered(self.size, None);
        for cell in self.size.cells() {
            if let Meaning::Number(number) = self.meaning(cell) {
                position.open(cell, number);
            }
        }
        Side::ALL
            .into_iter()
            .zip(self.cut)
            .for_each(|(side, is_cut)| position.set_cut(side, is_cut));
        position
    }

    pub(crate) fn of(sheet: &Sheet, extent: &Extent) -> Option<Self> {
        let board = Board::new(sheet, &extent.cells);
        let [width, height] = extent.cells.clone().map(|range| range.len() as u8);
        let size = Size::new(width, height)?;
        let groups = board.groups()?;
        let suggestions = Suggestions::new(&board, &groups);
        let candidates = groups.iter().map(|group| suggestions.of(group)).collect();
        let grid = SymbolGrid {
            steps: STEPS,
            ..SymbolGrid::new(size, groups::symbols(&groups), candidates)
        };
        let interpret = |cut| {
            let grid = SymbolGrid { cut, ..grid.clone() };
            let found = grid.interpret(MARGIN)?;
            Some((doubts(&board, &groups, &grid, &found), found, cut))
        };
        let (mut is_unsure, mut found, mut cut) = interpret(extent.cut)?;
        // Numbers that want mines beyond the picture's edge are the last sign of a cut.
        if is_unsure.contains(&true) && cut != extent.is_at_edge {
            let (count, other) = (
                |all: &[bool]| all.iter().filter(|&&it| it).count(),
                interpret(extent.is_at_edge)?,
            );
            if count(&other.0) < count(&is_unsure) {
                (is_unsure, found, cut) = other;
            }
        }
        let whole = [0..width.into(), 0..height.into()];
        for (side, _) in SIDES.iter().zip(extent.unsure).filter(|&(_, is_unsure)| is_unsure) {
            places(&side.rim(&whole)).for_each(|[x, y]| is_unsure[y * whole[X].len() + x] = true);
        }
        let symbols = (0..groups.len()).map(|symbol| {
            let (meaning, mut alternatives) =
                (found.meanings[symbol], found.alternatives[symbol].clone());
            for &(next, _) in grid.candidates[symbol].iter().take(3) {
                if next != meaning && !alternatives.contains(&next) {
                    alternatives.push(next);
                }
            }
            Symbol { meaning, alternatives }
        });
        Some(Self {
            corners: corners(sheet, extent),
            size,
            symbols: symbols.collect(),
            unsure: size
                .cells()
                .zip(is_unsure)
                .filter_map(|(cell, is)| is.then_some(cell))
                .collect(),
            cells: grid.cells,
            cut,
        })
    }

    /// Whether this is more likely a board than chance marks in a grid.
    pub(crate) fn is_believable(&self) -> bool {
        let is_covered = |cell| matches!(self.meaning(cell), Meaning::Covered | Meaning::Flag);
        // Digits that agree by chance are few, and so is the room for them.
        let least = if self.size.area() < 36 { 4 } else { 1 };
        self.size.width().min(self.size.height()) >= 4
            && self.size.cells().any(is_covered)
            && self.sure_digits() >= least.max(self.digits().count() * 3 / 10)
    }

    pub(crate) fn sure_digits(&self) -> usize {
        let is_sure = |cell: &Coord| {
            self.unsure.binary_search_by_key(&(cell.y, cell.x), |it| (it.y, it.x)).is_err()
        };
        self.digits().filter(is_sure).count()
    }

    fn digits(&self) -> impl Iterator<Item = Coord> {
        self.size.cells().filter(|&cell| matches!(self.meaning(cell), Meaning::Number(1..)))
    }
}

/// Whether each cell is in doubt.
fn doubts(
    board: &Board,
    groups: &[Vec<usize>],
    grid: &SymbolGrid,
    found: &Interpretation,
) -> Vec<bool> {
    let meaning = |cell: usize| found.meanings[grid.cells[cell]];
    let is_unsure = |(cell, place): (usize, Coord)| {
        let symbol = grid.cells[cell];
        let is_near_best = |&&(_, cost): &&(Meaning, Cost)| cost < MARGIN;
        let likely: Vec<_> = grid.candidates[symbol].iter().filter(is_near_best).collect();
        // The rules overruled its look, and the fault may as well lie with a neighbour.
        let is_overruled = likely.iter().all(|it| it.0 != meaning(cell));
        let is_against_rules = match &found.fit {
            Fit::WrongNumbers(wrong) => {
                likely.len() > 1 || wrong.iter().any(|&it| it == place || it.touches(place))
            }
            Fit::Fits | Fit::WrongTotal => false,
        };
        // An empty cell opens its neighbours, so one of the two is likely to be misread.
        let is_at_odds = |next: usize| {
            matches!(
                (meaning(cell), meaning(next)),
                (Meaning::Number(0), Meaning::Covered | Meaning::Flag)
                    | (Meaning::Covered, Meaning::Number(0))
            )
        };
        // Such as a cell under the pointer, or a mine of a lost game.
        let print = board.cells[cell].print.as_ref();
        let is_strange = print.is_some_and(|it| {
            (it.mark == Mark::Mine && meaning(cell) != Meaning::Covered)
                || (it.mark == Mark::Other && groups[symbol].len() < RECURRING)
        });
        !found.alternatives[symbol].is_empty()
            || is_overruled
            || is_against_rules
            || is_strange
            || board.neighbours(cell).any(is_at_odds)
    };
    grid.size.cells().enumerate().map(is_unsure).collect()
}

fn corners(sheet: &Sheet, extent: &Extent) -> Corners {
    let pixel = |axis: usize, line: usize| {
        let place = sheet.lattice.rulers[axis].line(line).min(sheet.raster.size[axis] as f32);
        (place * sheet.raster.shrunk_by as f32).round() as u32
    };
    let [columns, rows] = &extent.cells;
    Corners {
        left: pixel(X, columns.start),
        top: pixel(Y, rows.start),
        right: pixel(X, columns.end),
        bottom: pixel(Y, rows.end),
    }
}

//! The position that a board's cells show, checked by the rules, and what is in doubt about it.

use minesweeper_engine::{
    Coord, Position, Side, Size,
    symbols::{Cost, Fit, Interpretation, Meaning, SymbolGrid},
};

use crate::{
    Corners, Unreadable,
    extent::{Extent, SIDES},
    groups::{self, Board},
    network::Mark,
    raster::{X, Y},
    sheet::{Sheet, places, share},
    suggestions::Suggestions,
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
        assert!(self.size.contains(cell), "the cell is off the board");
        let index = usize::from(cell.y) * usize::from(self.size.width()) + usize::from(cell.x);
        self.symbols[self.cells[index]].meaning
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

    pub(crate) fn of(sheet: &Sheet, extent: &Extent) -> Result<Self, Unreadable> {
        let board = Board::new(sheet, &extent.cells);
        let [width, height] = extent.cells.clone().map(|range| range.len() as u8);
        let size = Size::new(width, height).ok_or(Unreadable::NoBoard)?;
        let groups = board.groups().ok_or(Unreadable::Unclear)?;
        let suggestions = Suggestions::new(&board, &groups);
        let candidates = groups.iter().map(|group| suggestions.of(group)).collect();
        let grid = SymbolGrid {
            cut: extent.cut,
            steps: STEPS,
            ..SymbolGrid::new(size, groups::symbols(&groups), candidates)
        };
        let found = grid.interpret(MARGIN).ok_or(Unreadable::NoBoard)?;

        let mut is_unsure = doubts(&board, &grid, &found);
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
        Ok(Self {
            corners: corners(sheet, extent),
            size,
            symbols: symbols.collect(),
            unsure: size
                .cells()
                .zip(is_unsure)
                .filter_map(|(cell, is)| is.then_some(cell))
                .collect(),
            cells: grid.cells,
            cut: extent.cut,
        })
    }

    /// Whether this is more likely a board than chance marks in a grid.
    pub(crate) fn is_believable(&self) -> bool {
        let is_digit = |&cell: &Coord| matches!(self.meaning(cell), Meaning::Number(1..));
        let digits: Vec<Coord> = self.size.cells().filter(is_digit).collect();
        self.size.width().min(self.size.height()) >= 3
            && share(digits, |cell| !self.unsure.contains(&cell)) > 0.3
    }
}

/// Whether each cell is in doubt.
fn doubts(board: &Board, grid: &SymbolGrid, found: &Interpretation) -> Vec<bool> {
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
                (Meaning::Number(0), Meaning::Covered) | (Meaning::Covered, Meaning::Number(0))
            )
        };
        // Such as a cell under the pointer, or a mine of a lost game.
        let print = board.cells[cell].print.as_ref();
        let is_strange = print.is_some_and(|it| matches!(it.mark, Mark::Other | Mark::Mine));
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

//! The solver's answer.

use super::{Fact, Knowledge, Weighed};
use crate::{Coord, Size, grid::Grid};

/// The chance of a mine in every covered cell, with all layouts that fit equally likely.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    chances: Grid<Option<f64>>,
    exact: bool,
    total_may_help: bool,
}

impl Odds {
    pub(crate) fn new(known: &Knowledge, weighed: &Weighed) -> Self {
        let chances = Grid::from_fn(known.size(), |cell| match known.fact(known.spot(cell)) {
            Fact::Undecided => Some(weighed.chances[known.spot(cell)]),
            Fact::Safe => Some(0.0),
            Fact::Mine => Some(1.0),
            Fact::Open | Fact::OffBoard => None,
        });
        Self { chances, exact: weighed.layouts.is_some(), total_may_help: false }
    }

    pub(super) fn of_facts(
        size: Size,
        fact: impl Fn(Coord) -> Fact,
        exact: bool,
        total_may_help: bool,
    ) -> Self {
        let chances = Grid::from_fn(size, |cell| match fact(cell) {
            Fact::Safe => Some(0.0),
            Fact::Mine => Some(1.0),
            Fact::Undecided | Fact::Open | Fact::OffBoard => None,
        });
        Self { chances, exact, total_may_help }
    }

    /// The chance of a mine at `cell`, or `None` if it is open. It is 0 or 1 only where that is
    /// proved, in an estimate too. Panics if the cell is off the board.
    ///
    /// In a position that is not [complete](crate::Position::is_complete), only proved cells have one.
    pub fn chance(&self, cell: Coord) -> Option<f64> {
        self.chances[cell]
    }

    /// If not, the budget ran out: the chances are estimates, and more may be provable.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// Whether the position lacks a mine total that may prove more. It cannot if a side is cut, or if
    /// the numbers allow only one total.
    pub fn total_may_help(&self) -> bool {
        self.total_may_help
    }

    /// The covered cells that are proved safe, row by row.
    pub fn safe(&self) -> impl Iterator<Item = Coord> {
        self.with_chance(0.0)
    }

    /// The cells that are proved to be mines, row by row.
    pub fn mines(&self) -> impl Iterator<Item = Coord> {
        self.with_chance(1.0)
    }

    fn with_chance(&self, chance: f64) -> impl Iterator<Item = Coord> {
        self.chances.size().cells().filter(move |&cell| self.chances[cell] == Some(chance))
    }
}

/// A chance as a whole percentage, which is 0 or 100 only for a certainty.
pub fn whole_percent(chance: f64) -> u8 {
    let percent = (100.0 * chance).round() as u8;
    if chance == 0.0 || chance == 1.0 { percent } else { percent.clamp(1, 99) }
}

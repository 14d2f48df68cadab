//! Finds what the symbols of a grid mean. A paste and a screenshot both come down to this.
//!
//! A symbol's look suggests its meanings, each at a cost, and the rules of Minesweeper check them.
//!
//! ```
//! use minesweeper_engine::{Size, symbols::{Fit, Meaning, SymbolGrid}};
//!
//! // The second symbol looks more like a 7 than a 1, but it has only one covered neighbour.
//! let covered = vec![(Meaning::Covered, 0)];
//! let digit = vec![(Meaning::Number(7), 0), (Meaning::Number(1), 3)];
//! let size = Size::new(2, 1).unwrap();
//! let found = SymbolGrid::new(size, vec![0, 1], vec![covered, digit]).interpret(10).unwrap();
//! assert_eq!(found.fit, Fit::Fits);
//! assert_eq!(found.meanings, [Meaning::Covered, Meaning::Number(1)]);
//! assert!(found.alternatives.iter().all(Vec::is_empty));
//! ```

mod check;
mod meaning;
mod options;
mod rules;
mod search;

pub use meaning::Meaning;

use self::{rules::Rules, search::Search};
use crate::{Coord, Size};

/// How unlikely a meaning is. The unit is the caller's, and a reading costs the sum over its
/// symbols, however many cells each has.
pub type Cost = u32;

/// A grid of symbols whose meanings are still to be found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SymbolGrid {
    /// Its size and shape.
    pub size: Size,
    /// Each cell's symbol, row by row, as an index into `candidates`.
    pub cells: Vec<usize>,
    /// What each symbol may mean. Leaving out the far-fetched meanings makes the search quicker.
    pub candidates: Vec<Vec<(Meaning, Cost)>>,
    /// What is known of the number of mines.
    pub total: Total,
    /// Whether the board goes on beyond its top, right, bottom and left side.
    pub cut: [bool; 4],
    /// The most work to do. A step takes a few nanoseconds.
    pub steps: u64,
}

/// What is known of the number of mines. On a cut board, some of them may be out of sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Total {
    /// Nothing.
    Unknown,
    /// The board has this many.
    Mines(u16),
    /// A counter shows this many, which leaves out the flags and the mines that are shown.
    Left(u16),
}

/// The likeliest reading of a [`SymbolGrid`], and what is in doubt about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Interpretation {
    /// Each symbol's meaning. If no reading fits, it is the symbol's cheapest.
    pub meanings: Vec<Meaning>,
    /// The sum of their costs.
    pub cost: u64,
    /// For each symbol, its other meanings in the readings that fit within the margin, cheapest
    /// first. A meaning that the steps did not suffice to rule out is among them.
    pub alternatives: Vec<Vec<Meaning>>,
    /// Whether the rules allow `meanings`.
    pub fit: Fit,
    /// Whether the steps sufficed. If not, a cheaper reading may fit.
    pub is_complete: bool,
}

/// Whether the rules allow a reading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fit {
    /// They do. A contradiction that is too hard for the solver's share of the steps can pass.
    Fits,
    /// The numbers in these cells contradict what is around them.
    WrongNumbers(Vec<Coord>),
    /// The numbers agree with each other, but not with the total.
    WrongTotal,
}

impl SymbolGrid {
    /// A whole board with no known total, and steps for about half a second.
    pub fn new(size: Size, cells: Vec<usize>, candidates: Vec<Vec<(Meaning, Cost)>>) -> Self {
        Self { size, cells, candidates, total: Total::Unknown, cut: [false; 4], steps: 100_000_000 }
    }

    /// The cheapest reading that the rules allow, with the meanings of every other that costs at
    /// most `margin` more.
    ///
    /// Returns `None` if `cells` does not fill the size, a symbol has no candidate, a number is
    /// above 8, or a cut board is within two cells of the greatest size.
    pub fn interpret(&self, margin: Cost) -> Option<Interpretation> {
        let rules = Rules::of(self)?;
        Some(Search::new(&rules, self.steps).interpret(margin))
    }
}

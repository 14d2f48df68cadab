//! The solver: it sees a position, and nothing else. `docs/solver.md` has the
//! method.

mod budget;
mod draw;
mod estimate;
mod impossible;
mod incomplete;
mod knowledge;
mod logic;
mod memo;
mod odds;
mod order;
mod patterns;
mod region;
mod subset;
mod sweep;
mod tally;
mod total;
mod wide;

use std::{collections::HashMap, rc::Rc};

pub use self::{
    budget::Budget,
    impossible::Impossible,
    logic::Grade,
    odds::{Odds, whole_percent},
};
use self::{
    knowledge::Clash,
    memo::Memo,
    region::Marks,
    sweep::{Failure, Sweeper},
    tally::Tally,
};
pub(crate) use self::{
    knowledge::{Clue, Fact, Knowledge, Rule, Spot},
    patterns::Pair,
    subset::{drop_needless, neediest_first},
    total::NoLayout,
    wide::Wide,
};
use crate::{Level, Position};

/// Finds the chance of a mine in every covered cell.
///
/// It remembers the regions that it has counted, so keep one for all the positions of a game.
///
/// ```
/// use minesweeper_engine::{Coord, Position, Solver};
///
/// let position = Position::read(".... \n 11..", Some(2), None)?;
/// let odds = Solver::new().solve(&position)?;
/// assert_eq!(odds.safe().collect::<Vec<_>>(), [Coord::new(2, 0), Coord::new(2, 1)]);
/// assert_eq!(odds.chance(Coord::new(0, 0)), Some(0.5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Solver {
    budget: Budget,
    sweeper: Sweeper,
    marks: Marks,
    clues: Vec<Clue>,
    memo: Memo,
    pub(crate) early_guesses: EarlyGuesses,
}

/// The best guess for a level and its few open cells.
type EarlyGuesses = HashMap<(Level, Vec<(Spot, u8)>), Spot>;

pub(crate) struct Weighed {
    /// By spot. Only those of undecided cells mean anything.
    pub chances: Vec<f64>,
    /// How many layouts fit, unless the chances are estimates.
    pub layouts: Option<Wide>,
}

#[derive(Debug)]
pub(crate) enum Misfit {
    Numbers(Clash),
    /// The undecided cells hold from `fewest` to `most` mines, and never the number that is left.
    Total {
        fewest: usize,
        most: usize,
    },
}

impl From<Clash> for Misfit {
    fn from(clash: Clash) -> Self {
        Self::Numbers(clash)
    }
}

impl Solver {
    /// A solver with the default [`Budget`].
    pub fn new() -> Self {
        Self::default()
    }

    /// A solver that spends at most `budget` on each position.
    pub fn with_budget(budget: Budget) -> Self {
        Self { budget, ..Self::default() }
    }

    /// Every covered cell's chance of a mine: exact within the budget, and an estimate past it.
    /// A position that is not [complete](Position::is_complete) gets only what its numbers prove.
    ///
    /// # Errors
    ///
    /// If no layout fits. A contradiction that only counting would find can pass as an estimate.
    pub fn solve(&mut self, position: &Position) -> Result<Odds, Impossible> {
        let Some(mines) = position.mines().filter(|_| position.is_whole()) else {
            return self.solve_incomplete(position);
        };
        let mut known = Knowledge::of(position);
        match self.weigh(&mut known, &mut { self.budget }) {
            Ok(weighed) => Ok(Odds::new(&known, &weighed)),
            Err(Misfit::Numbers(clash)) => Err(self.trace(position, clash)),
            Err(Misfit::Total { fewest, most }) => {
                let proved = (mines as isize - known.mines_left) as usize;
                Err(Impossible::Total { mines, fewest: proved + fewest, most: proved + most })
            }
        }
    }

    /// Applies the cheap rules to `known`, and counts the layouts of what they leave.
    pub(crate) fn weigh(
        &mut self,
        known: &mut Knowledge,
        budget: &mut Budget,
    ) -> Result<Weighed, Misfit> {
        let (counted, tangled) = self.count_regions(known, budget)?;

        let mut chances = vec![f64::NAN; known.spots()];
        let untouched =
            known.undecided - counted.iter().map(|region| region.graph.cells()).sum::<usize>();
        let fewest: usize = counted.iter().map(|region| region.fewest()).sum();
        let most = fewest
            + counted.iter().map(|region| region.layouts().len() - 1).sum::<usize>()
            + untouched;
        let [mines, safe] = if tangled.is_empty() { [0; 2] } else { known.least_needs(&tangled) };
        let (fewest, most) = (fewest + mines, most - safe);
        let misfit = Misfit::Total { fewest, most };
        if !(fewest as isize..=most as isize).contains(&known.mines_left) {
            return Err(misfit);
        }
        let mut give = |spot: Spot, chance| chances[spot] = chance;
        if tangled.is_empty()
            && let Ok(joined) =
                total::join(&counted, untouched, known.mines_left, budget, &mut give)
        {
            if joined.layouts.is_zero() {
                return Err(misfit);
            }
            chances.iter_mut().for_each(|chance| {
                *chance = if chance.is_nan() { joined.elsewhere } else { *chance }
            });
            return Ok(Weighed { chances, layouts: Some(joined.layouts) });
        }
        estimate::estimate(known, &counted, &tangled, &mut chances);
        Ok(Weighed { chances, layouts: None })
    }

    /// The regions that the cheap rules leave, with the large ones broken up where they can be.
    fn open_regions(
        &mut self,
        known: &mut Knowledge,
        budget: &mut Budget,
    ) -> Result<Vec<Vec<Clue>>, Clash> {
        known.apply_patterns()?;
        let regions = known.regions(&mut self.marks);
        if regions.iter().all(|region| region.len() <= LARGE_REGION) {
            return Ok(regions);
        }
        // Patches only help the count, so they must not starve it.
        let mut share = Budget { steps: budget.steps / 4, ..*budget };
        budget.steps -= share.steps;
        for region in regions.iter().filter(|region| region.len() > LARGE_REGION) {
            self.apply_patches(known, region, &mut share)?;
        }
        budget.steps += share.steps;
        Ok(known.regions(&mut self.marks))
    }

    /// The regions that the budget covers, and the clues of those that it does not.
    fn count_regions(
        &mut self,
        known: &mut Knowledge,
        budget: &mut Budget,
    ) -> Result<(Vec<Rc<Tally>>, Vec<Clue>), Clash> {
        let regions = self.open_regions(known, budget)?;
        let (mut counted, mut tangled) = (Vec::with_capacity(regions.len()), Vec::new());
        let bytes = budget.bytes;
        // Small regions go first, so that one hopeless region cannot starve them.
        let (small, large): (Vec<_>, Vec<_>) =
            regions.into_iter().partition(|region| region.len() <= LARGE_REGION);
        for clues in small.into_iter().chain(large) {
            let tally = self.memo.recall(known.size(), &clues).ok_or(()).or_else(|()| {
                let graph = self.sweeper.sweep(known, &clues, budget)?;
                let tally = Rc::new(Tally::new(graph, budget)?);
                self.memo.keep(&clues, &tally);
                Ok(tally)
            });
            self.sweeper.shrink();
            match tally {
                Ok(tally) => {
                    budget.bytes = budget.bytes.saturating_sub(tally.bytes());
                    counted.push(tally);
                }
                Err(Failure::TooHard) => tangled.extend(clues),
                Err(Failure::Clash(clash)) => return Err(clash),
            }
        }
        budget.bytes = bytes;
        Ok((counted, tangled))
    }
}

/// A region of more numbers than this is worth breaking up before it is counted.
const LARGE_REGION: usize = 100;

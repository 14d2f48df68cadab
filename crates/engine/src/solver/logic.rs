//! Deduction, from the cheapest reasoning to the dearest.

use std::fmt;

use super::{
    Solver, Weighed,
    budget::Budget,
    knowledge::{Clash, Clue, Fact, Knowledge, Rule},
    sweep::Failure,
};
use crate::Position;

/// How many numbers are taken at a time from a region that is too large to sweep whole.
const PATCH: usize = 24;

/// A kind of reasoning. A board's grade is the hardest kind that it cannot be cleared without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Grade {
    /// A number has all its mines, or no cell to spare.
    OneNumber,
    /// Two numbers that share cells, as in 1-1 and 1-2.
    TwoNumbers,
    /// Three numbers or more at once.
    Chain,
    /// The count of mines that are left.
    MineTotal,
}

impl Grade {
    /// Every grade, from the easiest.
    pub const ALL: [Self; 4] = [Self::OneNumber, Self::TwoNumbers, Self::Chain, Self::MineTotal];

    /// Its name in files and on the command line, such as `two-numbers`.
    pub fn name(self) -> &'static str {
        match self {
            Self::OneNumber => "one-number",
            Self::TwoNumbers => "two-numbers",
            Self::Chain => "chain",
            Self::MineTotal => "mine-total",
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Solver {
    /// The easiest reasoning that proves a cell safe in the position of a real board, if any does.
    pub(crate) fn easiest_grade(&mut self, position: &Position) -> Option<Grade> {
        let (mut known, mut budget, mut grade) =
            (Knowledge::of(position), Budget::default(), Grade::OneNumber);
        loop {
            known.apply_one_number().expect("the numbers are those of a real board");
            if !known.found.is_empty() {
                return Some(grade);
            }
            grade = grade.max(self.deduce(&mut known, Grade::MineTotal, &mut budget)?);
        }
    }

    /// Once single numbers say no more, decides some cells by the easiest reasoning that can, up
    /// to `hardest`, and returns which that was. `known` must be of a real board.
    pub(crate) fn deduce(
        &mut self,
        known: &mut Knowledge,
        hardest: Grade,
        budget: &mut Budget,
    ) -> Option<Grade> {
        if hardest >= Grade::TwoNumbers && known.apply_two_numbers() {
            Some(Grade::TwoNumbers)
        } else if hardest >= Grade::Chain && self.apply_chain(known, budget) {
            Some(Grade::Chain)
        } else if hardest >= Grade::MineTotal && self.apply_total(known, budget) {
            Some(Grade::MineTotal)
        } else {
            None
        }
    }

    /// Sweeps the regions that have changed, until one of them proves something.
    fn apply_chain(&mut self, known: &mut Knowledge, budget: &mut Budget) -> bool {
        let (mut clues, before) = (std::mem::take(&mut self.clues), known.undecided);
        while known.undecided == before
            && let Some(Clue { spot, around, .. }) = known.next_changed(Rule::Chain)
        {
            if around == 0 {
                continue;
            }
            self.marks.wipe(known.spots());
            known.gather(spot, usize::MAX, &mut self.marks, &mut clues);
            clues.iter().for_each(|clue| _ = known.unlist(Rule::Chain, clue.spot));
            if clues.len() > 2 && self.apply_clues(known, &clues, budget) == Err(Failure::TooHard) {
                let _ = self.apply_patches(known, &clues, budget);
            }
        }
        self.clues = clues;
        known.undecided < before
    }

    fn apply_clues(
        &mut self,
        known: &mut Knowledge,
        clues: &[Clue],
        budget: &mut Budget,
    ) -> Result<(), Failure> {
        let graph = self.sweeper.sweep(known, clues, budget)?;
        graph.certainties().for_each(|(spot, mine)| known.decide(spot, mine));
        Ok(())
    }

    /// Decides what small overlapping parts of a region prove, which often breaks it up.
    pub(super) fn apply_patches(
        &mut self,
        known: &mut Knowledge,
        region: &[Clue],
        budget: &mut Budget,
    ) -> Result<(), Clash> {
        let mut patch = Vec::new();
        for clue in region.iter().step_by(4) {
            self.marks.wipe(known.spots());
            known.gather(clue.spot, PATCH, &mut self.marks, &mut patch);
            if let Err(Failure::Clash(clash)) = self.apply_clues(known, &patch, budget) {
                return Err(clash);
            }
            known.apply_patterns()?;
        }
        Ok(())
    }

    fn apply_total(&mut self, known: &mut Knowledge, budget: &mut Budget) -> bool {
        let before = known.undecided;
        if total_may_tell(known)
            && let Ok(weighed) = self.weigh(known, budget)
        {
            known.decide_certainties(&weighed);
        }
        known.undecided < before
    }
}

impl Knowledge {
    pub(crate) fn decide_certainties(&mut self, weighed: &Weighed) {
        for (spot, &chance) in weighed.chances.iter().enumerate() {
            if self.fact(spot) == Fact::Undecided && (chance == 0.0 || chance == 1.0) {
                self.decide(spot, chance == 1.0);
            }
        }
    }
}

/// The total tells nothing while the untouched cells are left some mines and some safe cells,
/// however the numbers are satisfied. This bounds that without counting.
fn total_may_tell(known: &Knowledge) -> bool {
    let mut claimed = vec![false; known.spots()];
    let (mut most_mines, mut most_safe) = (0, 0);
    for clue in known.clues() {
        let cells = known.picked(clue.spot, clue.around);
        let new =
            cells.filter(|&cell| !std::mem::replace(&mut claimed[cell], true)).count() as isize;
        most_mines += new.min(clue.need.into());
        most_safe += new.min(clue.around.count_ones() as isize - isize::from(clue.need));
    }
    known.mines_left <= most_mines || known.undecided as isize - known.mines_left <= most_safe
}

//! Looks for layouts that fit some clues.
//!
//! It starts from one layout that fits, forces a cell the other way, and mends each clue that then
//! breaks. So it stays near that cell, and what it finds differs in few others.

use super::Cells;
use crate::Counts;

/// A clue, in the form in which it is quick to check.
#[derive(Clone, Copy, Debug)]
pub struct Constraint {
    pub cells: Cells,
    pub counts: Counts,
}

/// The cells that are still to be decided, and the mines among the rest.
#[derive(Clone, Copy, Debug)]
pub struct Known {
    pub undecided: Cells,
    pub mines: Cells,
}

/// The search has spent its budget.
#[derive(Clone, Copy, Debug)]
pub struct OutOfSteps;

impl Constraint {
    /// What it says of the undecided cells, unless it is broken.
    #[inline]
    pub fn given(self, known: Known) -> Option<Self> {
        let cells = self.cells & known.undecided;
        let counts = self.counts.left_for(cells.count(), (self.cells & known.mines).count())?;
        Some(Self { cells, counts })
    }

    /// Whether it has nothing left to say.
    pub fn is_idle(self) -> bool {
        !self.counts.skips_middle && self.counts == Counts::between(0, self.cells.count())
    }
}

impl Known {
    pub fn with(self, cells: Cells, are_mines: bool) -> Self {
        let mines = if are_mines { self.mines | cells } else { self.mines };
        Self { undecided: self.undecided - cells, mines }
    }

    /// Follows single constraints from the cells that have `changed`. It is `None` if one breaks.
    pub fn followed(mut self, constraints: &[Constraint], mut changed: Cells) -> Option<Self> {
        while !changed.is_empty() {
            let before = self.undecided;
            for constraint in constraints.iter().filter(|one| one.cells.meets(changed)) {
                let Constraint { cells, counts } = constraint.given(self)?;
                if let Some(are_mines) = counts.settles(cells.count()) {
                    self = self.with(cells, are_mines);
                }
            }
            changed = before - self.undecided;
        }
        Some(self)
    }
}

pub struct Search {
    /// The mine total is the last, if it counts.
    constraints: Vec<Constraint>,
    has_total: bool,
    undecided: Cells,
    /// The mines of a layout that fits.
    guide: Cells,
    steps_left: u32,
    /// A layout may differ from the guide in no more cells than this.
    most_changes: i32,
    pub steps_taken: u32,
}

impl Search {
    /// `guide` must fit `constraints` and `known`. With `has_total`, so many mines are left as it has.
    pub fn new(constraints: &[Constraint], known: Known, guide: Cells, has_total: bool) -> Self {
        let (undecided, guide) = (known.undecided, guide & known.undecided);
        let left = constraints.iter().filter_map(|constraint| constraint.given(known));
        let mut constraints = Vec::from_iter(left.filter(|constraint| !constraint.is_idle()));
        // The tightest come first, which suits both `total_can_be_met` and the choice of a cell.
        tiny_sort::stable::sort_by_key(&mut constraints, |constraint| constraint.cells.count());
        let total = Constraint { cells: undecided, counts: Counts::exactly(guide.count()) };
        constraints.extend(has_total.then_some(total));
        Self {
            constraints,
            has_total,
            undecided,
            guide,
            steps_left: 0,
            most_changes: i32::MAX,
            steps_taken: 0,
        }
    }

    /// The cells that are the same in every layout. Each may take `budget` steps.
    pub fn certain(&mut self, budget: u32) -> Result<Cells, OutOfSteps> {
        let (mut certain, mut to_try) = (Cells::NONE, self.undecided);
        while !to_try.is_empty() {
            let cell = to_try.first();
            let changes = self.changes_with(cell, certain, budget)?;
            certain |= if changes.is_none() { cell } else { Cells::NONE };
            to_try = to_try - changes.unwrap_or(cell);
        }
        Ok(certain)
    }

    /// The cells in which some layout differs from the guide, if one can differ at `cell` and not
    /// in the `fixed` cells.
    pub fn changes_with(
        &mut self,
        cell: Cells,
        fixed: Cells,
        budget: u32,
    ) -> Result<Option<Cells>, OutOfSteps> {
        self.steps_left = budget;
        let known = Known { undecided: self.undecided - fixed, mines: self.guide & fixed };
        let found = self.mend(known.with(cell, !self.guide.meets(cell)), cell);
        self.steps_taken += budget - self.steps_left;
        found
    }

    /// The same, with as few cells as the budget lets it find.
    pub fn fewest_changes_with(&mut self, cell: Cells, budget: u32) -> Option<Cells> {
        let mut fewest = None;
        while let Ok(Some(changes)) = self.changes_with(cell, Cells::NONE, budget) {
            (fewest, self.most_changes) = (Some(changes), changes.count() - 1);
        }
        self.most_changes = i32::MAX;
        fewest
    }

    fn mend(&mut self, known: Known, changed: Cells) -> Result<Option<Cells>, OutOfSteps> {
        self.steps_left = self.steps_left.checked_sub(1).ok_or(OutOfSteps)?;
        let Some(known) = known.followed(&self.constraints, changed) else { return Ok(None) };
        let layout = known.mines | (self.guide & known.undecided);
        let changes = layout ^ self.guide;
        if changes.count() > self.most_changes {
            return Ok(None);
        }
        let Some(cell) = self.cell_to_change(layout, known.undecided) else {
            return Ok(Some(changes));
        };
        if self.has_total && !self.total_can_be_met(known) {
            return Ok(None);
        }
        let is_mine = layout.meets(cell);
        match self.mend(known.with(cell, !is_mine), cell)? {
            None => self.mend(known.with(cell, is_mine), cell),
            found => Ok(found),
        }
    }

    /// A cell of the broken constraint that has the fewest to choose from, and if possible one whose
    /// change breaks no other. It is `None` if `layout` breaks none.
    fn cell_to_change(&self, layout: Cells, undecided: Cells) -> Option<Cells> {
        let (mut choices, mut delicate) = (None::<Cells>, Cells::NONE);
        for &Constraint { cells, counts } in &self.constraints {
            let (mines, safe) = (cells & layout, cells - layout);
            let count = mines.count();
            let helps = match count {
                _ if counts.allows(count) => {
                    delicate |= if counts.allows(count - 1) { Cells::NONE } else { mines };
                    delicate |= if counts.allows(count + 1) { Cells::NONE } else { safe };
                    continue;
                }
                _ if count > counts.most => mines & undecided,
                _ if count < counts.least => safe & undecided,
                _ => cells & undecided,
            };
            choices = choices.filter(|fewest| fewest.count() <= helps.count()).or(Some(helps));
        }
        let harmless = choices? - delicate;
        Some(if harmless.is_empty() { choices? } else { harmless }.first())
    }

    /// Constraints that share no cell must not need more mines than are left, nor more safe cells.
    fn total_can_be_met(&self, known: Known) -> bool {
        let (total, others) = self.constraints.split_last().expect("the total is the last");
        let mut mines = total.counts.least - known.mines.count();
        let mut safe = known.undecided.count() - mines;
        let (mut with_mines, mut with_safe) = (Cells::NONE, Cells::NONE);
        for Constraint { cells, counts } in others.iter().filter_map(|one| one.given(known)) {
            // Cells that an earlier constraint has taken may hold what this one needs.
            let more_mines = counts.least - (cells & with_mines).count();
            if more_mines > 0 {
                (mines, with_mines) = (mines - more_mines, with_mines | cells);
            }
            let more_safe = (cells - with_safe).count() - counts.most;
            if more_safe > 0 {
                (safe, with_safe) = (safe - more_safe, with_safe | cells);
            }
        }
        mines >= 0 && safe >= 0
    }
}

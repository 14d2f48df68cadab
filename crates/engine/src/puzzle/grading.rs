//! Plays a puzzle of any rules by logic, one clue at a time for as long as that works.

use super::{
    Cells, Puzzle, PuzzleRule, Reasoning,
    search::{Constraint, Known, Search},
};
use crate::Counts;

/// Counts the work that grading takes, and limits it.
pub struct Grader {
    /// The steps that a search may take over one cell.
    steps_a_cell: u32,
    /// The steps of every search so far, and a few for each stall.
    pub work: u32,
}

/// Looking at every pair of clues takes about as long as this many steps of a search.
const WORK_OF_A_STALL: u32 = 20;

/// A puzzle, part of the way through.
struct Progress<'a> {
    puzzle: &'a Puzzle,
    known: Known,
    /// What the clues on show still say.
    constraints: Vec<Constraint>,
    /// The safe cells whose numbers have been read.
    read: Cells,
    cells: Cells,
}

impl Grader {
    pub fn new(steps_a_cell: u32) -> Self {
        Self { steps_a_cell, work: 0 }
    }

    /// All of the reasoning but `needs_counting`, and whether some last cells are safe only because
    /// every mine has been found. It is `None` if logic takes more than `most_deep` deep stalls, or
    /// does not solve the puzzle within the budget.
    pub fn stalls(&mut self, puzzle: &Puzzle, most_deep: u8) -> Option<(Reasoning, bool)> {
        self.play(Progress::new(puzzle, None), most_deep, true)
    }

    pub fn solves_without_total(&mut self, puzzle: &Puzzle) -> bool {
        self.play(Progress::new(puzzle, None), u8::MAX, false).is_some()
    }

    /// Whether logic gets stuck without the clues of `rule`. A search that gives up is no proof of that.
    pub fn needs(&mut self, puzzle: &Puzzle, rule: PuzzleRule) -> bool {
        let mut progress = Progress::new(puzzle, Some(rule));
        while !progress.settle_single_clues() {
            match self.certain_cells(&progress, true) {
                Some(Cells::NONE) => return true,
                Some(cells) => progress.settle(cells),
                None => return false,
            }
        }
        false
    }

    fn play(
        &mut self,
        mut progress: Progress,
        most_deep: u8,
        has_total: bool,
    ) -> Option<(Reasoning, bool)> {
        let mut reasoning = Reasoning::default();
        self.work += WORK_OF_A_STALL;
        while !progress.settle_single_clues() {
            self.work += WORK_OF_A_STALL;
            reasoning.stalls += 1;
            let mut certain = progress.settled_by_pairs();
            if certain.is_empty() && reasoning.deep_stalls < most_deep {
                reasoning.deep_stalls += 1;
                certain = self.certain_cells(&progress, has_total)?;
            }
            if certain.is_empty() {
                return None;
            }
            progress.settle(certain);
        }
        let undecided = progress.known.undecided;
        Some((reasoning, !undecided.is_empty() && !undecided.meets(progress.puzzle.mines)))
    }

    /// It is `None` if the search gave up on a cell.
    fn certain_cells(&mut self, progress: &Progress, has_total: bool) -> Option<Cells> {
        let Progress { puzzle, known, constraints, .. } = progress;
        let mut search = Search::new(constraints, *known, puzzle.mines, has_total);
        let certain = search.certain(self.steps_a_cell);
        self.work += search.steps_taken;
        certain.ok()
    }
}

impl<'a> Progress<'a> {
    fn new(puzzle: &'a Puzzle, ignored: Option<PuzzleRule>) -> Self {
        let cells = puzzle.figure.cells();
        let places = puzzle.rule_clues().into_iter();
        let places = places.filter(|&place| PuzzleRule::behind(place) != ignored);
        let constraint =
            |place| Constraint { cells: puzzle.area_of(place), counts: puzzle.counts_of(place) };
        Self {
            puzzle,
            known: Known { undecided: cells - puzzle.open, mines: Cells::NONE },
            constraints: places.map(constraint).collect(),
            read: Cells::NONE,
            cells,
        }
    }

    fn settle(&mut self, cells: Cells) {
        self.known =
            self.known.with(cells & self.puzzle.mines, true).with(cells - self.puzzle.mines, false);
    }

    /// Opens what is safe, for as long as single clues find more. Returns whether that leaves nothing
    /// to think about: the cells that remain are all mines, or all safe.
    fn settle_single_clues(&mut self) -> bool {
        let lies = self.puzzle.rules.has(PuzzleRule::Liar);
        loop {
            let unread = self.cells - self.known.undecided - self.known.mines - self.read;
            self.read |= unread;
            self.constraints.extend(unread.iter().filter_map(|cell| {
                let shown = self.puzzle.number(cell)?.into();
                let counts = if lies { Counts::one_off(shown) } else { Counts::exactly(shown) };
                Some(Constraint { cells: self.puzzle.reach(cell), counts })
            }));
            let mut settled = Cells::NONE;
            self.constraints.retain_mut(|constraint| {
                *constraint = constraint.given(self.known).expect("the clues are a real layout's");
                if constraint.counts.settles(constraint.cells.count()).is_some() {
                    settled |= constraint.cells;
                }
                !constraint.is_idle()
            });
            if settled.is_empty() {
                let mines_left = self.known.undecided & self.puzzle.mines;
                return mines_left.is_empty() || mines_left == self.known.undecided;
            }
            self.settle(settled);
        }
    }

    fn settled_by_pairs(&self) -> Cells {
        let mut settled = Cells::NONE;
        for taker in &self.constraints {
            for giver in self.constraints.iter().filter(|giver| giver.cells.meets(taker.cells)) {
                let (shared, own) = (taker.cells & giver.cells, taker.cells - giver.cells);
                let given = giver.counts.in_part(shared.count(), (giver.cells - shared).count());
                let bounds =
                    taker.counts.split(own.count(), given).expect("the clues are a real layout's");
                for (cells, counts) in [own, shared].into_iter().zip(bounds) {
                    if counts.settles(cells.count()).is_some() {
                        settled |= cells;
                    }
                }
            }
        }
        settled
    }
}

//! Plays a puzzle by logic, and counts the thinking that it takes.

use super::{Puzzle, Tier, grading::Grader, proved::STEPS_IN_PLAY};
use crate::{
    Budget, Grade, Solver,
    solver::{Fact, Knowledge, Pair},
};

/// How much thought a puzzle takes of a player who, at each stall, finds all that the easiest
/// reasoning that works can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reasoning {
    /// How often no single clue settles any cell.
    pub stalls: u8,
    /// How many of those stalls no pair of clues settles either.
    pub deep_stalls: u8,
    /// Whether it cannot be solved without setting the mines that are left against the numbers.
    pub needs_counting: bool,
}

/// What plays a puzzle. Released seeds depend on the solver's verdicts, so plain puzzles stay with it.
pub(super) enum Logic {
    Plain(Box<Solver>),
    AnyRules(Grader),
}

impl Logic {
    pub fn for_puzzle(puzzle: &Puzzle, steps_a_cell: u32) -> Self {
        match puzzle.is_plain() {
            true => Self::Plain(Solver::new().into()),
            false => Self::AnyRules(Grader::new(steps_a_cell)),
        }
    }

    /// All of the reasoning but `needs_counting`, which takes as long again to find. The `bool` is
    /// whether some last cells are safe only because every mine has been found. It may give up after
    /// `most_deep` deep stalls.
    pub fn stalls(&mut self, puzzle: &Puzzle, most_deep: u8) -> Option<(Reasoning, bool)> {
        match self {
            Self::Plain(solver) => puzzle.plain_stalls(solver),
            Self::AnyRules(grader) => grader.stalls(puzzle, most_deep),
        }
    }

    /// Solves the puzzle again without the mine total, to learn whether it is needed.
    pub fn with_counting(&mut self, puzzle: &Puzzle, reasoning: Reasoning) -> Reasoning {
        let needs_counting = reasoning.deep_stalls > 0
            && !match self {
                Self::Plain(solver) => puzzle.is_solved_without_total(solver),
                Self::AnyRules(grader) => grader.solves_without_total(puzzle),
            };
        Reasoning { needs_counting, ..reasoning }
    }
}

impl Puzzle {
    /// Returns `None` if logic alone does not solve the puzzle.
    pub fn reasoning(&self) -> Option<Reasoning> {
        let mut logic = Logic::for_puzzle(self, STEPS_IN_PLAY);
        let (reasoning, _) = logic.stalls(self, u8::MAX)?;
        Some(logic.with_counting(self, reasoning))
    }

    /// Its tier, if logic alone solves it.
    pub fn tier(&self) -> Option<Tier> {
        Some(Tier::of(self.figure.area(), self.reasoning()?))
    }

    fn plain_stalls(&self, solver: &mut Solver) -> Option<(Reasoning, bool)> {
        let (mut known, mut reasoning) = (self.at_the_start(), Reasoning::default());
        while !self.settle_single_numbers(&mut known) {
            reasoning.stalls += 1;
            if !settle_all_pairs(&mut known) {
                reasoning.deep_stalls += 1;
                settle_all_certainties(solver, &mut known)?;
            }
        }
        let ends_by_total = known.mines_left == 0 && known.undecided > 0;
        Some((reasoning, ends_by_total))
    }

    fn is_solved_without_total(&self, solver: &mut Solver) -> bool {
        let mut known = self.at_the_start();
        while !self.settle_single_numbers(&mut known) {
            if solver.deduce(&mut known, Grade::Chain, &mut Budget::default()).is_none() {
                return false;
            }
        }
        true
    }

    fn at_the_start(&self) -> Knowledge {
        let mut known = Knowledge::covered(self.figure.size(), self.mines.count() as u16);
        for cell in self.starting_cells() {
            known.decide(known.spot(cell), false);
        }
        known
    }

    /// Opens what is safe, for as long as single numbers find more. Returns whether that leaves
    /// nothing to think about: the cells that remain are all mines, or all safe.
    fn settle_single_numbers(&self, known: &mut Knowledge) -> bool {
        loop {
            while let Some(spot) = known.found.pop() {
                if let Some(number) = self.number(known.coord(spot)) {
                    known.open(spot, number);
                }
            }
            known.apply_one_number().expect("the numbers are a real layout's");
            if known.found.is_empty() {
                return known.mines_left == 0 || known.mines_left == known.undecided as isize;
            }
        }
    }
}

/// Returns whether any pair of numbers settled something.
fn settle_all_pairs(known: &mut Knowledge) -> bool {
    let pairs: Vec<Pair> = known.clues().flat_map(|clue| known.pairs(clue)).collect();
    for (clue, is_mine) in
        pairs.iter().flat_map(|pair| [(pair.greater, true), (pair.lesser, false)])
    {
        for spot in known.picked(clue.spot, clue.around) {
            if known.fact(spot) == Fact::Undecided {
                known.decide(spot, is_mine);
            }
        }
    }
    !pairs.is_empty()
}

/// Returns `None` if no cell is certain.
fn settle_all_certainties(solver: &mut Solver, known: &mut Knowledge) -> Option<()> {
    let before = known.undecided;
    let weighed = solver.weigh(known, &mut Budget::default()).ok()?;
    known.decide_certainties(&weighed);
    (known.undecided < before).then_some(())
}

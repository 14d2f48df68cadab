//! Finds the easiest proof of a cell, on a board of any size that has only numbers.
//!
//! Only mines are derived on the way: once a cell is proved safe, that is the hint. Each deduction
//! is minimal given every mine derived before it, and so also given the few that the proof keeps.

use std::collections::BTreeSet;

use super::{Deduction, Proof, telling::tell};
use crate::{
    Board, Budget, Coord, Grade, Odds, Place, Position, Solver,
    solver::{Clue, Fact, Knowledge, Pair, Rule, Spot, drop_needless, neediest_first},
};

/// So many of the nearest cells are compared for the shortest chain.
const CHAINS_COMPARED: usize = 30;
const LONGEST_CHAIN: usize = 512;

/// A proof that ends at one of `targets`, which the odds must show to be all safe or all mines.
pub fn prove(
    solver: &mut Solver,
    position: &Position,
    odds: &Odds,
    flags: &[Coord],
    near: Option<Coord>,
    targets: &[Coord],
) -> Option<Proof> {
    let deductions = Prover::new(solver, position, odds, flags, near).prove(targets)?;
    Some(tell(&Board::showing(position), &deductions))
}

/// A [`Deduction`] in the solver's terms.
#[derive(Clone, Debug)]
struct Finding {
    grade: Grade,
    clues: Vec<Spot>,
    safe: Vec<Spot>,
    mines: Vec<Spot>,
    premises: Vec<Spot>,
}

struct Prover<'a> {
    solver: &'a mut Solver,
    position: &'a Position,
    odds: &'a Odds,
    flags: Vec<bool>,
    near: Option<Coord>,
    known: Knowledge,
    /// The deductions of mines, in order, and for each spot the one that found its mine.
    derived: Vec<Finding>,
    source: Vec<usize>,
    /// The easiest so far that ends the proof, with its cost.
    best: Option<(Cost, Finding)>,
    budget: Budget,
}

/// The hardest step, the steps and numbers to read, and the distance from the last move.
type Cost = (Grade, usize, usize, u32);

impl<'a> Prover<'a> {
    fn new(
        solver: &'a mut Solver,
        position: &'a Position,
        odds: &'a Odds,
        flags: &[Coord],
        near: Option<Coord>,
    ) -> Self {
        let known = Knowledge::of(position);
        let mut flagged = vec![false; known.spots()];
        flags.iter().for_each(|&cell| flagged[known.spot(cell)] = true);
        let source = vec![usize::MAX; known.spots()];
        Self {
            solver,
            position,
            odds,
            flags: flagged,
            near,
            known,
            derived: Vec::new(),
            source,
            best: None,
            budget: Budget::default(),
        }
    }

    fn prove(mut self, targets: &[Coord]) -> Option<Vec<Deduction>> {
        let mut targets: Vec<Spot> = targets.iter().map(|&cell| self.known.spot(cell)).collect();
        let mut wanted = vec![false; self.known.spots()];
        targets.iter().for_each(|&spot| wanted[spot] = true);

        if targets.first().is_some_and(|&target| self.is_mine(target)) {
            self.offer_pairs(&wanted);
        }
        self.derive_full_numbers(&wanted);
        self.derive_by_pairs(&wanted);
        // A flag that took a chain to find makes what follows from it easy.
        let is_proved_flag = |&spot: &Spot| self.flags[spot] && !wanted[spot] && self.is_mine(spot);
        let mut flags: Vec<Spot> = self.known.undecided_spots().filter(is_proved_flag).collect();
        for _ in 0..CHAINS_COMPARED {
            let Some(flag) = self.take_nearest(&mut flags) else { break };
            if self.known.fact(flag) == Fact::Undecided
                && let Some(chain) = self.chain(flag)
            {
                self.record(chain, &wanted);
                self.derive_by_pairs(&wanted);
            }
        }

        if self.best.as_ref().is_none_or(|((hardest, ..), _)| *hardest >= Grade::Chain) {
            self.try_chains(&mut targets);
        }
        let (_, last) = self.best.take()?;
        let mut spelled = vec![None; self.derived.len()];
        for behind_flags in [true, false] {
            self.ancestors(&last, behind_flags)
                .into_iter()
                .for_each(|index| spelled[index] = Some(!behind_flags));
        }
        let earlier =
            self.derived.iter().zip(spelled).filter_map(|(step, spelled)| Some((step, spelled?)));
        Some(
            earlier
                .chain([(&last, true)])
                .map(|(step, spelled)| self.in_cells(step, !spelled))
                .collect(),
        )
    }

    fn in_cells(&self, finding: &Finding, is_flagged: bool) -> Deduction {
        let cells =
            |spots: &[Spot]| Vec::from_iter(spots.iter().map(|&spot| self.known.coord(spot)));
        let total = (finding.grade == Grade::MineTotal).then_some(Place::Board);
        Deduction {
            grade: finding.grade,
            clues: cells(&finding.clues).into_iter().map(Place::Cell).chain(total).collect(),
            safe: cells(&finding.safe),
            mines: cells(&finding.mines),
            premises: cells(&finding.premises),
            is_flagged,
        }
    }

    /// Numbers with no cell to spare. Finding mines never makes another of those.
    fn derive_full_numbers(&mut self, wanted: &[bool]) {
        let full: Vec<Clue> = self
            .known
            .clues()
            .filter(|clue| clue.around.count_ones() == clue.need as u32)
            .collect();
        for clue in (1..=8).flat_map(|need| full.iter().filter(move |clue| clue.need == need)) {
            if self.known.is_clue(clue.spot) {
                let mines = self.known.picked(clue.spot, clue.around).collect();
                let clues = vec![clue.spot];
                self.record(
                    Finding {
                        grade: Grade::OneNumber,
                        clues,
                        safe: Vec::new(),
                        mines,
                        premises: Vec::new(),
                    },
                    wanted,
                );
            }
        }
    }

    /// Looks at every number that has changed, alone and in pairs, until none has.
    fn derive_by_pairs(&mut self, wanted: &[bool]) {
        loop {
            while let Some(Clue { spot, around, need }) = self.known.next_changed(Rule::One) {
                if need == 0 {
                    self.record(
                        self.deduction(
                            Grade::OneNumber,
                            vec![spot],
                            self.known.picked(spot, around).collect(),
                            Vec::new(),
                        ),
                        wanted,
                    );
                } else {
                    self.known.list(Rule::Two, spot);
                }
            }
            let Some(clue) = self.known.next_changed(Rule::Two) else { return };
            for pair in self.known.pairs(clue).filter(|pair| pair.lesser.need > 0) {
                self.record(self.deduction_of_pair(pair), wanted);
                // Its mines change the number, which is then looked at again.
                if pair.greater.around != 0 {
                    break;
                }
            }
        }
    }

    /// Once one mine of a 1-2-1 is known, no pair shows the other, so pairs get a first look.
    fn offer_pairs(&mut self, wanted: &[bool]) {
        let pairs = self.known.clues().flat_map(|clue| self.known.pairs(clue));
        let deductions = pairs.map(|pair| self.deduction_of_pair(pair));
        let shows_wanted = |deduction: &Finding| deduction.mines.iter().any(|&mine| wanted[mine]);
        for deduction in deductions.filter(shows_wanted).collect::<Vec<_>>() {
            self.offer(deduction);
        }
    }

    fn deduction_of_pair(&self, Pair { greater, lesser }: Pair) -> Finding {
        let cells = |clue: Clue| self.known.picked(clue.spot, clue.around).collect();
        let clues = vec![greater.spot, lesser.spot];
        self.deduction(Grade::TwoNumbers, clues, cells(lesser), cells(greater))
    }

    fn try_chains(&mut self, targets: &mut Vec<Spot>) {
        let nearest = self.take_nearest(&mut targets.clone());
        targets.retain(|&target| self.known.open_around(target) != 0);
        let mut found = 0;
        while found < CHAINS_COMPARED
            && self.budget.steps() > 0
            && let Some(target) = self.take_nearest(targets)
        {
            if let Some(chain) = self.chain(target) {
                found += 1;
                self.offer(chain);
            }
        }
        self.budget = Budget::default();
        if let Some(count) =
            nearest.filter(|_| self.best.is_none()).and_then(|target| self.count(target))
        {
            self.offer(count);
        }
    }

    /// The numbers near `cell` that settle it, with none to spare.
    fn chain(&mut self, cell: Spot) -> Option<Finding> {
        let mut limit = 4;
        let mut clues = loop {
            let clues = self.solver.clues_near(&self.known, cell, limit);
            if self.solver.settles(&self.known, &clues, false, cell, &mut self.budget) {
                break clues;
            } else if clues.len() < limit || limit >= LONGEST_CHAIN {
                return None;
            }
            limit *= 2;
        };
        drop_needless(&mut clues, |fewer| {
            self.solver.settles(&self.known, fewer, false, cell, &mut self.budget)
        });
        Some(self.of_one_cell(Grade::Chain, &clues, cell))
    }

    fn count(&mut self, cell: Spot) -> Option<Finding> {
        self.position.mines()?;
        let mut supposed = self.known.clone();
        supposed.decide(cell, !self.is_mine(cell));
        let overspent = self.solver.overspend(&supposed, &mut self.budget);

        let mut clues = match &overspent {
            Some(clues) => clues.iter().map(|clue| self.known.clue(clue.spot)).collect(),
            None => neediest_first(&self.known.clues().collect::<Vec<_>>()),
        };
        let mut settle =
            |clues: &[Clue]| self.solver.settles(&self.known, clues, true, cell, &mut self.budget);
        if overspent.is_none() && !settle(&clues) {
            return None;
        }
        // A gap in the totals that the numbers allow can make yet more of them needless.
        if clues.len() <= LONGEST_CHAIN {
            drop_needless(&mut clues, settle);
        }
        Some(self.of_one_cell(Grade::MineTotal, &clues, cell))
    }

    fn is_mine(&self, spot: Spot) -> bool {
        self.odds.chance(self.known.coord(spot)) == Some(1.0)
    }

    /// The cells that no clue of a count touches stand or fall together.
    fn of_one_cell(&self, grade: Grade, clues: &[Clue], cell: Spot) -> Finding {
        let mut touched = vec![false; self.known.spots()];
        clues
            .iter()
            .flat_map(|clue| self.known.neighbours(clue.spot))
            .for_each(|spot| touched[spot] = true);
        let is_untouched = |&spot: &Spot| !touched[spot];
        let mut cells = vec![cell];
        if is_untouched(&cell) {
            cells.extend(
                self.known.undecided_spots().filter(|spot| is_untouched(spot) && *spot != cell),
            );
        }
        let (safe, mines) =
            if self.is_mine(cell) { (Vec::new(), cells) } else { (cells, Vec::new()) };
        self.deduction(grade, clues.iter().map(|clue| clue.spot).collect(), safe, mines)
    }

    fn deduction(
        &self,
        grade: Grade,
        clues: Vec<Spot>,
        safe: Vec<Spot>,
        mines: Vec<Spot>,
    ) -> Finding {
        let is_mine = |&spot: &Spot| self.known.fact(spot) == Fact::Mine;
        let premises = match grade {
            Grade::MineTotal => (0..self.known.spots()).filter(is_mine).collect(),
            _ => {
                clues.iter().flat_map(|&clue| self.known.neighbours(clue)).filter(is_mine).collect()
            }
        };
        Finding { grade, clues, safe, mines, premises }
    }

    fn record(&mut self, deduction: Finding, wanted: &[bool]) {
        if deduction.safe.iter().chain(&deduction.mines).any(|&spot| wanted[spot]) {
            self.offer(deduction.clone());
        }
        if deduction.mines.is_empty() {
            return;
        }
        for &mine in &deduction.mines {
            if self.known.fact(mine) == Fact::Undecided {
                self.known.decide(mine, true);
                self.source[mine] = self.derived.len();
            }
        }
        self.derived.push(deduction);
    }

    fn offer(&mut self, last: Finding) {
        let earlier = self.ancestors(&last, false);
        let steps = || earlier.iter().map(|&index| &self.derived[index]).chain([&last]);
        let hardest = steps().map(|step| step.grade).fold(last.grade, Grade::max);
        let distance = last.safe.iter().chain(&last.mines).map(|&spot| self.distance(spot)).min();
        let cost = (
            hardest,
            steps().count(),
            steps().map(|step| step.clues.len()).sum(),
            distance.unwrap_or(0),
        );
        if self.best.as_ref().is_none_or(|(least, _)| cost < *least) {
            self.best = Some((cost, last));
        }
    }

    /// The deductions that `last` rests on, with or without those behind a flagged mine.
    fn ancestors(&self, last: &Finding, behind_flags: bool) -> BTreeSet<usize> {
        let (mut found, mut waiting) = (BTreeSet::new(), last.premises.clone());
        while let Some(mine) = waiting.pop() {
            let index = self.source[mine];
            if (behind_flags || !self.flags[mine]) && found.insert(index) {
                waiting.extend(&self.derived[index].premises);
            }
        }
        found
    }

    fn take_nearest(&mut self, spots: &mut Vec<Spot>) -> Option<Spot> {
        self.budget.charge(spots.len());
        let nearest = (0..spots.len()).min_by_key(|&index| self.distance(spots[index]))?;
        Some(spots.swap_remove(nearest))
    }

    /// Squared. With no last move, it is from the middle of the board.
    fn distance(&self, spot: Spot) -> u32 {
        let size = self.position.size();
        let middle = Coord::new(size.width() / 2, size.height() / 2);
        size.squared_distance(self.near.unwrap_or(middle), self.known.coord(spot))
    }
}

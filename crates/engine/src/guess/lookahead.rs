//! Scores a guess by the chance of surviving both it and the move after.

use crate::{
    Budget, Solver,
    solver::{Fact, Knowledge, Spot, Weighed, Wide},
};

// The weights are tuned by `sweep play` on Expert.
/// Cells are tried that have this share of the best safety.
const NEARLY: f64 = 0.9;
/// At most so many are tried: beside numbers, likely to open widely, and with few unknown neighbours.
const FRONTIER: usize = 24;
const CLEAR: usize = 5;
const ENCLOSED: usize = 6;
/// What one safe cell is worth beyond survival, and what very many are worth beyond that.
const PROGRESS: f64 = 0.02;
const MORE_PROGRESS: f64 = 0.05;
/// The weight of the second safest cell, in a position with no safe one.
const SECOND_BEST: f64 = 0.2;
/// A cell that can show only one number teaches nothing, so it comes last.
const DEAD: f64 = 0.5;

/// The most promising of the cells that are nearly the safest.
pub fn choose(
    solver: &mut Solver,
    known: &Knowledge,
    chances: &[f64],
    layouts: Wide,
    budget: &mut Budget,
) -> Option<Spot> {
    let mut trial = known.clone();
    let mut best: Option<(f64, Spot)> = None;
    for cell in candidates(known, chances) {
        let to_beat = best.map_or(0.0, |(score, _)| score);
        let mut look = Look { solver, known, trial: &mut trial, layouts, budget };
        if let Some(score) =
            look.score(cell, 1.0 - chances[cell], to_beat).filter(|&score| score > to_beat)
        {
            best = Some((score, cell));
        }
    }
    best.map(|(_, cell)| cell)
}

/// Safest first. The cells that no number touches are all as safe, so only those are taken that
/// are likeliest to show something useful.
fn candidates(known: &Knowledge, chances: &[f64]) -> Vec<Spot> {
    let safety = |spot: Spot| 1.0 - chances[spot];
    let least = NEARLY * known.undecided_spots().map(safety).fold(0.0, f64::max);
    let (frontier, untouched): (Vec<_>, Vec<_>) = known
        .undecided_spots()
        .filter(|&spot| safety(spot) >= least)
        .partition(|&spot| known.open_around(spot) != 0);
    let around = |spot: Spot| {
        known.neighbours(spot).into_iter().filter(|&next| known.fact(next) == Fact::Undecided)
    };
    let clear = |spot: Spot| around(spot).map(safety).product();
    let enclosed = |spot: Spot| {
        around(spot).map(|next| if known.open_around(next) == 0 { -1.0 } else { -0.1 }).sum()
    };

    let mut cells = top(&frontier, FRONTIER, &safety);
    for cell in [top(&untouched, CLEAR, &clear), top(&untouched, ENCLOSED, &enclosed)].concat() {
        if !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    top(&cells, cells.len(), &safety)
}

/// The `count` cells of the highest `worth`, from the highest.
fn top(cells: &[Spot], count: usize, worth: &dyn Fn(Spot) -> f64) -> Vec<Spot> {
    let mut top: Vec<(f64, Spot)> = Vec::new();
    for (worth, cell) in cells.iter().map(|&cell| (worth(cell), cell)) {
        top.insert(top.partition_point(|other| other.0 >= worth), (worth, cell));
        top.truncate(count);
    }
    top.into_iter().map(|(_, cell)| cell).collect()
}

struct Look<'a> {
    solver: &'a mut Solver,
    known: &'a Knowledge,
    trial: &'a mut Knowledge,
    layouts: Wide,
    budget: &'a mut Budget,
}

impl Look<'_> {
    /// `None` if it cannot pass `to_beat`, or the budget runs out.
    fn score(&mut self, cell: Spot, safety: f64, to_beat: f64) -> Option<f64> {
        let around = self.known.neighbours(cell).map(|next| self.known.fact(next));
        let count = |fact| around.iter().filter(|&&other| other == fact).count() as u8;
        let (mut score, mut unseen, mut numbers) = (0.0, safety, 0);
        let most = 1.0 + PROGRESS + MORE_PROGRESS;
        for number in count(Fact::Mine)..=count(Fact::Mine) + count(Fact::Undecided) {
            if score + unseen * most <= to_beat || self.budget.steps() == 0 {
                return None;
            }
            if unseen < 1e-4 {
                break;
            }
            self.trial.restore(self.known);
            self.trial.decide(cell, false);
            self.trial.found.clear();
            self.trial.open(cell, number);
            self.budget.charge(4 * self.known.spots());
            let Ok(weighed) = self.solver.weigh(self.trial, self.budget) else { continue };
            let share = weighed.layouts?.over(self.layouts);
            score += share * outlook(self.trial, &weighed);
            unseen -= share;
            numbers += 1;
        }
        Some(if numbers == 1 { score * DEAD } else { score })
    }
}

/// What a position is worth: above 1 if a cell is safe, and otherwise about its best safety.
fn outlook(known: &Knowledge, weighed: &Weighed) -> f64 {
    let (mut safe, mut best, mut second) = (known.found.len(), 0.0, 0.0);
    for spot in known.undecided_spots() {
        let safety = 1.0 - weighed.chances[spot];
        safe += usize::from(safety == 1.0);
        (best, second) = (safety.max(best), safety.min(best).max(second));
    }
    if safe > 0 {
        1.0 + PROGRESS + MORE_PROGRESS * (1.0 - 1.0 / safe as f64)
    } else if best == 0.0 {
        // Only mines are left.
        1.0 + PROGRESS + MORE_PROGRESS
    } else {
        best + SECOND_BEST * (second - best)
    }
}

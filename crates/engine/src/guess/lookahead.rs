//! Scores a guess by the positions that it can lead to, and looks a move further at near ties.

use super::{Merit, coin_flip::CoinFlip, counted::Counted};
use crate::{
    Budget, Solver,
    solver::{Fact, Knowledge, Spot},
};

/// How many guesses are scored, and how many to follow each of them.
const GUESSES: usize = 30;
const NEXT_GUESSES: usize = 6;
/// So many of the best get a deeper look, if their scores are this close.
const FINALISTS: usize = 4;
const NEAR_TIE: f64 = 0.015;

/// An outlook is seldom above this, so a guess that would need more is given up.
const HIGHEST_OUTLOOK: f64 = 1.02;
/// A cell that can show only one number teaches nothing, so its outlook is halved.
const DEAD: f64 = 0.5;
/// Numbers and 50/50s that are less likely than these are not worth a count.
const RARE_NUMBER: f64 = 0.015;
const RARE_COIN_FLIP: f64 = 0.0004;
const ROUNDING: f64 = 1e-9;

pub struct Lookahead<'a> {
    solver: &'a mut Solver,
    start: &'a Counted,
    doubt: f64,
    budget: Budget,
}

impl<'a> Lookahead<'a> {
    pub fn new(solver: &'a mut Solver, start: &'a Counted) -> Self {
        Self { solver, start, doubt: start.doubt(), budget: Budget::new(50_000_000, 256) }
    }

    /// It is `None` if no cell can teach anything, or the budget covers none.
    pub fn choose(&mut self) -> Option<Spot> {
        let (mut scored, mut to_beat) = (Vec::new(), 0.0_f64);
        for cell in self.start.shortlist(GUESSES) {
            if let Some(score) = self.score(cell, to_beat, Self::outlook) {
                scored.push((score, cell));
                to_beat = to_beat.max(score - NEAR_TIE);
            }
        }
        scored.retain(|&(score, _)| score >= to_beat);
        tiny_sort::stable::sort_by(&mut scored, |one, other| other.0.total_cmp(&one.0));
        scored.truncate(FINALISTS);
        let &(_, favourite) = scored.first()?;
        if scored.len() == 1 {
            return Some(favourite);
        }
        let mut best = (0.0, favourite);
        for (_, cell) in scored {
            match self.score(cell, best.0, Self::deeper_outlook) {
                Some(score) if score > best.0 => best = (score, cell),
                _ => {}
            }
        }
        Some(best.1)
    }

    pub fn merit(&mut self, best: Spot, safer: Spot) -> Merit {
        let start = self.start;
        let flips = CoinFlip::all_at(&start.known, best);
        if flips.iter().any(|flip| self.chance_of(flip) > 0.5 - ROUNDING) {
            return Merit::CoinFlip;
        }
        let mut excuse =
            |cell| start.coin_flip_bonus(cell, |flip| self.chance_of(flip)) * start.safety(cell);
        if excuse(best) - excuse(safer) > (start.safety(safer) - start.safety(best)) / 2.0 {
            return Merit::LikelyCoinFlip;
        }
        let mut numbers = start
            .numbers(safer)
            .filter_map(|number| self.count(opened(&start.known, safer, number)));
        match numbers.next() {
            Some(after) if is_only_outcome(start, safer, &after) => Merit::OtherIsDead,
            _ => Merit::Progress,
        }
    }

    /// It is `None` if the guess cannot reach `to_beat`, or the budget runs out.
    fn score(
        &mut self,
        cell: Spot,
        to_beat: f64,
        outlook: fn(&mut Self, &Counted, Spot) -> f64,
    ) -> Option<f64> {
        let start = self.start;
        let coin_flips = start.coin_flip_bonus(cell, |flip| self.chance_of(flip));
        let bonus = start.safety(cell) * (coin_flips + start.place_bonus(cell));
        Some(bonus + self.expect(start, cell, to_beat - bonus, outlook)?)
    }

    /// The `outlook` after each number that `cell` could show, weighed by that number's chance.
    fn expect(
        &mut self,
        before: &Counted,
        cell: Spot,
        to_beat: f64,
        outlook: fn(&mut Self, &Counted, Spot) -> f64,
    ) -> Option<f64> {
        let safety = before.safety(cell);
        let (mut sum, mut seen) = (0.0, 0.0);
        for number in before.numbers(cell) {
            if sum + (safety - seen) * HIGHEST_OUTLOOK < to_beat || self.budget.steps() == 0 {
                return None;
            }
            let Some(after) = self.count(opened(&before.known, cell, number)) else { continue };
            let chance = after.layouts.over(before.layouts);
            let is_dead = safety < 1.0 && is_only_outcome(before, cell, &after);
            sum += chance * outlook(self, &after, cell) * if is_dead { DEAD } else { 1.0 };
            seen += chance;
            if safety - seen < RARE_NUMBER {
                break;
            }
        }
        (seen > 0.0).then(|| sum / seen * safety)
    }

    fn outlook(&mut self, position: &Counted, last: Spot) -> f64 {
        position.outlook(last, self.doubt)
    }

    /// The outlook after one more move. With several cells to open, that would show little.
    fn deeper_outlook(&mut self, position: &Counted, last: Spot) -> f64 {
        let deeper = match Vec::from_iter(position.telling_cells())[..] {
            [] => self.next_guess(position),
            [cell] => self.expect(position, cell, 0.0, Self::outlook),
            _ => None,
        };
        deeper.unwrap_or_else(|| self.outlook(position, last))
    }

    fn next_guess(&mut self, position: &Counted) -> Option<f64> {
        let mut best = None;
        for cell in position.shortlist(NEXT_GUESSES) {
            let coin_flips =
                position.coin_flip_bonus(cell, |flip| flip.rough_chance(&position.chances));
            let bonus = position.safety(cell) * (coin_flips + position.place_bonus(cell));
            let to_beat = best.unwrap_or(0.0) - bonus;
            if let Some(score) = self.expect(position, cell, to_beat, Self::outlook) {
                best = Some(bonus + score.max(to_beat));
            }
        }
        best
    }

    fn chance_of(&mut self, flip: &CoinFlip) -> f64 {
        let rough = flip.rough_chance(&self.start.chances);
        if rough < RARE_COIN_FLIP {
            return rough;
        }
        let supposed = self.count(flip.supposed(&self.start.known));
        supposed.map_or(0.0, |supposed| supposed.layouts.over(self.start.layouts))
    }

    /// It is `None` if no layout fits, or the budget does not cover the count.
    fn count(&mut self, mut known: Knowledge) -> Option<Counted> {
        self.budget.charge(8 * known.spots());
        let weighed = self.solver.weigh(&mut known, &mut self.budget).ok()?;
        known.decide_certainties(&weighed);
        Some(Counted { known, layouts: weighed.layouts?, chances: weighed.chances })
    }
}

/// Whether opening `cell` safely is sure to lead from `before` to `after`.
fn is_only_outcome(before: &Counted, cell: Spot, after: &Counted) -> bool {
    after.layouts.over(before.layouts) > before.safety(cell) * (1.0 - ROUNDING)
}

/// The position in which `cell` has been opened, and shows `number`.
fn opened(known: &Knowledge, cell: Spot, number: u8) -> Knowledge {
    let mut known = known.clone();
    if known.fact(cell) == Fact::Undecided {
        known.decide(cell, false);
    }
    known.found.retain(|&safe| safe != cell);
    known.open(cell, number);
    known
}

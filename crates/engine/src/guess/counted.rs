//! A position whose layouts have been counted, and what can be read from it without another count.
//!
//! The weights are fitted to self-play on Expert, as `docs/solver.md` describes. Each is a share
//! of the chance to win.

use std::ops::RangeInclusive;

use super::coin_flip::CoinFlip;
use crate::solver::{Fact, Knowledge, Spot, Wide};

/// The cost of running out of safe cells. It grows with the least risk anywhere, and nearby.
const STALL: f64 = 0.043;
const STALL_RISK: f64 = 0.35;
const STALL_NEARBY_RISK: f64 = 0.14;
/// With no safe cell now, one good guess is not enough: the second best counts too.
const SECOND_RISK: f64 = 0.6;
const LONE_SAFE_CELL: f64 = 0.026;
const DOUBT: f64 = 0.017;

/// What a guess gains by where it is: away from every number, and for each neighbour of a kind.
const AWAY_FROM_NUMBERS: f64 = -0.011;
const UNTOUCHED_NEIGHBOUR: f64 = 0.0015;
const MINE_NEIGHBOUR: f64 = 0.0025;

/// For the shortlist alone: the worth of showing no further mine, and the cost of looking at cells
/// about which nothing is known.
const CLEAR: f64 = 0.15;
const STRANGER: f64 = 0.004;

pub struct Counted {
    /// Its certainties are decided.
    pub known: Knowledge,
    pub chances: Vec<f64>,
    pub layouts: Wide,
}

impl Counted {
    pub fn safety(&self, cell: Spot) -> f64 {
        if self.known.fact(cell) == Fact::Undecided { 1.0 - self.chances[cell] } else { 1.0 }
    }

    /// The numbers that `cell` might show, by its neighbours alone.
    pub fn numbers(&self, cell: Spot) -> RangeInclusive<u8> {
        let [mines, undecided] =
            [Fact::Mine, Fact::Undecided].map(|fact| self.neighbours(cell, fact).count() as u8);
        mines..=mines + undecided
    }

    fn neighbours(&self, cell: Spot, fact: Fact) -> impl Iterator<Item = Spot> {
        self.known.neighbours(cell).into_iter().filter(move |&next| self.known.fact(next) == fact)
    }

    /// How unsure the whole board is.
    pub fn doubt(&self) -> f64 {
        self.doubt_of(self.known.undecided_spots())
    }

    fn doubt_of(&self, cells: impl Iterator<Item = Spot>) -> f64 {
        cells.map(|cell| self.chances[cell] * (1.0 - self.chances[cell])).sum()
    }

    /// The safe cells whose numbers could still say something.
    pub fn telling_cells(&self) -> impl Iterator<Item = Spot> {
        self.known.found.iter().copied().filter(|&cell| self.is_telling(cell))
    }

    fn is_telling(&self, cell: Spot) -> bool {
        self.known.clue(cell).around != 0
    }

    /// The chance that `cell` has no mine beside it but the known ones, were they independent.
    fn clear_chance(&self, cell: Spot) -> f64 {
        self.neighbours(cell, Fact::Undecided).map(|next| self.safety(next)).product()
    }

    /// What the position is worth after a guess at `guess`, which was made amid `doubt_before`.
    /// It is about 1 with plenty of safe cells, and less as another guess looms.
    pub fn outlook(&self, guess: Spot, doubt_before: f64) -> f64 {
        let learned = DOUBT * (doubt_before - self.doubt());
        if self.known.undecided == 0 {
            return 1.0 + learned;
        }
        let risks = self.known.undecided_spots().map(|cell| self.chances[cell]);
        let [least, second] = risks.fold([0.5_f64; 2], |[least, second], risk| {
            [least.min(risk), second.min(least.max(risk))]
        });
        let nearby = self.known.neighbours(guess).into_iter();
        let nearby = nearby.filter(|&next| self.known.fact(next) != Fact::OffBoard);
        let nearby = nearby.flat_map(|next| self.neighbours(next, Fact::Undecided));
        let least_nearby = nearby.map(|cell| self.chances[cell]).fold(0.35, f64::min);

        // The less doubt there is around a safe cell, the likelier its number is to prove another.
        let proves =
            |cell| 0.8 / (1.0 + self.doubt_of(self.neighbours(cell, Fact::Undecided))).powi(2);
        let stall: f64 = self.telling_cells().map(|cell| 1.0 - proves(cell)).product();
        let shortage = match self.known.found.len() {
            0 => SECOND_RISK * second,
            1 => LONE_SAFE_CELL,
            _ => 0.0,
        };
        let stall_cost = STALL + STALL_RISK * least + STALL_NEARBY_RISK * least_nearby;
        1.0 + learned - stall * stall_cost - shortage
    }

    /// What a guess at `cell` is worth beyond its outlook, by its place alone.
    pub fn place_bonus(&self, cell: Spot) -> f64 {
        let is_untouched = |&cell: &Spot| self.known.open_around(cell) == 0;
        let untouched = self.neighbours(cell, Fact::Undecided).filter(is_untouched);
        AWAY_FROM_NUMBERS * f64::from(is_untouched(&cell))
            + UNTOUCHED_NEIGHBOUR * untouched.count() as f64
            + MINE_NEIGHBOUR * self.neighbours(cell, Fact::Mine).count() as f64
    }

    /// What a guess at `cell` is worth for facing 50/50s that would otherwise wait, given a way to
    /// find the `chance` of each.
    pub fn coin_flip_bonus(&self, cell: Spot, mut chance: impl FnMut(&CoinFlip) -> f64) -> f64 {
        let bonus = |flip: &CoinFlip| {
            let chance = chance(flip).min(0.5);
            // The fit gives a box half the weight of a pair.
            chance / (1.0 - chance) / flip.mines() as f64
        };
        CoinFlip::all_at(&self.known, cell).iter().map(bonus).sum()
    }

    /// Up to `count` guesses that are worth a closer look, the most promising first.
    pub fn shortlist(&self, count: usize) -> Vec<Spot> {
        let mut is_touched = vec![false; self.known.spots()];
        for clue in self.known.clues() {
            self.known.picked(clue.spot, clue.around).for_each(|cell| is_touched[cell] = true);
        }
        let promise = |cell| {
            let rough_chance = |flip: &CoinFlip| flip.rough_chance(&self.chances);
            let coin_flips =
                if is_touched[cell] { self.coin_flip_bonus(cell, rough_chance) } else { 0.0 };
            let strangers =
                self.neighbours(cell, Fact::Undecided).filter(|&next| !is_touched[next]);
            let view = CLEAR * self.clear_chance(cell) - STRANGER * strangers.count() as f64;
            self.safety(cell) * (1.0 + coin_flips + view)
        };
        let cells = self.known.undecided_spots().filter(|&cell| self.is_telling(cell));
        let mut cells = Vec::from_iter(cells.map(|cell| (promise(cell), cell)));
        tiny_sort::stable::sort_by(&mut cells, |one, other| other.0.total_cmp(&one.0));
        // Cells of equal promise have the same surroundings, as most of an untouched area do.
        cells.dedup_by(|one, other| other.0 - one.0 < 1e-12);
        cells.into_iter().take(count).map(|(_, cell)| cell).collect()
    }
}

//! The order in which a region's blocks are swept. The work of a sweep is exponential in how many
//! numbers are half-assigned at once, so a good order is worth many tries on a large region.

use super::{
    budget::{Budget, TooHard},
    region::Blocks,
};
use crate::random::Random;

const MOST_TRIES: usize = 200;

#[derive(Default)]
pub struct Order {
    /// Places in [`Blocks::all`].
    pub best: Vec<u16>,
    trial: Vec<u16>,
    /// For each clue, how many of its blocks are yet to come.
    waiting: Vec<u8>,
    /// For each block, whether it has been a candidate.
    met: Vec<bool>,
    candidates: Vec<u16>,
}

impl Order {
    pub fn choose(&mut self, blocks: &Blocks, budget: &mut Budget) -> Result<(), TooHard> {
        let count = blocks.all.len();
        let steps = count * 60;
        budget.spend(steps)?;
        // Clues come nearest first, so the last block is at an end of the region.
        let mut cost = self.try_from(blocks, count.saturating_sub(1), 0);
        std::mem::swap(&mut self.best, &mut self.trial);

        let mut random = Random::new(0);
        // No more goes into the search than the sweep is expected to take.
        for tries in 1..MOST_TRIES {
            if cost < (steps * tries) as f64 || budget.steps < (steps * MOST_TRIES) as u64 {
                break;
            }
            budget.spend(steps)?;
            let trial = self.try_from(blocks, random.below(count), random.below(1 << 30) as u32);
            if trial < cost {
                cost = trial;
                std::mem::swap(&mut self.best, &mut self.trial);
            }
        }
        Ok(())
    }

    /// Orders greedily from `start`, with ties broken by `salt`, and guesses the sweep's cost.
    fn try_from(&mut self, blocks: &Blocks, start: usize, salt: u32) -> f64 {
        self.trial.clear();
        self.waiting.clear();
        self.waiting.extend(blocks.of_clue.iter().map(|list| list.len() as u8));
        self.met.clear();
        self.met.resize(blocks.all.len(), false);
        // Each half-assigned number multiplies the states by about this much.
        const GROWTH: f64 = 1.6;
        let (mut states, mut cost) = (1.0, 0.0);

        for seed in (start..blocks.all.len()).chain(0..start) {
            if !std::mem::replace(&mut self.met[seed], true) {
                self.candidates.push(seed as u16);
            }
            while let Some(block) = self.take_best(blocks, salt) {
                self.trial.push(block);
                for &clue in blocks.all[usize::from(block)].clues.iter() {
                    let (list, waiting) =
                        (&blocks.of_clue[usize::from(clue)], &mut self.waiting[usize::from(clue)]);
                    if usize::from(*waiting) == list.len() {
                        states *= GROWTH;
                        let new = |&&next: &&u16| {
                            !std::mem::replace(&mut self.met[usize::from(next)], true)
                        };
                        self.candidates.extend(list.iter().filter(new));
                    }
                    *waiting -= 1;
                    if *waiting == 0 {
                        states /= GROWTH;
                    }
                }
                cost += 10.0 * states;
            }
        }
        cost
    }

    /// The candidate that does most to finish numbers and least to begin them.
    fn take_best(&mut self, blocks: &Blocks, salt: u32) -> Option<u16> {
        /// The burden of a half-assigned number, by how many of its blocks are yet to come.
        const BURDEN: [i32; 9] = [0, 24, 32, 37, 40, 42, 43, 44, 45];
        let score = |block: u16| {
            let change = |&clue: &u16| {
                let waiting = usize::from(self.waiting[usize::from(clue)]);
                let begun = waiting < blocks.of_clue[usize::from(clue)].len();
                BURDEN[waiting - 1] - if begun { BURDEN[waiting] } else { 0 }
            };
            let noise = (u32::from(block) + 1).wrapping_mul(salt).wrapping_mul(0x9e37_79b9) >> 28;
            blocks.all[usize::from(block)].clues.iter().map(change).sum::<i32>() + noise as i32
        };
        let best = (0..self.candidates.len()).min_by_key(|&index| score(self.candidates[index]))?;
        Some(self.candidates.swap_remove(best))
    }
}

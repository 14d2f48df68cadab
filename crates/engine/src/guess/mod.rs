//! The guess that is likeliest to win the game, and a player that makes it.

mod coin_flip;
mod endgame;
mod lookahead;

use crate::{
    Budget, Coord, Grade, Layout, Level, Solver,
    dealer::Table,
    solver::{Knowledge, Spot, Weighed, Wide},
};

/// Ten times as many layouts and steps win about 0.03% more Expert games, in seven times the time.
const ENDGAME_LAYOUTS: f64 = 1000.0;
const ENDGAME_STEPS: usize = 3_000_000;

/// How a game is begun, in the two ways for which win rates are published.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Start {
    /// At the top left corner, which alone is sure to hold no mine.
    Safe,
    /// At 3,3, which is sure to be an opening.
    Opening,
}

impl Solver {
    /// Plays a random board, from what a player could see, with the best guess wherever no cell is
    /// safe. Returns whether it won.
    pub fn play(&mut self, level: Level, start: Start, seed: u64) -> bool {
        let first = if start == Start::Safe { Coord::new(0, 0) } else { Coord::new(3, 3) };
        let layout = Layout::deal_sparing(level, seed, |cell| {
            cell == first || start == Start::Opening && level.size().touches(first, cell)
        });
        let mut table = Table::of(&layout, first);
        table.begin();
        while !table.play(|_| Grade::Chain) {
            let known = &mut table.known;
            let weighed = self
                .weigh(known, &mut Budget::default())
                .expect("the numbers are those of a real board");
            known.decide_certainties(&weighed);
            if known.found.is_empty() && known.undecided > 0 {
                let guess = self.guess(known, &weighed);
                if table.mines[guess] {
                    return false;
                }
                known.decide(guess, false);
            }
            table.budget = Budget::default();
        }
        true
    }

    /// `known` must have its certainties decided, some cell undecided, and none safe.
    pub(crate) fn guess(&mut self, known: &Knowledge, weighed: &Weighed) -> Spot {
        let chances = &weighed.chances;
        let clever = weighed.layouts.and_then(|layouts| {
            let few = layouts.over(Wide::ONE) <= ENDGAME_LAYOUTS;
            few.then(|| endgame::search(self, known, ENDGAME_STEPS))
                .flatten()
                .or_else(|| coin_flip::find(known))
                .or_else(|| {
                    lookahead::choose(
                        self,
                        known,
                        chances,
                        layouts,
                        &mut Budget::new(50_000_000, 256),
                    )
                })
        });
        let safest = || {
            known.undecided_spots().min_by(|&one, &other| chances[one].total_cmp(&chances[other]))
        };
        clever.or_else(safest).expect("some cell is undecided")
    }
}

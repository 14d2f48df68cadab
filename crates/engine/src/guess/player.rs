//! A player that wins random boards as often as it can.

use crate::{
    Budget, Coord, Grade, Layout, Level, Solver,
    dealer::Table,
    solver::{Spot, Weighed},
};

/// Positions with so few open cells come up in game after game, so their guesses are remembered.
const FEW_OPEN_CELLS: usize = 12;
const MOST_REMEMBERED: usize = 20_000;

/// How a game is begun, in the two ways for which win rates are published.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// At the top left corner, which alone is sure to hold no mine.
    Safe,
    /// At 3,3, which is sure to be an opening.
    Opening,
}

impl Start {
    fn deal(self, level: Level, seed: u64) -> Table {
        let first = if self == Self::Safe { Coord::new(0, 0) } else { Coord::new(3, 3) };
        let layout = Layout::deal_sparing(level, seed, |cell| {
            cell == first || self == Self::Opening && level.size().touches(first, cell)
        });
        let mut table = Table::of(&layout, first);
        table.begin();
        table
    }
}

impl Solver {
    /// Plays a random board, from what a player could see, with the best guess wherever no cell is
    /// safe. Returns whether it won.
    pub fn play(&mut self, level: Level, start: Start, seed: u64) -> bool {
        let mut table = start.deal(level, seed);
        while let Some(guess) = self.play_until_guess(level, &mut table) {
            if table.mines[guess] {
                return false;
            }
            table.known.decide(guess, false);
        }
        true
    }

    /// Opens every safe cell, and returns the best guess unless the board is then cleared.
    fn play_until_guess(&mut self, level: Level, table: &mut Table) -> Option<Spot> {
        loop {
            table.budget = Budget::default();
            if table.play(|_| Grade::Chain) {
                return None;
            }
            let weighed = self
                .weigh(&mut table.known, &mut Budget::default())
                .expect("the numbers are those of a real board");
            table.known.decide_certainties(&weighed);
            if table.known.found.is_empty() && table.known.undecided > 0 {
                return Some(self.recall_or_guess(level, table, &weighed));
            }
        }
    }

    fn recall_or_guess(&mut self, level: Level, table: &Table, weighed: &Weighed) -> Spot {
        if table.opened.len() > FEW_OPEN_CELLS {
            return self.guess(&table.known, weighed);
        }
        let seen = (level, table.opened.iter().map(|&cell| (cell, table.number(cell))).collect());
        if let Some(&guess) = self.early_guesses.get(&seen) {
            return guess;
        }
        let guess = self.guess(&table.known, weighed);
        if self.early_guesses.len() < MOST_REMEMBERED {
            self.early_guesses.insert(seen, guess);
        }
        guess
    }
}

#[cfg(test)]
mod tests;

//! The puzzles that the player has begun. Which ones are solved is part of their `Progress`.

mod attempt;
mod board;
mod results;

use std::cmp::Reverse;

pub use attempt::{PuzzleAttempt, PuzzleId};
pub use board::{PuzzleBoard, Snapshot};
use minesweeper_engine::Puzzle;
pub use results::PuzzleResult;
use serde::{Deserialize, Serialize};

use crate::{Fault, Merge, storage::Stored};

/// Past this many, the puzzle that has been left alone the longest is forgotten.
const MOST_UNSOLVED: usize = 40;
/// A solved puzzle stays for a while, so that a half-done copy in another tab cannot come back.
const MOST_SOLVED: usize = 10;

/// One attempt for each puzzle, with the latest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Puzzles {
    attempts: Vec<PuzzleAttempt>,
}

impl Puzzles {
    pub fn latest_first(&self) -> &[PuzzleAttempt] {
        &self.attempts
    }

    pub fn get(&self, puzzle: &Puzzle) -> Option<&PuzzleAttempt> {
        self.attempts.iter().find(|attempt| attempt.puzzle() == puzzle)
    }

    pub fn add(&mut self, attempt: PuzzleAttempt) {
        self.merge(&Self { attempts: vec![attempt] });
    }
}

impl Merge for Puzzles {
    fn merge(&mut self, other: &Self) {
        for copy in &other.attempts {
            match self.attempts.iter_mut().find(|own| own.puzzle() == copy.puzzle()) {
                Some(own) => own.merge(copy),
                None => self.attempts.push(copy.clone()),
            }
        }
        self.attempts.sort_by_cached_key(|one| (Reverse(one.date()), one.puzzle().to_string()));
        let (mut solved, mut unsolved) = (0..MOST_SOLVED, 0..MOST_UNSOLVED);
        self.attempts.retain(|attempt| {
            if attempt.is_solved() { solved.next() } else { unsolved.next() }.is_some()
        });
    }
}

impl Stored for Puzzles {
    type Fields = Self;

    fn to_fields(&self) -> Self {
        self.clone()
    }

    fn from_fields(puzzles: Self) -> Result<Self, Fault> {
        let is_sound = puzzles.attempts.len() <= MOST_SOLVED + MOST_UNSOLVED
            && puzzles.attempts.iter().all(PuzzleAttempt::is_sound);
        if is_sound { Ok(puzzles) } else { Err(Fault::Damaged) }
    }
}

//! The easiest thing to do next.

use super::{Coach, Mark, Slide, Step, proof::Prover, step::Proof, telling::Teller};
use crate::{Coord, Impossible, Move, MoveKind, Odds, Phrase, Position, whole_percent};

/// A proof that a cell is safe, or else the best guess.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Advice {
    /// The first slide says where to look without giving the answer away, and the rest say why.
    pub slides: Vec<Slide>,
    /// The moves that flag the mines which the slides show, and then open the safe or guessed cells.
    pub moves: Vec<Move>,
    /// The whole proof, with the steps that flags spare. A guess has none.
    pub steps: Vec<Step>,
    /// The flag that the last step proves to be wrong, if that is its point.
    pub wrong_flag: Option<Coord>,
    /// The guess, if no cell was proved safe.
    pub guess: Option<Guess>,
}

/// The guess that is likeliest to win the game.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Guess {
    /// The cell to open.
    pub cell: Coord,
    /// Its chance of being a mine.
    pub chance: f64,
    /// If not, the position was too tangled to count, and a cell may be safe after all.
    pub exact: bool,
}

impl Advice {
    pub(super) fn of_proof(proof: Proof, wrong_flag: Option<Coord>) -> Self {
        let last = proof.last_step();
        let look = if let Some(cell) = wrong_flag {
            Slide::about(Phrase::new("coach-wrong-flag", []), &[cell], Mark::Wrong)
        } else {
            let line = if last.uses_mine_total {
                Phrase::new("coach-look-at-count", [])
            } else {
                Phrase::new("coach-look", [("numbers", last.clues.len().into())])
            };
            // No letters yet: the first step may give them to other numbers.
            Slide::saying(line).mark(last.clues.clone(), Mark::Ring)
        };
        let slides = [vec![look], proof.slides()].concat();
        Self { slides, moves: proof.moves(), steps: proof.steps, wrong_flag, guess: None }
    }
}

impl Coach {
    /// The easiest deduction, and of equally easy ones the nearest to `near`. It is `None` if
    /// every covered cell is a mine.
    ///
    /// `flags` are never taken as facts. They only spare steps, or are pointed out as wrong.
    ///
    /// # Errors
    ///
    /// If no layout fits the position.
    pub fn hint(
        &mut self,
        position: &Position,
        flags: &[Coord],
        near: Option<Coord>,
    ) -> Result<Option<Advice>, Impossible> {
        let odds = self.solver.solve(position)?;
        let flags: Vec<Coord> =
            flags.iter().copied().filter(|&cell| position.size().contains(cell)).collect();
        let wrong: Vec<Coord> =
            flags.iter().copied().filter(|&cell| odds.chance(cell) == Some(0.0)).collect();
        if let Some(proof) = self.prove(position, &odds, &flags, near, &wrong) {
            let flag = proof.last_step().safe.iter().copied().find(|cell| wrong.contains(cell));
            return Ok(Some(Advice::of_proof(proof, flag)));
        }
        let safe: Vec<Coord> = odds.safe().collect();
        Ok(match self.prove(position, &odds, &flags, near, &safe) {
            Some(proof) => Some(Advice::of_proof(proof, None)),
            None => self.guess(position, &odds),
        })
    }

    pub(super) fn prove(
        &mut self,
        position: &Position,
        odds: &Odds,
        flags: &[Coord],
        near: Option<Coord>,
        targets: &[Coord],
    ) -> Option<Proof> {
        targets.first()?;
        let deductions =
            Prover::new(&mut self.solver, position, odds, flags, near).prove(targets)?;
        Some(Teller::tell(position, &deductions))
    }

    fn guess(&mut self, position: &Position, odds: &Odds) -> Option<Advice> {
        let cell = self.best_guess(position, odds)?;
        let chance = odds.chance(cell).expect("a guess is covered");
        let exact = odds.is_exact() && chance > 0.0;
        let look = Slide::saying(match (exact, self.is_fair_play) {
            (false, _) => Phrase::new("coach-too-tangled", []),
            (true, true) => Phrase::new("coach-fair-must-guess", []),
            (true, false) => Phrase::new("coach-must-guess", []),
        });
        let why = if self.is_fair_play && chance > 0.0 {
            Slide::about(Phrase::new("coach-fair-guess", []), &[cell], Mark::Ring)
        } else {
            let percent = whole_percent(chance);
            let line = if chance == 0.0 {
                Phrase::new("coach-proof-too-long", [])
            } else if exact {
                Phrase::new("coach-best-guess", [("percent", percent.into())])
            } else {
                Phrase::new("coach-best-guess-estimated", [("percent", percent.into())])
            };
            let mut why = Slide::about(line, &[cell], Mark::Ring);
            self.name_safest(&mut why, position, odds, cell);
            why
        };
        Some(Advice {
            slides: vec![look, why],
            moves: vec![Move::new(MoveKind::Reveal, cell)],
            steps: Vec::new(),
            wrong_flag: None,
            guess: Some(Guess { cell, chance, exact }),
        })
    }
}

//! The easiest thing to do next.

use super::{
    Coach, Mark, Page, Slide, Step,
    proof::Prover,
    step::{self, Proof},
    telling::Teller,
};
use crate::{Coord, Impossible, Odds, Phrase, Position, whole_percent};

/// What the coach advises. In each, `look` says where to look without giving the answer away.
#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// The last step proves a cell safe.
    Safe {
        /// The proof.
        steps: Vec<Step>,
        /// Where to look.
        look: Page,
    },
    /// The last step proves that a flagged cell is safe.
    WrongFlag {
        /// The flag.
        cell: Coord,
        /// The proof.
        steps: Vec<Step>,
        /// Where to look.
        look: Page,
    },
    /// No cell was proved safe.
    Guess {
        /// The guess that is likeliest to win the game.
        cell: Coord,
        /// Its chance of being a mine.
        chance: f64,
        /// If not, the position was too tangled to count, and a cell may be safe after all.
        exact: bool,
        /// That a guess is needed.
        look: Page,
        /// The guess and its odds.
        why: Page,
    },
    /// Every covered cell is a mine.
    Cleared,
}

/// What both a [`Hint`] and an [`Advice`](super::Advice) are made from.
pub(super) enum Finding {
    Proof { proof: Proof, wrong_flag: Option<Coord>, look: Slide },
    Guess { cell: Coord, chance: f64, exact: bool, look: Slide, why: Slide },
    Cleared,
}

impl Finding {
    /// A proof that is not about a wrong flag.
    pub fn of_proof(proof: Proof) -> Self {
        let last = proof.last_step();
        let line = if last.uses_mine_total {
            Phrase::new("coach-look-at-count", [])
        } else {
            Phrase::new("coach-look", [("numbers", last.clues.len().into())])
        };
        // No letters yet: the first step may give them to other numbers.
        let look = Slide::saying(line).mark(last.clues.clone(), Mark::Ring);
        Self::Proof { proof, wrong_flag: None, look }
    }
}

impl Coach {
    /// The easiest deduction, and of equally easy ones the nearest to `near`.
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
    ) -> Result<Hint, Impossible> {
        let language = self.language;
        Ok(match self.find(position, flags, near)? {
            Finding::Proof { proof, wrong_flag, look } => {
                let (steps, look) = (proof.into_steps(language), language.page(look));
                match wrong_flag {
                    Some(cell) => Hint::WrongFlag { cell, steps, look },
                    None => Hint::Safe { steps, look },
                }
            }
            Finding::Guess { cell, chance, exact, look, why } => {
                let (look, why) = (language.page(look), language.page(why));
                Hint::Guess { cell, chance, exact, look, why }
            }
            Finding::Cleared => Hint::Cleared,
        })
    }

    /// The pages that give the reason for `hint`.
    pub fn why(&self, hint: &Hint) -> Vec<Page> {
        match hint {
            Hint::Safe { steps, .. } | Hint::WrongFlag { steps, .. } => {
                step::pages(steps, self.language)
            }
            Hint::Guess { why, .. } => vec![why.clone()],
            Hint::Cleared => Vec::new(),
        }
    }

    pub(super) fn find(
        &mut self,
        position: &Position,
        flags: &[Coord],
        near: Option<Coord>,
    ) -> Result<Finding, Impossible> {
        let odds = self.solver.solve(position)?;
        let flags: Vec<Coord> =
            flags.iter().copied().filter(|&cell| position.size().contains(cell)).collect();
        let wrong: Vec<Coord> =
            flags.iter().copied().filter(|&cell| odds.chance(cell) == Some(0.0)).collect();
        if let Some(proof) = self.prove(position, &odds, &flags, near, &wrong) {
            let safe = &proof.last_step().safe;
            let cell =
                *safe.iter().find(|cell| wrong.contains(cell)).expect("the proof ends at a target");
            let look = Slide::about(Phrase::new("coach-wrong-flag", []), &[cell], Mark::Wrong);
            return Ok(Finding::Proof { proof, wrong_flag: Some(cell), look });
        }
        let safe: Vec<Coord> = odds.safe().collect();
        if let Some(proof) = self.prove(position, &odds, &flags, near, &safe) {
            return Ok(Finding::of_proof(proof));
        }
        Ok(self.guess(position, &odds))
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

    fn guess(&mut self, position: &Position, odds: &Odds) -> Finding {
        let Some(cell) = self.best_guess(position, odds) else { return Finding::Cleared };
        let chance = odds.chance(cell).expect("a guess is covered");
        let exact = odds.is_exact() && chance > 0.0;
        if self.is_fair_play && chance > 0.0 {
            let look = Slide::saying(if exact {
                Phrase::new("coach-fair-must-guess", [])
            } else {
                Phrase::new("coach-too-tangled", [])
            });
            let why = Slide::about(Phrase::new("coach-fair-guess", []), &[cell], Mark::Ring);
            return Finding::Guess { cell, chance, exact, look, why };
        }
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
        let look = Slide::saying(if exact {
            Phrase::new("coach-must-guess", [])
        } else {
            Phrase::new("coach-too-tangled", [])
        });
        Finding::Guess { cell, chance, exact, look, why }
    }
}

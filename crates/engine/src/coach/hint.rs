//! The easiest thing to do next.

use super::{
    Coach, Mark, Page, Step,
    page::with_steady_letters,
    proof::{self, Proof},
};
use crate::{
    Board, Coord, Impossible, Move, MoveKind, Odds, Phrase, Position, Proved, whole_percent,
};

/// A proof that a cell is safe, or else the best guess.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hint {
    /// The first page says where to look without giving the answer away, and the rest say why.
    pub pages: Vec<Page>,
    /// The moves that flag the mines which the pages show, and then open the safe or guessed cells.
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

impl Hint {
    pub(super) fn of_proof(proof: Proof, wrong_flag: Option<Coord>) -> Self {
        let look = match wrong_flag {
            Some(cell) => Page::about(Phrase::new("coach-wrong-flag", []), &[cell], Mark::Wrong),
            None => proof.where_to_look(),
        };
        let pages = with_steady_letters([vec![look], proof.pages()].concat());
        Self { pages, moves: proof.moves(), steps: proof.steps, wrong_flag, guess: None }
    }

    /// Has the first page show the safe cells, for a player who is stuck in another game. A guess and
    /// a wrong flag keep theirs.
    pub fn begin_with_answer(&mut self) {
        let safe = Vec::from_iter(self.steps.iter().flat_map(|step| &step.safe).copied());
        if !safe.is_empty() && self.wrong_flag.is_none() {
            let line = Phrase::new("safe-to-open", [("cells", safe.len().into())]);
            self.pages[0] = Page::saying(line).mark(safe, Mark::Safe);
        }
    }
}

impl Coach {
    /// The easiest deduction, and of equally easy ones the nearest to `near`. It is `None` if
    /// every covered cell is a mine. A position that is not [complete](Position::is_complete) has no
    /// best guess, so a hint with no moves says what is missing instead.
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
    ) -> Result<Option<Hint>, Impossible> {
        let odds = self.solver.solve(position)?;
        if !position.is_complete() {
            return Ok(self.hint_in_incomplete(position, &odds, flags, near));
        }
        let flags: Vec<Coord> =
            flags.iter().copied().filter(|&cell| position.size().contains(cell)).collect();
        let wrong: Vec<Coord> =
            flags.iter().copied().filter(|&cell| odds.chance(cell) == Some(0.0)).collect();
        if let Some(proof) = self.prove(position, &odds, &flags, near, &wrong) {
            let flag = proof.last_step().safe.iter().copied().find(|cell| wrong.contains(cell));
            return Ok(Some(Hint::of_proof(proof, flag)));
        }
        let safe: Vec<Coord> = odds.safe().collect();
        Ok(match self.prove(position, &odds, &flags, near, &safe) {
            Some(proof) => Some(Hint::of_proof(proof, None)),
            None => self.guess(position, &odds),
        })
    }

    /// The same for a puzzle's board, under its rules. It is `None` if no cell can be proved safe.
    pub fn hint_in_puzzle(board: &Board, near: Option<Coord>) -> Option<Hint> {
        let proved = Proved::on(board);
        let wrong = Vec::from_iter(board.flags().filter(|flag| proved.safe.contains(flag)));
        let targets = if wrong.is_empty() { &proved.safe } else { &wrong };
        let proof = proof::in_puzzle(board, &proved, near, targets)?;
        let flag = proof.last_step().safe.iter().copied().find(|cell| wrong.contains(cell));
        Some(Hint::of_proof(proof, flag))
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
        proof::in_game(&mut self.solver, position, odds, flags, near, targets)
    }

    fn guess(&mut self, position: &Position, odds: &Odds) -> Option<Hint> {
        let cell = self.best_guess(position, odds)?;
        let chance = odds.chance(cell).expect("a guess is covered");
        let exact = odds.is_exact() && chance > 0.0;
        let look = Page::saying(match (exact, self.is_fair_play) {
            (false, _) => Phrase::new("coach-too-tangled", []),
            (true, true) => Phrase::new("coach-fair-must-guess", []),
            (true, false) => Phrase::new("coach-must-guess", []),
        });
        let why = if self.is_fair_play && chance > 0.0 {
            Page::about(Phrase::new("coach-fair-guess", []), &[cell], Mark::Ring)
        } else {
            let percent = whole_percent(chance);
            let line = if chance == 0.0 {
                Phrase::new("coach-proof-too-long", [])
            } else if exact {
                Phrase::new("coach-best-guess", [("percent", percent.into())])
            } else {
                Phrase::new("coach-best-guess-estimated", [("percent", percent.into())])
            };
            let mut why = Page::about(line, &[cell], Mark::Ring);
            self.name_safest(&mut why, position, odds, cell);
            why
        };
        Some(Hint {
            pages: vec![look, why],
            moves: vec![Move::new(MoveKind::Reveal, cell)],
            steps: Vec::new(),
            wrong_flag: None,
            guess: Some(Guess { cell, chance, exact }),
        })
    }
}

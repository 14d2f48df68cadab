//! The easiest thing to do next.

use super::{Coach, Language, Mark, Page, Pattern, proof::Prover, telling::Teller, words::Line};
use crate::{Budget, Coord, Impossible, Odds, Position, solver::Knowledge};

/// More steps of one number each than this are shown on one page.
const MOST_EASY_PAGES: usize = 3;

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

/// One step of a proof. Its conclusion follows from its clues and the earlier steps alone, and
/// from no fewer of its clues.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// Its kind of reasoning.
    pub pattern: Pattern,
    /// The numbers that it uses.
    pub clues: Vec<Coord>,
    /// Whether it uses the mine total too.
    pub uses_mine_total: bool,
    /// The cells that it proves safe.
    pub safe: Vec<Coord>,
    /// The cells that it proves to be mines.
    pub mines: Vec<Coord>,
    /// The player has flagged the mines that the proof needs from it, so it need not be shown.
    pub flagged: bool,
    /// It, in words.
    pub pages: Vec<Page>,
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
        let odds = self.solver.solve(position)?;
        let flags: Vec<Coord> =
            flags.iter().copied().filter(|&cell| position.size().contains(cell)).collect();
        let wrong: Vec<Coord> =
            flags.iter().copied().filter(|&cell| odds.chance(cell) == Some(0.0)).collect();
        if let Some(steps) = self.prove(position, &odds, &flags, near, &wrong) {
            let safe = &steps[steps.len() - 1].safe;
            let cell =
                *safe.iter().find(|cell| wrong.contains(cell)).expect("the proof ends at a target");
            let look = self.language.page(Line::WrongFlag, &[cell], Mark::Wrong);
            return Ok(Hint::WrongFlag { cell, steps, look });
        }
        if let Some(steps) =
            self.prove(position, &odds, &flags, near, &odds.safe().collect::<Vec<_>>())
        {
            let last = &steps[steps.len() - 1];
            let line =
                if last.uses_mine_total { Line::LookAtCount } else { Line::Look(last.clues.len()) };
            // No letters yet: the first step may give them to other numbers.
            let look =
                self.language.page(line, &[], Mark::Ring).mark(last.clues.clone(), Mark::Ring);
            return Ok(Hint::Safe { steps, look });
        }
        Ok(self.guess(position, &odds))
    }

    /// The pages that give the reason for `hint`.
    pub fn why(&self, hint: &Hint) -> Vec<Page> {
        match hint {
            Hint::Safe { steps, .. } | Hint::WrongFlag { steps, .. } => self.pages(steps),
            Hint::Guess { why, .. } => vec![why.clone()],
            Hint::Cleared => Vec::new(),
        }
    }

    pub(super) fn prove(
        &mut self,
        position: &Position,
        odds: &Odds,
        flags: &[Coord],
        near: Option<Coord>,
        targets: &[Coord],
    ) -> Option<Vec<Step>> {
        targets.first()?;
        let proof = Prover::new(&mut self.solver, position, odds, flags, near).prove(targets)?;
        Some(Teller::tell(position, self.language, &proof))
    }

    pub(super) fn pages(&self, steps: &[Step]) -> Vec<Page> {
        let shown = steps.iter().filter(|step| !step.flagged);
        let is_easy = |step: &&Step| step.pattern == Pattern::OneNumber && step.safe.is_empty();
        let (easy, rest): (Vec<&Step>, Vec<&Step>) = shown.partition(is_easy);
        let mut pages: Vec<Page> = easy.iter().flat_map(|step| step.pages.clone()).collect();
        if pages.len() > MOST_EASY_PAGES {
            let marks = pages.into_iter().flat_map(|page| page.marks).collect();
            pages = vec![Page {
                text: self.language.say(&[Line::EasyMines]),
                marks,
                ..Page::default()
            }];
        }
        pages.extend(rest.iter().flat_map(|step| step.pages.clone()));
        pages
    }

    /// `None` if every covered cell is a mine.
    pub(super) fn best_guess(&mut self, position: &Position, odds: &Odds) -> Option<Coord> {
        // A safe cell comes here only if its proof was too long to find.
        odds.safe().next().or_else(|| {
            let mut known = Knowledge::of(position);
            let weighed = self.solver.weigh(&mut known, &mut Budget::default()).ok()?;
            known.decide_certainties(&weighed);
            (known.undecided > 0).then(|| known.coord(self.solver.guess(&known, &weighed)))
        })
    }

    fn guess(&mut self, position: &Position, odds: &Odds) -> Hint {
        let Some(cell) = self.best_guess(position, odds) else { return Hint::Cleared };
        let chance = odds.chance(cell).expect("a guess is covered");
        let exact = odds.is_exact() && chance > 0.0;
        let least =
            position.size().cells().filter_map(|cell| odds.chance(cell)).fold(chance, f64::min);
        let mut why = self.language.page(Line::BestGuess { chance, exact }, &[cell], Mark::Ring);
        if chance - least >= 0.01 {
            why.text = self.language.say(&[Line::BestGuess { chance, exact }, Line::NotSafest]);
        }
        let look = self.language.page(
            if exact { Line::MustGuess } else { Line::TooTangled },
            &[],
            Mark::Ring,
        );
        Hint::Guess { cell, chance, exact, look, why }
    }
}

impl Language {
    /// One line about `named`, which all get `mark`.
    pub(super) fn page(self, line: Line, named: &[Coord], mark: Mark) -> Page {
        Page { text: self.say(&[line]), named: named.to_vec(), ..Page::default() }
            .mark(named.iter().copied(), mark)
    }
}

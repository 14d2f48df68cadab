//! Proofs. One prover for games and one for puzzles find the deductions, and one teller words them.

mod in_games;
mod in_puzzles;
mod inference;
mod of_clues;
mod of_numbers;
mod paging;
mod story;
mod telling;

pub(super) use in_games::prove as in_game;
pub(super) use in_puzzles::prove as in_puzzle;

use super::{Page, Pattern};
use crate::{Coord, Grade, Move, MoveKind, Phrase, Place};

/// More steps of one number each than this are shown together.
const MOST_EASY_STEPS: usize = 3;

/// One step of a proof. Its conclusion follows from its clues and the earlier steps alone. In a game
/// it follows from no fewer of its clues, and in a puzzle it may also rest on flags that are proved.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Step {
    /// Its kind of reasoning.
    pub pattern: Pattern,
    /// The numbers that it uses.
    pub clues: Vec<Coord>,
    /// The rows, columns, colours and blocks that it uses.
    pub areas: Vec<Place>,
    /// Whether it uses the mine total too.
    pub uses_mine_total: bool,
    /// The cells that it proves safe.
    pub safe: Vec<Coord>,
    /// The cells that it proves to be mines.
    pub mines: Vec<Coord>,
    /// The player has flagged the mines that the proof needs from it, so it need not be shown.
    pub flagged: bool,
    /// The pages that explain this step.
    pub pages: Vec<Page>,
}

/// A step before it is put into words.
#[derive(Clone, Debug)]
struct Deduction {
    grade: Grade,
    /// A pair is in the order of its `Argument`.
    clues: Vec<Place>,
    /// Of the cells that it settles, the one that was asked about comes first.
    safe: Vec<Coord>,
    mines: Vec<Coord>,
    /// The mines that it takes as known.
    premises: Vec<Coord>,
    is_flagged: bool,
}

pub(super) struct Proof {
    pub steps: Vec<Step>,
    /// The numbers tell the truth, so the words about numbers fit them.
    has_true_numbers: bool,
}

impl Step {
    /// Its numbers and its areas.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        self.clues.iter().copied().map(Place::Cell).chain(self.areas.iter().copied())
    }
}

impl Proof {
    /// The step that reaches the cell which was to be proved.
    pub fn last_step(&self) -> &Step {
        self.steps.last().expect("a proof has a step")
    }

    /// The pages of the steps that flags do not spare. The mines that single numbers show come
    /// first, and share one page if they are many.
    pub fn pages(&self) -> Vec<Page> {
        let (easy, rest) = self.easy_and_other_steps();
        let pages =
            |steps: &[&Step]| Vec::from_iter(steps.iter().flat_map(|step| step.pages.clone()));
        let mut easy = pages(&easy);
        if easy.len() > MOST_EASY_STEPS {
            let marks = easy.into_iter().flat_map(|page| page.marks).collect();
            easy = vec![Page { marks, ..Page::saying(Phrase::new("coach-easy-mines", [])) }];
        }
        [easy, pages(&rest)].concat()
    }

    /// Points at the clues of the step that is explained first, and gives no answer away.
    pub fn where_to_look(&self) -> Page {
        let (easy, rest) = self.easy_and_other_steps();
        if easy.len() > MOST_EASY_STEPS {
            let numbers = easy.iter().flat_map(|step| step.places());
            return Page::saying(Phrase::new("coach-look-at-easy-mines", [])).pointing_at(numbers);
        }
        let first = easy.first().or(rest.first()).expect("the last step is never spared");
        let mut page = Page::saying(match first.places().count() {
            _ if first.uses_mine_total => Phrase::new("coach-look-at-count", []),
            numbers if first.areas.is_empty() => {
                Phrase::new("coach-look", [("numbers", numbers.into())])
            }
            clues => Phrase::new("coach-look-at-clues", [("clues", clues.into())]),
        });
        if easy.len() + rest.len() > 1 {
            page.lines.push(Phrase::new("coach-mine-comes-first", []));
        }
        page.pointing_at(first.places())
    }

    fn easy_and_other_steps(&self) -> (Vec<&Step>, Vec<&Step>) {
        self.steps.iter().filter(|step| !step.flagged).partition(|step| {
            let is_one_number = step.pattern == Pattern::OneNumber && step.areas.is_empty();
            self.has_true_numbers && is_one_number && step.safe.is_empty()
        })
    }

    /// Flags the mines that the pages show, and opens the safe cells.
    pub fn moves(&self) -> Vec<Move> {
        let mines = self.steps.iter().filter(|step| !step.flagged).flat_map(|step| &step.mines);
        let safe = self.steps.iter().flat_map(|step| &step.safe);
        let flags = mines.map(|&cell| Move::new(MoveKind::Flag, cell));
        flags.chain(safe.map(|&cell| Move::new(MoveKind::Reveal, cell))).collect()
    }
}

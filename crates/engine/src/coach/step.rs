//! The steps of a proof, and the order in which they are shown.

use super::{Page, Pattern};
use crate::{Coord, Move, MoveKind, Phrase};

/// More steps of one number each than this are shown together.
const MOST_EASY_STEPS: usize = 3;

/// One step of a proof. Its conclusion follows from its clues and the earlier steps alone, and
/// from no fewer of its clues.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    /// The pages that explain this step.
    pub pages: Vec<Page>,
}

pub(super) struct Proof {
    pub steps: Vec<Step>,
}

impl Proof {
    /// The step that reaches the cell which was to be proved.
    pub fn last_step(&self) -> &Step {
        self.steps.last().expect("a proof has a step")
    }

    /// The pages of the steps that flags do not spare. The mines that single numbers show come
    /// first, and share one page if they are many.
    pub fn pages(&self) -> Vec<Page> {
        let (mut easy, mut rest) = (Vec::new(), Vec::new());
        for step in self.steps.iter().filter(|step| !step.flagged) {
            if step.pattern == Pattern::OneNumber && step.safe.is_empty() {
                easy.extend_from_slice(&step.pages);
            } else {
                rest.extend_from_slice(&step.pages);
            }
        }
        if easy.len() > MOST_EASY_STEPS {
            let marks = easy.into_iter().flat_map(|page| page.marks).collect();
            easy = vec![Page { marks, ..Page::saying(Phrase::new("coach-easy-mines", [])) }];
        }
        easy.extend(rest);
        easy
    }

    /// Flags the mines that the pages show, and opens the safe cells.
    pub fn moves(&self) -> Vec<Move> {
        let mines = self.steps.iter().filter(|step| !step.flagged).flat_map(|step| &step.mines);
        let safe = self.steps.iter().flat_map(|step| &step.safe);
        let flags = mines.map(|&cell| Move::new(MoveKind::Flag, cell));
        flags.chain(safe.map(|&cell| Move::new(MoveKind::Reveal, cell))).collect()
    }
}

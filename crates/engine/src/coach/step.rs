//! The steps of a proof, and the order in which they are shown.

use super::{Language, Page, Pattern, Slide};
use crate::{Coord, Phrase};

/// More steps of one number each than this are shown together.
const MOST_EASY_STEPS: usize = 3;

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
    /// The pages that explain this step.
    pub pages: Vec<Page>,
}

/// A proof that is not yet in words. Its steps have no pages, but each has slides beside it.
pub(super) struct Proof {
    pub steps: Vec<(Step, Vec<Slide>)>,
}

impl Proof {
    /// The step that reaches the cell which was to be proved.
    pub fn last_step(&self) -> &Step {
        &self.steps.last().expect("a proof has a step").0
    }

    pub fn slides(&self) -> Vec<Slide> {
        let steps = self.steps.iter().map(|(step, slides)| (step, slides.as_slice()));
        arrange(steps, |easy| Slide {
            marks: easy.into_iter().flat_map(|slide| slide.marks).collect(),
            ..easy_mines()
        })
    }

    pub fn into_steps(self, language: Language) -> Vec<Step> {
        let with_pages = |(step, slides)| Step { pages: language.pages(slides), ..step };
        self.steps.into_iter().map(with_pages).collect()
    }
}

/// The same as [`Proof::slides`], for steps that are in words already.
pub(super) fn pages(steps: &[Step], language: Language) -> Vec<Page> {
    arrange(steps.iter().map(|step| (step, step.pages.as_slice())), |easy| Page {
        marks: easy.into_iter().flat_map(|page| page.marks).collect(),
        ..language.page(easy_mines())
    })
}

fn easy_mines() -> Slide {
    Slide::saying(Phrase::new("coach-easy-mines", []))
}

/// Lists the slides or pages of the steps that flags do not spare. The mines that single numbers
/// show come first, and `merge` makes one of them if they are many.
fn arrange<'a, T: Clone + 'a>(
    steps: impl Iterator<Item = (&'a Step, &'a [T])>,
    merge: impl FnOnce(Vec<T>) -> T,
) -> Vec<T> {
    let (mut easy, mut rest) = (Vec::new(), Vec::new());
    for (step, shown) in steps.filter(|(step, _)| !step.flagged) {
        if step.pattern == Pattern::OneNumber && step.safe.is_empty() {
            easy.extend_from_slice(shown);
        } else {
            rest.extend_from_slice(shown);
        }
    }
    if easy.len() > MOST_EASY_STEPS {
        easy = vec![merge(easy)];
    }
    easy.extend(rest);
    easy
}

//! Puts words and marks on the pages of a step.

use super::Step;
use crate::{Mark, Page, Phrase, Place};

/// `base` with words, in which `[A]`, `[B]` and `[C]` stand for the `named`.
pub fn page(base: &Page, lines: &[Phrase], named: &[Place]) -> Page {
    let mut page = Page { lines: lines.to_vec(), named: Vec::new(), ..base.clone() };
    named.iter().for_each(|&place| page.name(place));
    page
}

pub fn conclude(page: Page, step: &Step) -> Page {
    page.mark(step.mines.clone(), Mark::Mine).mark(step.safe.clone(), Mark::Safe)
}

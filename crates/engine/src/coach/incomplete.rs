//! Hints where the mine total is unknown or a side is cut.

use super::{Coach, Hint, Mark, Page};
use crate::{Coord, Move, MoveKind, Odds, Phrase, Place, Position, position::Padded};

impl Coach {
    /// `odds` are those of `position`.
    pub(super) fn hint_in_incomplete(
        &mut self,
        position: &Position,
        odds: &Odds,
        flags: &[Coord],
        near: Option<Coord>,
    ) -> Option<Hint> {
        let safe = Vec::from_iter(odds.safe());
        let wrong = Vec::from_iter(safe.iter().copied().filter(|cell| flags.contains(cell)));
        let targets = if wrong.is_empty() { &safe } else { &wrong };
        let Some(&first) = targets.first() else { return stuck(position, odds) };

        self.prove_padded(position, flags, near, targets).or_else(|| {
            let page = Page::about(Phrase::new("coach-proof-too-long", []), &[first], Mark::Safe);
            Some(Hint { moves: vec![Move::new(MoveKind::Reveal, first)], ..saying(page) })
        })
    }

    fn prove_padded(
        &mut self,
        position: &Position,
        flags: &[Coord],
        near: Option<Coord>,
        targets: &[Coord],
    ) -> Option<Hint> {
        let padded = Padded::new(position);
        let outer = |cells: &[Coord]| {
            let shown = cells.iter().filter(|&&cell| position.size().contains(cell));
            Vec::from_iter(shown.map(|&cell| padded.outer(cell)))
        };
        let (flags, near) = (outer(flags), near.map(|cell| padded.outer(cell)));
        let odds = self.solver.solve(&padded.position).ok()?;
        let targets = outer(targets);
        let proof = self.prove(&padded.position, &odds, &flags, near, &targets)?;
        let wrong = proof.last_step().safe.iter().copied().find(|cell| flags.contains(cell));
        crop(Hint::of_proof(proof, wrong), &padded)
    }
}

fn saying(page: Page) -> Hint {
    Hint { pages: vec![page], moves: Vec::new(), steps: Vec::new(), wrong_flag: None, guess: None }
}

/// Says why no cell is proved safe, unless every covered cell is a mine.
fn stuck(position: &Position, odds: &Odds) -> Option<Hint> {
    let is_undecided = |cell| position.number(cell).is_none() && odds.chance(cell).is_none();
    let line = if !odds.is_exact() {
        Phrase::new("coach-too-tangled", [])
    } else if !position.is_whole() {
        Phrase::new("coach-needs-rest", [])
    } else if odds.total_may_help() {
        Phrase::new("coach-needs-total", [])
    } else if position.size().cells().any(is_undecided) {
        Phrase::new("coach-must-guess", [])
    } else {
        return None;
    };
    Some(saying(Page::saying(line)))
}

/// The hint for the cells that are shown. It is `None` if its words name any other.
fn crop(mut hint: Hint, padded: &Padded) -> Option<Hint> {
    let keep_shown = |cell: &mut Coord| padded.inner(*cell).map(|inner| *cell = inner).is_some();
    for step in &mut hint.steps {
        for cells in [&mut step.clues, &mut step.safe, &mut step.mines] {
            cells.retain_mut(keep_shown);
        }
    }
    for page in hint.steps.iter_mut().flat_map(|step| &mut step.pages).chain(&mut hint.pages) {
        for label in &mut page.named {
            if let Place::Cell(cell) = &mut label.place {
                *cell = padded.inner(*cell)?;
            }
        }
        let cells = |page: &Page| {
            page.marks.len() + page.groups.iter().map(|group| group.cells.len()).sum::<usize>()
        };
        let uncropped = cells(page);
        page.marks.retain_mut(|(cell, _)| keep_shown(cell));
        page.groups.iter_mut().for_each(|group| group.cells.retain_mut(keep_shown));
        page.groups.retain(|group| !group.cells.is_empty());
        if cells(page) < uncropped {
            page.lines.push(Phrase::new("coach-beyond-the-cut", []));
        }
    }
    hint.moves.retain_mut(|played| played.cell.as_mut().is_some_and(keep_shown));
    hint.wrong_flag = hint.wrong_flag.and_then(|cell| padded.inner(cell));
    Some(hint)
}

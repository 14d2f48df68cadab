//! What the coach and a puzzle add to each cell.

use minesweeper_core::{BoardView, OutlineKind};
use minesweeper_engine::{Coord, Mark, Place};

use crate::components::cell::{Annotation, Odds};

pub struct Annotations<'a> {
    view: &'a BoardView,
    /// The mark of each cell, row by row. It is empty if no cell is marked.
    marks: Vec<Option<Mark>>,
}

impl<'a> Annotations<'a> {
    pub fn of(view: &'a BoardView) -> Self {
        let cells = if view.marks.is_empty() { 0 } else { view.board.size().area() };
        let mut annotations = Self { view, marks: vec![None; cells] };
        for &(cell, mark) in &view.marks {
            let index = annotations.index(cell);
            annotations.marks[index] = Some(mark);
        }
        annotations
    }

    pub fn at(&self, cell: Coord) -> Annotation {
        let (view, index) = (self.view, self.index(cell));
        let odds = view.odds.as_ref().filter(|_| view.board.tile(cell).can_mark());
        Annotation {
            mark: self.marks.get(index).copied().flatten(),
            label: view.labels.iter().copied().find(|label| label.place == Place::Cell(cell)),
            colour: view.board.puzzle().and_then(|puzzle| puzzle.colour(cell)),
            groups: view.outlines.iter().fold(0, |groups, outline| match outline.kind {
                OutlineKind::Pencilled(group) if outline.cells.contains(&cell) => {
                    groups | 1 << group
                }
                _ => groups,
            }),
            odds: odds.and_then(|odds| {
                Some(Odds { percent: *odds.percents.get(index)?, is_exact: odds.exact })
            }),
        }
    }

    fn index(&self, cell: Coord) -> usize {
        self.view.board.size().index(cell)
    }
}

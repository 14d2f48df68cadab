//! What the coach adds to each cell.

use minesweeper_core::BoardView;
use minesweeper_engine::{Coord, Mark};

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
            letter: view
                .lettered
                .iter()
                .position(|&lettered| lettered == cell)
                .map(|nth| nth as u8),
            odds: odds.and_then(|odds| {
                Some(Odds { percent: *odds.percents.get(index)?, is_exact: odds.exact })
            }),
        }
    }

    fn index(&self, cell: Coord) -> usize {
        usize::from(cell.y) * usize::from(self.view.board.size().width()) + usize::from(cell.x)
    }
}

//! What the coach adds to each cell.

use minesweeper_engine::{Coord, Mark, Page, Size, Status, Tile};

use crate::{
    components::cell::Note,
    state::{Analysis, State},
    worker::{Clash, Percents},
};

pub struct Notes<'a> {
    size: Size,
    /// Row by row, unless no cell is marked.
    marks: Vec<Option<Mark>>,
    page: Option<&'a Page>,
    odds: Option<&'a Percents>,
}

/// The marked cells, with those that matter most last.
pub fn marked(state: &State) -> Vec<(Coord, Mark)> {
    if let Some(story) = &state.coach.story {
        return story.page().marks.clone();
    }
    if let Some(Analysis { clash: Some(Clash::Numbers(cells)), .. }) = state.coach.analysis() {
        return cells.iter().map(|&cell| (cell, Mark::Wrong)).collect();
    }
    let next = state.coach.reviewing().and_then(|replay| replay.next_move()?.played.cell);
    let start = state
        .attempt
        .start
        .filter(|_| state.coach.study.is_none() && state.attempt.game.status() == Status::Ready);
    next.map(|cell| (cell, Mark::Ring))
        .or(start.map(|cell| (cell, Mark::Safe)))
        .into_iter()
        .collect()
}

impl<'a> Notes<'a> {
    pub fn of(state: &'a State) -> Self {
        let (coach, size) = (&state.coach, state.shown().size());
        let mut notes = Self { size, marks: Vec::new(), page: None, odds: None };
        if !state.is_covered() {
            (notes.page, notes.odds) =
                (coach.story.as_ref().map(|story| story.page()), coach.odds.as_deref());
            for (cell, mark) in marked(state) {
                let index = notes.index(cell);
                notes.marks.resize(size.area(), None);
                notes.marks[index] = Some(mark);
            }
        }
        notes
    }

    fn index(&self, cell: Coord) -> usize {
        usize::from(cell.y) * usize::from(self.size.width()) + usize::from(cell.x)
    }

    pub fn at(&self, cell: Coord, tile: Tile) -> Note {
        let odds = self.odds.filter(|_| tile.can_mark());
        Note {
            mark: self.marks.get(self.index(cell)).copied().flatten(),
            letter: self
                .page
                .and_then(|page| page.named.iter().position(|&named| named == cell))
                .map(|index| index as u8),
            odds: odds.and_then(|odds| Some((*odds.cells.get(self.index(cell))?, odds.exact))),
        }
    }
}

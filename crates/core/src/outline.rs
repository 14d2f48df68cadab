//! The lines that are drawn round several cells at once.

use minesweeper_engine::{Board, Coord, Page, Place};
use minesweeper_model::PENCIL_GROUPS;

use crate::State;

#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    /// Row by row.
    pub cells: Vec<Coord>,
    pub kind: OutlineKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutlineKind {
    /// A row, a column, a colour or a block that the coach speaks of.
    Clue(Place),
    /// One of those that the pencil's marks contradict.
    Broken(Place),
    /// The `nth` term of the coach's sum.
    Term { nth: u8, count: u8 },
    /// A group that the player has pencilled.
    Pencilled(u8),
}

impl Outline {
    /// Those of the coach's `page`, or else the pencil's.
    pub(crate) fn all(page: Option<&Page>, state: &State) -> Vec<Self> {
        let mut outlines = Vec::new();
        let of_clue = |board: &Board, place, kind| Self { cells: board.cells_of(place), kind };
        if let Some(page) = page {
            outlines.extend(
                page.areas
                    .iter()
                    .map(|&area| of_clue(state.board(), area, OutlineKind::Clue(area))),
            );
            for (group, nth) in page.groups.iter().zip((0..=u8::MAX).cycle()) {
                let kind = OutlineKind::Term { nth, count: group.count };
                outlines.push(Self { cells: group.cells.clone(), kind });
            }
        } else if let Some(solving) =
            state.table.puzzle().filter(|solving| !solving.attempt().is_solved())
        {
            let board = solving.pencilled();
            for area in board.broken_clues().into_iter().filter(|place| place.cell().is_none()) {
                outlines.push(of_clue(board.cells(), area, OutlineKind::Broken(area)));
            }
            for group in 0..PENCIL_GROUPS {
                outlines
                    .push(Self { cells: board.group(group), kind: OutlineKind::Pencilled(group) });
            }
        }
        outlines.retain(|outline| !outline.cells.is_empty());
        outlines
    }
}

//! Shows that a cell of a puzzle is not proved, by the few cells that could lie two ways.

use super::{Coach, Mark, Page, page::mine_or_safe};
use crate::{Board, Coord, Phrase, Proved};

impl Coach {
    /// Refutes the claim that `cells` of a puzzle's `board` are all mines, or that they are all safe.
    /// It is `None` if the claim is proved, or the board is no puzzle's.
    pub fn refute(board: &Board, cells: &[Coord], claims_mine: bool) -> Option<Page> {
        let (puzzle, Proved { safe, mines }) = (board.puzzle()?, Proved::on(board));
        let (proved, disproved) = if claims_mine { (mines, safe) } else { (safe, mines) };
        let cell = *cells.iter().find(|cell| !proved.contains(cell))?;
        if disproved.contains(&cell) {
            return Some(match claims_mine {
                true => {
                    Page::about(Phrase::new("coach-verdict-flagged-safe", []), &[cell], Mark::Safe)
                }
                false => {
                    Page::about(Phrase::new("coach-verdict-opened-mine", []), &[cell], Mark::Mine)
                }
            });
        }
        let line = Phrase::new("coach-could-be", [("cell", mine_or_safe(!claims_mine).into())]);
        let mut page = Page::about(line, &[cell], Mark::supposing(!claims_mine));
        if let Some(cells) = puzzle.interchangeable(board, cell) {
            // Of the two ways, the one that is drawn goes against the claim, whichever is real.
            let is_mine = |other| (puzzle.is_mine(other) == puzzle.is_mine(cell)) != claims_mine;
            page.marks =
                cells.iter().map(|&other| (other, Mark::supposing(is_mine(other)))).collect();
            page.lines.push(Phrase::new("coach-either-way", []));
        }
        Some(page)
    }
}

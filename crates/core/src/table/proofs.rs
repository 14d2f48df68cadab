use minesweeper_engine::{Board, Coord, Position, Proved};

use crate::worker_client::Ticket;

/// What the solver last found to be proved. Opening more cells keeps it true. The player never
/// sees it.
#[derive(Debug, Default)]
pub(crate) struct Proofs {
    pub known: Proved,
    /// How many cells were open when the solver was last asked.
    pub asked_at: Option<u16>,
    pub job: Ticket,
}

impl Proofs {
    /// Whether `cells` are known to be provably safe, without waiting for the solver.
    pub fn are_safe(&self, board: &Board, cells: &[Coord]) -> bool {
        let Proved { safe, mines } = &self.known;
        cells.iter().all(|cell| safe.contains(cell)) || {
            let settled = match board.puzzle() {
                Some(_) => board.settled_by_one_clue(mines),
                None => Position::of(board).settled_by_one_number(mines).unwrap_or_default(),
            };
            cells.iter().all(|&cell| safe.contains(&cell) || settled.contains(&(cell, false)))
        }
    }
}

use std::collections::VecDeque;

use minesweeper_engine::{Click, Coord, Game, Position};

/// What is needed to rule on moves, in fair play and in a puzzle. The player never sees it.
#[derive(Debug, Default)]
pub(crate) struct Referee {
    /// What the solver last found to be proved. Opening more cells keeps it true.
    safe: Vec<Coord>,
    mines: Vec<Coord>,
    /// How many cells were open when the solver was last asked for that.
    asked_at: Option<u16>,
    /// Clicks that came while the solver was ruling on an earlier one.
    pub waiting_clicks: VecDeque<(Click, Option<Coord>)>,
}

impl Referee {
    pub fn proved_mines(&self) -> &[Coord] {
        &self.mines
    }

    /// Whether `cells` are known to be provably safe, without waiting for the solver.
    pub fn knows_to_be_safe(&self, game: &Game, cells: &[Coord]) -> bool {
        cells.iter().all(|cell| self.safe.contains(cell)) || {
            let settled = Position::of(game).settled_by_one_number(&self.mines).unwrap_or_default();
            cells.iter().all(|&cell| self.safe.contains(&cell) || settled.contains(&(cell, false)))
        }
    }

    /// Returns whether the solver has yet to be asked about `game`. It now counts as asked.
    pub fn begin_asking(&mut self, game: &Game) -> bool {
        let now = Some(game.open_count());
        std::mem::replace(&mut self.asked_at, now) != now
    }

    pub fn learn(&mut self, safe: Vec<Coord>, mines: Vec<Coord>) {
        (self.safe, self.mines) = (safe, mines);
    }
}

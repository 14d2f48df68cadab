//! Shows that a cell is not proved, by a layout in which it is the other thing.

use super::{Coach, Mark, Page, page::mine_or_safe};
use crate::{Coord, Phrase, Position, random::Random, solver::Knowledge};

impl Coach {
    /// Refutes the claim that `cell` is a mine, or that it is safe, with a whole layout that fits
    /// `position` and has it the other way. If it can, the layout also agrees with `flags`.
    ///
    /// It is `None` if the claim is proved, or the position is too tangled to count.
    ///
    /// # Panics
    ///
    /// If a cell is off the board.
    pub fn refute(
        &mut self,
        position: &Position,
        flags: &[Coord],
        cell: Coord,
        claims_mine: bool,
    ) -> Option<Page> {
        // The seed is fixed, so that asking again shows nothing new.
        let (otherwise, mut random) = ((cell, !claims_mine), Random::new(0));
        let mut draw = |flags: &[Coord]| {
            let supposed = flags.iter().map(|&flag| (flag, true)).chain([otherwise]);
            self.solver.draw(Knowledge::of(position), supposed, &mut random).ok()
        };
        let layout = draw(flags).or_else(|| draw(&[]))?;

        let line = Phrase::new("coach-could-be", [("cell", mine_or_safe(!claims_mine).into())]);
        let mines = layout.size().cells().filter(|&cell| layout.is_mine(cell));
        let denied = flags.iter().chain([&cell]).copied().filter(|&cell| !layout.is_mine(cell));
        let page = Page { named: vec![cell], ..Page::saying(line) };
        Some(page.mark(mines, Mark::SupposedMine).mark(denied, Mark::SupposedSafe))
    }
}

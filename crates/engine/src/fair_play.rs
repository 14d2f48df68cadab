//! Fair play: a guess is safe when there is no other way on, and a mine when there is.

use crate::{
    Coord, Layout, Position, Solver,
    random::Random,
    solver::{Knowledge, NoLayout},
};

/// Where the whole board cannot be counted, mines move within this many cells of the click.
const REACHES: [u8; 4] = [16, 8, 4, 2];

impl Solver {
    /// Where the mines must be before the covered `cells` are opened together, by the rule of fair
    /// play. It is `None` if they stay as in `layout`, which must fit `position`.
    ///
    /// - If some cell is provably safe and one of `cells` is not, that one is a mine.
    /// - If no cell is provably safe, `cells` are safe, unless no layout allows that.
    /// - If the budget does not cover finding out, `cells` are safe in the same way.
    ///
    /// The new layout is drawn evenly from those that fit, except past the budget.
    ///
    /// # Panics
    ///
    /// If a cell is off the board.
    pub fn fair_layout(
        &mut self,
        position: &Position,
        layout: &Layout,
        cells: &[Coord],
        seed: u64,
    ) -> Option<Layout> {
        let (odds, mut random) = (self.solve(position).ok()?, Random::new(seed));
        let guess =
            *cells.iter().find(|&&cell| odds.chance(cell).is_some_and(|risk| risk > 0.0))?;
        let is_needless = odds.is_exact() && odds.safe().next().is_some();
        if is_needless == cells.iter().any(|&cell| layout.is_mine(cell)) {
            return None;
        }
        if is_needless {
            return self.draw(Knowledge::of(position), [(guess, true)], &mut random).ok();
        }
        let all_safe = || cells.iter().map(|&cell| (cell, false));
        let mut drawn = self.draw(Knowledge::of(position), all_safe(), &mut random);
        for reach in REACHES {
            if drawn == Err(NoLayout::TooTangled) {
                let known = settled_beyond(position, layout, guess, reach);
                drawn = self.draw(known, all_safe(), &mut random);
            }
        }
        drawn.ok()
    }
}

/// Takes each cell that a number touches to be as in `layout`, if it is far from `centre`.
fn settled_beyond(position: &Position, layout: &Layout, centre: Coord, reach: u8) -> Knowledge {
    let mut known = Knowledge::of(position);
    for spot in Vec::from_iter(known.undecided_spots()) {
        let cell = known.coord(spot);
        let is_far = cell.x.abs_diff(centre.x).max(cell.y.abs_diff(centre.y)) > reach;
        if is_far && known.open_around(spot) != 0 {
            known.decide(spot, layout.is_mine(cell));
        }
    }
    known
}

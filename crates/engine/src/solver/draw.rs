//! Draws one of the layouts that fit what is known, each as likely as any other.

use super::{Fact, Knowledge, NoLayout, Solver, total};
use crate::{Coord, Layout, random::Random};

impl Solver {
    /// A layout that fits `known`, and in which each `supposed` cell is a mine or is not.
    pub(crate) fn draw(
        &mut self,
        mut known: Knowledge,
        supposed: impl IntoIterator<Item = (Coord, bool)>,
        random: &mut Random,
    ) -> Result<Layout, NoLayout> {
        for (cell, is_mine) in supposed {
            match known.fact(known.spot(cell)) {
                Fact::Undecided => known.decide(known.spot(cell), is_mine),
                fact if (fact == Fact::Mine) == is_mine => {}
                _ => return Err(NoLayout::NoneFits),
            }
        }
        let mut budget = self.budget;
        let (counted, tangled) =
            self.count_regions(&mut known, &mut budget).map_err(|_| NoLayout::NoneFits)?;
        if !tangled.is_empty() {
            return Err(NoLayout::TooTangled);
        }
        let untouched = known.undecided_spots().filter(|&spot| known.open_around(spot) == 0);
        let mut mines =
            total::draw(&counted, untouched.collect(), known.mines_left, &mut budget, random)?;
        mines.extend((0..known.spots()).filter(|&spot| known.fact(spot) == Fact::Mine));
        let mines = mines.into_iter().map(|spot| known.coord(spot));
        Layout::from_mines(known.size(), mines).map_err(|_| NoLayout::NoneFits)
    }
}

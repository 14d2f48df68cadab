//! A layout's openings and islands, from which its 3BV follows.

use crate::{Coord, Layout, grid::Grid};

/// A cell's part in clearing the board without chords.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    /// A mine, or a number that an opening uncovers.
    None,
    /// A zero of the opening with this number.
    Opening(u16),
    /// A number that touches no zero, and so needs a click of its own.
    Isolated,
}

pub(crate) struct Regions {
    pub parts: Grid<Part>,
    pub openings: u16,
    pub islands: u16,
    pub bbbv: u16,
}

impl Regions {
    pub fn of(layout: &Layout) -> Self {
        let size = layout.size();
        let mut regions =
            Self { parts: Grid::filled(size, Part::None), openings: 0, islands: 0, bbbv: 0 };
        let is_zero = |cell| layout.number(cell) == Some(0);
        let is_isolated =
            |cell| !layout.is_mine(cell) && !is_zero(cell) && !size.neighbours(cell).any(is_zero);
        for cell in size.cells() {
            if regions.parts[cell] != Part::None {
                continue;
            }
            if is_zero(cell) {
                regions.claim(cell, Part::Opening(regions.openings), &is_zero);
                regions.openings += 1;
                regions.bbbv += 1;
            } else if is_isolated(cell) {
                regions.bbbv += regions.claim(cell, Part::Isolated, &is_isolated);
                regions.islands += 1;
            }
        }
        regions
    }

    /// Gives `part` to the connected cells that `belong`, and counts them.
    fn claim(&mut self, start: Coord, part: Part, belongs: &dyn Fn(Coord) -> bool) -> u16 {
        let (mut pending, mut claimed) = (vec![start], 0);
        self.parts[start] = part;
        while let Some(cell) = pending.pop() {
            claimed += 1;
            for next in self.parts.size().neighbours(cell) {
                if self.parts[next] == Part::None && belongs(next) {
                    self.parts[next] = part;
                    pending.push(next);
                }
            }
        }
        claimed
    }

    /// The 3BV that is done, given which cells are open. An opening counts once it is complete.
    pub fn solved(&self, is_open: impl Fn(Coord) -> bool) -> u16 {
        let mut incomplete = vec![false; self.openings.into()];
        let mut unsolved = 0;
        for cell in self.parts.size().cells().filter(|&cell| !is_open(cell)) {
            unsolved += u16::from(match self.parts[cell] {
                Part::None => false,
                Part::Opening(number) => {
                    !std::mem::replace(&mut incomplete[usize::from(number)], true)
                }
                Part::Isolated => true,
            });
        }
        self.bbbv - unsolved
    }
}

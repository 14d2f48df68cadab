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
        let mut seen = Grid::filled(size, false);
        let mut pending = Vec::new();
        // The openings go first and take their rims, so the safe cells that remain are isolated.
        for zeros in [true, false] {
            let spreads = |cell| layout.number(cell).is_some_and(|number| (number == 0) == zeros);
            for start in size.cells().filter(|&cell| spreads(cell)) {
                if std::mem::replace(&mut seen[start], true) {
                    continue;
                }
                pending.push(start);
                while let Some(cell) = pending.pop() {
                    regions.parts[cell] =
                        if zeros { Part::Opening(regions.openings) } else { Part::Isolated };
                    regions.bbbv += u16::from(!zeros || cell == start);
                    let unseen = |&next: &Coord| !std::mem::replace(&mut seen[next], true);
                    pending
                        .extend(size.neighbours(cell).filter(unseen).filter(|&next| spreads(next)));
                }
                *(if zeros { &mut regions.openings } else { &mut regions.islands }) += 1;
            }
        }
        regions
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

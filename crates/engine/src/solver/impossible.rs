//! Why no layout fits a position.

use std::{error::Error, fmt};

use super::{
    Solver,
    budget::Budget,
    knowledge::{Clash, Clue, Knowledge},
    subset::drop_needless,
    sweep::Failure,
};
use crate::{Coord, Position};

/// The contradiction in a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Impossible {
    /// These numbers cannot all be right. Without any one of them the rest could, unless the
    /// contradiction is too widespread to trace: then this is the one number at which it showed.
    Numbers(Vec<Coord>),
    /// The numbers agree with each other, but not with the mine total.
    Total {
        /// The position's mine total.
        mines: u16,
        /// The numbers allow no fewer mines than this.
        fewest: usize,
        /// And no more than this. A total between the two can still be impossible.
        most: usize,
    },
}

impl Solver {
    /// Traces a clash, which may lie at the end of many deductions, back to the numbers behind it.
    pub(super) fn trace(&mut self, position: &Position, Clash(spot): Clash) -> Impossible {
        let (known, mut budget) = (Knowledge::of(position), Budget::default());
        let mut clashes = |clues: &[Clue]| {
            matches!(self.sweeper.sweep(&known, clues, &mut budget), Err(Failure::Clash(_)))
        };
        let mut clues = Vec::new();
        let traced = (0..=9).any(|doublings| {
            self.marks.wipe(known.spots());
            known.gather(spot, 1 << doublings, &mut self.marks, &mut clues);
            clashes(&clues)
        });
        if !traced {
            clues.truncate(1);
        }
        drop_needless(&mut clues, clashes);
        let mut is_named = vec![false; known.spots()];
        clues.iter().for_each(|clue| is_named[clue.spot] = true);
        Impossible::Numbers(
            known.size().cells().filter(|&cell| is_named[known.spot(cell)]).collect(),
        )
    }
}

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Numbers(ref cells) => {
                f.write_str(if cells.len() == 1 { "the number at" } else { "the numbers at" })?;
                cells.iter().try_for_each(|cell| write!(f, " ({cell})"))?;
                f.write_str(if cells.len() == 1 {
                    " cannot be right"
                } else {
                    " cannot all be right"
                })
            }
            Self::Total { mines, fewest, most } => {
                write!(f, "the mine total is {mines}, but ")?;
                if usize::from(mines) < fewest {
                    write!(f, "the numbers need at least {fewest}")
                } else if usize::from(mines) > most {
                    write!(f, "there is room for at most {most}")
                } else {
                    f.write_str("the numbers fit only totals above and below that")
                }
            }
        }
    }
}

impl Error for Impossible {}

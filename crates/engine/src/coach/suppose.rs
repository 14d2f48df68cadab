//! A chain as a story: suppose the opposite, and follow it until a number breaks.

use super::sum::{Overlap, Sum, apart};
use crate::Coord;

/// A story of more beats or more numbers would teach less than a summary does.
const LONGEST: usize = 24;

/// One beat of the story.
#[derive(Clone, Debug)]
pub enum Beat {
    Suppose {
        cell: Coord,
        mine: bool,
    },
    /// One number settles its cells.
    One {
        sum: Sum,
        mine: bool,
    },
    /// Two numbers settle their own cells. The one that needs more is first.
    Two(Sum, Sum),
    /// The innermost supposition fails.
    Break(Break),
}

#[derive(Clone, Debug)]
pub enum Break {
    One(Sum),
    Two(Sum, Sum),
    /// These numbers share no cell, and need more mines than are left.
    TooFewLeft {
        sums: Vec<Sum>,
        left: i32,
    },
    /// These numbers share no cell, and leave room for only `room` mines on the board.
    TooManyLeft {
        sums: Vec<Sum>,
        room: i32,
        left: i32,
    },
}

#[derive(Clone)]
pub struct World {
    pub sums: Vec<Sum>,
    /// The mines left and the undecided cells, if the story may count them.
    pub total: Option<(i32, i32)>,
}

impl World {
    /// Why `cell` cannot be as `mine` says, if that can be told briefly.
    pub fn refute(&self, cell: Coord, mine: bool) -> Option<Vec<Beat>> {
        (self.sums.len() <= LONGEST)
            .then(|| self.refute_within(cell, mine, true))?
            .filter(|beats| beats.len() <= LONGEST)
    }

    fn refute_within(&self, cell: Coord, mine: bool, may_nest: bool) -> Option<Vec<Beat>> {
        let (mut world, mut beats) = (self.clone(), vec![Beat::Suppose { cell, mine }]);
        world.decide(&[cell], mine);
        while beats.len() <= LONGEST {
            if let Some(broken) = world.broken() {
                beats.push(Beat::Break(broken));
                return Some(beats);
            } else if let Some(beat) = world.follow() {
                beats.push(beat);
                continue;
            } else if !may_nest {
                break;
            }
            let cells = world.sums.iter().flat_map(|sum| &sum.cells).take(4 * LONGEST);
            let cases = cells.flat_map(|&cell| [(cell, true), (cell, false)]);
            let told = cases.filter_map(|(cell, mine)| {
                Some((world.refute_within(cell, mine, false)?, cell, mine))
            });
            let (inner, cell, mine) = told.min_by_key(|(inner, ..)| inner.len())?;
            beats.extend(inner);
            world.decide(&[cell], !mine);
        }
        None
    }

    fn decide(&mut self, cells: &[Coord], mine: bool) {
        for &cell in cells {
            self.sums.iter_mut().for_each(|sum| sum.decide(cell, mine));
            self.total =
                self.total.map(|(left, undecided)| (left - i32::from(mine), undecided - 1));
        }
    }

    fn overlaps(&self) -> impl Iterator<Item = (&Sum, &Sum, Overlap)> {
        let pairs =
            self.sums.iter().flat_map(|one| self.sums.iter().map(move |other| (one, other)));
        pairs
            .filter(|(one, other)| one.cells.iter().any(|cell| other.cells.contains(cell)))
            .filter_map(|(one, other)| Some((one, other, Overlap::of(one, other)?)))
    }

    fn settled_by_one(&self) -> Option<&Sum> {
        self.sums.iter().find(|sum| sum.room() > 0 && (sum.need == 0 || sum.need == sum.room()))
    }

    fn broken(&self) -> Option<Break> {
        if let Some(sum) = self.sums.iter().find(|sum| !(0..=sum.room()).contains(&sum.need)) {
            return Some(Break::One(sum.clone()));
        }
        if let Some((left, undecided)) = self.total {
            let needy: Vec<Sum> = apart(&self.sums, |sum| sum.need).into_iter().cloned().collect();
            if needy.iter().map(|sum| sum.need).sum::<i32>() > left {
                return Some(Break::TooFewLeft { sums: needy, left });
            }
            let roomy: Vec<Sum> =
                apart(&self.sums, |sum| sum.room() - sum.need).into_iter().cloned().collect();
            let room = undecided - roomy.iter().map(|sum| sum.room() - sum.need).sum::<i32>();
            if room < left {
                return Some(Break::TooManyLeft { sums: roomy, room, left });
            }
        }
        // One number at a time is easier to follow than two.
        let (greater, lesser, _) = self
            .overlaps()
            .find(|(.., overlap)| overlap.slack < 0)
            .filter(|_| self.settled_by_one().is_none())?;
        Some(Break::Two(greater.clone(), lesser.clone()))
    }

    fn follow(&mut self) -> Option<Beat> {
        if let Some(sum) = self.settled_by_one().cloned() {
            let mine = sum.need > 0;
            self.decide(&sum.cells, mine);
            return Some(Beat::One { sum, mine });
        }
        let (greater, lesser, overlap) =
            self.overlaps().find(|(.., overlap)| overlap.proves_something())?;
        let beat = Beat::Two(greater.clone(), lesser.clone());
        self.decide(&overlap.mines, true);
        self.decide(&overlap.safe, false);
        Some(beat)
    }
}

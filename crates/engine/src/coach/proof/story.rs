//! A chain as a story: suppose the opposite, and follow it until a clue breaks.

use super::inference::{Argument, Inference};
use crate::{Clue, Coord, Place};

/// A story of more beats or more clues would teach less than a summary does.
pub const LONGEST: usize = 24;
/// A supposition inside another is tried at every cell, which takes too long among more than these.
const MOST_CELLS_TO_NEST: usize = 480;

/// One beat of the story.
#[derive(Clone, Debug)]
pub enum Beat {
    Suppose {
        cell: Coord,
        mine: bool,
    },
    /// If it is a break, the innermost supposition fails.
    Infer(Inference),
}

/// How much there is to follow in a story.
pub fn effort(beats: &[Beat]) -> usize {
    let effort = |beat: &Beat| match beat {
        Beat::Suppose { .. } => 3,
        Beat::Infer(inference) => inference.places().len(),
    };
    beats.iter().map(effort).sum()
}

/// The clues that a story may use, under what it has supposed so far.
#[derive(Clone)]
pub struct World(pub Vec<Clue>);

impl World {
    /// Why `cell` cannot be as `mine` says, if that can be told briefly.
    pub fn refute(&self, cell: Coord, mine: bool) -> Option<Vec<Beat>> {
        let may_nest = self.0.iter().all(|clue| clue.cells.len() <= MOST_CELLS_TO_NEST);
        let beats = (self.0.len() <= LONGEST).then(|| self.refute_within(cell, mine, may_nest))?;
        beats.filter(|beats| beats.len() <= LONGEST)
    }

    /// The same among any number of clues, with no second supposition. It may wander.
    pub fn refute_directly(&self, cell: Coord, mine: bool) -> Option<Vec<Beat>> {
        self.refute_within(cell, mine, false)
    }

    fn refute_within(&self, cell: Coord, mine: bool, may_nest: bool) -> Option<Vec<Beat>> {
        let (mut world, mut beats) = (self.clone(), vec![Beat::Suppose { cell, mine }]);
        world.decide(&[cell], mine);
        while beats.len() <= 2 * LONGEST {
            if let Some(inference) = world.easiest() {
                let is_break = inference.is_break();
                world.decide(&inference.mines, true);
                world.decide(&inference.safe, false);
                beats.push(Beat::Infer(inference));
                if is_break {
                    return Some(beats);
                }
            } else if may_nest {
                let (inner, cell, mine) = world.shortest_refutation()?;
                beats.extend(inner);
                world.decide(&[cell], !mine);
            } else {
                break;
            }
        }
        None
    }

    fn shortest_refutation(&self) -> Option<(Vec<Beat>, Coord, bool)> {
        let mut cells = Vec::from_iter(self.local().flat_map(|clue| clue.cells.clone()));
        tiny_sort::stable::sort_by_key(&mut cells, |cell| (cell.y, cell.x));
        cells.dedup();
        let cases = cells.into_iter().flat_map(|cell| [(cell, true), (cell, false)]);
        let told =
            cases.filter_map(|(cell, mine)| Some((self.refute_directly(cell, mine)?, cell, mine)));
        told.min_by_key(|(inner, ..)| effort(inner))
    }

    pub fn decide(&mut self, cells: &[Coord], mine: bool) {
        for clue in &mut self.0 {
            clue.decide(&|cell| cells.contains(&cell).then_some(mine));
        }
    }

    /// Every clue but the mine total.
    fn local(&self) -> impl Iterator<Item = &Clue> {
        self.0.iter().filter(|clue| clue.place != Place::Board)
    }

    pub fn singles(&self) -> Vec<Inference> {
        self.local().filter_map(Inference::of_one).collect()
    }

    pub fn pairs(&self) -> Vec<Inference> {
        let with = |taker| self.local().filter_map(move |giver| Inference::of_two(taker, giver));
        self.local().flat_map(with).collect()
    }

    /// What adding up shows inside the mine total, or else inside any other clue.
    pub fn sums(&self, of_total: bool) -> Vec<Inference> {
        let wholes = self.0.iter().filter(|clue| (clue.place == Place::Board) == of_total);
        let cases = wholes.flat_map(|whole| [(whole, true), (whole, false)]);
        cases
            .filter_map(|(whole, is_at_least)| Inference::of_groups(whole, &self.0, is_at_least))
            .collect()
    }

    /// One clue at a time is easier to follow than two, and a break is best of all.
    fn easiest(&self) -> Option<Inference> {
        let best = |all: Vec<Inference>| {
            all.into_iter().min_by_key(|one| (!one.is_break(), one.places().len()))
        };
        let single = best(self.singles());
        if single.as_ref().is_some_and(Inference::is_break) {
            return single;
        }
        let total = self.0.iter().find(|clue| clue.place == Place::Board);
        if let Some(whole) = total.filter(|total| total.needs().is_none()).cloned() {
            let is_at_least = whole.found > whole.counts.most;
            let argument = Argument::Groups { whole, groups: Vec::new(), is_at_least };
            return Some(Inference { argument, safe: Vec::new(), mines: Vec::new() });
        }
        match best(self.sums(true)) {
            Some(count) if count.is_break() => Some(count),
            count => {
                single.or_else(|| best(self.pairs())).or_else(|| best(self.sums(false))).or(count)
            }
        }
    }
}

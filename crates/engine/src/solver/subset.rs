//! What a chosen set of clues proves on its own.

use super::{
    Solver,
    budget::Budget,
    knowledge::{Clue, Knowledge, Spot},
    sweep::Failure,
    tally::Tally,
    total::join,
};

impl Solver {
    /// Whether `clues`, with the mine total if `total`, settle `cell`. Past the budget they do not.
    pub(crate) fn settles(
        &mut self,
        known: &Knowledge,
        clues: &[Clue],
        total: bool,
        cell: Spot,
        budget: &mut Budget,
    ) -> bool {
        let mut settles = || -> Result<bool, Failure> {
            let graph = self.sweeper.sweep(known, clues, budget)?;
            if !total {
                return Ok(graph.certainties().any(|(spot, _)| spot == cell));
            }
            let untouched = known.undecided - graph.cells();
            let mut chance = None;
            let give = &mut |spot, own| chance = chance.or((spot == cell).then_some(own));
            let region = [Tally::new(graph, budget)?.into()];
            let elsewhere = join(&region, untouched, known.mines_left, budget, give)?.elsewhere;
            Ok(chance.unwrap_or(elsewhere).fract() == 0.0)
        };
        settles() == Ok(true)
    }

    /// Few clues that call for more mines than `supposed` has left, or for more safe cells, if its
    /// clues do. Each region is pared down alone, which stays quick on the largest board.
    pub(crate) fn overspend(
        &mut self,
        supposed: &Knowledge,
        budget: &mut Budget,
    ) -> Option<Vec<Clue>> {
        let regions = supposed.regions(&mut self.marks);
        let mut fewest = |clues: &[Clue], mines| {
            self.sweeper
                .sweep(supposed, clues, budget)
                .ok()
                .map(|graph| graph.fewest(mines) as isize)
        };
        [(true, supposed.mines_left), (false, supposed.undecided as isize - supposed.mines_left)]
            .into_iter()
            .find_map(|(mines, left)| {
                let needs: Vec<isize> =
                    regions.iter().map(|region| fewest(region, mines).unwrap_or(0)).collect();
                let mut spare =
                    usize::try_from(needs.iter().sum::<isize>() - left - 1).ok()? as isize;
                let mut kept = Vec::new();
                for (region, mut need) in regions.iter().zip(needs).filter(|(_, need)| *need > 0) {
                    let mut clues = neediest_first(region);
                    drop_needless(&mut clues, |fewer| {
                        let Some(less) = fewest(fewer, mines).filter(|less| need - less <= spare)
                        else {
                            return false;
                        };
                        (spare, need) = (spare - (need - less), less);
                        true
                    });
                    kept.extend(clues);
                }
                Some(kept)
            })
    }

    /// At most `limit` of the clues that are linked to `cell`, nearest first.
    pub(crate) fn clues_near(&mut self, known: &Knowledge, cell: Spot, limit: usize) -> Vec<Clue> {
        let mut clues = Vec::new();
        self.marks.wipe(known.spots());
        let beside = known.picked(cell, known.open_around(cell));
        for spot in beside.filter(|&spot| self.marks.mark(spot, 0).is_none()) {
            clues.push(known.clue(spot));
        }
        known.spread(limit, &mut self.marks, &mut clues);
        clues
    }

    /// Every layout of the undecided cells, as a bit for each of the cells that are returned too.
    /// The caller knows that they are few.
    pub(crate) fn layouts(
        &mut self,
        known: &Knowledge,
        budget: &mut Budget,
    ) -> Option<(Vec<Spot>, Vec<u128>)> {
        if known.undecided >= 128 {
            return None;
        }
        let graph = self.sweeper.sweep(known, &known.clues().collect::<Vec<_>>(), budget).ok()?;
        let mut cells: Vec<Spot> =
            graph.layers().flat_map(|(cells, _)| cells).map(|&cell| cell as Spot).collect();
        let untouched = known.undecided_spots().filter(|&spot| known.open_around(spot) == 0);
        cells.extend(untouched);
        let rest = cells.len() - graph.cells();

        // For each state, a bit for every number of mines that can still be placed.
        let mut placeable = vec![0u128; graph.states];
        placeable[graph.states - 1] = u128::MAX >> (127 - rest);
        for edge in graph.edges.iter().rev() {
            placeable[edge.from as usize] |= placeable[edge.to as usize] << edge.mines;
        }
        let left = |layout: u128| known.mines_left as u32 - layout.count_ones();
        let (mut partial, mut shift) = (vec![(0, 0u128)], 0);
        for (block, edges) in graph.layers() {
            let mut longer = Vec::new();
            for (state, layout) in partial {
                for edge in edges.iter().filter(|edge| edge.from == state) {
                    let fits = left(layout)
                        .checked_sub(edge.mines.into())
                        .is_some_and(|left| placeable[edge.to as usize] >> left & 1 == 1);
                    if fits {
                        longer.extend(
                            choices(block.len(), edge.mines.into())
                                .map(|mines| (edge.to, layout | mines << shift)),
                        );
                    }
                }
            }
            (partial, shift) = (longer, shift + block.len());
        }
        let finish = |(_, layout): (u32, u128)| {
            choices(rest, left(layout)).map(move |mines| layout | mines << shift)
        };
        Some((cells, partial.into_iter().flat_map(finish).collect()))
    }
}

/// Every way to set `mines` of the lowest `cells` bits, in rising order.
fn choices(cells: usize, mines: u32) -> impl Iterator<Item = u128> {
    let next = |&bits: &u128| {
        let carried = bits.checked_add(bits & bits.wrapping_neg()).filter(|_| bits != 0)?;
        Some(carried | (bits ^ carried) >> 2 >> bits.trailing_zeros())
    };
    std::iter::successors(Some((1 << mines) - 1), next).take_while(move |bits| bits >> cells == 0)
}

/// Those that say least are then dropped first, which tends to leave numbers that can be added up.
pub fn neediest_first(clues: &[Clue]) -> Vec<Clue> {
    (0..=8)
        .rev()
        .flat_map(|need| clues.iter().filter(move |clue| clue.need == need))
        .copied()
        .collect()
}

/// Drops each clue, from the last, without which the rest still `suffice`.
pub fn drop_needless(clues: &mut Vec<Clue>, mut suffice: impl FnMut(&[Clue]) -> bool) {
    for index in (0..clues.len()).rev() {
        let clue = clues.remove(index);
        if !suffice(clues) {
            clues.insert(index, clue);
        }
    }
}

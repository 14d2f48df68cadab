//! Counts the paths of a region's graph by their number of mines, and shares them among the cells.

use std::ops::Range;

use super::{
    budget::{Budget, TooHard},
    knowledge::Spot,
    sweep::{Edge, Graph},
    wide::{Wide, dot, pick},
};
use crate::random::Random;

/// `CHOOSE[n][k]` ways put `k` mines in `n` cells.
const CHOOSE: [[f64; 9]; 9] = {
    let mut rows = [[0.0; 9]; 9];
    let mut index = 0;
    while index < 81 {
        let (n, k) = (index / 9, index % 9);
        if k == 0 {
            rows[n][k] = 1.0;
        } else if n > 0 {
            rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
        }
        index += 1;
    }
    rows
};

/// The mine totals with which a state is reached, and where their counts are kept.
#[derive(Clone, Copy)]
struct Span {
    fewest: u16,
    most: u16,
    start: u32,
}

impl Span {
    fn counts(self) -> Range<usize> {
        self.start as usize..self.start as usize + usize::from(self.most - self.fewest) + 1
    }
}

pub struct Tally {
    pub graph: Graph,
    spans: Vec<Span>,
    /// The ways to reach each state with each total.
    ways: Vec<Wide>,
}

impl Tally {
    /// The budget pays for this pass and for one call of [`Tally::share`].
    pub fn new(graph: &Graph, budget: &mut Budget) -> Result<Self, TooHard> {
        let mut spans = vec![Span { fewest: u16::MAX, most: 0, start: 0 }; graph.states];
        spans[0].fewest = 0;
        let mut steps = 0u64;
        for &Edge { from, to, mines } in &graph.edges {
            let (from, to) = (spans[from as usize], &mut spans[to as usize]);
            to.fewest = to.fewest.min(from.fewest + u16::from(mines));
            to.most = to.most.max(from.most + u16::from(mines));
            steps += 2 * from.counts().len() as u64;
        }
        let mut length = 0u64;
        for span in &mut spans {
            span.start = length as u32;
            length += u64::from(span.most - span.fewest) + 1;
        }
        budget.fits(16 * length + 32 * graph.edges.len() as u64)?;
        budget.spend(steps.try_into().map_err(|_| TooHard)?)?;

        let mut tally =
            Self { graph: graph.clone(), spans, ways: vec![Wide::ZERO; length as usize] };
        tally.ways[0] = Wide::ONE;
        for (cells, edges) in graph.layers() {
            for edge in edges {
                let (from, to) = tally.ends(edge);
                let (earlier, later) = tally.ways.split_at_mut(to);
                let choices = CHOOSE[cells.len()][usize::from(edge.mines)];
                for (sum, &ways) in later.iter_mut().zip(&earlier[from]) {
                    *sum += ways * choices;
                }
            }
        }
        Ok(tally)
    }

    pub fn bytes(&self) -> u64 {
        (size_of_val(&*self.ways) + size_of_val(&*self.spans) + size_of_val(&*self.graph.edges))
            as u64
    }

    /// The counts that an edge reads, and the start of those that it adds to.
    #[inline]
    fn ends(&self, edge: &Edge) -> (Range<usize>, usize) {
        let (from, to) = (self.spans[edge.from as usize], self.spans[edge.to as usize]);
        (
            from.counts(),
            to.start as usize + usize::from(from.fewest + u16::from(edge.mines) - to.fewest),
        )
    }

    /// The fewest mines that the region can hold.
    pub fn fewest(&self) -> usize {
        self.spans[self.spans.len() - 1].fewest.into()
    }

    /// The region's layouts by their number of mines, from the fewest.
    pub fn layouts(&self) -> &[Wide] {
        &self.ways[self.spans[self.spans.len() - 1].counts()]
    }

    /// Adds to `mines` one of the layouts that `layouts()[index]` counts. It walks the graph
    /// backward, and takes each edge as often as there are ways to reach it.
    pub fn draw(&self, index: usize, random: &mut Random, mines: &mut Vec<Spot>) {
        let (mut state, mut total) = (self.spans.len() - 1, self.fewest() + index);
        for (cells, edges) in self.graph.layers().rev() {
            let ways_by = |&edge: &Edge| {
                let (from, own) = (self.spans[edge.from as usize], usize::from(edge.mines));
                let before = total.checked_sub(own + usize::from(from.fewest))?;
                Some((edge, *self.ways[from.counts()].get(before)? * CHOOSE[cells.len()][own]))
            };
            let inward = edges.iter().filter(|edge| edge.to as usize == state);
            let edge =
                pick(inward.filter_map(ways_by), random).expect("a counted layout has a path");
            mines.extend(random.take(cells.to_vec(), edge.mines.into()).map(|cell| cell as Spot));
            (state, total) = (edge.from as usize, total - usize::from(edge.mines));
        }
    }

    /// Gives each cell's chance of a mine, when each of [`Tally::layouts`] has that weight.
    pub fn share(&self, weights: &[Wide], mut give: impl FnMut(Spot, f64)) {
        // The weight of all the ways on from each state, for one layer and for the one before it.
        let (mut onward, mut earlier) = (weights.to_vec(), Vec::new());
        let mut onward_start = self.ways.len() - weights.len();
        for (cells, edges) in self.graph.layers().rev() {
            let start = self.spans[edges[0].from as usize].start as usize;
            earlier.clear();
            earlier.resize(onward_start - start, Wide::ZERO);
            let (mut mine, mut safe) = (Wide::ZERO, Wide::ZERO);
            for edge in edges {
                let (from, to) = self.ends(edge);
                let (mines, onward) = (usize::from(edge.mines), &onward[to - onward_start..]);
                let choices = CHOOSE[cells.len()][mines];
                for (sum, &ways) in
                    earlier[from.start - start..from.end - start].iter_mut().zip(onward)
                {
                    *sum += ways * choices;
                }
                let paths = dot(&self.ways[from], onward);
                mine += paths * (choices * mines as f64);
                safe += paths * (choices * (cells.len() - mines) as f64);
            }
            let chance = mine.chance_against(safe);
            cells.iter().for_each(|&cell| give(cell as Spot, chance));
            std::mem::swap(&mut onward, &mut earlier);
            onward_start = start;
        }
    }
}

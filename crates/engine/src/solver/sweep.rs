//! Every way to satisfy some clues, as the paths through a layered graph.
//!
//! The blocks are taken one at a time. A state is what each half-assigned number still needs, and
//! equal states merge, so the graph stays small while the count of its paths grows exponentially.

use super::{
    budget::{Budget, TooHard},
    knowledge::{Clash, Clue, Knowledge, Spot},
    order::Order,
    patterns::count,
    region::{Block, Blocks, Few},
};

/// Three bits for each half-assigned number: after its first block, none needs more than seven.
type State = u128;
const SLOTS: u32 = State::BITS / 3;
const STEPS_PER_EDGE: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Clash(Clash),
    TooHard,
}

impl From<TooHard> for Failure {
    fn from(_: TooHard) -> Self {
        Self::TooHard
    }
}

/// Putting `mines` mines in a block leads from one state to another.
#[derive(Clone, Copy, Debug, Default)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    pub mines: u8,
}

#[derive(Clone, Copy, Debug)]
pub struct Layer {
    pub cells: Few<u32>,
    /// Where its edges end in [`Graph::edges`].
    edges_end: usize,
}

/// Paths run from state 0 to the last state, and every edge is on one.
#[derive(Clone, Debug, Default)]
pub struct Graph {
    layers: Vec<Layer>,
    pub edges: Vec<Edge>,
    pub states: usize,
}

impl Graph {
    /// Each block's cells and edges.
    pub fn layers(&self) -> impl DoubleEndedIterator<Item = (&[u32], &[Edge])> {
        self.layers.iter().enumerate().map(|(index, layer)| {
            let start = index.checked_sub(1).map_or(0, |before| self.layers[before].edges_end);
            (&*layer.cells, &self.edges[start..layer.edges_end])
        })
    }

    pub fn cells(&self) -> usize {
        self.layers.iter().map(|layer| layer.cells.len()).sum()
    }

    /// The cells that are the same on every path, and whether each is a mine.
    pub fn certainties(&self) -> impl Iterator<Item = (Spot, bool)> {
        self.layers().flat_map(|(cells, edges)| {
            let always = |mines| edges.iter().all(|edge| usize::from(edge.mines) == mines);
            let (safe, mines) = (always(0), always(cells.len()));
            cells[..if safe || mines { cells.len() } else { 0 }]
                .iter()
                .map(move |&cell| (cell as Spot, mines))
        })
    }

    /// The fewest mines on any path, or the fewest safe cells.
    pub fn fewest(&self, mines: bool) -> usize {
        let mut fewest = vec![usize::MAX; self.states];
        fewest[0] = 0;
        for (cells, edges) in self.layers() {
            for edge in edges {
                let own =
                    if mines { edge.mines.into() } else { cells.len() - usize::from(edge.mines) };
                fewest[edge.to as usize] =
                    fewest[edge.to as usize].min(fewest[edge.from as usize] + own);
            }
        }
        fewest[self.states - 1]
    }

    /// Drops the edges that lead to a dead end, and the states that are left with none.
    fn prune(&mut self, numbers: &mut Vec<u32>) {
        const DEAD: u32 = u32::MAX;
        numbers.clear();
        numbers.resize(self.states, DEAD);
        numbers[self.states - 1] = 0;
        for edge in self.edges.iter().rev() {
            numbers[edge.from as usize] &= numbers[edge.to as usize];
        }
        self.states = 0;
        for number in numbers.iter_mut().filter(|number| **number != DEAD) {
            *number = self.states as u32;
            self.states += 1;
        }
        let (mut read, mut kept) = (0, 0);
        for layer in &mut self.layers {
            for index in read..layer.edges_end {
                let Edge { from, to, mines } = self.edges[index];
                let (from, to) = (numbers[from as usize], numbers[to as usize]);
                self.edges[kept] = Edge { from, to, mines };
                kept += usize::from(to != DEAD);
            }
            read = std::mem::replace(&mut layer.edges_end, kept);
        }
        self.edges.truncate(kept);
    }
}

/// What one block does to a state.
#[derive(Default)]
struct Transition {
    /// For each of its numbers that is half-assigned: the slot's shift, and its cells to come.
    limits: Few<(u8, i8)>,
    /// The bounds that the block's size and its other numbers put on its mines.
    fewest: i8,
    most: i8,
    /// The needs of those other numbers, each in its new slot.
    begun: State,
    /// A one in the slot of each number.
    per_mine: State,
}

/// Builds graphs. It is kept between uses, to spare the allocations.
#[derive(Default)]
pub struct Sweeper {
    pub graph: Graph,
    blocks: Blocks,
    order: Order,
    /// For each clue: its slot's shift once it is begun, and its cells to come.
    progress: Vec<(Option<u8>, i8)>,
    slots_in_use: u64,
    states: Vec<State>,
    next: Vec<State>,
    /// A hash table of the states in `next`, by number. Numbers from earlier layers are vacancies.
    table: Vec<u32>,
}

impl Sweeper {
    pub fn sweep(
        &mut self,
        known: &Knowledge,
        clues: &[Clue],
        budget: &mut Budget,
    ) -> Result<&Graph, Failure> {
        if let Some(clue) = clues.iter().find(|clue| !(0..=count(clue.around)).contains(&clue.need))
        {
            return Err(Failure::Clash(Clash(clue.spot)));
        }
        self.blocks.merge(known, clues);
        self.order.choose(&self.blocks, budget)?;
        self.progress.clear();
        self.progress.extend(clues.iter().map(|clue| (None, count(clue.around))));
        self.slots_in_use = 0;
        self.graph.layers.clear();
        self.graph.edges.clear();
        self.graph.states = 1;
        self.table.clear();
        self.states.clear();
        self.states.push(0);

        for index in 0..self.order.best.len() {
            let block = self.blocks.all[usize::from(self.order.best[index])];
            let transition = self.transition(&block, clues)?;
            let most_edges =
                self.states.len() * (transition.most + 1 - transition.fewest).max(0) as usize;
            budget.fits((self.graph.edges.len() as u64 + 4 * most_edges as u64) * 16)?;
            let before = self.graph.edges.len();
            self.advance(&transition, most_edges);
            budget.spend((self.graph.edges.len() - before) * STEPS_PER_EDGE)?;
            if self.states.is_empty() {
                return Err(Failure::Clash(Clash(clues[usize::from(block.clues[0])].spot)));
            }
            self.graph.layers.push(Layer { cells: block.cells, edges_end: self.graph.edges.len() });
        }
        self.graph.prune(&mut self.table);
        Ok(&self.graph)
    }

    /// Gives back the memory of a large sweep.
    pub fn shrink(&mut self) {
        if self.graph.edges.capacity() > 1 << 16 {
            *self = Self::default();
        }
    }

    fn transition(&mut self, block: &Block, clues: &[Clue]) -> Result<Transition, TooHard> {
        let size = block.cells.len() as i8;
        let mut transition = Transition { most: size, ..Default::default() };
        let mut freed = 0;
        for &clue in block.clues.iter() {
            let (slot, to_come) = &mut self.progress[usize::from(clue)];
            *to_come -= size;
            let shift = if let Some(shift) = *slot {
                transition.limits.push((shift, *to_come));
                shift
            } else {
                let (need, free) =
                    (clues[usize::from(clue)].need, self.slots_in_use.trailing_ones());
                if free >= SLOTS {
                    return Err(TooHard);
                }
                self.slots_in_use |= 1 << free;
                transition.fewest = transition.fewest.max(need - *to_come);
                transition.most = transition.most.min(need);
                transition.begun += (need as State) << (3 * free);
                *slot.insert(3 * free as u8)
            };
            transition.per_mine += 1 << shift;
            // A finished number needs nothing, which leaves its slot clear for another.
            freed |= u64::from(*to_come == 0) << (shift / 3);
        }
        self.slots_in_use &= !freed;
        Ok(transition)
    }

    /// Replaces the states with those that they lead to.
    fn advance(&mut self, transition: &Transition, most_edges: usize) {
        let bits = (2 * most_edges).max(8).next_power_of_two().trailing_zeros();
        if self.table.len() < 1 << bits {
            self.table.resize(1 << bits, 0);
        }
        let first = self.graph.states as u32;
        self.next.clear();
        for (from, &state) in (first - self.states.len() as u32..).zip(&self.states) {
            let (mut fewest, mut most) = (transition.fewest, transition.most);
            for &(shift, to_come) in transition.limits.iter() {
                let need = (state >> shift) as i8 & 7;
                (fewest, most) = (fewest.max(need - to_come), most.min(need));
            }
            for mines in fewest as u8..(most + 1) as u8 {
                let next = state + transition.begun - transition.per_mine * State::from(mines);
                let folded =
                    next as u64 ^ ((next >> 64) as u64).wrapping_mul(0xd6e8_feb8_6659_fd93);
                let mut place =
                    (folded.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - bits)) as usize;
                let to = loop {
                    let entry = &mut self.table[place];
                    if *entry < first {
                        *entry = first + self.next.len() as u32;
                        self.next.push(next);
                    }
                    if self.next[(*entry - first) as usize] == next {
                        break *entry;
                    }
                    place = (place + 1) & ((1 << bits) - 1);
                };
                self.graph.edges.push(Edge { from, to, mines });
            }
        }
        self.graph.states += self.next.len();
        std::mem::swap(&mut self.states, &mut self.next);
    }
}

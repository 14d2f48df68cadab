//! Par: as few clicks as a search can find to clear a board whose mines are known.
//!
//! A way to clear a board is settled by the numbers that it chords. `plan` prices such a set, and
//! this file anneals it. `docs/solver.md` has the method.

mod graph;
mod groups;
mod plan;

use graph::Graph;
use plan::Plan;

use crate::{Layout, Move, random::Random};

/// Each round heats the best plan so far, and cools it again.
const ROUNDS: usize = 12;
/// A round tries each number this often, unless the board is too large for that.
const SWEEPS: usize = 500;
const MOST_TRIALS_A_ROUND: usize = 400_000;
/// The chance of taking a change that costs one click, as a round begins. It falls to 0.
const HOTTEST: f64 = 0.03;

impl Layout {
    /// The moves of a short way to clear the board, with reveals, flags and chords. They are never
    /// more than [`zini`](Self::zini), and the same layout always gets the same ones. They are not
    /// proved to be the fewest, and a later release may find fewer.
    pub fn par(&self) -> Vec<Move> {
        let graph = Graph::of(self);
        let mut best = Plan::new(&graph, self.greedy_clicks().chords);
        let (mut moves, mut random) = (best.moves(self), Random::new(0));
        for _ in 0..ROUNDS {
            let mut plan = best.clone();
            anneal(&mut plan, &graph, &mut random);
            let found = plan.moves(self);
            if found.len() <= moves.len() {
                (best, moves) = (plan, found);
            }
        }
        moves
    }
}

fn anneal(plan: &mut Plan, graph: &Graph, random: &mut Random) {
    let numbers = graph.numbers();
    let sweeps = SWEEPS.min(MOST_TRIALS_A_ROUND / numbers.len().max(1));
    for left in (0..sweeps).rev() {
        let heat = HOTTEST * (left * left) as f64 / (sweeps * sweeps) as f64;
        for number in numbers.clone() {
            let mut allowance = 0;
            while random.fraction() < heat {
                allowance += 1;
            }
            plan.toggle_within(number, allowance);
        }
    }
}

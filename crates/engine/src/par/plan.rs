//! A set of numbers to chord. It costs those chords, a flag on each mine beside one, a reveal for
//! each group of chords and openings that open one another, and one for each number that is left.

use super::{Graph, groups::Groups};
use crate::{Coord, Game, Layout, Move, MoveKind, Status};

#[derive(Clone)]
pub struct Plan<'a> {
    graph: &'a Graph,
    /// By node. Every opening is in.
    is_in: Vec<bool>,
    /// By place on the board, how many of the chords need its flag, or open its isolated number.
    uses: Vec<u8>,
    groups: Groups,
}

impl<'a> Plan<'a> {
    pub fn new(graph: &'a Graph, chords: Vec<Coord>) -> Self {
        let is_in = (0..graph.nodes.len()).map(|node| !graph.numbers().contains(&node)).collect();
        let mut plan = Self { graph, is_in, uses: vec![0; graph.area], groups: Groups::new(graph) };
        for number in chords.into_iter().filter_map(|cell| graph.node_at(cell)) {
            plan.toggle(number);
        }
        plan
    }

    /// Adds or drops the chord on `number`, if that costs no more than `allowance` clicks.
    pub fn toggle_within(&mut self, number: usize, allowance: i32) {
        let (node, is_in) = (&self.graph.nodes[number], self.is_in[number]);
        let its_own = |places: &[usize]| {
            places.iter().filter(|&&place| self.uses[place] == u8::from(is_in)).count() as i32
        };
        // The chord costs itself, its flags and its reveal, and saves a reveal for each group.
        let alone = 2 + its_own(&node.mines) - its_own(&node.isolated);
        let fits = |groups: i32| if is_in { groups - alone } else { alone - groups } <= allowance;
        let links = node.links.iter().filter(|&&other| self.is_in[other]).count() as i32;
        // Counting the groups is the slow part, and is mostly not needed.
        let is_taken = match (fits(links.min(1)), fits(links)) {
            (with_fewest, with_most) if with_fewest == with_most => with_most,
            _ => fits(self.groups.beside(self.graph, &self.is_in, number)),
        };
        if is_taken {
            self.toggle(number);
        }
    }

    fn toggle(&mut self, number: usize) {
        self.is_in[number] ^= true;
        let (node, by) = (&self.graph.nodes[number], if self.is_in[number] { 1 } else { -1 });
        for &place in node.mines.iter().chain(&node.isolated) {
            self.uses[place] = self.uses[place].wrapping_add_signed(by);
        }
    }

    /// Plays the plan by the real rules: each group from its first cell, and then what is left.
    pub fn moves(&self, layout: &Layout) -> Vec<Move> {
        let (size, mut game) = (layout.size(), Game::with_layout(layout.clone()));
        let play_if_covered = |game: &mut Game, kind, cell| {
            if game.status() != Status::Won && game.tile(cell).can_open() {
                game.play(Move::new(kind, cell), 0);
            }
        };
        let mut waits = self.is_in.clone();
        for first in size.cells().filter_map(|cell| self.graph.node_at(cell)) {
            let mut open = Vec::from_iter(std::mem::take(&mut waits[first]).then_some(first));
            while let Some(node) = open.pop().map(|node| &self.graph.nodes[node]) {
                play_if_covered(&mut game, MoveKind::Reveal, node.cell);
                let is_to_open = |next| !layout.is_mine(next) && game.tile(next).can_open();
                if size.neighbours(node.cell).any(is_to_open) {
                    for mine in size.neighbours(node.cell).filter(|&next| layout.is_mine(next)) {
                        play_if_covered(&mut game, MoveKind::Flag, mine);
                    }
                    game.play(Move::new(MoveKind::Chord, node.cell), 0);
                }
                open.extend(node.links.iter().filter(|&&next| std::mem::take(&mut waits[next])));
            }
        }
        for cell in size.cells().filter(|&cell| !layout.is_mine(cell)) {
            play_if_covered(&mut game, MoveKind::Reveal, cell);
        }
        game.moves().iter().map(|timed| timed.played).collect()
    }
}

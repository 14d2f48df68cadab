//! A layout as the things that can open one another: numbers that are chorded, and openings.

use std::ops::Range;

use crate::{
    Coord, Layout,
    grid::Grid,
    regions::{Part, Regions},
};

pub struct Node {
    /// For an opening, it is one of its zeros.
    pub cell: Coord,
    /// The nodes that it opens, and that open it.
    pub links: Vec<usize>,
    /// The mines that its chord needs flagged, by their places on the board.
    pub mines: Vec<usize>,
    /// The numbers that would each need a click of their own, and that it stands for or opens.
    pub isolated: Vec<usize>,
}

/// The openings come first, and then the numbers.
pub struct Graph {
    pub nodes: Vec<Node>,
    pub area: usize,
    openings: usize,
    node_at: Grid<Option<usize>>,
}

impl Graph {
    pub fn of(layout: &Layout) -> Self {
        let (size, Regions { parts, openings, .. }) = (layout.size(), Regions::of(layout));
        let node = |cell| Node { cell, links: Vec::new(), mines: Vec::new(), isolated: Vec::new() };
        let mut nodes = Vec::from_iter((0..openings).map(|_| node(Coord::default())));
        let node_at = Grid::from_fn(size, |cell| {
            layout.number(cell)?;
            let Part::Opening(opening) = parts[cell] else {
                nodes.push(node(cell));
                return Some(nodes.len() - 1);
            };
            nodes[usize::from(opening)].cell = cell;
            Some(opening.into())
        });

        let openings = usize::from(openings);
        for number in openings..nodes.len() {
            let cell = nodes[number].cell;
            for next in size.neighbours(cell).chain([cell]) {
                if parts[next] == Part::Isolated {
                    nodes[number].isolated.push(size.index(next));
                }
                match node_at[next] {
                    None => nodes[number].mines.push(size.index(next)),
                    Some(other) if other == number || nodes[number].links.contains(&other) => {}
                    Some(other) => {
                        nodes[number].links.push(other);
                        if other < openings {
                            nodes[other].links.push(number);
                        }
                    }
                }
            }
        }
        Self { nodes, area: size.area(), openings, node_at }
    }

    pub fn numbers(&self) -> Range<usize> {
        self.openings..self.nodes.len()
    }

    /// It is `None` for a mine.
    pub fn node_at(&self, cell: Coord) -> Option<usize> {
        self.node_at[cell]
    }
}

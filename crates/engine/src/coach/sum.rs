//! Numbers as plain lists of cells, which is how a person reasons about a few of them.

use crate::{
    Coord,
    solver::{Knowledge, Spot},
};

/// The number at `at` needs `need` more mines, among `cells`.
#[derive(Clone, Debug)]
pub struct Sum {
    pub at: Coord,
    pub cells: Vec<Coord>,
    pub need: i32,
}

impl Sum {
    pub fn of(known: &Knowledge, spot: Spot) -> Self {
        let clue = known.clue(spot);
        let cells = known.picked(spot, clue.around).map(|cell| known.coord(cell)).collect();
        Self { at: known.coord(spot), cells, need: clue.need.into() }
    }

    pub fn room(&self) -> i32 {
        self.cells.len() as i32
    }

    pub fn decide(&mut self, cell: Coord, mine: bool) {
        if let Some(index) = self.cells.iter().position(|&own| own == cell) {
            self.cells.remove(index);
            self.need -= i32::from(mine);
        }
    }
}

/// How `greater` stands against `lesser`, with which it shares cells.
pub struct Overlap {
    pub shared: Vec<Coord>,
    /// The cells of `greater`'s own, which are mines if there is no slack.
    pub mines: Vec<Coord>,
    /// The cells of `lesser`'s own, which are then safe.
    pub safe: Vec<Coord>,
    /// `greater`'s own cells, less the mines that it must find there. Below 0, both cannot be right.
    pub slack: i32,
}

impl Overlap {
    pub fn of(greater: &Sum, lesser: &Sum) -> Option<Self> {
        let (shared, mines): (Vec<_>, Vec<_>) =
            greater.cells.iter().partition(|cell| lesser.cells.contains(cell));
        let safe = lesser.cells.iter().copied().filter(|cell| !shared.contains(cell)).collect();
        let slack = mines.len() as i32 - (greater.need - lesser.need);
        (!shared.is_empty()).then_some(Self { shared, mines, safe, slack })
    }

    pub fn proves_something(&self) -> bool {
        self.slack == 0 && self.mines.len() + self.safe.len() > 0
    }
}

/// Sums that share no cell, picked greedily for the most `worth`. Their needs can be added up.
pub fn apart(sums: &[Sum], worth: fn(&Sum) -> i32) -> Vec<&Sum> {
    let mut picked: Vec<&Sum> = Vec::new();
    loop {
        let is_apart = |sum: &&Sum| {
            !picked.iter().any(|other| other.cells.iter().any(|cell| sum.cells.contains(cell)))
        };
        let free = sums.iter().filter(|sum| sum.room() > 0 && worth(sum) > 0).filter(is_apart);
        match free.max_by_key(|sum| (worth(sum), -sum.room())) {
            Some(sum) => picked.push(sum),
            None => return picked,
        }
    }
}

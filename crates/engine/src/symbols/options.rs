//! The meanings that are still open to each symbol, narrowed by what single numbers say.

use super::{Cost, Meaning, meaning::Meanings, rules::Rules};
use crate::{Coord, grid::Grid};

/// Looking at a cell and its neighbours costs about as much as this many of the solver's steps.
pub const STEPS_PER_CELL: u64 = 10;

#[derive(Clone)]
pub struct Options<'a> {
    rules: &'a Rules,
    meanings: Vec<Meanings>,
    /// Whether each cell holds a mine, where that follows from the meanings.
    mines: Grid<Option<bool>>,
    /// The cells to look at again, each listed once.
    changed: Vec<Coord>,
    is_listed: Grid<bool>,
}

impl<'a> Options<'a> {
    /// Every candidate of every symbol.
    pub fn all(rules: &'a Rules) -> Self {
        let set = |list: &Vec<(Meaning, Cost)>| {
            list.iter().fold(Meanings::NONE, |set, &(meaning, _)| set | Meanings::only(meaning))
        };
        Self {
            rules,
            meanings: rules.candidates.iter().map(set).collect(),
            mines: Grid::filled(rules.size(), None),
            changed: rules.size().cells().collect(),
            is_listed: Grid::filled(rules.size(), true),
        }
    }

    pub fn of(&self, symbol: usize) -> Meanings {
        self.meanings[symbol]
    }

    pub fn is_mine(&self, cell: Coord) -> Option<bool> {
        self.mines[cell]
    }

    /// The candidates that are left to `symbol`, cheapest first.
    pub fn candidates(&self, symbol: usize) -> impl Iterator<Item = (Meaning, Cost)> + use<'a> {
        let left = self.meanings[symbol];
        self.rules.candidates[symbol].iter().copied().filter(move |&(it, _)| left.has(it))
    }

    pub fn cheapest(&self, symbol: usize) -> (Meaning, Cost) {
        self.candidates(symbol).next().expect("a symbol's last meaning is never taken away")
    }

    /// No reading that is left costs less.
    pub fn cost(&self) -> u64 {
        (0..self.meanings.len()).map(|symbol| u64::from(self.cheapest(symbol).1)).sum()
    }

    /// A copy in which `symbol` has only meanings that are `kept`, unless it has none of them.
    pub fn with(&self, symbol: usize, kept: Meanings) -> Option<Self> {
        let mut options = self.clone();
        options.keep(symbol, kept).then_some(options)
    }

    /// A copy in which each symbol has only its cheapest meaning.
    pub fn likeliest(&self) -> Self {
        let mut options = self.clone();
        for symbol in 0..self.meanings.len() {
            options.keep(symbol, Meanings::only(self.cheapest(symbol).0));
        }
        options
    }

    /// Drops the meanings that clash with a number, or would bring the cost above `limit`.
    /// Returns whether any reading is left.
    pub fn narrow(&mut self, limit: u64, spent: &mut u64) -> bool {
        loop {
            let Some(slack) = limit.checked_sub(self.cost()) else { return false };
            for symbol in 0..self.meanings.len() {
                let most = u64::from(self.cheapest(symbol).1).saturating_add(slack);
                let affordable = self.candidates(symbol).filter(|it| u64::from(it.1) <= most);
                let kept = affordable.fold(Meanings::NONE, |set, it| set | Meanings::only(it.0));
                self.keep(symbol, kept);
            }
            *spent += self.meanings.len() as u64 * STEPS_PER_CELL;
            if self.changed.is_empty() {
                return true;
            } else if self.next_clash(spent).is_some() {
                return false;
            }
        }
    }

    /// Draws the consequences of every change, and stops at a cell that cannot be satisfied.
    pub fn next_clash(&mut self, spent: &mut u64) -> Option<Coord> {
        while let Some(cell) = self.changed.pop() {
            self.is_listed[cell] = false;
            *spent += STEPS_PER_CELL;
            if !self.look_at(cell) {
                return Some(cell);
            }
        }
        None
    }

    /// Returns whether the cell can be satisfied.
    fn look_at(&mut self, cell: Coord) -> bool {
        let (size, symbol) = (self.rules.size(), self.rules.cells[cell]);
        let possible = match self.mines[cell] {
            Some(true) => !Meanings::SAFE,
            Some(false) => !Meanings::MINE,
            None => !Meanings::NONE,
        };
        if !self.keep(symbol, possible) {
            return false;
        }
        if self.of(symbol).is_within(Meanings::SAFE) || self.of(symbol) == Meanings::MINE {
            self.decide(cell, self.of(symbol) == Meanings::MINE);
        }
        if self.of(symbol).is_within(!Meanings::NUMBERS) {
            return true;
        }

        let (mut fewest, mut most) = (0, 0);
        for next in size.neighbours(cell) {
            fewest += u8::from(self.mines[next] == Some(true));
            most += u8::from(self.mines[next] != Some(false));
        }
        if !self.keep(symbol, Meanings::between(fewest, most) | !Meanings::NUMBERS) {
            return false;
        }
        if let Some((low, high)) = self.of(symbol).number_range()
            && fewest < most
            && (high == fewest || low == most)
        {
            size.neighbours(cell).for_each(|next| self.decide(next, low == most));
        }
        true
    }

    /// Returns false, and changes nothing, if that would leave the symbol no meaning.
    fn keep(&mut self, symbol: usize, kept: Meanings) -> bool {
        let left = self.meanings[symbol] & kept;
        if left != Meanings::NONE && left != self.meanings[symbol] {
            self.meanings[symbol] = left;
            self.rules.places[symbol].iter().for_each(|&cell| self.list(cell));
        }
        left != Meanings::NONE
    }

    fn decide(&mut self, cell: Coord, is_mine: bool) {
        if self.mines[cell].is_none() {
            self.mines[cell] = Some(is_mine);
            self.list(cell);
            self.rules.size().neighbours(cell).for_each(|next| self.list(next));
        }
    }

    fn list(&mut self, cell: Coord) {
        if !std::mem::replace(&mut self.is_listed[cell], true) {
            self.changed.push(cell);
        }
    }
}

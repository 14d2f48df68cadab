//! A layout being tried out. The table holds the mines, and shows the solver only the numbers of
//! the cells that it proves safe.

use super::coin_flips::{WIDEST, has_coin_flip};
use crate::{
    Budget, Coord, Grade, Layout, Shape, Size, Solver,
    random::Random,
    solver::{Fact, Knowledge, Spot},
};

const STEPS_PER_CELL: usize = 10;

pub struct Table {
    pub known: Knowledge,
    /// By spot.
    pub mines: Vec<bool>,
    /// The cells opened so far, in order.
    pub opened: Vec<Spot>,
    /// The hardest reasoning so far.
    pub grade: Grade,
    pub budget: Budget,
    pub first: Coord,
    covered: Knowledge,
    solver: Solver,
    /// The cells that may hold a mine. A shuffle puts the mines first.
    free: Vec<Coord>,
    walls: Vec<u64>,
}

impl Table {
    pub fn new(size: Size, mines: u16, first: Coord, budget: Budget) -> Self {
        assert!(size.contains(first), "the first cell is off the board");
        let covered = Knowledge::covered(size, mines);
        Self {
            known: covered.clone(),
            mines: vec![false; covered.spots()],
            opened: Vec::with_capacity(size.area()),
            grade: Grade::OneNumber,
            budget,
            first,
            covered,
            solver: Solver::new(),
            free: size.cells().filter(|&cell| !size.touches(first, cell)).collect(),
            walls: vec![u64::MAX; usize::from(size.height()) + 2],
        }
    }

    pub fn of(layout: &Layout, first: Coord) -> Self {
        let mut table = Self::new(layout.size(), layout.mines(), first, Budget::default());
        for cell in layout.size().cells() {
            table.mines[table.known.spot(cell)] = layout.is_mine(cell);
        }
        table
    }

    pub fn layout(&self) -> Layout {
        let size = self.known.size();
        Layout::from_mines(size, size.cells().filter(|&cell| self.mines[self.known.spot(cell)]))
            .expect("the first cell is safe")
    }

    /// Lays the mines afresh. Returns false if they plainly force a guess.
    pub fn shuffle(&mut self, random: &mut Random) -> bool {
        let (mines, size) = (self.covered.mines_left as usize, self.known.size());
        self.budget.charge(mines + size.area() / 32);
        self.mines.fill(false);
        for drawn in 0..mines {
            let other = drawn + random.below(self.free.len() - drawn);
            self.free.swap(drawn, other);
            self.mines[self.known.spot(self.free[drawn])] = true;
        }
        if size.shape() != Shape::Square || size.width() > WIDEST {
            return true;
        }
        self.walls[1..=usize::from(size.height())].fill(1 | u64::MAX << (size.width() + 1));
        for mine in &self.free[..mines] {
            self.walls[usize::from(mine.y) + 1] |= 2 << mine.x;
        }
        !has_coin_flip(&self.walls, size.width())
    }

    /// Covers the board, and lets the solver have the first cell.
    pub fn begin(&mut self) {
        self.budget.charge(self.known.spots() / 16);
        self.known.restore(&self.covered);
        self.opened.clear();
        self.grade = Grade::OneNumber;
        self.known.decide(self.known.spot(self.first), false);
    }

    /// Plays on until the board is cleared, or until no reasoning up to `hardest` proves more.
    /// That may depend on how many cells are undecided.
    pub fn play(&mut self, hardest: impl Fn(usize) -> Grade) -> bool {
        let before = self.known.undecided;
        let cleared = loop {
            while let Some(spot) = self.known.found.pop() {
                debug_assert!(!self.mines[spot], "the solver opened a mine");
                self.known.open(spot, self.number(spot));
                self.opened.push(spot);
            }
            self.known.apply_one_number().expect("the numbers are those of a real board");
            if !self.known.found.is_empty() {
                continue;
            }
            if self.known.undecided as isize == self.known.mines_left {
                break true;
            }
            let hardest = hardest(self.known.undecided);
            match self.solver.deduce(&mut self.known, hardest, &mut self.budget) {
                Some(grade) => self.grade = self.grade.max(grade),
                None => break false,
            }
        };
        self.budget.charge((before - self.known.undecided) * STEPS_PER_CELL);
        cleared
    }

    pub fn number(&self, spot: Spot) -> u8 {
        self.known.neighbours(spot).into_iter().map(|next| u8::from(self.mines[next])).sum()
    }

    /// Adds or takes away the mine of an undecided cell, in the middle of play.
    pub fn flip(&mut self, spot: Spot) {
        self.mines[spot] ^= true;
        for next in self.known.neighbours(spot) {
            if self.known.fact(next) == Fact::Open {
                self.known.renumber(next, if self.mines[spot] { 1 } else { -1 });
            }
        }
    }
}

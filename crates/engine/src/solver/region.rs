//! Regions: numbers that are linked by the undecided cells that they share.

use super::knowledge::{Clue, Fact, Knowledge, Spot};

/// A list of at most eight, which is all that a cell or a number can touch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Few<T> {
    items: [T; 8],
    len: u8,
}

impl<T> Few<T> {
    #[inline]
    pub fn push(&mut self, item: T) {
        self.items[usize::from(self.len)] = item;
        self.len += 1;
    }
}

impl<T> std::ops::Deref for Few<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.items[..usize::from(self.len)]
    }
}

/// Cells that touch the same numbers, so that only how many of them are mines matters.
#[derive(Clone, Copy, Debug)]
pub struct Block {
    /// Places in the region's list of clues.
    pub clues: Few<u16>,
    pub cells: Few<u32>,
}

/// Marks on the board's spots that are all wiped in one step.
#[derive(Default)]
pub struct Marks {
    marks: Vec<(u32, u32)>,
    round: u32,
}

impl Marks {
    pub fn wipe(&mut self, spots: usize) {
        if self.marks.len() < spots || self.round == u32::MAX {
            *self = Self { marks: vec![(0, 0); spots], round: 0 };
        }
        self.round += 1;
    }

    /// Marks `spot` with `value`, unless it has a mark, which is then returned.
    #[inline]
    pub fn mark(&mut self, spot: Spot, value: usize) -> Option<usize> {
        let (round, mark) = self.marks[spot];
        if round == self.round {
            return Some(mark as usize);
        }
        self.marks[spot] = (self.round, value as u32);
        None
    }
}

impl Knowledge {
    /// Puts the unmarked numbers linked to `start` in `clues`, nearest first and at most `limit`.
    pub fn gather(&self, start: Spot, limit: usize, marks: &mut Marks, clues: &mut Vec<Clue>) {
        clues.clear();
        if marks.mark(start, 0).is_none() {
            clues.push(self.clue(start));
        }
        self.spread(limit, marks, clues);
    }

    /// The same, from some marked `clues`.
    pub fn spread(&self, limit: usize, marks: &mut Marks, clues: &mut Vec<Clue>) {
        let mut done = 0;
        while let Some(&Clue { spot, around, .. }) = clues.get(done).filter(|_| clues.len() < limit)
        {
            done += 1;
            for cell in self.picked(spot, around) {
                if marks.mark(cell, 0).is_some() {
                    continue;
                }
                for next in self.picked(cell, self.open_around(cell)) {
                    if marks.mark(next, 0).is_none() {
                        clues.push(self.clue(next));
                    }
                }
            }
        }
        clues.truncate(limit);
    }

    /// The mines that `clues` need at least, and the safe cells, by those that share no cell.
    pub fn least_needs(&self, clues: &[Clue]) -> [usize; 2] {
        [true, false].map(|mines| {
            let mut taken = vec![false; self.spots()];
            let mut need = 0;
            for clue in clues {
                if self.picked(clue.spot, clue.around).all(|cell| !taken[cell]) {
                    self.picked(clue.spot, clue.around).for_each(|cell| taken[cell] = true);
                    need += if mines {
                        clue.need as usize
                    } else {
                        clue.around.count_ones() as usize - clue.need as usize
                    };
                }
            }
            need
        })
    }

    /// The open neighbours of `spot`, as a mask.
    #[inline]
    pub fn open_around(&self, spot: Spot) -> u8 {
        let open = self.neighbours(spot).map(|next| u8::from(self.fact(next) == Fact::Open));
        (0..8).fold(0, |mask, bit| mask | open[bit] << bit)
    }

    /// Every region. One that has not changed comes out the same, clue for clue.
    pub fn regions(&self, marks: &mut Marks) -> Vec<Vec<Clue>> {
        marks.wipe(self.spots());
        let (mut regions, mut clues) = (Vec::new(), Vec::new());
        for spot in (0..self.spots()).filter(|&spot| self.is_clue(spot)) {
            self.gather(spot, usize::MAX, marks, &mut clues);
            if !clues.is_empty() {
                regions.push(clues.clone());
            }
        }
        regions
    }
}

/// Some clues' cells, merged into blocks. It is kept between uses, to spare the allocations.
#[derive(Default)]
pub struct Blocks {
    pub all: Vec<Block>,
    /// For each clue, the places of its blocks in `all`.
    pub of_clue: Vec<Few<u16>>,
    cells: Vec<(Spot, Few<u16>)>,
    marks: Marks,
}

impl Blocks {
    pub fn merge(&mut self, known: &Knowledge, clues: &[Clue]) {
        self.marks.wipe(known.spots());
        self.cells.clear();
        for (place, clue) in clues.iter().enumerate() {
            for spot in known.picked(clue.spot, clue.around) {
                let index = self.marks.mark(spot, self.cells.len()).unwrap_or_else(|| {
                    self.cells.push((spot, Few::default()));
                    self.cells.len() - 1
                });
                self.cells[index].1.push(place as u16);
            }
        }

        self.all.clear();
        self.of_clue.clear();
        self.of_clue.resize(clues.len(), Few::default());
        for &(spot, clues) in &self.cells {
            let mut others = self.of_clue[usize::from(clues[0])].iter().map(|&b| usize::from(b));
            let index = others.find(|&other| self.all[other].clues == clues).unwrap_or_else(|| {
                for &clue in clues.iter() {
                    self.of_clue[usize::from(clue)].push(self.all.len() as u16);
                }
                self.all.push(Block { clues, cells: Few::default() });
                self.all.len() - 1
            });
            self.all[index].cells.push(spot as u32);
        }
    }
}

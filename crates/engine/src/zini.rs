//! Greedy ZiNi: an estimate of the clicks that a board needs with flags and chords.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::{
    Coord, Layout,
    grid::Grid,
    regions::{Part, Regions},
};

/// The greedy method's click count, and the cells that it chords.
pub(crate) struct GreedyClicks {
    pub count: u32,
    pub chords: Vec<Coord>,
}

impl Layout {
    /// Chords wherever that saves the most clicks, knowing the mines. Ties go to the first cell
    /// by columns, as in Metasweeper. It is an estimate, not the true minimum.
    pub fn zini(&self) -> u32 {
        self.greedy_clicks().count
    }

    pub(crate) fn greedy_clicks(&self) -> GreedyClicks {
        let size = self.size();
        let mut greedy = Greedy {
            layout: self,
            parts: Regions::of(self).parts,
            done: Grid::filled(size, false),
            queued: Grid::filled(size, -1),
            queue: BinaryHeap::new(),
            changed: Vec::new(),
        };
        size.cells().for_each(|cell| greedy.requeue(cell));

        let mut by_columns =
            (0..size.width()).flat_map(|x| (0..size.height()).map(move |y| Coord::new(x, y)));
        let mut clicks = GreedyClicks { count: 0, chords: Vec::new() };
        loop {
            if let Some(cell) = greedy.best() {
                clicks.count += greedy.chord(cell);
                clicks.chords.push(cell);
            } else if let Some(cell) = by_columns.find(|&cell| greedy.is_unsolved(cell)) {
                greedy.open(cell);
                clicks.count += 1;
            } else {
                return clicks;
            }
            while let Some(cell) = greedy.changed.pop() {
                size.neighbours(cell).chain([cell]).for_each(|near| greedy.requeue(near));
            }
        }
    }
}

struct Greedy<'a> {
    layout: &'a Layout,
    parts: Grid<Part>,
    /// Open if safe, flagged if a mine.
    done: Grid<bool>,
    /// Each cell's premium. An entry of `queue` that disagrees with it is out of date.
    queued: Grid<i8>,
    queue: BinaryHeap<(i8, Reverse<(u8, u8)>)>,
    changed: Vec<Coord>,
}

impl Greedy<'_> {
    fn is_unsolved(&self, cell: Coord) -> bool {
        !self.done[cell] && self.parts[cell] != Part::None
    }

    /// The 3BV that chording `cell` would solve, less the clicks that it would take.
    fn premium(&self, cell: Coord) -> i8 {
        if !matches!(self.layout.number(cell), Some(1..)) {
            return -1;
        }
        let mut premium = i8::from(self.is_unsolved(cell)) - i8::from(!self.done[cell]) - 1;
        let (mut openings, mut count) = ([0; 8], 0);
        for next in self.layout.size().neighbours(cell).filter(|&next| !self.done[next]) {
            match self.parts[next] {
                Part::None => premium -= i8::from(self.layout.is_mine(next)),
                Part::Isolated => premium += 1,
                Part::Opening(number) if !openings[..count].contains(&number) => {
                    openings[count] = number;
                    count += 1;
                }
                Part::Opening(_) => {}
            }
        }
        premium + count as i8
    }

    fn requeue(&mut self, cell: Coord) {
        let premium = self.premium(cell);
        if std::mem::replace(&mut self.queued[cell], premium) != premium && premium >= 0 {
            self.queue.push((premium, Reverse((cell.x, cell.y))));
        }
    }

    fn best(&mut self) -> Option<Coord> {
        loop {
            let (premium, Reverse((x, y))) = self.queue.pop()?;
            if self.queued[Coord::new(x, y)] == premium {
                return Some(Coord::new(x, y));
            }
        }
    }

    /// Opens `cell`, flags round it and chords. Returns the clicks.
    fn chord(&mut self, cell: Coord) -> u32 {
        let mut clicks = 1 + u32::from(!self.done[cell]);
        self.open(cell);
        for next in self.layout.size().neighbours(cell) {
            clicks += u32::from(self.layout.is_mine(next) && !self.done[next]);
            self.open(next);
        }
        clicks
    }

    fn open(&mut self, cell: Coord) {
        let mut pending = vec![cell];
        while let Some(cell) = pending.pop() {
            if !std::mem::replace(&mut self.done[cell], true) {
                self.changed.push(cell);
                if self.layout.number(cell) == Some(0) {
                    pending.extend(self.layout.size().neighbours(cell));
                }
            }
        }
    }
}

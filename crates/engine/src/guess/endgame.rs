//! With few layouts left, the whole game tree is searched for the cell that wins most of them.

use std::collections::BTreeMap;

use crate::{
    Budget, Solver,
    solver::{Knowledge, Spot},
};

const MINE: u8 = 9;

struct Search {
    /// For each cell, what it shows in each layout.
    shows: Vec<Vec<u8>>,
    /// A random word for each layout, whose sum names a set of them.
    keys: Vec<u64>,
    wins: BTreeMap<u64, u32>,
    steps: usize,
}

/// The best cell, unless the search takes more than `steps`.
pub fn search(solver: &mut Solver, known: &Knowledge, steps: usize) -> Option<Spot> {
    let (cells, layouts) = solver.layouts(known, &mut Budget::default())?;
    let shows = |(bit, &cell): (usize, &Spot)| {
        let around = known.neighbours(cell);
        let beside: u128 = (0..cells.len())
            .filter(|&other| around.contains(&cells[other]))
            .map(|other| 1 << other)
            .sum();
        layouts
            .iter()
            .map(
                |mines| {
                    if mines >> bit & 1 == 1 { MINE } else { (mines & beside).count_ones() as u8 }
                },
            )
            .collect()
    };
    let mut random = crate::random::Random::new(0);
    let mut search = Search {
        shows: cells.iter().enumerate().map(shows).collect(),
        keys: layouts.iter().map(|_| random.word()).collect(),
        wins: BTreeMap::new(),
        steps,
    };
    let (all, every_cell): (Vec<u16>, Vec<u8>) =
        ((0..layouts.len() as u16).collect(), (0..cells.len() as u8).collect());
    let (_, best) = search.best(&all, &every_cell)?;
    Some(cells[usize::from(best)])
}

impl Search {
    /// How many of `layouts` the best play wins, and its first cell.
    fn best(&mut self, layouts: &[u16], cells: &[u8]) -> Option<(u32, u8)> {
        self.steps = self.steps.checked_sub(layouts.len() * cells.len() + 50)?;
        // Only a cell that can show two numbers teaches anything. Here they are, safest first.
        let mut telling: Vec<(u32, u8)> = Vec::with_capacity(cells.len());
        let mut safest_dead = (0, cells[0]);
        for &cell in cells {
            let shows = &self.shows[usize::from(cell)];
            let (mut seen, mut safe) = (0u16, 0);
            for number in layouts.iter().map(|&layout| shows[usize::from(layout)]) {
                seen |= 1 << number;
                safe += u32::from(number != MINE);
            }
            seen &= !(1 << MINE);
            if seen & seen.wrapping_sub(1) != 0 {
                telling.insert(telling.partition_point(|other| other.0 >= safe), (safe, cell));
            } else {
                safest_dead = safest_dead.max((safe, cell));
            }
        }
        let cells: Vec<u8> = telling.iter().map(|&(_, cell)| cell).collect();
        // With nothing to learn, one layout is picked and played.
        let mut best = (u32::from(telling.is_empty()), safest_dead.1);
        for (safe, cell) in telling {
            if safe <= best.0 {
                break;
            }
            let wins = self.open(cell, layouts, &cells, safe - best.0)?;
            best = if wins > best.0 { (wins, cell) } else { best };
            // A safe cell costs nothing, so no other move can be better.
            if safe as usize == layouts.len() {
                break;
            }
        }
        Some(best)
    }

    /// The layouts won by opening `cell`, or 0 once `slack` of those that it survives are lost.
    fn open(&mut self, cell: u8, layouts: &[u16], cells: &[u8], slack: u32) -> Option<u32> {
        let shows = &self.shows[usize::from(cell)];
        let mut ends = [0; MINE as usize + 2];
        layouts.iter().for_each(|&layout| ends[usize::from(shows[usize::from(layout)]) + 1] += 1);
        (1..ends.len()).for_each(|number| ends[number] += ends[number - 1]);
        let mut sorted = vec![0; layouts.len()];
        for &layout in layouts {
            let end = &mut ends[usize::from(shows[usize::from(layout)])];
            sorted[*end] = layout;
            *end += 1;
        }
        let (mut start, mut won) = (0, 0);
        for &end in &ends[..usize::from(MINE)] {
            won += self.wins(&sorted[start..end], cells)?;
            if end as u32 - won >= slack {
                return Some(0);
            }
            start = end;
        }
        Some(won)
    }

    fn wins(&mut self, layouts: &[u16], cells: &[u8]) -> Option<u32> {
        if layouts.len() <= 1 {
            return Some(layouts.len() as u32);
        }
        let key = layouts
            .iter()
            .fold(0u64, |key, &layout| key.wrapping_add(self.keys[usize::from(layout)]));
        if let Some(&wins) = self.wins.get(&key) {
            return Some(wins);
        }
        let (wins, _) = self.best(layouts, cells)?;
        self.wins.insert(key, wins);
        Some(wins)
    }
}

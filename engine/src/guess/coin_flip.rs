//! A 50/50 that nothing can ever settle. It is best taken at once: the risk comes anyway, and the
//! number may spare another guess.

use crate::solver::{Fact, Knowledge, Spot};

pub fn find(known: &Knowledge) -> Option<Spot> {
    let pairs: Vec<Vec<Spot>> = known
        .clues()
        .filter(|clue| clue.need == 1 && clue.around.count_ones() == 2)
        .map(|clue| known.picked(clue.spot, clue.around).collect())
        .collect();
    pairs.iter().map(|pair| pair[0]).find(|&start| is_closed(known, &see_saw(&pairs, start)))
}

/// The cells that `pairs` tie to `start`: with 1 if they equal it, and −1 if they are its opposite.
fn see_saw(pairs: &[Vec<Spot>], start: Spot) -> Vec<(Spot, i8)> {
    let (mut cells, mut done) = (vec![(start, 1)], 0);
    while let Some(&(cell, side)) = cells.get(done) {
        done += 1;
        for other in
            pairs.iter().filter(|pair| pair.contains(&cell)).map(|pair| pair[0] + pair[1] - cell)
        {
            if cells.iter().all(|&(known, _)| known != other) {
                cells.push((other, -side));
            }
        }
    }
    cells
}

/// Whether both ways look the same to the mine total, and to every cell that could show a number.
fn is_closed(known: &Knowledge, cells: &[(Spot, i8)]) -> bool {
    let is_balanced = |onlooker: Spot| {
        let seen = cells.iter().filter(|(cell, _)| known.neighbours(onlooker).contains(cell));
        matches!(known.fact(onlooker), Fact::Mine | Fact::OffBoard)
            || cells.iter().any(|&(cell, _)| cell == onlooker)
            || seen.map(|(_, side)| side).sum::<i8>() == 0
    };
    cells.iter().map(|&(_, side)| i32::from(side)).sum::<i32>() == 0
        && cells.iter().flat_map(|&(cell, _)| known.neighbours(cell)).all(is_balanced)
}

//! A 50/50 that nothing can ever settle. It is best taken at once: the risk comes anyway, and the
//! number may spare another guess.

use crate::solver::{Fact, Knowledge, Spot};

pub fn find(known: &Knowledge) -> Option<Spot> {
    // For the cells of the see-saw in hand: 1 if it equals the first, and −1 if it is its opposite.
    let (mut sides, mut seen) = (vec![0i8; known.spots()], vec![false; known.spots()]);
    known.undecided_spots().find(|&start| {
        if seen[start] {
            return false;
        }
        let cells = see_saw(known, start, &mut sides);
        let is_closed = is_closed(known, &cells, &sides);
        cells.into_iter().for_each(|cell| (sides[cell], seen[cell]) = (0, true));
        is_closed
    })
}

/// The cells that are tied to `start` by numbers with one mine in two cells.
fn see_saw(known: &Knowledge, start: Spot, sides: &mut [i8]) -> Vec<Spot> {
    let (mut cells, mut done) = (vec![start], 0);
    sides[start] = 1;
    while let Some(&cell) = cells.get(done) {
        done += 1;
        let clues = known.picked(cell, known.open_around(cell)).map(|spot| known.clue(spot));
        let pairs = clues.filter(|clue| clue.need == 1 && clue.around.count_ones() == 2);
        for other in pairs.flat_map(|clue| known.picked(clue.spot, clue.around)) {
            if sides[other] == 0 {
                sides[other] = -sides[cell];
                cells.push(other);
            }
        }
    }
    cells
}

/// Whether both ways look the same to the mine total, and to every cell that could show a number.
fn is_closed(known: &Knowledge, cells: &[Spot], sides: &[i8]) -> bool {
    let tilt = |cells: &[Spot]| cells.iter().map(|&cell| i32::from(sides[cell])).sum::<i32>();
    let is_blind = |onlooker: Spot| {
        matches!(known.fact(onlooker), Fact::Mine | Fact::OffBoard)
            || sides[onlooker] != 0
            || tilt(&known.neighbours(onlooker)) == 0
    };
    tilt(cells) == 0 && cells.iter().flat_map(|&cell| known.neighbours(cell)).all(is_blind)
}

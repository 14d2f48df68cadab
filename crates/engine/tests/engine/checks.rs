//! Assertions about the solver's and the coach's answers.

use std::collections::BTreeMap;

use minesweeper_engine::{Coord, Hint, Odds, Position, Step};

use crate::{
    plain::{self, Cell, Sum},
    words::{assert_letters_are_steady, assert_names_its_cells},
};

fn key(cell: &Coord) -> Cell {
    (cell.y, cell.x)
}

/// Checks each step by brute force from just its clues and the earlier steps.
#[track_caller]
pub fn assert_proves(position: &Position, steps: &[Step]) {
    let size = position.size();
    let mut known: BTreeMap<Cell, bool> = BTreeMap::new();
    for step in steps {
        let is_undecided =
            |cell: &Coord| position.number(*cell).is_none() && !known.contains_key(&key(cell));
        let is_mine = |cell: &Coord| known.get(&key(cell)) == Some(&true);
        let sum = |&clue: &Coord| Sum {
            cells: size.neighbours(clue).filter(is_undecided).map(|cell| key(&cell)).collect(),
            mines: usize::from(position.number(clue).unwrap())
                - size.neighbours(clue).filter(is_mine).count(),
        };
        let claims: Vec<_> = step
            .safe
            .iter()
            .map(|cell| (key(cell), false))
            .chain(step.mines.iter().map(|cell| (key(cell), true)))
            .collect();
        let follows = |clues: &[Coord], total: bool| {
            let sums: Vec<Sum> = clues.iter().map(sum).collect();
            let proved = if total {
                let undecided: Vec<_> =
                    size.cells().filter(is_undecided).map(|cell| key(&cell)).collect();
                plain::proved_with_total(
                    &sums,
                    &undecided,
                    usize::from(position.mines().unwrap()) - size.cells().filter(is_mine).count(),
                )
            } else {
                plain::proved_by(&sums)
            };
            claims.iter().all(|&(cell, mine)| {
                proved.contains(&(cell, mine)) || known.get(&cell) == Some(&mine)
            })
        };
        assert!(follows(&step.clues, step.uses_mine_total), "{position} {step:?}");
        assert!(
            !step.uses_mine_total || !follows(&step.clues, false),
            "the total is needless: {position} {step:?}"
        );
        for spared in 0..step.clues.len() {
            let fewer = [&step.clues[..spared], &step.clues[spared + 1..]].concat();
            assert!(
                !follows(&fewer, step.uses_mine_total),
                "clue {spared} is needless: {position} {step:?}"
            );
        }
        step.pages.iter().for_each(assert_names_its_cells);
        known.extend(claims);
    }
    assert!(!steps.last().unwrap().safe.is_empty());
}

#[track_caller]
pub fn steps(hint: Option<Hint>) -> Vec<Step> {
    match hint {
        Some(Hint { steps, pages, guess: None, .. }) => {
            assert_letters_are_steady(&pages);
            steps
        }
        _ => panic!("{hint:?} has no proof"),
    }
}

/// Within 1e-9, and certain in just the same cells.
#[track_caller]
pub fn assert_chances(position: &Position, odds: &Odds, expected: &[Option<f64>]) {
    assert!(odds.is_exact());
    assert_eq!(expected.len(), position.size().area());
    for (cell, &expected) in position.size().cells().zip(expected) {
        let agrees = match (odds.chance(cell), expected) {
            (Some(found), Some(expected)) => {
                (found - expected).abs() < 1e-9
                    && (found == 0.0, found == 1.0) == (expected == 0.0, expected == 1.0)
            }
            (found, expected) => found == expected,
        };
        assert!(agrees, "{cell} of {position}: {:?} for {expected:?}", odds.chance(cell));
    }
}

pub fn chances(position: &Position, odds: &Odds) -> Vec<Option<f64>> {
    position.size().cells().map(|cell| odds.chance(cell)).collect()
}

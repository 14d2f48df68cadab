use minesweeper_engine::{Budget, Coord, Impossible, Odds, Position, Size, Solver};
use proptest::prelude::*;

use crate::{
    boards::{scattered, seeded},
    checks::{assert_chances, chances},
    plain::{self, Sum},
};

fn solve(text: &str, mines: u16) -> Result<Odds, Impossible> {
    Solver::new().solve(&Position::read(text, Some(mines), None).unwrap())
}

/// Real positions with at most 16 covered cells, some with a number or the total made wrong.
fn small_positions() -> impl Strategy<Value = Position> {
    let cells = prop::collection::vec((prop::bool::weighted(0.4), prop::bool::weighted(0.55)), 36);
    (1..=6u8, 1..=6u8, cells, 0..12u8, any::<(u8, u8)>()).prop_map(
        |(width, height, cells, fault, (at, wrong))| {
            let size = Size::new(width, height).unwrap();
            let covered: Vec<_> =
                size.cells().zip(cells).filter(|(_, (_, covered))| *covered).take(16).collect();
            let mines: Vec<_> =
                covered.iter().filter(|(_, (mine, _))| *mine).map(|(cell, _)| *cell).collect();
            let mut position = Position::covered(
                size,
                if fault == 0 { u16::from(wrong % 12) } else { mines.len() as u16 },
            );
            for cell in size.cells().filter(|cell| covered.iter().all(|(other, _)| other != cell)) {
                position.open(cell, mines.iter().filter(|mine| mine.touches(cell)).count() as u8);
            }
            if fault <= 2 {
                position.open(size.cells().nth(usize::from(at) % size.area()).unwrap(), wrong % 5);
            }
            position
        },
    )
}

fn can_all_be_right(position: &Position, numbers: &[Coord]) -> bool {
    let sum = |&cell: &Coord| Sum {
        cells: position
            .size()
            .neighbours(cell)
            .filter(|&next| position.number(next).is_none())
            .map(|next| (next.y, next.x))
            .collect(),
        mines: position.number(cell).unwrap().into(),
    };
    let mut can = false;
    plain::solutions(
        &numbers.iter().map(sum).collect::<Vec<_>>(),
        &mut Default::default(),
        &mut |_| can = true,
    );
    can
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..seeded() })]

    #[test]
    fn chances_and_contradictions_are_those_of_brute_force(position in small_positions()) {
        match (Solver::new().solve(&position), plain::brute_force(&position)) {
            (Ok(odds), Some(expected)) => assert_chances(&position, &odds, &expected),
            (Err(Impossible::Numbers(numbers)), None) => {
                prop_assert!(!can_all_be_right(&position, &numbers));
                for spared in 0..numbers.len() {
                    prop_assert!(can_all_be_right(&position, &[&numbers[..spared], &numbers[spared + 1..]].concat()));
                }
            }
            (Err(_), None) => {
                let numbers: Vec<_> = position.size().cells().filter(|&cell| position.number(cell).is_some()).collect();
                prop_assert!(can_all_be_right(&position, &numbers), "the total is blamed for the numbers");
            }
            (found, expected) => panic!("{position}: {found:?} for {expected:?}"),
        }
    }
}

#[test]
fn a_contradiction_says_where_it_is() {
    let said = |text, mines| solve(text, mines).unwrap_err().to_string();
    assert_eq!(said("4./..", 3), "the number at (0,0) cannot be right");
    assert_eq!(said("1.0...", 1), "the numbers at (0,0) (2,0) cannot all be right");
    assert_eq!(said("2./..", 1), "the mine total is 1, but the numbers need at least 2");
    assert_eq!(said("1../...", 4), "the mine total is 4, but there is room for at most 3");
}

/// Around each number the chances add up to it, and over the board to the total.
#[test]
fn chances_add_up_on_the_largest_board() {
    for (level, percent) in [("255x255x13000", 8), ("255x255x13000", 40), ("255x255x45000", 30)] {
        let (position, _) = scattered(level, percent, 1);
        let odds = Solver::new().solve(&position).unwrap();
        assert!(odds.is_exact(), "{level}");
        let size = position.size();
        for cell in size.cells() {
            let around: f64 = size.neighbours(cell).filter_map(|next| odds.chance(next)).sum();
            assert!(
                position
                    .number(cell)
                    .is_none_or(|number| (around - f64::from(number)).abs() < 1e-9)
            );
        }
        let total: f64 = size.cells().filter_map(|cell| odds.chance(cell)).sum();
        assert!((total - f64::from(position.mines().unwrap())).abs() < 1e-6, "{total}");
    }
}

/// Each of 1,600 pairs of 1s holds one mine in 3 ways or two in 25, so the layouts with the fewest
/// mines are under one in 10^1500 of all.
#[test]
fn the_rarest_layouts_do_not_underflow() {
    let with = |mines| {
        let mut position = Position::covered(Size::new(200, 120).unwrap(), mines);
        for cell in position.size().cells().filter(|cell| cell.y % 3 == 1 && cell.x % 5 % 2 == 1) {
            position.open(cell, 1);
        }
        let odds = Solver::new().solve(&position).unwrap();
        [0, 2].map(|x| odds.chance(Coord::new(x, 0)).unwrap())
    };
    for (mines, pairs_with_two) in [(1600, 0.0), (1601, 1.0), (3199, 1599.0), (3200, 1600.0)] {
        let ([own, shared], share) = (with(mines), pairs_with_two / 1600.0);
        assert!((own - share / 5.0).abs() < 1e-12 && (shared - (1.0 - share) / 3.0).abs() < 1e-12);
        assert_eq!((own == 0.0, shared == 0.0), (mines == 1600, mines == 3200));
    }
}

#[test]
fn past_its_budget_it_estimates_and_claims_only_what_is_proved() {
    let (position, _) = scattered("40x40x480", 35, 3);
    let exact = Solver::new().solve(&position).unwrap();
    assert!(exact.is_exact());
    for budget in [
        Budget::new(0, 256),
        Budget::new(30_000, 256),
        Budget::new(200_000, 256),
        Budget::new(u64::MAX, 0),
    ] {
        let estimate = Solver::with_budget(budget).solve(&position).unwrap();
        assert!(!estimate.is_exact());
        assert!(
            estimate.safe().count() > 0
                && estimate.safe().all(|cell| exact.chance(cell) == Some(0.0))
        );
        assert!(estimate.mines().all(|cell| exact.chance(cell) == Some(1.0)));
        let error = |guess: &dyn Fn(Coord) -> f64| -> f64 {
            let unproved = position
                .size()
                .cells()
                .filter(|&cell| estimate.chance(cell).is_some_and(|chance| chance.fract() > 0.0));
            unproved.map(|cell| (guess(cell) - exact.chance(cell).unwrap()).abs()).sum()
        };
        let (own, flat) = (error(&|cell| estimate.chance(cell).unwrap()), error(&|_| 0.3));
        assert!(own < flat / 3.0, "it is off by {own}, and the density alone by {flat}");
    }
}

/// A lattice of numbers makes one region as wide as the board.
#[test]
fn a_hopeless_position_gets_an_estimate() {
    let mut position = Position::covered(Size::new(61, 61).unwrap(), 1410);
    for cell in position.size().cells().filter(|cell| cell.x % 2 == 1 && cell.y % 2 == 1) {
        position.open(cell, 4);
    }
    let odds = Solver::new().solve(&position).unwrap();
    assert!(!odds.is_exact());
    assert!(
        chances(&position, &odds).into_iter().flatten().all(|chance| (chance - 0.5).abs() < 0.01)
    );

    let too_few = Position::read(&position.to_string(), Some(10), None).unwrap();
    let refusal = Solver::with_budget(Budget::new(0, 256)).solve(&too_few);
    assert!(matches!(refusal, Err(Impossible::Total { fewest: 900, .. })), "{refusal:?}");
}

#[test]
fn a_solver_that_remembers_answers_as_a_new_one_does() {
    let mut kept = Solver::new();
    for level in ["30x16x99", "16x30x99"] {
        for percent in 10..40 {
            let (position, _) = scattered(level, percent, 7);
            assert_eq!(kept.solve(&position), Solver::new().solve(&position));
        }
    }
}

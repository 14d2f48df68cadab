//! The step that finds what the symbols of a grid mean.

use minesweeper_engine::{
    Coord, Layout, Level, Size,
    symbols::{Cost, Fit, Meaning, SymbolGrid, Total},
};
use proptest::prelude::*;

use crate::boards::seeded;

const MEANINGS: [Meaning; 8] = [
    Meaning::Covered,
    Meaning::Flag,
    Meaning::Mine,
    Meaning::Safe,
    Meaning::Number(0),
    Meaning::Number(1),
    Meaning::Number(2),
    Meaning::Number(3),
];

fn small_grids() -> impl Strategy<Value = SymbolGrid> {
    let candidates = prop::sample::subsequence(&MEANINGS, 1..=4)
        .prop_flat_map(|list| Vec::from_iter(list.into_iter().map(|it| (Just(it), 0..6u32))));
    let total = prop_oneof![
        Just(Total::Unknown),
        (0..5u16).prop_map(Total::Mines),
        (0..3u16).prop_map(Total::Left)
    ];
    let cells = prop::collection::vec(0..4usize, 9);
    (1..=3u8, 1..=3u8, cells, prop::collection::vec(candidates, 4), total, 0..10usize).prop_map(
        |(width, height, mut cells, candidates, total, cut)| {
            let size = Size::new(width, height).unwrap();
            cells.truncate(size.area());
            let cut = [0, 1, 2, 3].map(|side| side == cut);
            SymbolGrid { total, cut, ..SymbolGrid::new(size, cells, candidates) }
        },
    )
}

/// Tries every way to lay mines, in sight and one cell beyond a cut side.
fn fits(grid: &SymbolGrid, meanings: &[Meaning]) -> bool {
    let [top, right, bottom, left] = grid.cut.map(i32::from);
    let (width, height) = (i32::from(grid.size.width()), i32::from(grid.size.height()));
    let places = (-top..height + bottom).flat_map(|y| (-left..width + right).map(move |x| (x, y)));
    let with_meaning = |(x, y)| match (0..width).contains(&x) && (0..height).contains(&y) {
        true => (x, y, meanings[grid.cells[(y * width + x) as usize]]),
        false => (x, y, Meaning::Covered),
    };
    let cells: Vec<_> = places.map(with_meaning).collect();
    let marked = cells.iter().filter(|it| matches!(it.2, Meaning::Flag | Meaning::Mine)).count();
    (0..1u32 << cells.len()).any(|mines| {
        let is_mine = |index: usize| mines >> index & 1 == 1;
        let around = |x: i32, y: i32| {
            let touches =
                |index: usize| (cells[index].0 - x).abs().max((cells[index].1 - y).abs()) == 1;
            (0..cells.len()).filter(|&index| is_mine(index) && touches(index)).count()
        };
        let count = mines.count_ones() as usize;
        let has_total = match (grid.total, grid.cut.contains(&true)) {
            (Total::Unknown, _) | (Total::Left(_), true) => true,
            (Total::Mines(total), true) => count <= total.into(),
            (Total::Mines(total), false) => count == total.into(),
            (Total::Left(left), false) => count == usize::from(left) + marked,
        };
        has_total
            && cells.iter().enumerate().all(|(index, &(x, y, meaning))| match meaning {
                Meaning::Number(number) => !is_mine(index) && around(x, y) == number.into(),
                Meaning::Safe => !is_mine(index),
                Meaning::Mine => is_mine(index),
                Meaning::Covered | Meaning::Flag => true,
            })
    })
}

fn every_reading(grid: &SymbolGrid) -> Vec<(Vec<Meaning>, Cost)> {
    grid.candidates.iter().fold(vec![(Vec::new(), 0)], |readings, list| {
        let longer = readings.iter().flat_map(|(meanings, sum)| {
            list.iter().map(move |&(it, cost)| ([&meanings[..], &[it]].concat(), sum + cost))
        });
        longer.collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2_000, ..seeded() })]

    #[test]
    fn the_reading_and_its_alternatives_are_those_of_brute_force(
        grid in small_grids(),
        margin in 0..6u32,
    ) {
        let found = grid.interpret(margin).unwrap();
        let mut readings = every_reading(&grid);
        readings.retain(|(meanings, _)| fits(&grid, meanings));
        let least = readings.iter().map(|&(_, cost)| cost).min();
        prop_assert!(found.is_complete);
        prop_assert_eq!(found.fit == Fit::Fits, least.is_some());
        if let Some(least) = least {
            prop_assert_eq!(found.cost, u64::from(least));
            prop_assert!(readings.contains(&(found.meanings.clone(), least)));
            readings.retain(|&(_, cost)| cost <= least + margin);
            for (symbol, alternatives) in found.alternatives.iter().enumerate() {
                for meaning in MEANINGS.into_iter().filter(|&it| it != found.meanings[symbol]) {
                    let is_possible = readings.iter().any(|it| it.0[symbol] == meaning);
                    prop_assert_eq!(alternatives.contains(&meaning), is_possible);
                }
            }
        }
    }
}

/// A game with every safe cell open but those of a band, and the true meaning of each symbol. Each
/// meaning has `looks` symbols, and every seventh symbol looks more like the next number.
fn misleading_game(side: u8, looks: usize) -> (SymbolGrid, Vec<Meaning>) {
    let level: Level = format!("{side}x{side}x{}", usize::from(side).pow(2) / 6).parse().unwrap();
    let layout = Layout::deal(level, Coord::new(0, 0), 7);
    let kinds = Vec::from_iter((0..=8).map(Meaning::Number).chain([Meaning::Covered]));
    let truth = kinds.repeat(looks);
    let cells = level.size().cells().enumerate().map(|(index, cell)| {
        let number = layout.number(cell).filter(|_| cell.y % 10 < 7);
        index % looks * kinds.len() + number.map_or(9, usize::from)
    });
    let cells: Vec<usize> = cells.collect();
    let candidates = truth.iter().enumerate().map(|(symbol, &truth)| {
        let cost = |meaning| match (truth, meaning) {
            _ if truth == meaning => 2,
            (Meaning::Number(one @ 1..=3), Meaning::Number(other))
                if symbol % 7 == 1 && other == one + 1 =>
            {
                0
            }
            (Meaning::Number(_), Meaning::Number(_)) => 8,
            _ => 30,
        };
        kinds.iter().map(|&meaning| (meaning, cost(meaning))).collect()
    });
    (SymbolGrid::new(level.size(), cells, candidates.collect()), truth)
}

#[test]
fn the_rules_correct_misleading_looks_on_large_boards_within_the_steps() {
    for (side, looks) in [(50, 6), (255, 1)] {
        let (grid, truth) = misleading_game(side, looks);
        let found = grid.interpret(5).unwrap();
        assert!(found.is_complete, "{side}");
        assert_eq!((found.fit, found.meanings), (Fit::Fits, truth));
    }
}

#[test]
fn a_search_that_runs_out_of_steps_says_so() {
    let (grid, _) = misleading_game(50, 6);
    let found = SymbolGrid { steps: 1, ..grid }.interpret(5).unwrap();
    assert!(!found.is_complete);
    assert_ne!(found.fit, Fit::Fits);
}

#[test]
fn the_numbers_that_contradict_are_named() {
    let candidates = [Meaning::Covered, Meaning::Number(1), Meaning::Number(3)];
    let candidates = candidates.map(|meaning| vec![(meaning, 0)]).to_vec();
    let grid = SymbolGrid::new(Size::new(4, 1).unwrap(), vec![1, 0, 2, 0], candidates);
    let grid = SymbolGrid { cut: [false, false, false, true], ..grid };
    assert_eq!(grid.interpret(0).unwrap().fit, Fit::WrongNumbers(vec![Coord::new(2, 0)]));
}

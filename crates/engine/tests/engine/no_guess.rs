use std::collections::HashMap;

use minesweeper_engine::{
    Coord, Difficulty, Grade, Layout, Level, NoBoard, NoGuess, Preset, Shape,
};

use crate::{dealing::assert_even, plain};

fn order(level: &str, (x, y): (u8, u8), difficulty: Difficulty, seed: u64) -> NoGuess {
    NoGuess { level: level.parse().unwrap(), first: Coord::new(x, y), difficulty, seed }
}

#[track_caller]
fn assert_deals_fairly(order: NoGuess) {
    let (layout, grade) = order.deal().unwrap();
    assert_eq!((layout.size(), layout.mines()), (order.level.size(), order.level.mines()));
    assert_eq!(layout.number(order.first), Some(0));
    assert_eq!(plain::grade(&layout, order.first), Some(grade), "{order:?}");
    assert!(order.difficulty.grades().contains(&grade), "{order:?}");
}

#[test]
fn a_plain_solver_clears_every_board_dealt_and_agrees_on_its_grade() {
    let named = Preset::of_shape(Shape::Square).iter().map(|preset| preset.level());
    let repaired =
        ["30x16x170", "9x9x35", "4x70x80", "66x12x190"].map(|level| level.parse().unwrap());
    for (level, seed) in named.chain(repaired).zip(0..) {
        let (right, bottom) = (level.size().width() - 1, level.size().height() - 1);
        for (first, difficulty) in [(0, 0), (right / 2, bottom / 2), (right, bottom / 3)]
            .into_iter()
            .cycle()
            .skip(seed)
            .zip(Difficulty::ALL)
        {
            assert_deals_fairly(order(&level.to_string(), first, difficulty, seed as u64));
        }
    }
}

#[test]
fn a_quick_deal_is_the_usual_one_and_only_of_a_named_level() {
    for (preset, seed) in Shape::ALL.iter().flat_map(|&shape| Preset::of_shape(shape)).zip(0..) {
        let order =
            NoGuess { level: preset.level(), ..order("9x9x10", (3, 3), Difficulty::Any, seed) };
        assert_eq!(order.deal_quickly(), Some(order.deal().unwrap()), "{preset:?}");
    }
    assert_eq!(order("9x9x11", (3, 3), Difficulty::Any, 1).deal_quickly(), None);
}

#[test]
fn random_boards_are_graded_as_the_plain_solver_grades_them() {
    let (level, first): (Level, _) = ("8x7x12".parse().unwrap(), Coord::new(2, 2));
    let mut grades = HashMap::new();
    for seed in 0..1000 {
        let layout = Layout::deal(level, first, seed);
        assert_eq!(layout.grade(first), plain::grade(&layout, first), "{layout}");
        *grades.entry(layout.grade(first)).or_insert(0) += 1;
    }
    assert_eq!(grades.len(), Grade::ALL.len() + 1, "{grades:?}");
}

/// This also shows that the quick test for coin flips turns away no fair board.
#[test]
fn every_fair_board_is_equally_likely() {
    let first = Coord::new(0, 0);
    let free: Vec<usize> = (0..20).filter(|cell| cell % 5 > 1 || cell / 5 > 1).collect();
    let layouts = (0..1u32 << free.len()).filter(|mines| mines.count_ones() == 4).map(|mines| {
        let mut cells = ['.'; 20];
        (0..free.len()).filter(|bit| mines >> bit & 1 == 1).for_each(|bit| cells[free[bit]] = '*');
        cells.chunks(5).map(String::from_iter).collect::<Vec<_>>().join("/")
    });
    let graded: Vec<_> = layouts
        .filter_map(|text| Some((plain::grade(&text.parse().unwrap(), first)?, text)))
        .collect();

    for difficulty in Difficulty::ALL {
        let fair = graded.iter().filter(|(grade, _)| difficulty.grades().contains(grade));
        let mut counts: HashMap<_, u32> = fair.map(|(_, text)| (text.clone(), 0)).collect();
        assert!(counts.len() > 100);
        for seed in 0..25 * counts.len() as u64 {
            let (layout, _) = order("5x4x4", (0, 0), difficulty, seed).deal().unwrap();
            *counts.get_mut(&layout.to_string()).expect("an unfair board was dealt") += 1;
        }
        assert!(counts.values().all(|&count| count > 0), "a fair board is never dealt");
        assert_even(&counts.into_values().collect::<Vec<_>>());
    }
}

/// Each cell's frequency of mines as a multiple of chance, except about the first cell.
fn frequencies(level: &str, first: (u8, u8), boards: u64) -> Vec<(Coord, f64)> {
    let NoGuess { level: parsed, first: start, .. } = order(level, first, Difficulty::Any, 0);
    let layouts: Vec<_> = (0..boards)
        .map(|seed| order(level, first, Difficulty::Any, seed).deal().unwrap().0)
        .collect();
    let free: Vec<_> = parsed.size().cells().filter(|cell| !cell.touches(start)).collect();
    let chance = boards as f64 * f64::from(parsed.mines()) / free.len() as f64;
    free.into_iter()
        .map(|cell| {
            (cell, layouts.iter().filter(|layout| layout.is_mine(cell)).count() as f64 / chance)
        })
        .collect()
}

#[test]
fn repair_pushes_no_mines_to_the_edges_and_leaves_no_seams() {
    for (level, first, boards) in [("30x16x170", (15, 8), 500), ("70x70x1100", (3, 3), 800)] {
        let cells = frequencies(level, first, boards);
        let last = cells.last().unwrap().0;
        let mean = |test: &dyn Fn(Coord) -> bool| {
            let chosen: Vec<_> = cells.iter().filter(|(cell, _)| test(*cell)).collect();
            chosen.iter().map(|(_, frequency)| frequency).sum::<f64>() / chosen.len() as f64
        };
        let border = mean(&|Coord { x, y }| x == 0 || y == 0 || x == last.x || y == last.y);
        assert!((border - 1.0).abs() < 0.04, "{level}: the border has {border}");
        let columns = (0..=last.x).map(|x| mean(&|cell| cell.x == x));
        for line in columns.chain((0..=last.y).map(|y| mean(&|cell| cell.y == y))) {
            assert!((line - 1.0).abs() < 0.13, "{level}: a line has {line}");
        }
        for (cell, frequency) in &cells {
            assert!((frequency - 1.0).abs() < 0.4, "{level}: {cell} has {frequency}");
        }
    }
}

#[test]
fn the_largest_board_is_dealt() {
    let order = order("255x255x13000", (254, 254), Difficulty::Any, 1);
    let (layout, grade) = order.deal().unwrap();
    assert_eq!((layout.mines(), layout.grade(order.first)), (13_000, Some(grade)));
}

#[test]
fn a_hopeless_order_is_refused_after_steady_progress() {
    let mut reports = Vec::new();
    let dealt = order("30x16x400", (15, 8), Difficulty::Any, 1)
        .deal_with_progress(&mut |percent| reports.push(percent));
    assert_eq!(dealt, Err(NoBoard));
    assert!(reports.len() > 90 && reports.is_sorted() && reports.last() <= Some(&100));
}

/// The browser tests deal the same file's boards in wasm.
#[test]
fn a_seed_deals_the_same_board_everywhere() {
    let pinned = include_str!("../pinned-no-guess.txt");
    assert!(pinned.lines().count() >= 4);
    for line in pinned.lines() {
        let [level, x, y, seed, layout, difficulty] = line.split(' ').collect::<Vec<_>>()[..]
        else {
            panic!("a line is LEVEL X Y SEED LAYOUT DIFFICULTY");
        };
        let named = |known: &Difficulty| format!("{known:?}").eq_ignore_ascii_case(difficulty);
        let first = (x.parse().unwrap(), y.parse().unwrap());
        let order = order(
            level,
            first,
            Difficulty::ALL.into_iter().find(named).unwrap(),
            seed.parse().unwrap(),
        );
        assert_eq!(order.deal().unwrap().0.to_string(), layout);
    }
}

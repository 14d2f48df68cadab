use std::collections::HashMap;

use minesweeper_engine::{Coord, Layout, Level, Preset};
use proptest::prelude::*;

use crate::boards::seeded;

/// The browser tests deal the same file's boards in wasm. Add lines to it; never change one.
#[test]
fn a_seed_deals_the_same_board_for_good() {
    let pinned = include_str!("../pinned-deals.txt");
    assert!(pinned.lines().count() >= 3);
    for line in pinned.lines() {
        let [level, x, y, seed, layout] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("a line is LEVEL X Y SEED LAYOUT");
        };
        let first = Coord::new(x.parse().unwrap(), y.parse().unwrap());
        let dealt = Layout::deal(level.parse().unwrap(), first, seed.parse().unwrap());
        assert_eq!(dealt.to_string(), layout);
    }
}

/// Fails if `counts` stray from equal shares by five standard deviations of chi-squared.
pub fn assert_even(counts: &[u32]) {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    let chi: f64 = counts.iter().map(|&n| (f64::from(n) - expected).powi(2) / expected).sum();
    let freedom = counts.len() as f64 - 1.0;
    assert!(chi < freedom + 5.0 * (2.0 * freedom).sqrt(), "chi-squared is {chi} for {counts:?}");
}

#[test]
fn every_cell_is_equally_likely() {
    let level = Preset::Easy.level();
    for first in [Coord::new(0, 0), Coord::new(9, 4), Coord::new(5, 5)] {
        let layouts: Vec<_> = (0..20_000).map(|seed| Layout::deal(level, first, seed)).collect();
        let mines_at = |cell| layouts.iter().filter(|layout| layout.is_mine(cell)).count() as u32;
        let free = level.size().cells().filter(|cell| !cell.touches(first));
        assert_even(&free.map(mines_at).collect::<Vec<_>>());
    }
}

#[test]
fn every_layout_is_equally_likely() {
    let level = Level::new(4, 4, 3).unwrap();
    let mut counts = HashMap::new();
    for seed in 0..44_000 {
        *counts.entry(Layout::deal(level, Coord::new(0, 0), seed).to_string()).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 220, "12 choose 3");
    assert_even(&counts.into_values().collect::<Vec<_>>());
}

#[test]
fn the_densest_board_is_dealt() {
    let level = Level::new(255, 255, 65_016).unwrap();
    let layout = Layout::deal(level, Coord::new(100, 100), 1);
    assert_eq!(level.size().cells().filter(|&cell| !layout.is_mine(cell)).count(), 9);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_deal_has_its_mines_and_a_safe_start(
        (width, height, density) in (4..40u32, 4..40u32, 0.0..=1.0f64),
        (x, y, seed) in any::<(u8, u8, u64)>(),
    ) {
        let mines = 1 + (f64::from(width * height - 10) * density).round() as u32;
        let level = Level::new(width, height, mines).unwrap();
        let first = Coord::new(x % width as u8, y % height as u8);
        let layout = Layout::deal(level, first, seed);
        let found = level.size().cells().filter(|&cell| layout.is_mine(cell)).count();
        prop_assert_eq!(found as u32, mines);
        prop_assert_eq!(layout.number(first), Some(0));
    }
}

#[test]
fn the_classic_start_spares_the_first_cell_alone_and_is_even() {
    let (level, first) = (Level::new(4, 4, 2).unwrap(), Coord::new(1, 1));
    let mut counts = HashMap::new();
    for layout in (0..21_000).map(|seed| Layout::deal_classic(level, first, seed)) {
        assert!(!layout.is_mine(first));
        *counts.entry(layout.to_string()).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 105, "15 choose 2");
    assert_even(&counts.into_values().collect::<Vec<_>>());
    assert_eq!(Layout::deal_classic(level, first, 2026).to_string(), "..../...*/.*../....");
}

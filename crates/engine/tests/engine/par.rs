//! Par, played by the real rules and set against an exhaustive search.

use std::collections::HashSet;

use minesweeper_engine::{Coord, Effect, Game, Layout, Move, MoveKind, Shape, Status, Tile};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

fn dealt(level: &str, seed: u64) -> Layout {
    Layout::deal_classic(level.parse().unwrap(), Coord::new(0, 0), seed)
}

/// Checks that every click of par does something and that they win, and returns their number.
fn played_par(layout: &Layout) -> u32 {
    let mut game = Game::with_layout(layout.clone());
    for played in layout.par() {
        assert_ne!(game.play(played, 0), Effect::Nothing, "{layout}");
    }
    assert_eq!(game.status(), Status::Won, "{layout}");
    game.clicks()
}

/// Tries every order of clicks, breadth first.
fn fewest_clicks(layout: &Layout) -> u32 {
    let (mut games, mut seen) = (vec![Game::with_layout(layout.clone())], HashSet::new());
    for clicks in 1.. {
        for game in std::mem::take(&mut games) {
            for cell in layout.size().cells() {
                let kind = match game.tile(cell) {
                    Tile::Open(_) => MoveKind::Chord,
                    _ if layout.is_mine(cell) => MoveKind::Flag,
                    _ => MoveKind::Reveal,
                };
                let mut next = game.clone();
                next.play(Move::new(kind, cell), 0);
                if next.status() == Status::Won {
                    return clicks;
                } else if seen.insert(Vec::from_iter(
                    layout.size().cells().map(|cell| next.tile(cell).can_open()),
                )) {
                    games.push(next);
                }
            }
        }
    }
    unreachable!("clicking every safe cell wins")
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn on_a_tiny_board_par_is_the_fewest_clicks(
        level in select(&["4x4x2", "4x4x3", "4x4x5", "hex:4x4x3", "knight:4x4x3", "torus:5x5x2"]),
        seed: u64,
    ) {
        let layout = dealt(level, seed);
        prop_assert_eq!(played_par(&layout), fewest_clicks(&layout));
    }

    #[test]
    fn par_wins_and_is_never_worse_than_zini(shape in select(Shape::ALL), mines in 1..60_u32, seed: u64) {
        let layout = dealt(&format!("{shape}:12x9x{mines}"), seed);
        prop_assert!(played_par(&layout) <= layout.zini());
    }
}

#[test]
fn on_expert_par_beats_zini_and_is_the_same_each_time() {
    let layout = dealt("30x16x99", 1);
    assert!(played_par(&layout) < layout.zini());
    assert_eq!(layout.par(), layout.par());
}

#[test]
fn the_largest_board_gets_a_par() {
    let layout = dealt("255x255x13000", 1);
    assert!(played_par(&layout) < layout.zini());
}

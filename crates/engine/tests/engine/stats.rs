use std::collections::HashSet;

use minesweeper_engine::{Click, Coord, Game, Layout, Move, MoveKind, Status, Tile};
use proptest::prelude::*;

use crate::boards::{Table, games, layouts, seeded};

/// The values are those of ms_toollib 1.5.20, Metasweeper's engine.
#[test]
fn board_figures_match_metasweeper() {
    for (layout, expected) in [
        (".../.*./...", (8, 0, 1, 5)),
        ("*../.../...", (1, 1, 0, 1)),
        ("..*../..*../..*..", (2, 2, 0, 2)),
        ("*...*/...../..*../...../*...*", (4, 4, 0, 4)),
        ("...**.*./.*....../......../.*....../..*...../.*....../....*.../....*..*", (17, 2, 4, 15)),
        ("..**.*../.....*../......../..**..../*....*../......*./......../..*.....", (15, 4, 2, 12)),
    ] {
        let game = Table::new(layout).game;
        let stats = game.stats().unwrap();
        assert_eq!(
            (stats.bbbv, stats.openings, stats.islands, game.layout().unwrap().zini()),
            expected
        );
    }
}

#[test]
fn every_click_counts_but_only_some_are_effective() {
    let mut table = Table::new(".../.*./...");
    table.left(1, 0);
    table.left(1, 0);
    for (x, y) in [(0, 0), (0, 0), (1, 1), (1, 1), (1, 1)] {
        table.right(x, y);
    }
    table.left(1, 1);
    table.left(1, 0);
    table.left(1, 2);
    table.left(1, 2);
    let stats = table.game.stats().unwrap();
    assert_eq!(table.game.status(), Status::Won);
    assert_eq!((stats.left, stats.right, stats.chords, stats.effective), (3, 5, 3, 5));
    assert_eq!(stats.bbbv_per_second(), Some(0.8));
    assert_eq!(stats.efficiency(), Some(8.0 / 11.0));
    assert_eq!(stats.correctness(), Some(5.0 / 11.0));
    assert_eq!(stats.throughput(), Some(1.6));
    assert!(stats.used_flags);
}

#[test]
fn a_loss_is_measured_by_what_was_solved() {
    let mut table = Table::new(".../.*./...");
    for (x, y) in [(0, 0), (2, 2), (1, 1)] {
        table.left(x, y);
    }
    let stats = table.game.stats().unwrap();
    assert_eq!((stats.solved_bbbv, stats.effective, stats.used_flags), (2, 2, false));
    assert_eq!(stats.estimated_time_ms(), Some(8000.0));
}

#[test]
fn an_opening_counts_only_when_it_is_complete() {
    let mut table = Table::new("....*.");
    table.right(1, 0);
    table.left(0, 0);
    table.left(3, 0);
    table.right(1, 0);
    assert_eq!(table.game.stats().unwrap().solved_bbbv, 0);
    table.left(1, 0);
    assert_eq!(table.game.stats().unwrap().solved_bbbv, 1);
}

#[test]
fn clicks_before_the_start_count_only_while_a_mark_stands() {
    let mut table = Table::new("*.*.");
    table.right(0, 0);
    table.right(0, 0);
    table.right(0, 0);
    table.click(Click::Chord, 1, 0);
    table.left(1, 0);
    let stats = table.game.stats().unwrap();
    assert_eq!((stats.left, stats.right, stats.chords, stats.effective), (1, 1, 0, 2));
}

/// The fewest left clicks that open the rest: zeros first, then whatever is left.
fn clicks_to_clear(mut game: Game) -> u16 {
    let layout = game.layout().unwrap().clone();
    let mut safe: Vec<_> = layout.size().cells().filter(|&cell| !layout.is_mine(cell)).collect();
    safe.sort_by_key(|&cell| layout.number(cell));
    let mut clicks = 0;
    for cell in safe {
        if game.tile(cell) == Tile::Covered {
            game.play(Move::new(MoveKind::Reveal, cell), 0);
            clicks += 1;
        }
    }
    clicks
}

/// Tries every chord on a copy of the game, each time.
fn plain_zini(layout: &Layout) -> u32 {
    let size = layout.size();
    let mut cells: Vec<_> = size.cells().filter(|&cell| !layout.is_mine(cell)).collect();
    cells.sort_by_key(|cell| (cell.x, cell.y));
    let solved = |game: &Game| i32::from(game.stats().unwrap().solved_bbbv);
    let after = |game: &Game, moves: &[(MoveKind, Coord)]| {
        let mut game = game.clone();
        for &(kind, cell) in moves {
            game.play(Move::new(kind, cell), 0);
        }
        game
    };
    let (mut game, mut flagged, mut clicks) =
        (Game::with_layout(layout.clone()), HashSet::new(), 0);
    while !game.status().is_over() {
        let chord = |&cell: &Coord| {
            let open = (game.tile(cell) == Tile::Covered).then_some((MoveKind::Reveal, cell));
            let mines = size
                .neighbours(cell)
                .filter(|next| layout.is_mine(*next) && !flagged.contains(next));
            open.into_iter()
                .chain(mines.map(|mine| (MoveKind::Flag, mine)))
                .chain([(MoveKind::Chord, cell)])
                .collect::<Vec<_>>()
        };
        let gain =
            |moves: &Vec<_>| solved(&after(&game, moves)) - solved(&game) - moves.len() as i32;
        let best = cells.iter().rev().map(chord).max_by_key(gain).filter(|moves| gain(moves) >= 0);
        let click = || {
            cells.iter().map(|&cell| vec![(MoveKind::Reveal, cell)]).find(|moves| gain(moves) == 0)
        };
        let moves = best.or_else(click).unwrap();
        flagged.extend(moves.iter().map(|&(_, cell)| cell));
        clicks += moves.len() as u32;
        game = after(&game, &moves);
    }
    clicks
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, ..seeded() })]

    #[test]
    fn the_3bv_is_the_fewest_left_clicks(layout in layouts()) {
        let game = Game::with_layout(layout);
        prop_assert_eq!(game.stats().unwrap().bbbv, clicks_to_clear(game));
    }

    #[test]
    fn zini_matches_a_plain_greedy_player(layout in layouts()) {
        prop_assert_eq!(layout.zini(), plain_zini(&layout));
    }

    #[test]
    fn the_running_counts_match_a_recount(game in games()) {
        let open = game.size().cells().filter(|&cell| matches!(game.tile(cell), Tile::Open(_)));
        prop_assert_eq!(usize::from(game.open_count()), open.count());
        prop_assert_eq!(game.share_cleared() == 1.0, game.status() == Status::Won);
        prop_assert_eq!(game.clicks(), game.stats().unwrap().clicks());
    }

    #[test]
    fn no_figure_is_nan_or_infinite(game in games()) {
        let s = game.stats().unwrap();
        let ratios = [s.bbbv_per_second(), s.efficiency(), s.correctness(), s.throughput(), s.estimated_time_ms()];
        prop_assert!(ratios.into_iter().flatten().all(f64::is_finite));
        prop_assert!(s.effective <= s.clicks() && s.solved_bbbv <= s.bbbv);
    }
}

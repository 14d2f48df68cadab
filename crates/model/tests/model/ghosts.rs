//! A ghost keeps its player's pace, and fits in a link.

use minesweeper_engine::{Coord, Game, Layout, Move, MoveKind, Preset, Status};
use minesweeper_model::{
    Attempt, GameId, Ghost, Pace, Rule, Timestamp,
    link::{self, Link, LinkError},
    percent_cleared,
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::examples::copy_with;

fn link_to(game: Game) -> String {
    link::challenge_fragment(&Attempt::practice(GameId(1), game, Rule::Usual, Timestamp::default()))
}

fn ghost_in(link: &str) -> Result<Ghost, LinkError> {
    let Ok(Link::Race(board, ghost, _)) = Link::read(link) else { panic!("{link} is no race") };
    assert!(matches!(*board, Link::Board { .. }));
    ghost
}

/// Flags every mine and chords where it can, with `wait_ms` before each move.
fn won_with_chords(layout: &Layout, wait_ms: u32) -> Game {
    let mut game = Game::with_layout(layout.clone());
    let cells: Vec<_> = layout.size().cells().collect();
    for &cell in &cells {
        let kind = if layout.is_mine(cell) { MoveKind::Flag } else { MoveKind::Reveal };
        for kind in [kind, MoveKind::Chord] {
            game.play(Move::new(kind, cell), game.time_ms() + wait_ms);
        }
    }
    game
}

#[test]
fn each_of_a_hundred_safe_cells_clears_one_percent() {
    let mut game = Game::with_layout("*.".repeat(100).parse().unwrap());
    for opened in 1..=100 {
        game.play(Move::new(MoveKind::Reveal, Coord::new(2 * opened - 1, 0)), 0);
        assert_eq!(percent_cleared(&game), opened);
    }
}

#[test]
fn the_lead_is_the_time_until_the_ghost_gets_as_far_or_since_it_went_further() {
    let game = copy_with(&[1, 3, 5, 7]).game;
    let pace = Pace::of(&Ghost::of(&game).unwrap(), game.layout().unwrap());
    assert_eq!([0, 999, 1000, 9000].map(|ms| pace.percent_cleared_at(ms)), [25, 25, 50, 100]);
    let leads = [(3, 500), (2, 1500), (1, 1700), (3, 9000)];
    assert_eq!(leads.map(|(cells, ms)| pace.lead_ms(cells, ms)), [1500, 0, -700, -6000]);
}

#[test]
fn only_a_win_has_a_ghost() {
    assert_eq!([&[1, 3][..], &[1, 2]].map(|moves| Ghost::of(&copy_with(moves).game)), [None, None]);
}

/// Opening the numbers before the zeros takes a click for nearly every safe cell.
#[test]
fn the_longest_expert_race_fits_in_a_link_with_its_address() {
    for (seed, wait_ms) in (0..).zip([90, 300, 1300, 9000, 200_000]) {
        let layout = Layout::deal(Preset::Expert.level(), Coord::new(0, 0), seed);
        let mut cells: Vec<_> =
            layout.size().cells().filter(|&cell| !layout.is_mine(cell)).collect();
        cells.sort_by_key(|&cell| layout.number(cell) == Some(0));
        let mut game = Game::with_layout(layout);
        for (nth, cell) in (0..).zip(cells) {
            let wait_ms = if nth % 5 == 0 { wait_ms } else { 1 };
            game.play(Move::new(MoveKind::Reveal, cell), game.time_ms() + wait_ms);
        }
        let link = link_to(game);
        assert!(ghost_in(&link).is_ok() && link.len() < 1850, "{}", link.len());
    }
}

#[test]
fn a_damaged_pace_leaves_the_board_and_its_time() {
    let link = link_to(Game::clone(&copy_with(&[1, 3, 5, 7]).game));
    let (board, pace) = link.split_once("&pace=").unwrap();
    for cut in 0..pace.len() {
        let read = Link::read(&format!("{board}&pace={}", &pace[..cut]));
        assert_eq!(
            read,
            Ok(Link::Race(Link::read(board).unwrap().into(), Err(LinkError::Cut), None))
        );
    }
    assert_eq!(ghost_in(&link.replace("&pace=1", "&pace=2")), Err(LinkError::Altered));
}

#[test]
fn the_pace_of_another_game_is_refused() {
    let own = link_to(Game::clone(&copy_with(&[1, 3, 5, 7]).game));
    let other = link_to(won_with_chords(&".*.*.*.*".parse().unwrap(), 250));
    let mixed = format!("{}&{}", own.split('&').next().unwrap(), other.split('&').nth(1).unwrap());
    assert_eq!(ghost_in(&mixed), Err(LinkError::Altered));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_ghost_from_a_link_opens_what_its_player_did_and_when(seed: u64, wait_ms in 1..5000_u32) {
        let layout = Layout::deal(Preset::Beginner.level(), Coord::new(8, 8), seed);
        let game = won_with_chords(&layout, wait_ms);
        let ghost = ghost_in(&link_to(game.clone())).unwrap();
        let (replayed, pace) = (ghost.game(&layout), Pace::of(&ghost, &layout));
        prop_assert_eq!((replayed.status(), ghost.time_ms()), (Status::Won, game.time_ms()));
        // A ghost's clock is coarser, so it may be up to one tick early.
        let tick_ms = 10 + game.time_ms() / 10_000;
        let percent_at = |ms| {
            let position = game.rewound(game.moves().partition_point(|one| one.time_ms <= ms));
            percent_cleared(&position)
        };
        for ms in game.moves().iter().map(|timed| timed.time_ms) {
            prop_assert!((percent_at(ms)..=percent_at(ms + tick_ms)).contains(&pace.percent_cleared_at(ms)));
        }
    }

    #[test]
    fn any_pace_can_be_raced_on_any_board(bytes: Vec<u8>) {
        let link = format!("daily=2026-01-01&pace={}", link::seal(&bytes));
        if let Ok(Link::Race(_, Ok(ghost), _)) = Link::read(&link) {
            let layout = "*..*/..../.*..".parse().unwrap();
            prop_assert_ne!(ghost.game(&layout).status(), Status::Lost);
            prop_assert!(Pace::of(&ghost, &layout).percent_cleared_at(u32::MAX) <= 100);
        }
    }
}

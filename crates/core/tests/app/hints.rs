//! Hints and odds, which count as help only once they are seen.

use minesweeper_core::{
    BoardStatus, CoachAction, GameAction, Notice, StoryKind, TaskResult, Worker, input::Shortcut,
};
use minesweeper_engine::{Coord, MoveKind, Tile};
use minesweeper_model::{Setting, Standing};

use crate::harness::Player;

fn ranked() -> Player {
    let mut player = Player::new();
    player.make_progress();
    player
}

/// Only 1,0 is left to open, and the numbers below it prove that it is safe.
fn one_step_from_a_win() -> Player {
    let mut player = Player::on("*.*.. / ..... / .....");
    player.reveal(4, 2);
    player
}

fn play_hint(player: &mut Player) {
    for _ in 0..3 {
        player.send(CoachAction::Hint);
    }
}

#[test]
fn a_hint_says_where_then_why_and_then_plays() {
    let mut player = one_step_from_a_win();
    for page in [0, 1] {
        player.send(CoachAction::Hint);
        assert_eq!(player.state().visible_story().unwrap().index(), page);
        assert_eq!(player.game().game.moves().len(), 1);
    }
    player.send(CoachAction::Hint);
    assert_eq!((player.board_status(), player.state().story()), (BoardStatus::Won, None));
}

#[test]
fn hints_alone_win_a_no_guess_game() {
    let mut player = Player::new();
    player.reveal(4, 4);
    for _ in 0..100 {
        play_hint(&mut player);
    }
    assert_eq!(
        (player.board_status(), player.game().standing()),
        (BoardStatus::Won, Standing::Assisted)
    );
}

#[test]
fn a_hint_before_the_first_click_is_no_help() {
    let mut player = Player::new();
    player.send(CoachAction::Hint);
    assert_eq!(player.notice(), Some(&Notice::FirstCellIsSafe));
    assert_eq!(player.game().standing(), Standing::Ranked);
}

#[test]
fn help_outlives_a_reload() {
    let mut player = ranked();
    player.send(CoachAction::Hint);
    player.reload();
    assert_eq!(player.game().standing(), Standing::Assisted);
}

#[test]
fn a_pause_hides_the_hint() {
    let mut player = ranked();
    player.send(CoachAction::Hint);
    player.send(GameAction::SetPaused(true));
    assert_eq!(player.state().visible_story(), None);
    player.resume();
    assert!(player.state().visible_story().is_some());
}

#[test]
fn odds_during_a_pause_are_no_help_until_they_appear() {
    let mut player = ranked();
    player.send(GameAction::SetPaused(true));
    player.send(Shortcut::Odds);
    assert_eq!((player.state().visible_odds(), player.game().standing()), (None, Standing::Ranked));
    player.resume();
    assert!(player.state().visible_odds().is_some());
    assert_eq!(player.game().standing(), Standing::Assisted);
}

#[test]
fn odds_that_the_worker_fails_to_give_are_no_help() {
    let mut player = ranked();
    player.browser.held_workers.insert(Worker::Solver);
    player.send(Shortcut::Odds);
    player.wait(16_000);
    assert_eq!(player.notice(), Some(&Notice::Result(TaskResult::CoachFailed)));
    assert_eq!(
        (player.state().coach.wants_odds(), player.game().standing()),
        (false, Standing::Ranked)
    );
}

#[test]
fn the_odds_of_the_last_position_go_if_the_solver_is_slow() {
    let mut player = Player::under_way();
    player.send(Shortcut::Odds);
    player.browser.held_workers.insert(Worker::Solver);
    player.reveal(5, 0);
    assert!(player.state().visible_odds().is_some());
    player.wait(200);
    assert_eq!(player.state().visible_odds(), None);
    player.browser.release(Worker::Solver);
    assert_eq!(player.state().visible_odds().unwrap().percents[6], 100);
}

#[test]
fn playing_a_hint_keeps_to_the_flag_limit() {
    let mut player = Player::on("*.*.. / ..... / ..... / ..... / ***** / .....");
    player.reveal(4, 1);
    for x in 0..5 {
        player.flag(x, 4);
    }
    player.flag(0, 5);
    player.flag(1, 5);
    let covered = player.covered_safe_cells().len();
    for _ in 0..3 {
        play_hint(&mut player);
        assert!(player.game().game.mines_left() >= 0);
    }
    assert!(player.covered_safe_cells().len() < covered);
}

#[test]
fn a_hint_about_a_wrong_flag_goes_with_the_flag() {
    let mut player = one_step_from_a_win();
    player.flag(1, 0);
    player.send(CoachAction::Hint);
    let kind = player.state().story().unwrap().kind();
    assert!(matches!(kind, StoryKind::Hint { wrong_flag: Some(Coord { x: 1, y: 0 }), .. }));
    player.flag(1, 0);
    assert_eq!(player.game().game.tile(Coord::new(1, 0)), Tile::Covered);
    assert_eq!(player.state().story(), None);
}

#[test]
fn escape_closes_the_hint_and_then_the_odds() {
    let mut player = ranked();
    player.send(Shortcut::Odds);
    player.send(Shortcut::Hint);
    player.send(Shortcut::Cancel);
    assert_eq!((player.state().story(), player.state().coach.wants_odds()), (None, true));
    player.send(Shortcut::Cancel);
    assert!(!player.state().is_coach_open());
}

#[test]
fn a_hint_plants_no_flag_in_a_game_without_flags() {
    let mut player = Player::new();
    player.send(Setting::NoFlags(true));
    player.reveal(4, 4);
    for _ in 0..100 {
        play_hint(&mut player);
    }
    assert_eq!(player.board_status(), BoardStatus::Won);
    assert!(player.game().game.moves().iter().all(|timed| timed.played.kind != MoveKind::Flag));
}

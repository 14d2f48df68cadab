//! The clock runs exactly when the board can be seen.

use minesweeper_core::{BoardStatus, CoachAction, GameAction, ScreenAction, Sheet, Worker};
use minesweeper_engine::Lesson;
use minesweeper_model::Day;

use crate::harness::Player;

#[test]
fn the_clock_runs_from_the_first_reveal_to_the_end() {
    let mut player = Player::new();
    player.flag(9, 9);
    player.wait(5000);
    assert_eq!(player.clock_ms(), 0);
    player.flag(9, 9);
    player.reveal(0, 0);
    player.wait(1234);
    player.win();
    player.wait(5000);
    assert_eq!((player.clock_ms(), player.game().game.time_ms()), (1234, 1234));
}

#[test]
fn the_clock_runs_on_after_a_reload() {
    let mut player = Player::under_way();
    player.wait(300);
    player.reload();
    assert_eq!(player.board_status(), BoardStatus::Playing);
    player.wait(16_000);
    player.win();
    assert_eq!(player.game().game.time_ms(), 17_300);
}

#[test]
fn a_paused_game_comes_back_paused() {
    let mut player = Player::under_way();
    player.send(GameAction::SetPaused(true));
    player.reload();
    player.wait(5000);
    assert_eq!((player.board_status(), player.clock_ms()), (BoardStatus::Paused, 1000));
}

#[test]
fn the_click_that_resumes_plays_nothing() {
    let mut player = Player::under_way();
    player.send(GameAction::SetPaused(true));
    player.wait(60_000);
    player.reveal(0, 0);
    player.wait(500);
    assert_eq!((player.clock_ms(), player.game().game.moves().len()), (1500, 2));
}

#[test]
fn a_sheet_covers_the_board_and_stops_the_clock_until_it_closes() {
    let mut player = Player::under_way();
    player.open(Sheet::Help);
    player.wait(60_000);
    assert_eq!(player.board_status(), BoardStatus::Paused);
    player.send(ScreenAction::CloseSheet);
    player.wait(500);
    assert_eq!((player.board_status(), player.clock_ms()), (BoardStatus::Playing, 1500));
}

#[test]
fn a_page_that_was_hidden_comes_back_paused() {
    let mut player = Player::under_way();
    player.browser.hide();
    player.wait(60_000);
    player.browser.show();
    player.wait(500);
    assert_eq!((player.board_status(), player.clock_ms()), (BoardStatus::Paused, 1000));
}

#[test]
fn a_game_stays_paused_after_a_study() {
    let mut player = Player::under_way();
    player.begin_lesson(Lesson::Numbers);
    player.wait(60_000);
    player.send(CoachAction::LeaveStudy);
    player.wait(500);
    assert_eq!((player.board_status(), player.clock_ms()), (BoardStatus::Paused, 1000));
}

#[test]
fn a_board_that_is_dealt_to_a_hidden_page_is_paused() {
    let mut player = Player::on_custom_level();
    player.browser.held_workers.insert(Worker::Solver);
    player.reveal(4, 4);
    player.browser.hide();
    player.browser.release(Worker::Solver);
    player.wait(1000);
    player.browser.show();
    assert_eq!((player.board_status(), player.clock_ms()), (BoardStatus::Paused, 0));
}

#[test]
fn setting_the_system_clock_back_changes_no_time_and_loses_no_move() {
    let mut player = Player::under_way();
    player.browser.date_ms -= Day::MS;
    player.wait(500);
    player.reveal(5, 0);
    player.reload();
    assert_eq!((player.clock_ms(), player.game().game.moves().len()), (1500, 3));
}

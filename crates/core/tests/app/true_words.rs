//! What the app says holds under the player's settings, and when things fail.

use minesweeper_core::{
    Notice, OnStage, ReviewAction, Segment, Sheet, StorageEvent, TaskResult, Worker,
};
use minesweeper_engine::{Lesson, Status};
use minesweeper_model::{Fault, Setting};

use crate::harness::Player;

#[test]
fn a_win_after_an_undo_counts_the_mine() {
    let mut player = Player::on("*.*../...../.....");
    player.reveal(4, 2);
    player.lose();
    player.send(ReviewAction::Undo);
    player.reload();
    player.win();
    let strip = player.state().results.strip(player.game().id).unwrap();
    assert_eq!(strip.segments, [Segment::UndoneMine, Segment::Proved]);
}

#[test]
fn a_loss_that_restarts_at_once_is_listed_and_the_clicks_behind_it_play_nothing() {
    let mut player = Player::new();
    player.send(Setting::RestartOnLoss(true));
    player.reveal(1, 1);
    let (lost, mine) = (player.game().id, player.covered_mines()[0]);
    player.reveal(mine.x, mine.y);
    for (x, y) in [(mine.x, mine.y), (0, 0), (9, 9)] {
        player.wait(130);
        player.reveal(x, y);
    }
    assert_eq!(player.game().status(), Status::Ready);
    assert_eq!(player.state().records.progress().next_mistake(), Some(lost));
    player.wait(400);
    player.reveal(mine.x, mine.y);
    assert_eq!(player.game().status(), Status::Playing);
}

#[test]
fn the_flag_tip_goes_when_flags_do() {
    let mut player = Player::on("*.*../...../.....");
    player.reveal(4, 2);
    assert_eq!(OnStage::of(player.state()), OnStage::FlagTip);
    player.send(Setting::NoFlags(true));
    assert_eq!(OnStage::of(player.state()), OnStage::Nothing);
}

#[test]
fn a_sheet_says_that_its_lesson_is_slow_and_then_that_it_failed() {
    let mut player = Player::new();
    player.browser.held_workers.insert(Worker::Solver);
    player.open(Sheet::Learn);
    player.begin_lesson(Lesson::Numbers);
    player.wait(1000);
    assert!(player.state().is_working());
    player.wait(60_000);
    assert_eq!(player.state().screen.sheet_result(), Some(&TaskResult::CoachFailed));
}

#[test]
fn only_the_failure_of_both_stores_is_said_to_lose_games() {
    for faults in
        [[Fault::StorageFull, Fault::HistoryBlocked], [Fault::HistoryBlocked, Fault::StorageFull]]
    {
        let mut player = Player::new();
        player.send(StorageEvent::Fault(faults[0]));
        assert_eq!(player.notice(), Some(&Notice::Fault(faults[0])));
        player.send(StorageEvent::Fault(faults[1]));
        assert_eq!(player.notice(), Some(&Notice::NothingKept(Fault::StorageFull)));
    }
}

#[test]
fn a_knights_board_from_a_link_shows_its_rule_before_and_after_its_first_move() {
    let mut player = Player::new();
    player.follow("challenge=1FhICAwkJAQ8IABAQJiAogUJBAAAEBAAb94b8c19");
    assert_eq!(OnStage::of(player.state()), OnStage::ShapeRule);
    player.send(Setting::NoFlags(true));
    player.reveal(4, 4);
    assert_eq!(OnStage::of(player.state()), OnStage::ShapeRule);
}

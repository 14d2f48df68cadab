//! Workers that are slow, silent or from another release.

use minesweeper_core::{
    Action, BoardStatus, CoachAction, Command, FileAction, GameAction, Notice, ScreenAction, Sheet,
    TaskResult, Timer, Worker, WorkerEvent,
};
use minesweeper_engine::{Coord, Lesson};
use minesweeper_model::messages::Reply;

use crate::harness::Player;

const POSITION: &str = "mines: 1\n01.\n01.";

fn with_held(worker: Worker, mut player: Player) -> Player {
    player.browser.held_workers.insert(worker);
    player
}

fn reply(worker: Worker, reply: Reply<()>) -> Action {
    Action::Worker(worker, WorkerEvent::Replied(reply.encode()))
}

fn stops(player: &Player, worker: Worker) -> usize {
    let commands = &player.browser.tab().commands;
    commands.iter().filter(|command| **command == Command::StopWorker(worker)).count()
}

#[test]
fn a_silent_solver_is_replaced_and_the_new_one_does_the_job() {
    let mut player = with_held(Worker::Solver, Player::on_custom_level());
    player.reveal(4, 4);
    player.wait(7800);
    assert_eq!(stops(&player, Worker::Solver), 0);
    player.wait(200);
    assert_eq!(stops(&player, Worker::Solver), 1);
    player.browser.release(Worker::Solver);
    assert_eq!(player.board_status(), BoardStatus::Playing);
    assert_eq!(player.notice(), Some(&Notice::WorkerRestarted));
}

#[test]
fn a_deal_fails_after_two_silent_solvers() {
    let mut player = with_held(Worker::Solver, Player::on_custom_level());
    player.reveal(4, 4);
    player.wait(16_000);
    assert_eq!(player.board_status(), BoardStatus::Ready);
    assert_eq!(player.notice(), Some(&Notice::DealFailed(Coord::new(4, 4))));
}

#[test]
fn a_solver_that_is_still_downloading_is_left_to_finish() {
    let mut player = with_held(Worker::Solver, Player::on_custom_level());
    player.reveal(4, 4);
    for _ in 0..20 {
        player.send(Action::Worker(Worker::Solver, WorkerEvent::Loading));
        player.wait(10_000);
    }
    player.browser.release(Worker::Solver);
    assert_eq!((player.board_status(), stops(&player, Worker::Solver)), (BoardStatus::Playing, 0));
}

#[test]
fn a_solver_that_has_begun_a_hint_gets_a_minute_for_it() {
    let mut player = with_held(Worker::Solver, Player::under_way());
    player.send(CoachAction::Hint);
    player.send(reply(Worker::Solver, Reply::Progress(0)));
    player.wait(59_000);
    assert_eq!(stops(&player, Worker::Solver), 0);
    player.wait(1000);
    assert_eq!(stops(&player, Worker::Solver), 1);
}

#[test]
fn a_phone_that_sleeps_does_not_count_against_the_worker() {
    let mut player = with_held(Worker::Solver, Player::on_custom_level());
    player.reveal(4, 4);
    player.browser.tabs[0].is_asleep = true;
    player.wait(3_600_000);
    player.send(Action::TimerFired(Timer::CheckWorker(Worker::Solver)));
    assert_eq!(stops(&player, Worker::Solver), 0);
}

#[test]
fn a_solver_that_is_busy_with_a_cancelled_job_makes_way_for_the_next() {
    let mut player = with_held(Worker::Solver, Player::under_way());
    player.send(CoachAction::Hint);
    player.send(reply(Worker::Solver, Reply::Progress(0)));
    player.send(GameAction::NewGame);
    player.reveal(4, 4);
    player.wait(400);
    assert_eq!(stops(&player, Worker::Solver), 1);
    player.browser.release(Worker::Solver);
    assert_eq!((player.board_status(), player.notice()), (BoardStatus::Playing, None));
}

#[test]
fn a_solver_from_another_release_asks_for_a_reload() {
    let mut player = with_held(Worker::Solver, Player::on_custom_level());
    player.reveal(4, 4);
    player.send(reply(Worker::Solver, Reply::OtherVersion));
    assert_eq!(
        (player.board_status(), player.notice()),
        (BoardStatus::Ready, Some(&Notice::Result(TaskResult::Outdated)))
    );
}

#[test]
fn a_file_worker_that_hangs_is_given_up_and_frees_the_export() {
    let mut player = with_held(Worker::Files, Player::new());
    player.send(FileAction::OpenText(POSITION.into()));
    assert!(player.state().is_busy_with_file());
    player.wait(8000);
    assert_eq!(player.result(), Some(&TaskResult::FileWorkerFailed));
    assert_eq!((player.state().is_busy_with_file(), stops(&player, Worker::Files)), (false, 1));
}

#[test]
fn an_export_does_not_wait_for_a_file_worker_that_hangs() {
    let mut player = with_held(Worker::Files, Player::new());
    player.send(FileAction::OpenText(POSITION.into()));
    player.send(FileAction::ExportBackup);
    assert_eq!((player.saved_files().len(), stops(&player, Worker::Files)), (1, 1));
}

#[test]
fn a_file_that_opens_late_does_not_take_the_board() {
    let moves_on: [fn(&mut Player); 4] = [
        |player| player.reveal(5, 0),
        |player| player.send(GameAction::NewGame),
        |player| player.open(Sheet::Menu),
        |player| player.send(FileAction::Cancel),
    ];
    for move_on in moves_on {
        let mut player = with_held(Worker::Files, Player::under_way());
        player.send(FileAction::OpenText(POSITION.into()));
        move_on(&mut player);
        player.browser.release(Worker::Files);
        assert_eq!(
            (player.state().table.study(), player.state().is_busy_with_file()),
            (None, false)
        );
    }
}

#[test]
fn a_lesson_that_comes_late_does_not_take_the_board() {
    let mut player = with_held(Worker::Solver, Player::under_way());
    player.open(Sheet::Learn);
    player.begin_lesson(Lesson::Numbers);
    player.send(ScreenAction::CloseSheet);
    player.reveal(5, 0);
    player.browser.release(Worker::Solver);
    assert_eq!(player.state().table.study(), None);
}

#[test]
fn a_hint_for_an_earlier_position_is_dropped() {
    let mut player = with_held(Worker::Solver, Player::under_way());
    player.send(CoachAction::Hint);
    player.reveal(5, 0);
    player.browser.release(Worker::Solver);
    assert_eq!((player.state().story(), player.game().help.is_given()), (None, false));
}

//! The first click of a no-guess game, which on a custom level waits for the solver.

use minesweeper_core::{
    Action, BoardStatus, Fallback, FileAction, GameAction, Notice, Worker, input::Shortcut,
};
use minesweeper_engine::{Coord, Difficulty, Level, Preset, Shape};
use minesweeper_model::{Mode, Setting};

use crate::harness::Player;

const FIRST: Coord = Coord::new(4, 4);

fn waiting_for_a_deal() -> Player {
    let mut player = Player::on_custom_level();
    player.browser.held_workers.insert(Worker::Solver);
    player.reveal(FIRST.x, FIRST.y);
    assert_eq!(player.board_status(), BoardStatus::Dealing);
    player
}

/// One mine cannot make a tough board.
fn given_no_board() -> Player {
    let mut player = Player::new();
    player.send(Setting::Difficulty(Difficulty::Tough));
    player.send(GameAction::ChooseLevel(Level::new(6, 6, 1).unwrap()));
    player.reveal(FIRST.x, FIRST.y);
    player
}

#[test]
fn a_named_level_and_the_daily_board_open_without_the_solver() {
    let levels = Preset::of_shape(Shape::Square)
        .iter()
        .map(|preset| GameAction::ChooseLevel(preset.level()));
    for choice in levels.chain([GameAction::PlayToday]) {
        let mut player = Player::new();
        player.browser.held_workers.insert(Worker::Solver);
        player.send(choice.clone());
        player.reveal(FIRST.x, FIRST.y);
        let game = player.game();
        let grade = game.game.layout().and_then(|layout| layout.grade(game.first_cell()?));
        assert!(grade.is_some() && grade == game.grade, "{choice:?}");
    }
}

#[test]
fn a_deal_takes_no_input_and_none_of_the_players_time() {
    let mut player = waiting_for_a_deal();
    player.wait(3000);
    player.reveal(9, 9);
    player.flag(9, 9);
    player.browser.release(Worker::Solver);
    let game = player.game();
    assert_eq!((game.game.moves().len(), player.clock_ms()), (1, 0));
    assert_eq!(game.game.layout().unwrap().grade(FIRST), Some(game.grade.unwrap()));
}

#[test]
fn a_deal_shows_its_progress_only_once_it_is_slow() {
    let mut player = waiting_for_a_deal();
    assert_eq!(player.state().deal().unwrap().percent, None);
    player.wait(200);
    assert_eq!(player.state().deal().unwrap().percent, Some(0));
}

#[test]
fn the_board_of_a_deal_that_was_called_off_is_never_laid() {
    for call_off in [
        Action::from(Shortcut::Cancel),
        GameAction::ChooseLevel(Preset::Expert.level()).into(),
        GameAction::ChooseMode(Mode::Random).into(),
        FileAction::Erase.into(),
    ] {
        let mut player = waiting_for_a_deal();
        player.send(call_off);
        player.browser.release(Worker::Solver);
        assert_eq!(
            (player.board_status(), player.game().game.layout()),
            (BoardStatus::Ready, None)
        );
    }
}

#[test]
fn a_late_board_is_not_taken_for_the_next_deal() {
    let mut player = waiting_for_a_deal();
    player.send(GameAction::ChooseLevel(Preset::Medium.level()));
    player.reveal(0, 0);
    player.browser.release(Worker::Solver);
    assert_eq!(player.game().first_cell(), Some(Coord::new(0, 0)));
    assert_eq!(player.game().game.layout().unwrap().size(), Preset::Medium.level().size());
}

#[test]
fn no_board_is_never_a_random_board_in_disguise() {
    let mut player = given_no_board();
    assert_eq!(player.game().game.layout(), None);
    assert!(matches!(player.notice(), Some(Notice::NoBoard { .. })));
    player.send(GameAction::FallBack(Fallback::Random, FIRST));
    assert_eq!((player.game().mode, player.notice()), (Mode::Random, None));
    assert_eq!(player.game().first_cell(), Some(FIRST));
}

#[test]
fn a_second_tap_on_an_offer_deals_nothing_more() {
    let mut player = given_no_board();
    let fewer = Fallback::FewerMines(Level::new(9, 9, 10).unwrap());
    player.send(GameAction::FallBack(Fallback::AnyDifficulty, FIRST));
    let dealt = player.game().clone();
    player.send(GameAction::FallBack(fewer, FIRST));
    assert_eq!((dealt.game.moves().len(), player.game()), (1, &dealt));
}

#[test]
fn fewer_mines_are_offered_only_where_that_could_help() {
    let [sparse, dense] = [5, 60].map(|mines| Level::new(10, 10, mines).unwrap());
    assert_eq!(
        Fallback::after_no_board(sparse, Difficulty::Tough),
        [Fallback::AnyDifficulty, Fallback::Random]
    );
    assert_eq!(
        Fallback::after_no_board(dense, Difficulty::Any),
        [Fallback::FewerMines(Level::new(10, 10, 33).unwrap()), Fallback::Random]
    );
}

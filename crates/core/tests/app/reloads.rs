//! A tab comes back as the player left it.

use minesweeper_core::{
    BoardStatus, BoardView, CoachAction, FileAction, GameAction, Judgement, ReviewAction,
};
use minesweeper_engine::Lesson;
use minesweeper_model::{Camera, link};

use crate::harness::Player;

fn move_camera(player: &mut Player) -> Camera {
    let camera = Camera {
        board: player.game().game.size(),
        zoom: Some(60.0),
        centre: [3.0, 0.5],
        corner: Default::default(),
    };
    player.send(GameAction::CameraMoved(player.game().id, camera));
    camera
}

#[test]
fn flag_mode_outlives_a_reload() {
    let mut player = Player::under_way();
    player.send(GameAction::ToggleFlagMode);
    player.reload();
    assert!(player.state().flag_mode());
}

#[test]
fn flag_mode_and_the_view_outlive_an_undo() {
    let mut player = Player::under_way();
    player.send(GameAction::ToggleFlagMode);
    let camera = move_camera(&mut player);
    player.lose();
    player.send(ReviewAction::Undo);
    assert_eq!(player.board_status(), BoardStatus::Playing);
    assert_eq!(
        (player.state().flag_mode(), BoardView::of(player.state()).camera),
        (true, Some(camera))
    );
}

#[test]
fn flag_mode_outlives_a_lesson_which_has_its_own() {
    let mut player = Player::under_way();
    player.send(GameAction::ToggleFlagMode);
    player.begin_lesson(Lesson::Numbers);
    assert!(!player.state().flag_mode());
    player.send(CoachAction::LeaveStudy);
    assert!(player.state().flag_mode());
}

#[test]
fn flag_mode_comes_back_from_the_shelf_with_its_game() {
    let mut player = Player::under_way();
    let id = player.game().id;
    player.send(GameAction::ToggleFlagMode);
    player.send(GameAction::NewGame);
    assert!(!player.state().flag_mode());
    player.reload();
    player.send(GameAction::TakeBack(id));
    assert!(player.state().flag_mode());
}

#[test]
fn flag_mode_goes_with_the_game_into_a_new_tab() {
    let mut player = Player::under_way();
    player.send(GameAction::ToggleFlagMode);
    player.browser.close_tab();
    assert!(player.state().flag_mode());
}

#[test]
fn pan_and_zoom_outlive_a_reload() {
    let mut player = Player::under_way();
    let camera = move_camera(&mut player);
    player.reload();
    assert_eq!(BoardView::of(player.state()).camera, Some(camera));
}

#[test]
fn a_replay_comes_back_at_the_same_move() {
    let mut friend = Player::under_way();
    friend.win();
    let mut player = Player::on_another_device();
    player.follow(&link::replay_fragment(friend.game()).unwrap());
    player.send(ReviewAction::Seek(3));
    player.reload();
    let replay = player.state().table.replay().unwrap();
    assert_eq!((&replay.attempt().game, replay.moves_shown()), (&friend.game().game, 3));
    assert!(replay.recording().is_some());
    assert!(matches!(replay.judgement(), Judgement::Given(_)));
}

#[test]
fn an_analysis_comes_back_with_its_flags_and_its_odds() {
    let mut player = Player::new();
    player.send(FileAction::OpenText("mines: 1\n01.\n01.".into()));
    player.flag(2, 0);
    let before = player.state().table.analysis().unwrap().clone();
    player.reload();
    assert_eq!(player.state().table.analysis(), Some(&before));
    assert!(player.state().visible_odds().is_some());
}

#[test]
fn a_lesson_comes_back_and_the_game_still_waits_behind_it() {
    let mut player = Player::under_way();
    player.begin_lesson(Lesson::Flags);
    player.flag(2, 1);
    let before = player.state().table.exercise().unwrap().clone();
    player.reload();
    player.wait(5000);
    assert_eq!((player.state().table.exercise(), player.clock_ms()), (Some(&before), 1000));
}

#[test]
fn a_study_that_was_left_does_not_come_back() {
    let mut player = Player::new();
    player.begin_lesson(Lesson::Numbers);
    player.send(CoachAction::LeaveStudy);
    player.reload();
    assert_eq!(player.state().table.study(), None);
}

#[test]
fn a_reload_keeps_a_fresh_board_and_does_not_bring_back_the_game_before() {
    let mut player = Player::under_way();
    player.follow("new=9x9x10");
    let fresh = player.game().id;
    player.reload();
    assert_eq!((player.game().id, player.board_status()), (fresh, BoardStatus::Ready));
}

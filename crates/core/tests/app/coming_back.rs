//! Whatever the player comes back to is as they left it.

use minesweeper_core::{
    BoardView, CoachAction, GameAction, PuzzleAction, ReviewAction, ScreenAction, Sheet, TaskResult,
};
use minesweeper_engine::{Coord, Lesson, Preset};
use minesweeper_model::Camera;

use crate::harness::Player;

fn in_puzzle() -> Player {
    let mut player = Player::new();
    player.follow("puzzle=1-1");
    player
}

#[test]
fn a_game_that_is_taken_back_has_its_view_and_is_the_level_of_the_next() {
    let mut player = Player::new();
    player.send(GameAction::ChooseLevel(Preset::Expert.level()));
    let (id, board) = (player.make_progress(), player.game().game.size());
    let camera = Camera { board, zoom: Some(50.0), centre: [4.0, 3.0], corner: Coord::default() };
    player.send(GameAction::CameraMoved(id, camera));
    player.send(GameAction::ChooseLevel(Preset::Easy.level()));
    player.reload();
    player.send(GameAction::TakeBack(id));
    assert_eq!(BoardView::of(player.state()).camera, Some(camera));
    player.lose();
    player.reload();
    assert_eq!(player.game().game.level(), Some(Preset::Expert.level()));
}

#[test]
fn the_last_false_start_can_be_taken_back_and_none_is_a_loss() {
    let mut player = Player::new();
    let mut last = None;
    for _ in 0..3 {
        player.reveal(1, 1);
        last = Some(player.game().id);
        player.send(GameAction::NewGame);
    }
    player.browser.close_tab();
    assert_eq!((player.shelf(), player.history()), (Vec::from_iter(last), vec![]));
    assert!(player.game().game.moves().is_empty());
    player.send(GameAction::TakeBack(last.unwrap()));
    assert_eq!((Some(player.game().id), player.game().outcome()), (last, None));
}

#[test]
fn a_reload_keeps_a_lessons_page_and_flag_mode() {
    let mut player = Player::new();
    player.begin_lesson(Lesson::OneOne);
    player.send(CoachAction::TurnToPage(1));
    player.send(GameAction::ToggleFlagMode);
    player.reload();
    assert_eq!(player.state().story().unwrap().index(), 1);
    assert!(player.state().flag_mode());
}

#[test]
fn a_puzzle_that_was_left_keeps_its_undo() {
    let mut player = in_puzzle();
    let mine = player.covered_mines()[0];
    player.flag(mine.x, mine.y);
    player.send(ScreenAction::WentBack { depth: 0 });
    player.follow("puzzle=1-2");
    player.follow("puzzle=1-1");
    assert_eq!(player.state().board().flags().count(), 1);
    player.send(PuzzleAction::Undo);
    assert_eq!(player.state().board().flags().count(), 0);
}

#[test]
fn the_pencil_has_a_mode_of_its_own() {
    let mut player = in_puzzle();
    player.send(PuzzleAction::TogglePencil);
    player.send(GameAction::ToggleFlagMode);
    assert!(player.state().flag_mode());
    player.send(PuzzleAction::TogglePencil);
    assert!(!player.state().flag_mode());
}

#[test]
fn back_from_a_game_of_the_history_returns_to_its_list() {
    let mut player = Player::under_way();
    player.win();
    let id = player.game().id;
    player.open(Sheet::Level(None));
    player.send(ScreenAction::ListMoreGames);
    let is_back_at_list = |player: &mut Player| {
        player.send(ScreenAction::WentBack { depth: 1 });
        let (screen, study) = (&player.state().screen, player.state().table.study());
        (screen.sheet(), screen.list_extensions, study) == (Some(Sheet::Level(None)), 1, None)
    };
    player.open(Sheet::Game(id, None));
    assert!(is_back_at_list(&mut player));
    player.send(ReviewAction::Watch(id, None));
    assert!(player.state().table.replay().is_some());
    assert!(is_back_at_list(&mut player));
}

#[test]
fn copied_goes_away_by_itself_in_a_sheet_and_out_of_one() {
    let mut player = Player::new();
    for _ in 0..2 {
        player.send(ScreenAction::ShowResult(TaskResult::Copied));
        assert_eq!(player.result(), Some(&TaskResult::Copied));
        player.wait(4000);
        assert_eq!(player.result(), None);
        player.open(Sheet::Menu);
    }
}

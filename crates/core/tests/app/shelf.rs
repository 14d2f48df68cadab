//! No game is lost by starting another thing.

use minesweeper_core::{
    Action, BoardStatus, CoachAction, GIVEN_UP_ON_SHELF, GameAction, Notice, ReviewAction,
    input::Shortcut,
};
use minesweeper_engine::{Lesson, Preset};
use minesweeper_model::{Fault, GameId, Outcome};

use crate::harness::Player;

fn give_up_a_game(player: &mut Player) -> GameId {
    let id = player.make_progress();
    player.send(GameAction::NewGame);
    id
}

#[test]
fn opening_the_daily_board_shelves_the_game_in_progress() {
    let mut player = Player::under_way();
    let id = player.play_a_while();
    player.follow("daily");
    assert_eq!((player.shelf(), player.history()), (vec![id], vec![]));
    assert_eq!(player.notice(), Some(&Notice::GameShelved(id)));
}

#[test]
fn a_game_that_is_given_up_is_a_loss_until_it_is_taken_back() {
    let mut player = Player::under_way();
    let given_up = player.game().clone();
    player.send(GameAction::NewGame);
    assert_eq!(player.history(), [Outcome::Abandoned]);

    player.wait(60_000);
    player.send(GameAction::TakeBack(given_up.id));
    assert_eq!((&player.game().game, player.clock_ms()), (&given_up.game, 1000));
    assert_eq!((player.board_status(), player.history()), (BoardStatus::Playing, vec![]));
    player.win();
    assert_eq!((player.shelf(), player.history()), (vec![], vec![Outcome::Won]));
}

#[test]
fn a_double_click_on_new_game_leaves_the_offer_to_take_back() {
    let mut player = Player::under_way();
    let id = player.play_a_while();
    player.send(GameAction::NewGame);
    player.send(GameAction::NewGame);
    assert_eq!(player.notice(), Some(&Notice::GameShelved(id)));
}

#[test]
fn a_first_click_alone_waits_for_a_link_but_in_silence() {
    let mut player = Player::new();
    player.reveal(0, 0);
    let id = player.game().id;
    player.follow("board=*.");
    assert_eq!((player.notice(), player.shelf()), (None, vec![id]));
}

#[test]
fn playing_on_or_retrying_an_older_game_leaves_the_live_one_waiting() {
    for from_move in [0, 2] {
        let mut player = Player::under_way();
        let older = player.game().id;
        player.lose();
        player.send(GameAction::NewGame);
        let live = player.make_progress();

        player.review(older);
        player.send(ReviewAction::PlayOn(from_move));
        player.win();
        player.send(GameAction::NewGame);
        assert_eq!(player.shelf(), [live]);
        assert_eq!(player.history(), [Outcome::Lost, Outcome::Won]);
    }
}

#[test]
fn a_new_game_during_a_lesson_does_not_give_up_the_hidden_one() {
    let expert = GameAction::ChooseLevel(Preset::Expert.level());
    for new_game in [Action::from(Shortcut::NewGame), expert.into()] {
        let mut player = Player::under_way();
        let id = player.game().id;
        player.begin_lesson(Lesson::Numbers);
        player.send(new_game);
        assert_eq!((player.shelf(), player.history()), (vec![id], vec![]));
    }
}

#[test]
fn a_game_can_be_taken_back_after_two_changes_of_level() {
    let mut player = Player::new();
    let [medium, expert] = [Preset::Medium, Preset::Expert].map(|preset| {
        player.send(GameAction::ChooseLevel(preset.level()));
        player.make_progress()
    });
    player.send(GameAction::ChooseLevel(Preset::Medium.level()));
    assert_eq!(player.shelf(), [expert, medium]);
    player.send(GameAction::TakeBack(medium));
    assert_eq!((player.game().id, player.shelf()), (medium, vec![expert]));
}

#[test]
fn the_last_ten_games_that_were_given_up_stay_on_the_shelf_and_all_are_in_the_history() {
    let mut player = Player::new();
    let mut ids: Vec<_> = (0..GIVEN_UP_ON_SHELF + 2).map(|_| give_up_a_game(&mut player)).collect();
    ids.reverse();
    player.reload();
    assert_eq!(player.shelf(), ids[..GIVEN_UP_ON_SHELF]);
    assert_eq!(player.history(), [Outcome::Abandoned; GIVEN_UP_ON_SHELF + 2]);
}

#[test]
fn a_game_that_waits_outlasts_any_number_of_others() {
    let mut player = Player::under_way();
    let waiting = player.game().id;
    player.follow("new=9x9x10");
    for _ in 0..GIVEN_UP_ON_SHELF + 2 {
        give_up_a_game(&mut player);
    }
    player.reload();
    assert_eq!(player.shelf().last(), Some(&waiting));
    assert_eq!(player.browser.database.game(waiting), None);
}

#[test]
fn games_that_leave_the_shelf_while_the_history_fails_reach_it_later() {
    let mut player = Player::new();
    player.browser.database.fault.set(Some(Fault::HistoryFailed));
    for _ in 0..GIVEN_UP_ON_SHELF + 2 {
        give_up_a_game(&mut player);
    }
    player.reload();
    player.browser.database.fault.set(None);
    player.reload();
    assert_eq!(
        (player.shelf().len(), player.history().len()),
        (GIVEN_UP_ON_SHELF, GIVEN_UP_ON_SHELF + 2)
    );
}

#[test]
fn results_that_wait_for_the_history_do_not_push_a_game_off_the_shelf() {
    let mut player = Player::new();
    player.browser.database.fault.set(Some(Fault::HistoryBlocked));
    let id = give_up_a_game(&mut player);
    for _ in 0..55 {
        player.follow("board=*.");
        player.lose();
    }
    assert_eq!(player.shelf(), [id]);
}

#[test]
fn taking_back_the_game_behind_a_study_uncovers_it() {
    let mut player = Player::under_way();
    player.begin_lesson(Lesson::Numbers);
    player.send(GameAction::TakeBack(player.game().id));
    assert_eq!(player.state().table.study(), None);
    assert_eq!(player.board_status(), BoardStatus::Playing);
}

#[test]
fn reviewing_a_game_that_was_given_up_is_help_with_it_and_leaves_the_loss() {
    let mut player = Player::new();
    let id = give_up_a_game(&mut player);
    player.review(id);
    player.send(CoachAction::LeaveStudy);
    player.reload();
    assert_eq!(player.history(), [Outcome::Abandoned]);
    player.send(GameAction::TakeBack(id));
    assert!(player.game().help.is_given());
}

#[test]
fn games_that_wait_push_none_that_was_given_up_off_the_shelf() {
    let mut player = Player::new();
    let given_up = give_up_a_game(&mut player);
    for _ in 0..15 {
        player.follow("new=9x9x30&mode=random");
        player.make_progress();
    }
    player.reload();
    assert_eq!((player.shelf().len(), player.shelf().last()), (15, Some(&given_up)));
}

#[test]
fn a_game_that_is_given_up_after_an_undo_is_listed_once_and_can_be_taken_back() {
    let mut player = Player::new();
    player.make_progress();
    player.lose();
    player.send(ReviewAction::Undo);
    let id = player.game().id;
    player.send(GameAction::NewGame);
    player.reload();
    assert_eq!((player.history(), player.shelf()), (vec![Outcome::Lost], vec![id]));
}

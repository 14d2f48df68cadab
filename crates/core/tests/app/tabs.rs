//! Several tabs share one shelf, and none undoes what another has done.

use minesweeper_core::{
    BoardStatus, FileAction, GIVEN_UP_ON_SHELF, GameAction, Notice, storage::DatabaseTable,
};
use minesweeper_model::Outcome;

use crate::harness::Player;

/// Opens the game of the first tab in a second one, while the first sleeps.
fn with_a_sleeping_tab() -> Player {
    let mut player = Player::under_way();
    player.browser.open_tab(None);
    player.browser.tabs[0].is_asleep = true;
    player
}

#[test]
fn a_new_tab_goes_on_with_the_game_that_was_played_last() {
    let mut player = Player::under_way();
    player.follow("new=9x9x10");
    let latest = player.make_progress();
    player.browser.open_tab(None);
    assert_eq!((player.game().id, player.board_status()), (latest, BoardStatus::Playing));
}

#[test]
fn a_tab_that_is_opened_for_a_link_leaves_the_latest_game_alone_and_offers_it() {
    let mut player = Player::under_way();
    let id = player.play_a_while();
    player.browser.open_tab(Some("board=*."));
    assert_eq!((player.shelf(), player.history()), (vec![id], vec![]));
    assert_eq!(player.notice(), Some(&Notice::GameShelved(id)));
}

#[test]
fn each_tab_reloads_to_its_own_game() {
    let mut player = Player::under_way();
    let own = player.game().id;
    player.browser.open_tab(Some("new=9x9x10"));
    let other = player.make_progress();
    player.browser.switch_to(0);
    player.reload();
    assert_eq!((player.game().id, player.shelf()), (own, vec![other]));
}

#[test]
fn a_window_that_is_behind_follows_and_pauses() {
    let mut player = Player::under_way();
    player.browser.open_window(None);
    player.reveal(5, 0);
    player.browser.front = 0;
    assert_eq!((player.game().game.moves().len(), player.board_status()), (3, BoardStatus::Paused));
}

#[test]
fn two_windows_on_one_game_do_not_count_its_time_twice() {
    let mut player = Player::under_way();
    player.browser.open_window(None);
    player.wait(4000);
    assert_eq!(player.clock_ms(), 5000);
}

#[test]
fn a_sleeping_tab_catches_up_when_it_is_shown() {
    let mut player = with_a_sleeping_tab();
    player.wait(2000);
    player.reveal(5, 0);
    player.browser.switch_to(0);
    assert_eq!((player.game().game.moves().len(), player.clock_ms()), (3, 3000));
}

#[test]
fn a_game_that_ended_in_another_tab_cannot_be_played_on() {
    let mut player = with_a_sleeping_tab();
    player.lose();
    player.browser.switch_to(0);
    assert_eq!((player.board_status(), player.history()), (BoardStatus::Lost, vec![Outcome::Lost]));
}

#[test]
fn a_tab_that_is_behind_does_not_save_over_further_moves() {
    let mut player = with_a_sleeping_tab();
    player.reveal(5, 0);
    player.reveal(7, 0);
    let further = player.game().game.clone();
    player.browser.database.is_stalled.set(true);
    player.browser.switch_to(0);
    player.resume();
    player.flag(0, 0);
    assert_eq!(player.stored(player.game().id).unwrap().game, further);
    assert_eq!(player.game().game, further);
}

#[test]
fn playing_on_takes_back_a_game_that_another_tab_gave_up() {
    let mut player = with_a_sleeping_tab();
    player.send(GameAction::NewGame);
    player.browser.switch_to(0);
    assert_eq!(player.history(), [Outcome::Abandoned]);
    player.resume();
    player.reveal(5, 0);
    assert_eq!((player.game().outcome(), player.history()), (None, vec![]));
}

#[test]
fn moves_that_only_the_history_has_are_saved_when_their_game_is_taken_out_of_it() {
    let mut player = with_a_sleeping_tab();
    let id = player.game().id;
    player.reveal(5, 0);
    for _ in 0..=GIVEN_UP_ON_SHELF {
        player.send(GameAction::NewGame);
        player.make_progress();
    }
    assert_eq!(player.stored(id), None);

    // The first tab shelves its older copy before the database has answered.
    player.browser.database.is_stalled.set(true);
    player.browser.switch_to(0);
    player.follow("daily");
    player.browser.database.is_stalled.set(false);
    player.wait(1000);
    player.reload();
    player.send(GameAction::TakeBack(id));
    assert_eq!((player.game().id, player.game().game.moves().len()), (id, 3));
}

#[test]
fn a_game_that_is_finished_in_one_tab_leaves_the_shelf_of_the_other() {
    let mut player = Player::under_way();
    player.browser.open_tab(Some("new=9x9x10"));
    player.browser.switch_to(0);
    player.resume();
    player.win();
    player.browser.switch_to(1);
    assert_eq!((player.shelf(), player.history()), (vec![], vec![Outcome::Won]));
}

#[test]
fn erasing_resets_every_tab_and_none_saves_its_game_again() {
    let mut player = Player::under_way();
    let id = player.game().id;
    player.browser.open_window(None);
    player.send(FileAction::Erase);
    player.wait(1000);
    assert!(player.browser.tabs.iter().all(|tab| tab.state.games.get(id).is_none()));
    assert_eq!(player.stored(id), None);
    assert!(player.browser.database.keys(DatabaseTable::Records).is_empty());
}

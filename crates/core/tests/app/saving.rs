//! What is saved when, and what becomes of it when a store fails.

use minesweeper_core::{
    Command, GameAction, Notice, ScreenAction, Sheet, StorageCommand, StorageEvent,
    storage::{DatabaseTable, KeyValueStore},
};
use minesweeper_model::{Day, Fault, GameId, Outcome, storage::Entry};

use crate::harness::Player;

fn saves(commands: &[Command]) -> usize {
    commands
        .iter()
        .filter(|command| matches!(command, Command::Storage(StorageCommand::Save(_))))
        .count()
}

#[test]
fn a_move_saves_the_game_once() {
    let mut player = Player::under_way();
    // The very first flag is also noted in the player's progress.
    player.flag(0, 0);
    let commands = player.commands_of(|player| player.flag(0, 0));
    assert_eq!(saves(&commands), 1);
    assert_eq!(player.stored(player.game().id).as_ref(), Some(player.game()));
}

#[test]
fn a_running_clock_is_saved_twice_a_second() {
    let mut player = Player::under_way();
    let commands = player.commands_of(|player| player.wait(2200));
    assert_eq!(saves(&commands), 4);
    assert_eq!(player.stored(player.game().id).unwrap().time_ms, 3000);
}

#[test]
fn a_pause_saves_the_clock_and_then_nothing_is_done() {
    let mut player = Player::under_way();
    player.wait(123);
    player.send(GameAction::SetPaused(true));
    assert_eq!(player.stored(player.game().id).unwrap().time_ms, 1123);
    player.wait(250);
    assert_eq!(player.commands_of(|player| player.wait(60_000)), []);
}

#[test]
fn a_finished_game_stays_stored_until_the_history_has_it() {
    let mut player = Player::under_way();
    let id = player.game().id;
    player.browser.database.is_stalled.set(true);
    player.win();
    assert_eq!(player.stored(id).unwrap().outcome(), Some(Outcome::Won));
    player.browser.database.is_stalled.set(false);
    player.wait(1000);
    assert_eq!((player.stored(id), player.history()), (None, vec![Outcome::Won]));
    assert!(!player.browser.database.keys(DatabaseTable::Records).contains(&Entry::game_key(id)));
}

#[test]
fn a_result_that_a_reload_cut_short_reaches_the_history_at_the_next_launch() {
    let mut player = Player::under_way();
    player.browser.database.is_stalled.set(true);
    player.win();
    player.reload();
    player.browser.database.is_stalled.set(false);
    player.reload();
    assert_eq!(player.history(), [Outcome::Won]);
}

#[test]
fn any_number_of_results_wait_for_a_history_that_is_blocked() {
    let mut player = Player::new();
    player.browser.database.fault.set(Some(Fault::HistoryBlocked));
    for _ in 0..60 {
        player.follow("board=*.");
        player.lose();
    }
    player.send(GameAction::NewGame);
    player.browser.database.fault.set(None);
    player.reload();
    assert_eq!(player.history().len(), 60);
}

#[test]
fn a_killed_browser_loses_less_than_a_second() {
    let mut player = Player::under_way();
    player.browser.local_storage.write_to_disk();
    player.wait(40_000);
    player.reveal(5, 0);
    player.wait(900);
    player.browser.kill();
    assert_eq!((player.game().game.moves().len(), player.clock_ms()), (3, 41_500));
}

#[test]
fn a_killed_browser_does_not_bring_back_a_game_that_was_lost() {
    let mut player = Player::under_way();
    let id = player.game().id;
    player.browser.local_storage.write_to_disk();
    player.lose();
    player.browser.kill();
    assert_ne!(player.game().id, id);
    assert_eq!((player.shelf(), player.history()), (vec![], vec![Outcome::Lost]));
}

#[test]
fn a_game_outlives_a_reload_while_local_storage_is_full() {
    let mut player = Player::under_way();
    player.browser.local_storage.set_full(true);
    player.reveal(5, 0);
    assert_eq!(player.notice(), Some(&Notice::Fault(Fault::StorageFull)));
    player.reload();
    assert_eq!(player.game().game.moves().len(), 3);
}

#[test]
fn a_fault_is_told_once() {
    let mut player = Player::new();
    player.send(StorageEvent::Fault(Fault::StorageFull));
    player.send(ScreenAction::Dismiss(Notice::Fault(Fault::StorageFull)));
    player.send(StorageEvent::Fault(Fault::StorageFull));
    assert_eq!(player.notice(), None);
}

#[test]
fn a_damaged_game_costs_no_other() {
    let mut player = Player::under_way();
    let id = player.game().id;
    player.browser.local_storage.set_text("game:0000000000000001", "{\"version\":1,").unwrap();
    player.reload();
    assert_eq!((player.game().id, player.notice()), (id, Some(&Notice::Fault(Fault::Damaged))));
}

#[test]
fn an_untouched_board_is_cleared_away_after_a_day() {
    let mut player = Player::new();
    let id = player.game().id;
    player.browser.close_tab();
    assert!(player.stored(id).is_some());
    player.browser.date_ms += Day::MS + 1000;
    player.reload();
    assert_eq!(player.stored(id), None);
}

#[test]
fn a_sheet_over_a_fresh_board_saves_nothing() {
    let mut player = Player::new();
    let commands = player.commands_of(|player| player.open(Sheet::Menu));
    assert_eq!(saves(&commands), 0);
}

#[test]
fn a_game_that_an_earlier_release_saved_is_played_on() {
    let mut player = Player::new();
    let key = Entry::game_key(GameId(6));
    let saved = include_str!("../../../../tests/frozen/game-v1.json");
    player.browser.local_storage.set_text(&key, saved).unwrap();
    player.browser.close_tab();
    player.wait(1000);
    player.win();
    assert_eq!((player.game().game.time_ms(), player.history()), (43_000, vec![Outcome::Won]));
}

//! An import merges with what is here, and the better copy wins.

use minesweeper_core::{FileAction, GameAction, Notice, Sheet, TaskResult};
use minesweeper_engine::{Lesson, Preset};
use minesweeper_model::{Fault, GameId, Outcome, Setting, Theme, backup::BackupError};

use crate::harness::{Player, file};

const FROZEN: &str = include_str!("../../../../tests/frozen/backup-v1.json");

/// How many games the last import found new, and how many it knew.
fn imported(player: &Player) -> (usize, usize) {
    let Some(TaskResult::Imported(imported)) = player.result() else {
        panic!("{:?}", player.result())
    };
    (imported.games, imported.known_games)
}

#[test]
fn a_backup_from_an_earlier_release_brings_all_that_it_holds() {
    let mut player = Player::new();
    player.import(FROZEN);
    assert_eq!(imported(&player), (6, 0));
    player.reload();
    let (records, settings) = (&player.state().records, &player.state().settings);
    assert_eq!((player.history().len(), player.shelf()), (5, vec![GameId(6), GameId(3)]));
    assert_eq!((records.best_times().all().len(), records.dailies().all().len()), (1, 3));
    assert!(records.progress().has_finished(Lesson::OneTwoOne));
    assert_eq!((settings.theme, settings.level), (Theme::Dark, Preset::Easy.level()));
}

#[test]
fn a_backup_carries_the_history_the_shelf_and_the_records_to_another_device() {
    let mut player = Player::new();
    player.make_progress();
    player.win();
    player.send(GameAction::NewGame);
    let unfinished = player.make_progress();
    let mut phone = Player::on_another_device();
    phone.import(&player.export_backup());
    assert_eq!((phone.history(), phone.shelf()), (vec![Outcome::Won], vec![unfinished]));
    assert_eq!(phone.state().records.best_times(), player.state().records.best_times());
}

#[test]
fn a_second_import_of_one_file_changes_nothing_not_even_the_theme() {
    let mut player = Player::new();
    player.import(FROZEN);
    player.send(Setting::Theme(Theme::System));
    player.reload();
    player.import(FROZEN);
    assert_eq!(imported(&player), (0, 6));
    assert_eq!(player.state().settings.theme, Theme::System);
}

#[test]
fn a_further_state_of_a_stored_game_is_taken() {
    let mut player = Player::under_way();
    let mut phone = Player::on_another_device();
    phone.import(&player.export_backup());
    phone.send(GameAction::TakeBack(player.game().id));
    phone.reveal(5, 0);
    player.import(&phone.export_backup());
    assert_eq!(imported(&player), (1, 0));
    player.reload();
    assert_eq!(player.game().game, phone.game().game);
}

#[test]
fn a_win_from_a_backup_takes_the_place_of_the_same_game_given_up_here() {
    let mut player = Player::under_way();
    let mut phone = Player::on_another_device();
    phone.import(&player.export_backup());
    phone.send(GameAction::TakeBack(player.game().id));
    phone.win();
    player.send(GameAction::NewGame);
    player.import(&phone.export_backup());
    assert_eq!((player.history(), player.shelf()), (vec![Outcome::Won], vec![]));
}

#[test]
fn an_older_backup_does_not_turn_a_live_game_into_a_loss() {
    let mut player = Player::under_way();
    let id = player.game().id;
    player.send(GameAction::NewGame);
    let older = player.export_backup();
    player.send(GameAction::TakeBack(id));
    player.import(&older);
    player.reload();
    assert_eq!((player.game().id, player.game().outcome(), player.history()), (id, None, vec![]));
}

#[test]
fn an_older_backup_does_not_bring_back_a_game_that_has_ended() {
    let mut player = Player::under_way();
    let older = player.export_backup();
    player.lose();
    player.send(GameAction::NewGame);
    player.import(&older);
    assert_eq!(imported(&player), (0, 1));
    assert_eq!((player.history(), player.shelf()), (vec![Outcome::Lost], vec![]));
}

#[test]
fn an_import_that_a_reload_cuts_short_is_reported_once() {
    let mut player = Player::new();
    player.browser.database.is_stalled.set(true);
    player.import(FROZEN);
    player.browser.open_tab(None);
    player.browser.switch_to(0);
    player.reload();
    player.browser.tabs.truncate(1);
    player.browser.database.is_stalled.set(false);
    player.browser.settle();
    assert_eq!(player.notice(), Some(&Notice::ImportInterrupted));
    player.reload();
    assert_eq!(player.notice(), None);
}

#[test]
fn an_import_that_has_begun_to_store_cannot_be_cancelled() {
    let mut player = Player::new();
    player.browser.database.is_stalled.set(true);
    player.import(FROZEN);
    assert!(!player.state().can_cancel_file_task());
    player.send(FileAction::Cancel);
    player.browser.database.is_stalled.set(false);
    player.browser.settle();
    assert_eq!(imported(&player), (6, 0));
}

#[test]
fn nothing_is_imported_if_the_history_is_full() {
    let mut player = Player::new();
    player.browser.database.fault.set(Some(Fault::HistoryFull));
    player.import(FROZEN);
    assert_eq!(player.result(), Some(&TaskResult::NotImported(Fault::HistoryFull)));
    assert_eq!((player.shelf(), player.state().settings.theme), (vec![], Theme::System));
}

#[test]
fn nothing_is_imported_from_a_file_with_one_bad_game() {
    let mut player = Player::new();
    player.import(&FROZEN.replace("\"practice\"", "7"));
    assert_eq!(player.result(), Some(&TaskResult::BackupRefused(BackupError::Game(4))));
    assert_eq!(player.history(), []);
}

#[test]
fn a_file_that_is_too_large_is_refused_unread() {
    let mut player = Player::new();
    let mut huge = file("backup.json", FROZEN);
    huge.bytes = 300_000_000;
    player.send(FileAction::ImportBackup(huge));
    assert_eq!(player.result(), Some(&TaskResult::BackupRefused(BackupError::TooLarge)));
}

#[test]
fn a_backup_holds_a_result_that_the_history_could_not_take() {
    let mut player = Player::under_way();
    player.browser.database.fault.set(Some(Fault::HistoryBlocked));
    player.win();
    player.send(GameAction::NewGame);
    let mut phone = Player::on_another_device();
    phone.import(&player.export_backup());
    assert_eq!(phone.history(), [Outcome::Won]);
}

#[test]
fn erasing_leaves_nothing_for_the_next_launch() {
    let mut player = Player::under_way();
    player.import(FROZEN);
    player.open(Sheet::Files);
    player.send(FileAction::Erase);
    assert_eq!(player.result(), Some(&TaskResult::Erased));
    player.reload();
    assert_eq!((player.history(), player.shelf()), (vec![], vec![]));
    assert_eq!(
        (player.game().game.moves().len(), player.state().settings.theme),
        (0, Theme::System)
    );
    assert_eq!(player.state().records.best_times().all(), []);
}

#[test]
fn a_tab_that_opens_during_an_import_says_nothing_of_it_and_gets_what_it_brings() {
    let mut player = Player::new();
    player.browser.database.is_stalled.set(true);
    player.import(FROZEN);
    player.browser.open_window(None);
    // The new tab reads the database first.
    player.browser.tabs.swap(0, 1);
    player.browser.database.is_stalled.set(false);
    player.browser.settle();
    player.browser.front = 0;
    assert_eq!((player.notice(), player.shelf().len()), (None, 2));
}

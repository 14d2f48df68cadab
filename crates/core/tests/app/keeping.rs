//! Nothing is dropped, and the player hears of it when the browser drops something.

use minesweeper_core::{
    CoachAction, Command, GameAction, Notice, PuzzleAction, ScreenAction,
    storage::{DatabaseTable, KeyValueStore},
};
use minesweeper_engine::{PuzzleRules, Size, Tier};
use minesweeper_model::{Fault, Outcome, storage::Entry};

use crate::harness::Player;

fn win(player: &mut Player) {
    player.send(GameAction::NewGame);
    player.make_progress();
    player.win();
}

#[test]
fn the_journal_holds_only_the_board_in_play_once_the_database_has_the_rest() {
    let mut player = Player::new();
    win(&mut player);
    player.follow("daily");
    player.reveal(0, 0);
    player.follow("puzzle=1-1");
    player.solve();
    player.wait(250);
    let is_entry = |key: &String| Entry::from_json(key, "").is_some() && !key.starts_with("best:");
    let entries = Vec::from_iter(player.browser.local_storage.keys().into_iter().filter(is_entry));
    assert_eq!(entries, [Entry::game_key(player.game().id)]);
}

#[test]
fn every_puzzle_that_was_opened_is_kept() {
    let mut player = Player::new();
    for _ in 0..45 {
        player.send(PuzzleAction::Make(Tier::Pairs, Size::new(6, 6).unwrap(), PuzzleRules::NONE));
    }
    player.browser.close_tab();
    assert_eq!(player.state().records.puzzles().latest_first().len(), 45);
}

#[test]
fn with_no_room_anywhere_the_player_is_told_and_a_backup_still_holds_everything() {
    let mut player = Player::new();
    player.browser.database.fault.set(Some(Fault::HistoryFull));
    player.browser.local_storage.set_full(true);
    win(&mut player);
    assert_eq!(player.notice(), Some(&Notice::NothingKept(Fault::StorageFull)));
    win(&mut player);
    let mut phone = Player::on_another_device();
    phone.import(&player.export_backup());
    assert_eq!(phone.history(), [Outcome::Won; 2]);
}

#[test]
fn the_browser_is_asked_to_keep_the_data_once_at_the_third_win() {
    let mut player = Player::new();
    let asks = [(); 4].map(|()| {
        player.reload();
        player.commands_of(win).contains(&Command::ProtectStorageQuietly)
    });
    assert_eq!((asks, player.notice()), ([false, false, true, false], None));
}

#[test]
fn a_safari_tab_says_how_to_keep_the_data_once_there_is_some() {
    let mut player = Player::new();
    player.browser.is_safari = true;
    player.reload();
    let notices = [(); 4].map(|()| {
        win(&mut player);
        player.notice() == Some(&Notice::ShortLivedData)
    });
    assert_eq!(notices, [false, false, true, false]);
}

#[test]
fn a_history_that_has_vanished_is_reported_once() {
    let mut player = Player::new();
    win(&mut player);
    player.reload();
    assert_eq!(player.notice(), None);
    player.browser.database.evict();
    win(&mut player);
    player.reload();
    assert_eq!(player.notice(), Some(&Notice::Fault(Fault::HistoryVanished)));
    player.reload();
    assert_eq!(player.notice(), None);
}

#[test]
fn a_damaged_copy_of_the_game_is_repaired_from_the_other() {
    for is_in_journal in [true, false] {
        let mut player = Player::under_way();
        let (key, game) = (Entry::game_key(player.game().id), player.game().game.clone());
        player.send(GameAction::SetPaused(true));
        player.wait(250);
        match is_in_journal {
            true => player.browser.local_storage.set_text(&key, "{broken").unwrap(),
            false => player.browser.database.put(DatabaseTable::Records, &key, "{broken"),
        }
        player.reload();
        assert_eq!(
            (&player.game().game, player.notice()),
            (&game, Some(&Notice::Fault(Fault::Damaged)))
        );
        assert_eq!(player.stored(player.game().id).unwrap().game, game);
        player.reload();
        assert_eq!(player.notice(), None);
        assert!(player.export_backup().contains("{broken"));
    }
}

#[test]
fn a_value_from_a_later_release_is_neither_read_nor_overwritten() {
    let mut player = Player::under_way();
    let (key, newer) = (Entry::game_key(player.game().id), r#"{"version":99}"#);
    player.browser.local_storage.set_text(&key, newer).unwrap();
    player.win();
    assert_eq!(player.browser.local_storage.text(&key).as_deref(), Some(newer));
    assert_eq!(player.notice(), Some(&Notice::Fault(Fault::Newer)));
}

#[test]
fn a_game_that_crashed_the_app_is_offered_back_and_never_opens_by_itself() {
    let mut player = Player::under_way();
    let id = player.game().id;
    player.browser.has_crashed_twice = true;
    player.reload();
    player.browser.has_crashed_twice = false;
    assert_eq!(player.notice(), Some(&Notice::GameSetAside(id)));
    player.send(ScreenAction::Dismiss(Notice::GameSetAside(id)));
    player.browser.close_tab();
    assert_eq!(player.shelf(), [id]);
    player.send(GameAction::TakeBack(id));
    player.send(CoachAction::LeaveStudy);
    player.browser.close_tab();
    assert_eq!(player.game().id, id);
}

#[test]
fn a_game_that_a_killed_browser_has_only_in_the_database_is_resumed() {
    let mut player = Player::under_way();
    let id = player.game().id;
    player.wait(1000);
    player.browser.kill();
    assert_eq!((player.game().id, player.state().is_in_play()), (id, true));
}

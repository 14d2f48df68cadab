//! The best times.

use minesweeper_core::{GameAction, ReviewAction, storage::KeyValueStore};
use minesweeper_engine::{Level, Preset};
use minesweeper_model::{Mode, Outcome};

use crate::harness::Player;

/// Returns the place that the win took.
fn win_in(player: &mut Player, level: Level, ms: u32) -> Option<usize> {
    player.send(GameAction::ChooseLevel(level));
    player.reveal(1, 1);
    player.wait(ms);
    player.win();
    player.state().records.best_times().place(player.game().id)
}

fn best_times_ms(player: &Player) -> Vec<u32> {
    player.state().records.best_times().all().iter().map(|best| best.time_ms).collect()
}

#[test]
fn each_level_keeps_its_ten_best_times() {
    let (mut player, easy) = (Player::new(), Preset::Easy.level());
    for place in 1..=10 {
        assert_eq!(win_in(&mut player, easy, place * 100), Some(place as usize));
    }
    assert_eq!(win_in(&mut player, easy, 1000), None);
    assert_eq!(win_in(&mut player, Preset::Medium.level(), 9900), Some(1));
    assert_eq!(win_in(&mut player, easy, 100), Some(2), "the earlier of equal times stands");
    assert_eq!(win_in(&mut player, easy, 99), Some(1));

    let times = player.state().records.best_times().of(player.game().category().unwrap());
    assert_eq!((times.len(), times[9].time_ms), (10, 800));
    let keys = player.browser.local_storage.keys();
    assert_eq!(keys.iter().filter(|key| key.starts_with("best:")).count(), 11);
}

#[test]
fn each_mode_has_its_own_records() {
    let mut player = Player::new();
    assert_eq!(win_in(&mut player, Preset::Easy.level(), 1000), Some(1));
    player.send(GameAction::ChooseMode(Mode::Random));
    assert_eq!(player.game().mode, Mode::NoGuess, "a dealt game keeps its mode");
    assert_eq!(win_in(&mut player, Preset::Easy.level(), 2000), Some(1));
}

#[test]
fn a_win_by_the_first_click_has_no_time_and_sets_no_record() {
    let mut player = Player::new();
    assert_eq!(win_in(&mut player, Level::new(4, 4, 7).unwrap(), 500), None);
    assert_eq!((player.clock_ms(), player.history()), (0, vec![Outcome::WonByFirstClick]));
}

#[test]
fn a_given_board_sets_no_record_and_comes_back_on_play_again() {
    let mut player = Player::on("*.*. / .... / .... / .*.*");
    player.win();
    assert!(best_times_ms(&player).is_empty());
    player.send(GameAction::PlayAgain);
    assert_eq!(player.game().game.layout().unwrap().to_string(), "*.*./..../..../.*.*");
    player.send(GameAction::NewGame);
    assert_eq!(player.game().game.level(), Some(Preset::Easy.level()));
}

#[test]
fn a_win_after_an_undo_sets_no_record_and_the_loss_stays() {
    let mut player = Player::new();
    player.make_progress();
    player.lose();
    player.send(ReviewAction::Undo);
    player.win();
    assert!(best_times_ms(&player).is_empty());
    assert_eq!(player.history(), [Outcome::Lost, Outcome::Won]);
}

#[test]
fn a_record_that_is_won_while_local_storage_is_full_outlives_a_reload() {
    let mut player = Player::new();
    player.browser.local_storage.set_full(true);
    win_in(&mut player, Preset::Easy.level(), 700);
    player.reload();
    assert_eq!(best_times_ms(&player), [700]);
}

#[test]
fn a_record_that_only_the_history_has_is_found_at_the_next_launch() {
    let mut player = Player::new();
    player.browser.local_storage.set_full(true);
    win_in(&mut player, Preset::Easy.level(), 700);
    player.wait(1000);
    player.browser.local_storage.set_full(false);
    player.reload();
    assert_eq!(best_times_ms(&player), [700]);
}

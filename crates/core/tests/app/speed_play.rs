//! The speed player's kit, and the list of games that their figures come from.

use minesweeper_core::{Command, GameAction, ReviewAction, Sheet, StorageCommand, input::Shortcut};
use minesweeper_engine::{Coord, Lesson, Preset, Status, Tile};
use minesweeper_model::{Mode, Outcome, Setting, Settings, Summary, Theme};

use crate::harness::Player;

/// So dense that no first click wins.
fn on_random_board() -> Player {
    let mut player = Player::new();
    player.follow("new=9x9x30&mode=random");
    player
}

fn played(player: &Player) -> Vec<Summary> {
    player.state().history.summaries.games().unwrap().to_vec()
}

#[test]
fn the_classic_start_has_records_of_its_own() {
    let mut player = Player::new();
    player.follow("new=9x9x70&mode=random&first=safe");
    player.reveal(4, 4);
    assert!(matches!(player.game().game.tile(Coord::new(4, 4)), Tile::Open(1..)));
    player.win();
    player.reload();
    let &[best] = player.state().records.best_times().all() else { panic!() };
    assert_eq!([best.category.mode, player.game().mode], [Mode::Classic; 2]);
}

#[test]
fn space_plays_again_as_soon_as_anyone_could_have_seen_the_result() {
    let mut player = on_random_board();
    player.make_progress();
    player.lose();
    for status in [Status::Lost, Status::Ready] {
        player.wait(110);
        player.send(Shortcut::SpaceOrEnter);
        assert_eq!(player.game().status(), status);
    }
}

#[test]
fn a_key_that_was_meant_for_a_move_keeps_the_result() {
    let mut player = on_random_board();
    player.make_progress();
    player.send(Shortcut::SpaceOrEnter);
    player.lose();
    for status in [Status::Lost, Status::Lost, Status::Ready] {
        player.wait(250);
        player.send(Shortcut::SpaceOrEnter);
        assert_eq!(player.game().status(), status);
    }
}

#[test]
fn a_digit_starts_a_classic_level_in_the_same_mode() {
    let mut player = on_random_board();
    player.send(Shortcut::read("3", true).unwrap());
    let game = player.game();
    assert_eq!((game.game.level(), game.mode), (Some(Preset::Expert.level()), Mode::Random));
}

#[test]
fn a_loss_can_restart_at_once_but_not_on_a_given_board() {
    let mut player = on_random_board();
    player.send(Setting::RestartOnLoss(true));
    player.make_progress();
    let mine = player.covered_mines()[0];
    player.reveal(mine.x, mine.y);
    assert_eq!((player.game().status(), player.history()), (Status::Ready, vec![Outcome::Lost]));

    player.wait(500);
    player.make_progress();
    let given_up = player.play_a_while();
    player.send(GameAction::NewGame);
    assert_eq!((player.notice(), player.shelf()), (None, vec![given_up]));

    player.follow("daily");
    player.reveal(0, 0);
    player.lose();
}

#[test]
fn without_flags_a_right_click_only_takes_an_old_flag_away() {
    let mut player = Player::under_way();
    player.flag(0, 0);
    player.send(GameAction::ToggleFlagMode);
    player.send(Setting::NoFlags(true));
    assert!(!player.state().flag_mode());
    for x in [0, 0, 2] {
        player.flag(x, 0);
    }
    assert_eq!((player.game().game.flags().count(), player.game().game.clicks()), (0, 4));
    player.begin_lesson(Lesson::Flags);
    assert!(player.state().allows_flags());
}

#[test]
fn the_classic_switch_is_undone_but_for_what_was_changed_meanwhile() {
    let mut player = Player::new();
    player.send(Setting::Theme(Theme::Dark));
    player.send(GameAction::SwitchClassic(true));
    player.send(GameAction::SwitchClassic(true));
    assert_eq!(
        (player.game().mode, player.state().settings.theme),
        (Mode::Classic, Theme::Classic)
    );
    player.send(Setting::FlagAround(true));
    player.reload();
    player.send(GameAction::SwitchClassic(false));
    let Settings { theme, motion, one_click_chord, flag_around, .. } = player.state().settings;
    assert_eq!((theme, motion, one_click_chord, flag_around), (Theme::Dark, true, true, true));
    assert_eq!(player.game().mode, Mode::NoGuess);
}

#[test]
fn a_mode_that_is_chosen_during_a_game_outlasts_a_reload() {
    let mut player = on_random_board();
    player.make_progress();
    player.send(GameAction::SwitchClassic(true));
    player.reload();
    player.send(GameAction::NewGame);
    assert_eq!(player.game().mode, Mode::Classic);
}

#[test]
fn the_list_of_games_follows_the_history() {
    let mut player = on_random_board();
    let given_up = player.make_progress();
    player.send(GameAction::NewGame);
    player.wait(10);
    player.make_progress();
    player.win();
    assert_eq!((played(&player).len(), played(&player)), (2, player.browser.database.summaries()));
    player.send(GameAction::TakeBack(given_up));
    assert_eq!((played(&player).len(), played(&player)), (1, player.browser.database.summaries()));
}

#[test]
fn older_wins_get_their_clicks_but_not_during_a_game() {
    let mut player = on_random_board();
    for _ in 0..60 {
        player.make_progress();
        player.win();
        player.wait(10);
        player.send(GameAction::NewGame);
    }
    let whole = played(&player);
    player.make_progress();
    player.browser.database.forget_clicks();
    player.reload();
    assert!(played(&player).iter().all(Summary::lacks_clicks));

    let commands = player.commands_of(|player| player.open(Sheet::Statistics));
    let is_batch =
        |command: &&Command| matches!(command, Command::Storage(StorageCommand::FillInClicks(_)));
    assert!(commands.iter().filter(is_batch).count() > 1);
    assert_eq!([played(&player), player.browser.database.summaries()], [whole.clone(), whole]);
}

#[test]
fn a_row_of_the_history_plays_its_replay() {
    let mut player = Player::under_way();
    player.win();
    let won = player.game().id;
    player.send(GameAction::NewGame);
    player.open(Sheet::Statistics);
    player.send(ReviewAction::Watch(won, None));
    let replay = player.state().table.replay().unwrap();
    assert_eq!((replay.attempt().id, replay.is_playing()), (won, true));
    assert_eq!(player.state().screen.sheet(), None);
}

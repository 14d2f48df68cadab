//! A setting changes only when the player changes it.

use minesweeper_core::{Command, GameAction, SoundCue, storage::KeyValueStore};
use minesweeper_engine::Preset;
use minesweeper_model::{Setting, Theme};

use crate::harness::Player;

#[test]
fn an_idle_tab_does_not_write_its_old_settings_over_new_ones() {
    let mut player = Player::new();
    player.browser.open_tab(None);
    player.browser.tabs[0].is_asleep = true;
    player.send(Setting::Theme(Theme::Dark));
    // The first tab changes another setting before it has read the stores again.
    player.browser.database.is_stalled.set(true);
    player.browser.switch_to(0);
    player.send(Setting::Sound(false));
    player.reload();
    let settings = &player.state().settings;
    assert_eq!((settings.theme, settings.sound), (Theme::Dark, false));
}

#[test]
fn a_setting_reaches_the_other_tabs_at_once() {
    let mut player = Player::new();
    player.browser.open_window(None);
    player.send(Setting::Theme(Theme::Dark));
    assert_eq!(player.browser.tabs[0].state.settings.theme, Theme::Dark);
}

#[test]
fn play_again_keeps_the_level_whatever_another_tab_has_chosen() {
    let mut player = Player::new();
    player.make_progress();
    player.lose();
    player.browser.open_tab(None);
    player.send(GameAction::ChooseLevel(Preset::Expert.level()));
    player.browser.switch_to(0);
    player.send(GameAction::PlayAgain);
    assert_eq!(player.game().game.level(), Some(Preset::Easy.level()));
}

#[test]
fn a_theme_from_a_later_release_falls_back_and_costs_no_other_setting() {
    let mut player = Player::new();
    let stored = r#"{"version":1,"theme":"sepia","sound":false}"#;
    player.browser.local_storage.set_text("settings", stored).unwrap();
    player.reload();
    let settings = &player.state().settings;
    assert_eq!((settings.theme, settings.sound, player.notice()), (Theme::System, false, None));
}

#[test]
fn sound_and_vibration_are_switched_off_separately() {
    let feedback = |off: Setting| {
        let mut player = Player::under_way();
        player.send(off);
        let mut commands = player.commands_of(|player| player.flag(0, 0));
        commands.retain(|command| matches!(command, Command::PlaySound(_) | Command::Vibrate(_)));
        commands
    };
    assert!(matches!(feedback(Setting::Sound(false))[..], [Command::Vibrate(_)]));
    assert_eq!(feedback(Setting::Vibration(false)), [Command::PlaySound(SoundCue::Flag)]);
}

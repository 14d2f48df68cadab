//! Sheets, notices, Back and new releases.

use minesweeper_core::{BoardView, Command, GameAction, Notice, ScreenAction, Sheet};
use minesweeper_engine::Lesson;

use crate::harness::Player;

fn reloads_for_release(player: &mut Player) -> bool {
    let in_charge = ScreenAction::ReleaseReady { is_in_charge: true };
    player.commands_of(|player| player.send(in_charge)).contains(&Command::ReloadPage)
}

#[test]
fn back_closes_the_sheet_and_then_the_study() {
    let mut player = Player::new();
    player.begin_lesson(Lesson::Numbers);
    let commands = player.commands_of(|player| player.open(Sheet::Menu));
    assert!(commands.contains(&Command::SetBackDepth(2)));
    player.send(ScreenAction::WentBack { depth: 1 });
    assert_eq!((player.state().screen.sheet(), player.state().is_coach_open()), (None, true));
    player.send(ScreenAction::WentBack { depth: 0 });
    assert_eq!(player.state().table.study(), None);
}

#[test]
fn a_press_does_not_carry_over_a_pause_a_sheet_or_a_new_board() {
    let changes: [fn(&mut Player); 3] = [
        |player| player.send(GameAction::SetPaused(true)),
        |player| player.open(Sheet::Menu),
        |player| player.send(GameAction::NewGame),
    ];
    for change in changes {
        let mut player = Player::under_way();
        let scope = BoardView::of(player.state()).scope;
        player.flag(0, 0);
        assert_eq!(BoardView::of(player.state()).scope, scope);
        change(&mut player);
        assert_ne!(BoardView::of(player.state()).scope, scope);
    }
}

#[test]
fn a_brief_notice_goes_by_itself() {
    let mut player = Player::on("*. / ..");
    player.flag(0, 0);
    player.flag(1, 0);
    assert_eq!(player.notice(), Some(&Notice::NoFlagsLeft));
    player.wait(3500);
    assert_eq!(player.notice(), None);
}

#[test]
fn a_new_release_is_offered_only_between_games() {
    let mut player = Player::under_way();
    player.send(ScreenAction::ReleaseReady { is_in_charge: false });
    assert_eq!(player.notice(), None);
    player.win();
    assert_eq!(player.notice(), Some(&Notice::UpdateReady));
}

#[test]
fn only_a_tab_that_accepted_the_release_and_has_not_played_since_reloads() {
    let mut player = Player::new();
    assert!(!reloads_for_release(&mut player));
    player.send(ScreenAction::AcceptUpdate);
    assert!(reloads_for_release(&mut player));
    player.flag(0, 0);
    assert!(!reloads_for_release(&mut player));
}

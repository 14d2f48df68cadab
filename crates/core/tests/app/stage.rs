//! What the stage holds: today's board, the flag tip, and the result of a game.

use minesweeper_core::{BoardView, CoachAction, GameAction, OnStage, ScreenAction, Segment};
use minesweeper_engine::{Coord, Lesson, Mark};
use minesweeper_model::Setting;

use crate::harness::Player;

/// Opening 4,2 shows a 1 at 3,0 that touches only the mine at 2,0.
const PLAIN_MINE: &str = "*.*.. / ..... / .....";

fn on_stage(player: &Player) -> OnStage {
    OnStage::of(player.state())
}

#[test]
fn the_stage_offers_todays_board_until_play_begins() {
    let mut player = Player::new();
    assert_eq!(on_stage(&player), OnStage::Rules);
    player.make_progress();
    assert_eq!(on_stage(&player), OnStage::Nothing);
    player.send(CoachAction::Hint);
    assert_eq!(on_stage(&player), OnStage::Coach);
    player.win();
    assert_eq!(on_stage(&player), OnStage::Result);
    player.send(GameAction::PlayAgain);
    assert_eq!(on_stage(&player), OnStage::Home);
}

#[test]
fn todays_board_is_one_tap_from_launch_even_with_a_game_under_way() {
    let mut player = Player::new();
    let waiting = player.make_progress();
    player.reload();
    assert_eq!(on_stage(&player), OnStage::Home);
    player.send(GameAction::PlayToday);
    assert_eq!(player.game().origin.day(), Some(player.browser.today()));
    assert_eq!((on_stage(&player), player.shelf()), (OnStage::Nothing, vec![waiting]));
}

#[test]
fn the_flag_tip_comes_once_when_there_is_a_mine_to_flag() {
    let mut player = Player::on(PLAIN_MINE);
    player.reveal(1, 1);
    assert_eq!(on_stage(&player), OnStage::Nothing);
    player.reveal(4, 2);
    assert_eq!(on_stage(&player), OnStage::FlagTip);
    player.send(ScreenAction::DismissFlagTip);
    assert_eq!(on_stage(&player), OnStage::Nothing);
    player.reload();
    player.send(GameAction::PlayAgain);
    player.reveal(4, 2);
    assert_eq!(on_stage(&player), OnStage::Nothing);
}

#[test]
fn a_tip_that_a_loss_cut_short_comes_again() {
    let mut player = Player::on(PLAIN_MINE);
    player.reveal(4, 2);
    player.reveal(2, 0);
    assert_eq!(on_stage(&player), OnStage::Result);
    player.send(GameAction::PlayAgain);
    player.reveal(4, 2);
    assert_eq!(on_stage(&player), OnStage::FlagTip);
}

#[test]
fn the_classic_look_keeps_the_stage_still_between_games() {
    let mut player = Player::new();
    player.send(GameAction::SwitchClassic(true));
    assert_eq!(on_stage(&player), OnStage::Nothing);
}

#[test]
fn a_flag_ends_the_tip_and_a_player_who_flags_never_gets_it() {
    let mut taught = Player::on(PLAIN_MINE);
    taught.reveal(4, 2);
    taught.flag(2, 0);
    assert_eq!(on_stage(&taught), OnStage::Nothing);

    let mut knowing = Player::on(PLAIN_MINE);
    knowing.reveal(1, 1);
    knowing.flag(0, 0);
    knowing.flag(0, 0);
    knowing.reveal(4, 2);
    assert_eq!(on_stage(&knowing), OnStage::Nothing);
}

#[test]
fn a_loss_rings_the_number_that_gave_the_mine_away_and_names_its_lesson() {
    let mut player = Player::on(PLAIN_MINE);
    player.reveal(4, 2);
    player.reveal(2, 0);
    let loss = player.state().results.loss(player.game().id).unwrap();
    assert_eq!(loss.lesson, Some(Lesson::Numbers));
    let view = BoardView::of(player.state());
    let [(ringed, Mark::Ring)] = view.marks[..] else { panic!("{:?}", view.marks) };
    assert!(ringed.touches(Coord::new(2, 0)));
    assert!(!view.follows_marks, "a result must not move the board");
}

#[test]
fn a_win_gets_a_strip_that_tells_proof_from_luck() {
    let worst_of_win = |cells: &[(u8, u8)]| {
        let mut player = Player::on(PLAIN_MINE);
        cells.iter().for_each(|&(x, y)| player.reveal(x, y));
        player.state().results.strip(player.game().id).unwrap().worst()
    };
    assert_eq!(worst_of_win(&[(4, 2), (1, 0)]), Some(Segment::Proved));
    assert_eq!(worst_of_win(&[(1, 0), (4, 2)]), Some(Segment::Proved));

    let mut lucky = Player::on("*.*.*. / *.*.*.");
    lucky.win();
    assert!(lucky.state().results.strip(lucky.game().id).unwrap().forced_guesses > 0);
}

#[test]
fn a_number_fades_by_its_flags_alone_and_only_if_the_setting_is_on() {
    let mut player = Player::on(PLAIN_MINE);
    let is_faded = |player: &Player, x, y| BoardView::of(player.state()).is_faded(Coord::new(x, y));
    player.reveal(4, 2);
    assert!(!is_faded(&player, 3, 0));
    player.flag(2, 0);
    assert!(is_faded(&player, 3, 0));
    assert!(!is_faded(&player, 2, 1), "it still has a cell to open");
    player.send(Setting::FadeNumbers(false));
    assert!(!is_faded(&player, 3, 0));
}

#[test]
fn a_lessons_teaching_stays_after_the_first_move() {
    let mut player = Player::new();
    player.begin_lesson(Lesson::WholeBoard);
    player.send(CoachAction::TurnToPage(1));
    let teaching = player.state().story().cloned();
    let safe = player.provably_safe_cell();
    player.reveal(safe.x, safe.y);
    assert!(teaching.is_some() && player.state().story() == teaching.as_ref());
}

#[test]
fn a_game_of_a_move_or_two_goes_on_the_shelf_without_a_notice() {
    let mut player = Player::under_way();
    let left = player.game().id;
    player.send(GameAction::NewGame);
    assert_eq!((player.notice(), player.shelf()), (None, vec![left]));
}

//! What the player does before the database has been read.

use minesweeper_core::{BoardStatus, BoardView, GameAction, LinkAction, PuzzleAction, Sheet};
use minesweeper_engine::{CampaignId, Coord, Status, Tile};
use minesweeper_model::{Fault, PuzzleId, Standing};

use crate::harness::Player;

const PUZZLE: CampaignId = CampaignId { chapter: 2, number: 7 };

fn puzzle_on_board(player: &Player) -> Option<PuzzleId> {
    Some(player.state().table.puzzle()?.attempt().id())
}

/// The journal has two of the game's moves, and the database, which has yet to answer, has three.
fn after_a_killed_browser() -> Player {
    let mut player = Player::under_way();
    player.browser.local_storage.write_to_disk();
    player.reveal(5, 0);
    player.wait(900);
    player.browser.database.is_stalled.set(true);
    player.browser.kill();
    player
}

/// Today's board has had its first click, and the database has yet to answer.
fn with_a_click_waiting() -> Player {
    let mut player = Player::new();
    player.reopen_with_slow_database();
    player.send(GameAction::PlayToday);
    player.reveal(0, 0);
    player
}

#[test]
fn what_the_database_holds_is_merged_in_when_it_comes() {
    let mut player = after_a_killed_browser();
    assert_eq!(player.game().game.moves().len(), 2);
    player.let_database_answer();
    assert_eq!(player.game().game.moves().len(), 3);
}

#[test]
fn a_puzzle_waits_and_opens_as_it_was_left() {
    let mut player = Player::new();
    player.send(PuzzleAction::Open(PUZZLE));
    let mine = player.covered_mines()[0];
    player.flag(mine.x, mine.y);
    player.reopen_with_slow_database();
    player.wait(5000);
    player.send(PuzzleAction::Open(PUZZLE));
    assert!(player.state().is_working() && player.state().table.shows_game());

    player.let_database_answer();
    assert!(!player.state().is_working());
    assert_eq!(player.state().board().tile(mine), Tile::Flag);
}

#[test]
fn a_puzzle_that_waits_does_not_take_over_a_game_begun_since() {
    let mut player = Player::new();
    player.reopen_with_slow_database();
    player.send(PuzzleAction::Open(PUZZLE));
    player.reveal(4, 4);
    player.let_database_answer();
    assert!(player.state().table.shows_game() && !player.state().is_working());
}

#[test]
fn a_puzzle_that_waits_opens_though_the_database_has_more_of_the_game() {
    let mut player = after_a_killed_browser();
    player.send(PuzzleAction::Open(PUZZLE));
    player.let_database_answer();
    assert_eq!(puzzle_on_board(&player), Some(PuzzleId::Campaign(PUZZLE)));
    assert_eq!(player.game().game.moves().len(), 3);
}

#[test]
fn the_next_puzzle_is_one_that_is_unsolved() {
    let mut player = Player::new();
    for number in [2, 1] {
        player.send(PuzzleAction::Open(CampaignId { chapter: 1, number }));
        player.solve();
    }
    player.wait(1000);
    player.browser.database.is_stalled.set(true);
    player.reload();
    player.send(PuzzleAction::Next);
    player.let_database_answer();
    let third = CampaignId { chapter: 1, number: 3 };
    assert_eq!(puzzle_on_board(&player), Some(PuzzleId::Campaign(third)));
}

#[test]
fn a_first_go_at_the_daily_board_begins_once_the_database_answers() {
    let mut player = with_a_click_waiting();
    assert_eq!(player.board_status(), BoardStatus::Dealing);
    assert_eq!(BoardView::of(player.state()).pressed, Some(Coord::new(0, 0)));
    player.let_database_answer();
    assert_eq!(player.game().status(), Status::Playing);
    player.wait(500);
    player.win();
    assert_eq!(player.daily_stars(), 1);
}

#[test]
fn a_first_click_that_waits_can_be_cancelled() {
    let mut player = with_a_click_waiting();
    player.send(GameAction::CancelDeal);
    player.let_database_answer();
    assert_eq!(player.board_status(), BoardStatus::Ready);
}

#[test]
fn a_first_click_that_waits_is_not_played_on_another_board() {
    let mut player = with_a_click_waiting();
    player.send(GameAction::NewGame);
    assert_eq!(player.board_status(), BoardStatus::Ready);
    player.let_database_answer();
    assert_eq!(player.board_status(), BoardStatus::Ready);
}

#[test]
fn a_first_click_that_waits_outlasts_a_change_of_controls() {
    for change in [GameAction::ToggleFlagMode, GameAction::SwitchClassic(true)] {
        let mut player = with_a_click_waiting();
        player.send(change.clone());
        player.let_database_answer();
        assert_eq!(player.board_status(), BoardStatus::Playing, "{change:?}");
        assert!(player.game().counted_day().is_some(), "{change:?}");
    }
}

#[test]
fn a_first_click_that_waits_does_not_use_up_the_day_if_the_page_is_reloaded() {
    let mut player = with_a_click_waiting();
    player.reload();
    player.let_database_answer();
    player.send(GameAction::PlayToday);
    player.reveal(0, 0);
    player.wait(500);
    player.win();
    assert_eq!(player.daily_stars(), 1);
}

#[test]
fn a_second_go_at_the_daily_board_is_practice() {
    let mut player = Player::new();
    player.send(GameAction::PlayToday);
    player.reveal(0, 0);
    player.wait(500);
    player.lose();
    player.send(GameAction::NewGame);
    player.reopen_with_slow_database();
    player.send(GameAction::PlayToday);
    player.reveal(0, 0);
    player.let_database_answer();
    assert_eq!(player.game().standing(), Standing::Practice);
}

#[test]
fn a_daily_board_that_was_watched_earns_no_star() {
    let mut friend = Player::on_another_device();
    friend.send(GameAction::PlayToday);
    friend.reveal(0, 0);
    friend.wait(500);
    friend.win();
    friend.open(Sheet::Share(friend.game().id, None));
    friend.send(LinkAction::ShareReplay);

    let mut player = Player::new();
    player.follow(&friend.shared_link());
    player.reopen_with_slow_database();
    player.send(GameAction::PlayToday);
    player.reveal(0, 0);
    player.let_database_answer();
    player.wait(500);
    player.win();
    assert_eq!(player.daily_stars(), 0);
}

#[test]
fn nothing_waits_for_a_database_that_has_failed() {
    let mut player = Player::new();
    player.browser.database.fault.set(Some(Fault::HistoryBlocked));
    player.browser.close_tab();
    player.send(GameAction::PlayToday);
    player.reveal(0, 0);
    assert_eq!(player.game().status(), Status::Playing);
    player.send(PuzzleAction::Open(PUZZLE));
    assert_eq!(puzzle_on_board(&player), Some(PuzzleId::Campaign(PUZZLE)));
}

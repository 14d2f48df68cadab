//! What is shared is true, and what arrives costs nothing.

use minesweeper_core::{
    BoardStatus, CoachAction, FileAction, GameAction, LinkAction, Notice, ReviewAction, Sheet,
    TaskResult,
};
use minesweeper_engine::{Coord, Preset};
use minesweeper_model::{Mode, Origin, Standing, link::LinkError, messages::files::ExportFormat};

use crate::harness::Player;

/// The origin of a first go at the board of [`winner`].
const RACE: Origin = Origin::Challenge(Some(1000));

fn winner() -> Player {
    let mut friend = Player::under_way();
    friend.win();
    friend
}

fn share(friend: &mut Player, action: LinkAction) -> String {
    friend.open(Sheet::Share(friend.game().id, None));
    friend.send(action);
    friend.shared_link()
}

fn challenged() -> (Player, String) {
    let link = share(&mut winner(), LinkAction::ShareChallenge(String::new()));
    let mut player = Player::on_another_device();
    player.follow(&link);
    (player, link)
}

#[test]
fn a_link_to_a_level_starts_it_and_is_remembered() {
    let mut player = Player::new();
    player.follow("new=30x16x99&mode=random");
    player.browser.close_tab();
    let game = player.game();
    assert_eq!((game.game.level(), game.mode), (Some(Preset::Expert.level()), Mode::Random));
}

#[test]
fn a_bad_link_leaves_the_game_alone() {
    let mut player = Player::under_way();
    let before = player.game().clone();
    player.follow("nonsense");
    assert_eq!(player.game(), &before);
    assert_eq!(player.result(), Some(&TaskResult::BadLink(LinkError::Unknown)));
}

#[test]
fn a_challenge_starts_where_its_sender_did_and_sets_no_record() {
    let (mut player, _) = challenged();
    assert_eq!(player.notice(), Some(&Notice::Invitation(RACE)));
    player.reveal(0, 0);
    player.win();
    assert_eq!((player.game().origin, player.game().first_cell()), (RACE, Some(Coord::new(1, 0))));
    assert_eq!(player.state().records.best_times().all(), []);
}

#[test]
fn a_second_go_at_a_challenge_beats_nobody() {
    let (mut player, link) = challenged();
    player.reveal(1, 0);
    player.lose();
    player.send(GameAction::PlayAgain);
    assert_eq!(player.game().origin, Origin::Own);
    player.reload();
    player.follow(&link);
    assert_eq!(player.state().screen.finished_race().unwrap().result(), None);
}

#[test]
fn an_untouched_challenge_in_another_tab_is_no_second_first_go() {
    let (mut player, link) = challenged();
    player.browser.open_tab(Some(&link));
    player.reveal(1, 0);
    player.lose();
    player.browser.switch_to(0);
    player.reveal(1, 0);
    assert!(player.state().screen.finished_race().is_some() && player.game().origin == Origin::Own);
}

#[test]
fn looking_at_a_challenge_is_no_go_at_it() {
    let (mut player, link) = challenged();
    player.send(GameAction::NewGame);
    player.follow(&link);
    assert_eq!(player.game().origin, RACE);
}

#[test]
fn the_link_of_a_challenge_that_is_under_way_resumes_it() {
    let (mut player, link) = challenged();
    player.reveal(1, 0);
    let id = player.game().id;
    player.browser.open_tab(Some(&link));
    assert_eq!((player.game().id, player.board_status()), (id, BoardStatus::Playing));
}

#[test]
fn a_challenge_whose_replay_was_watched_is_only_practice() {
    let (mut player, link) = challenged();
    player.follow(&share(&mut winner(), LinkAction::ShareReplay));
    player.follow(&link);
    assert_eq!(
        (player.game().origin, player.notice()),
        (Origin::Own, Some(&Notice::BoardSeenBefore { friend_ms: Some(1000) }))
    );
}

#[test]
fn a_replay_link_keeps_the_mark_of_help() {
    let mut friend = Player::under_way();
    friend.send(CoachAction::Hint);
    friend.win();
    let mut player = Player::on_another_device();
    player.follow(&share(&mut friend, LinkAction::ShareReplay));
    let watched = player.state().table.replay().unwrap().attempt();
    assert_eq!((&watched.game, watched.help.is_given()), (&friend.game().game, true));
    assert_eq!(player.history(), []);
}

#[test]
fn playing_on_from_the_replay_of_a_friend_is_help() {
    let mut player = Player::on_another_device();
    player.follow(&share(&mut winner(), LinkAction::ShareReplay));
    player.send(ReviewAction::PlayOn(2));
    assert_eq!(player.game().standing(), Standing::AssistedPractice);
}

#[test]
fn sharing_the_mines_of_an_unfinished_game_is_help_with_it() {
    let mut player = Player::new();
    player.make_progress();
    share(&mut player, LinkAction::ShareChallenge(String::new()));
    assert_eq!(player.game().standing(), Standing::Assisted);
}

#[test]
fn exporting_an_untouched_challenge_ends_the_race_for_good() {
    let (mut player, link) = challenged();
    player.open(Sheet::Share(player.game().id, None));
    player.send(FileAction::ExportGame(ExportFormat::Text));
    assert_eq!(
        (player.game().standing(), player.game().rival()),
        (Standing::AssistedPractice, None)
    );
    player.follow(&link);
    assert_eq!(player.game().origin, Origin::Own);
}

#[test]
fn passing_on_an_untouched_challenge_costs_nothing() {
    let (mut player, _) = challenged();
    share(&mut player, LinkAction::ShareChallenge(String::new()));
    assert!(player.game().rival().is_some());
}

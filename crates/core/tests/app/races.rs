//! Racing a friend's ghost, and the ghost of one's own best time.

use minesweeper_core::{
    CoachAction, GameAction, LinkAction, OnStage, ReviewAction, Sheet, TaskResult,
};
use minesweeper_model::{RaceResult, Rival, Setting, Standing, link::LinkError};

use crate::harness::Player;

fn win_in(player: &mut Player, ms: u32) {
    player.reveal(1, 0);
    player.wait(ms);
    player.win();
}

/// A link to a board that was won in a second.
fn challenge() -> String {
    let mut friend = Player::under_way();
    friend.win();
    friend.open(Sheet::Share(friend.game().id, None));
    friend.send(LinkAction::ShareChallenge(String::new()));
    friend.shared_link()
}

/// A link to today's board, won in five seconds.
fn daily_result() -> String {
    let mut friend = Player::on_another_device();
    friend.follow("daily");
    win_in(&mut friend, 5000);
    // The game now has to come from the history.
    friend.reload();
    let day = friend.browser.today();
    friend.open(Sheet::Daily(day));
    friend.send(LinkAction::ShareDaily { day, text: String::new() });
    friend.shared_link()
}

fn following(link: &str) -> Player {
    let mut player = Player::new();
    player.follow(link);
    player
}

fn against_friend(own_ms: u32, rival_ms: u32) -> Option<RaceResult> {
    Some(RaceResult { rival: Rival::Friend, rival_ms, own_ms })
}

#[test]
fn a_race_survives_a_reload_and_is_sent_back_with_the_new_time() {
    let mut player = following(&challenge());
    player.reveal(1, 0);
    player.reload();
    assert_eq!(OnStage::of(player.state()), OnStage::Race);
    win_in(&mut player, 700);
    assert_eq!(player.game().race_result(), against_friend(700, 1000));

    player.send(LinkAction::SendBack(String::new()));
    let friend = following(&player.shared_link());
    assert_eq!(friend.game().ghost.as_ref().unwrap().time_ms(), 700);
}

#[test]
fn a_link_with_no_pace_still_has_its_time_to_beat() {
    let mut player = following(challenge().split('&').next().unwrap());
    assert_ne!(OnStage::of(player.state()), OnStage::Race);
    win_in(&mut player, 1500);
    assert_eq!(player.game().race_result(), against_friend(1500, 1000));
}

#[test]
fn a_link_that_is_cut_in_its_pace_says_so_and_opens_the_board() {
    let link = challenge();
    let player = following(&link[..link.len() - 3]);
    assert_eq!(player.result(), Some(&TaskResult::BadPace(LinkError::Cut)));
    assert_eq!((player.game().rival(), &player.game().ghost), (Some((Rival::Friend, 1000)), &None));
}

#[test]
fn help_an_undo_or_a_second_go_ends_the_race() {
    let link = challenge();
    let mut helped = following(&link);
    helped.reveal(1, 0);
    helped.send(CoachAction::Hint);
    helped.win();
    assert_eq!(helped.game().race_result(), None);

    let mut player = following(&link);
    player.reveal(1, 0);
    player.lose();
    player.send(ReviewAction::Undo);
    assert_eq!((player.game().rival(), &player.game().ghost), (None, &None));
    player.win();
    player.follow(&link);
    assert_eq!(player.game().rival(), None);
    assert_eq!(player.state().screen.finished_race().unwrap().result(), None);
}

#[test]
fn a_shared_daily_result_is_a_race_that_counts_for_the_day() {
    let mut player = following(&daily_result());
    win_in(&mut player, 6000);
    assert_eq!(player.game().race_result(), against_friend(6000, 5000));
    assert_eq!(player.daily_stars(), 1);
    player.send(LinkAction::SendBack(String::new()));
    assert!(player.shared_link().starts_with(&format!("daily={}&pace=", player.browser.today())));
}

#[test]
fn a_day_that_is_done_already_is_compared_and_not_raced() {
    let mut player = following("daily");
    win_in(&mut player, 4000);
    player.follow(&daily_result());
    assert_eq!(player.state().screen.finished_race().unwrap().result(), against_friend(4000, 5000));
    assert_eq!(player.game().rival(), None);
}

#[test]
fn the_own_best_is_raced_on_a_fresh_board_that_stays_ranked() {
    let mut player = following("new=9x9x30&mode=random");
    win_in(&mut player, 9000);
    let first_board = player.game().game.layout().cloned();
    player.send(GameAction::NewGame);
    assert_eq!(player.game().rival(), None);

    player.send(Setting::RaceBest(true));
    player.reveal(1, 0);
    player.reload();
    assert_eq!(player.game().rival(), Some((Rival::OwnBest, 9000)));
    win_in(&mut player, 8000);
    assert_ne!(player.game().game.layout().cloned(), first_board);
    assert_eq!(player.game().standing(), Standing::Ranked);

    player.send(GameAction::NewGame);
    assert_eq!(player.game().rival(), Some((Rival::OwnBest, 8000)));
    player.send(Setting::RaceBest(false));
    assert_eq!(player.game().rival(), None);
}

#[test]
fn a_game_that_is_taken_back_races_the_best_time_of_today() {
    let mut player = following("new=9x9x30&mode=random");
    win_in(&mut player, 9000);
    player.send(Setting::RaceBest(true));
    player.send(GameAction::NewGame);
    let left = player.make_progress();
    player.send(GameAction::NewGame);
    win_in(&mut player, 5000);
    player.send(GameAction::TakeBack(left));
    player.wait(1000);
    assert_eq!(player.game().rival(), Some((Rival::OwnBest, 5000)));
}

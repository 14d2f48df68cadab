use minesweeper_engine::{Click, Coord, Preset, Status};

use super::*;
use crate::{
    state::{Fallback, Fault, GameId, LinkError, News, Outcome, player::Player},
    worker::Reply,
};

#[test]
fn the_clock_runs_from_the_first_reveal_to_the_end() {
    let mut player = Player::new();
    player.click(Click::Right, 9, 9);
    player.wait(5000.0);
    assert_eq!(player.elapsed_ms(), 0);
    player.click(Click::Right, 9, 9);
    player.click(Click::Left, 0, 0);
    player.wait(1234.5);
    player.finish();
    player.wait(5000.0);
    assert_eq!((player.elapsed_ms(), player.state.attempt.game.time_ms()), (1234, 1234));
}

#[test]
fn each_level_keeps_its_ten_best_times() {
    let (mut player, easy) = (Player::new(), Preset::Easy.level());
    for seconds in 1..=10 {
        assert_eq!(player.win_in(easy, f64::from(seconds) * 1000.0), Some(seconds as usize));
    }
    assert_eq!(player.win_in(easy, 10_000.0), None);
    assert_eq!(player.win_in(Preset::Hard.level(), 99_000.0), Some(1));
    assert_eq!(player.win_in(easy, 1000.0), Some(2), "the earlier of equal times stands");
    assert_eq!(player.win_in(easy, 999.0), Some(1));
    let times = player.state.best_times.of(player.state.attempt.category().unwrap());
    assert_eq!((times.len(), times[9].time_ms), (10, 8000));
}

#[test]
fn a_win_by_the_first_click_has_time_zero_and_sets_no_record() {
    let mut player = Player::new();
    assert_eq!(player.win_in(Level::new(4, 4, 7).unwrap(), 500.0), None);
    assert_eq!(player.elapsed_ms(), 0);
}

#[test]
fn a_given_board_sets_no_record_and_comes_back_on_play_again() {
    let mut player = Player::new();
    player.follow("board=*.*./..../..../.*.*");
    player.finish();
    assert!(player.state.best_times.all().is_empty());
    player.send(Action::PlayAgain);
    assert_eq!(player.state.attempt.game.layout().unwrap().to_string(), "*.*./..../..../.*.*");
    player.send(Action::NewGame);
    assert_eq!(player.state.attempt.game.level(), Some(Preset::Easy.level()));
}

#[test]
fn a_bad_link_leaves_the_game_alone() {
    let mut player = Player::new();
    player.click(Click::Left, 0, 0);
    let before = player.state.attempt.clone();
    player.follow("nonsense");
    assert_eq!(player.state.attempt, before);
    assert_eq!(player.state.notices, [Notice::Report(Report::BadLink(LinkError::Unknown))]);
}

#[test]
fn a_fault_is_told_once() {
    let mut player = Player::new();
    player.send(Action::Warn(Fault::StorageFull));
    player.send(Action::Dismiss(Notice::Fault(Fault::StorageFull)));
    player.send(Action::Warn(Fault::StorageFull));
    assert_eq!(player.state.notices, []);
}

#[test]
fn a_pause_or_a_sheet_stops_the_clock_and_the_click_that_resumes_plays_nothing() {
    let mut player = Player::under_way();
    for (stop, go) in [
        (Action::SetPaused(true), Action::Click(Click::Left, Some(Coord::new(0, 0)))),
        (Action::OpenSheet(Sheet::Help), Action::CloseSheet),
    ] {
        player.send(stop);
        player.wait(60_000.0);
        player.send(go);
        player.wait(500.0);
    }
    assert_eq!((player.elapsed_ms(), player.state.attempt.game.moves().len()), (2000, 2));
}

#[test]
fn a_game_that_is_left_can_be_taken_back_until_another_is_played_out() {
    let mut player = Player::under_way();
    let left = player.state.attempt.game.clone();
    player.send(Action::NewGame);
    player.send(Action::NewGame);
    assert_eq!(player.state.notice(), Some(&Notice::GameLeft));
    assert_eq!(player.state.left.last().unwrap().outcome(), Some(Outcome::Abandoned));

    player.wait(60_000.0);
    player.click(Click::Left, 0, 0);
    player.send(Action::TakeBack);
    assert_eq!((&player.state.attempt.game, player.elapsed_ms()), (&left, 1000));
    assert_eq!((player.state.attempt.outcome(), player.state.left.last()), (None, None));

    player.win_in(Preset::Hard.level(), 1000.0);
    assert_eq!(player.state.left, []);
}

#[test]
fn a_first_click_alone_is_not_worth_taking_back() {
    let mut player = Player::new();
    player.click(Click::Left, 0, 0);
    player.send(Action::NewGame);
    assert_eq!((player.state.notice(), player.state.left.last()), (None, None));
}

#[test]
fn a_tab_follows_only_a_tab_that_is_ahead_in_the_same_game() {
    let (mut ours, mut theirs) = (Player::under_way(), Player::under_way());
    let behind = theirs.state.attempt.clone();
    theirs.click(Click::Left, 5, 0);
    let ahead = theirs.state.attempt.clone();
    for (saved, moves) in
        [(Attempt { id: GameId(99), ..ahead.clone() }, 2), (ahead, 3), (behind, 3)]
    {
        ours.send(News::PlayedElsewhere(saved));
        assert_eq!(ours.state.attempt.game.moves().len(), moves);
    }
}

#[test]
fn a_copy_that_has_ended_stands_against_one_with_more_moves() {
    let (mut ours, mut theirs) = (Player::under_way(), Player::under_way());
    theirs.click(Click::Left, 0, 0);
    [0, 2].into_iter().for_each(|x| ours.click(Click::Right, x, 0));
    ours.send(News::PlayedElsewhere(theirs.state.attempt));
    assert_eq!(ours.state.attempt.game.status(), Status::Lost);
}

#[test]
fn a_new_release_is_offered_only_between_games() {
    let mut player = Player::under_way();
    player.send(Action::UpdateReady);
    assert_eq!(player.state.notice(), None);
    player.finish();
    assert_eq!(player.state.notice(), Some(&Notice::UpdateReady));
}

#[test]
fn a_deal_takes_no_input_and_none_of_the_players_time() {
    let mut player = Player::new();
    player.begin_deal();
    player.wait(3000.0);
    for click in [Click::Left, Click::Right] {
        player.send(Action::Click(click, Some(Coord::new(9, 9))));
    }
    player.send(player.answer().unwrap());
    let Attempt { game, grade, .. } = &player.state.attempt;
    assert_eq!((game.status(), game.moves().len(), player.elapsed_ms()), (Status::Playing, 1, 0));
    assert_eq!(game.layout().unwrap().grade(Coord::new(4, 4)), Some(grade.unwrap()));
}

#[test]
fn a_late_answer_is_dropped() {
    let easy = Preset::Easy.level();
    for action in [
        Action::CancelDeal,
        Action::ChooseLevel(easy),
        Action::ChooseDealing(Dealing::Random),
        Action::Erased,
    ] {
        let mut player = Player::new();
        player.begin_deal();
        let late = player.answer().unwrap();
        player.send(action);
        player.send(Action::ChooseDealing(Dealing::NoGuess));
        player.begin_deal();
        player.send(late);
        assert!(player.state.attempt.game.layout().is_none() && player.state.deal().is_some());
    }
}

#[test]
fn a_board_that_arrives_unseen_is_paused() {
    let mut player = Player::new();
    player.begin_deal();
    player.send(Action::SetPaused(true));
    player.send(player.answer().unwrap());
    player.wait(1000.0);
    assert_eq!((player.state.is_paused(), player.elapsed_ms()), (true, 0));
}

#[test]
fn no_board_is_never_a_random_board_in_disguise() {
    let mut player = Player::new();
    let id = player.begin_deal();
    player.send(News::Heard(id, Reply::Nothing));
    assert!(player.state.attempt.game.layout().is_none());
    assert!(matches!(player.state.notice(), Some(Notice::NoBoard { .. })));
    player.send(Action::FallBack(Fallback::Random, Coord::new(4, 4)));
    assert_eq!(player.state.attempt.game.status(), Status::Playing);
    assert_eq!((player.state.category().dealing, player.state.notice()), (Dealing::Random, None));
}

#[test]
fn each_mode_has_its_own_records() {
    let mut player = Player::new();
    assert_eq!(player.win_in(Preset::Medium.level(), 1000.0), Some(1));
    player.send(Action::ChooseDealing(Dealing::Random));
    assert_eq!(player.state.attempt.dealing, Dealing::NoGuess, "a dealt game keeps its mode");
    assert_eq!(player.win_in(Preset::Medium.level(), 2000.0), Some(1));
}

//! Looking back over a game.

use minesweeper_core::{
    BoardStatus, BoardView, CoachAction, Judgement, Replay, ReviewAction, ScreenAction, Sheet,
    StoryKind, Worker, input::Shortcut,
};
use minesweeper_engine::{Mark, Status};
use minesweeper_model::{Outcome, Setting, Standing};

use crate::harness::Player;

/// Three moves, a second apart, of which the last hits a mine.
fn after_a_loss() -> Player {
    let mut player = Player::under_way();
    player.wait(1000);
    player.reveal(4, 0);
    player
}

fn replay(player: &Player) -> &Replay {
    player.state().table.replay().unwrap()
}

#[test]
fn asking_for_a_hint_after_a_loss_explains_the_last_move() {
    let mut player = after_a_loss();
    player.send(Shortcut::Hint);
    assert_eq!((replay(&player).moves_shown(), replay(&player).verdicts().len()), (2, 3));
    assert_eq!(player.state().story().unwrap().kind(), &StoryKind::Reason);
}

#[test]
fn a_review_is_judged_however_fast_the_player_steps_through_it() {
    let mut player = after_a_loss();
    player.browser.held_workers.insert(Worker::Solver);
    player.send(ReviewAction::ShowLastMove);
    for moves in [0, 1, 3] {
        player.send(ReviewAction::Seek(moves));
        player.send(CoachAction::ToggleOdds);
    }
    player.browser.release(Worker::Solver);
    assert!(matches!(replay(&player).judgement(), Judgement::Given(_)));
}

#[test]
fn a_review_stops_waiting_for_a_solver_that_is_dead() {
    let mut player = after_a_loss();
    player.browser.held_workers.insert(Worker::Solver);
    player.send(ReviewAction::ShowLastMove);
    // The diagnosis is given up first, and then the verdicts.
    player.wait(2 * 32_000);
    assert_eq!(replay(&player).judgement(), &Judgement::Failed);
}

#[test]
fn playback_keeps_the_pace_of_the_game_and_stops_at_the_end() {
    let mut player = after_a_loss();
    player.review(player.game().id);
    player.send(ReviewAction::SetPlaying(true));
    let shown = [999, 1, 1000].map(|ms| {
        player.wait(ms);
        replay(&player).moves_shown()
    });
    assert_eq!((shown, replay(&player).is_playing()), ([1, 2, 3], false));
}

#[test]
fn hiding_the_page_stops_playback() {
    let mut player = after_a_loss();
    player.review(player.game().id);
    player.send(ReviewAction::SetPlaying(true));
    player.browser.hide();
    player.wait(5000);
    assert_eq!((replay(&player).moves_shown(), replay(&player).is_playing()), (0, false));
}

#[test]
fn playing_on_is_practice_from_that_moment() {
    let mut player = after_a_loss();
    player.review(player.game().id);
    player.send(ReviewAction::PlayOn(2));
    assert_eq!((player.game().standing(), player.clock_ms()), (Standing::Practice, 1000));
    assert_eq!(
        (player.board_status(), player.history()),
        (BoardStatus::Playing, vec![Outcome::Lost])
    );
}

#[test]
fn an_undo_keeps_the_time_that_the_losing_move_took() {
    let mut player = after_a_loss();
    player.send(Shortcut::Undo);
    assert_eq!((player.game().game.moves().len(), player.clock_ms()), (2, 2000));
}

#[test]
fn the_figures_of_an_older_game_come_from_the_history() {
    let mut player = after_a_loss();
    let lost = player.game().clone();
    player.reload();
    player.open(Sheet::Game(lost.id, None));
    assert_eq!(player.state().sheet_game(), Some(&lost));
    assert_eq!(player.state().history.zini, Some(6));
}

#[test]
fn par_is_watched_with_the_extra_clicks_marked_and_leaves_the_game_as_it_was() {
    let mut player = Player::on(".../.*./...");
    player.win();
    player.send(ReviewAction::OpenCurrent);
    player.send(ReviewAction::Seek(3));
    player.send(ReviewAction::WatchPar(true));
    let extra = extra_clicks(&player);
    player.wait(5000);
    let par = player.state().table.replay().unwrap().position();
    assert_eq!((par.status(), par.clicks(), player.game().game.clicks()), (Status::Won, 5, 8));
    assert_eq!(extra, 8 - 5);

    player.send(CoachAction::Dismiss);
    let replay = player.state().table.replay().unwrap();
    assert_eq!((replay.moves_shown(), replay.move_count(), replay.verdicts().len()), (3, 8, 8));
}

fn extra_clicks(player: &Player) -> usize {
    BoardView::of(player.state()).marks.iter().filter(|&&(_, mark)| mark == Mark::Wrong).count()
}

#[test]
fn a_player_who_does_without_flags_sees_par_only_for_a_game_that_had_some() {
    for has_flag in [false, true] {
        let mut player = Player::on(".../.*./...");
        player.reveal(0, 0);
        if has_flag {
            player.flag(1, 1);
        }
        player.win();
        player.send(Setting::NoFlags(true));
        player.send(ReviewAction::OpenCurrent);
        assert_eq!(player.state().table.replay().unwrap().par().is_some(), has_flag);
    }
}

#[test]
fn back_leaves_par_before_it_leaves_the_review() {
    let mut player = Player::on(".../.*./...");
    player.win();
    player.send(ReviewAction::OpenCurrent);
    player.send(ReviewAction::WatchPar(true));
    player.send(ScreenAction::WentBack { depth: 1 });
    assert!(player.state().table.replay().is_some() && !player.state().table.shows_par());
}

#[test]
fn a_game_that_is_as_short_as_par_or_is_lost_has_no_extra_clicks() {
    for (clicks, status) in
        [([0, 12], Status::Won), ([8, 20], Status::Won), ([0, 10], Status::Lost)]
    {
        let mut player = Player::on("..........*..........");
        clicks.into_iter().for_each(|x| player.reveal(x, 0));
        assert_eq!(player.game().game.status(), status);
        player.send(ReviewAction::OpenCurrent);
        player.send(ReviewAction::WatchPar(true));
        assert!(player.state().table.shows_par());
        assert_eq!(extra_clicks(&player), 0);
    }
}

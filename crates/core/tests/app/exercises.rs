//! Lessons, in which a move is judged before it is played.

use minesweeper_core::{CoachAction, Exercise, Notice, Story, StoryKind, Worker};
use minesweeper_engine::{Lesson, Shape};

use crate::harness::Player;

fn in_lesson(lesson: Lesson) -> Player {
    let mut player = Player::new();
    player.begin_lesson(lesson);
    player
}

fn exercise(player: &Player) -> &Exercise {
    player.state().table.exercise().unwrap()
}

#[test]
fn hints_alone_finish_every_lesson_with_moves_that_it_allows() {
    for &lesson in Lesson::of_shape(Shape::Square) {
        let mut player = in_lesson(lesson);
        let given = exercise(&player).game().moves().len();
        for _ in 0..200 {
            player.send(CoachAction::Hint);
        }
        let played = &exercise(&player).game().moves()[given..];
        assert!(played.iter().all(|timed| lesson.allows(timed.played.kind)), "{lesson:?}");
        assert!(player.state().records.progress().has_finished(lesson), "{lesson:?}");
    }
}

#[test]
fn a_wrong_move_is_explained_and_not_played() {
    let mut player = in_lesson(Lesson::OneOne);
    let (before, mine) = (exercise(&player).game().clone(), player.covered_mines()[0]);
    player.reveal(mine.x, mine.y);
    assert_eq!(exercise(&player).game(), &before);
    assert_eq!(player.state().story().unwrap().kind(), &StoryKind::Reason);
}

#[test]
fn a_lesson_about_flags_refuses_to_open_a_cell() {
    let mut player = in_lesson(Lesson::Flags);
    player.reveal(0, 0);
    assert_eq!(player.notice(), Some(&Notice::NotInLesson(Lesson::Flags)));
}

#[test]
fn the_teaching_comes_back_when_a_hint_is_closed() {
    let mut player = in_lesson(Lesson::OneOne);
    player.send(CoachAction::Hint);
    player.send(CoachAction::Dismiss);
    assert_eq!(player.state().story().unwrap().kind(), &StoryKind::Teaching);
}

#[test]
fn clicks_that_are_made_during_a_judgement_are_played_in_order() {
    let mut player = in_lesson(Lesson::Flags);
    player.browser.held_workers.insert(Worker::Solver);
    for mine in player.covered_mines() {
        player.flag(mine.x, mine.y);
    }
    player.browser.release(Worker::Solver);
    assert!(exercise(&player).is_done());
}

#[test]
fn a_click_that_was_waiting_is_dropped_when_a_hint_changes_the_board() {
    let mut player = in_lesson(Lesson::WholeBoard);
    player.send(CoachAction::Hint);
    player.send(CoachAction::Hint);
    player.browser.held_workers.insert(Worker::Solver);
    let mine = *player.covered_mines().last().unwrap();
    player.reveal(mine.x, mine.y);
    player.reveal(mine.x, mine.y);
    player.send(CoachAction::Hint);
    player.browser.release(Worker::Solver);

    let cell = player.provably_safe_cell();
    player.reveal(cell.x, cell.y);
    assert_eq!(player.state().story().map(Story::kind), Some(&StoryKind::Teaching));
}

#[test]
fn a_hint_in_a_lesson_is_no_help_with_the_game_behind_it() {
    let mut player = Player::under_way();
    player.begin_lesson(Lesson::OneOne);
    player.send(CoachAction::Hint);
    player.send(CoachAction::LeaveStudy);
    player.resume();
    assert!(!player.game().help.is_given());
}

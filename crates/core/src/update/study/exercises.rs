//! Lessons and drills. A move is judged before it is played, so a wrong one changes nothing.

use std::rc::Rc;

use minesweeper_engine::{Click, Coord, Effect, Game, Move, Slide, Verdict};
use minesweeper_model::{
    Attempt, Dealing, GameId, Topic,
    messages::solver::{ExerciseSource, Job},
};

use crate::{
    BoardEvent, Command, Exercise, Lookup, Notice, State, Story, StoryKind, Study, TaskResult,
    context::Context,
    update::shared::{advice, feedback, late_boards, studies},
};

pub fn practise(state: &mut State, cx: &mut Context, topic: Topic) {
    late_boards::cancel_exercise(state);
    let source = match topic {
        Topic::Lesson(lesson) => ExerciseSource::Lesson(lesson),
        Topic::Drill(pattern) => ExerciseSource::Drill { pattern, seed: cx.now.entropy },
        Topic::Mistake(id) => match state.games.get(id) {
            Some(lost) => ExerciseSource::LostGame(id, lost.game.clone()),
            None => {
                state.coach.await_mistake(Some(id));
                return cx.push(Command::LookUp(Lookup::Game(id)));
            }
        },
    };
    state.solver.ask(Job::Exercise(source));
}

/// Goes on with a mistake whose game has been read from the history.
pub fn practise_lost_game(state: &mut State, cx: &mut Context, id: GameId, lost: Option<&Attempt>) {
    match lost {
        Some(lost) => {
            state.solver.ask(Job::Exercise(ExerciseSource::LostGame(id, lost.game.clone())));
        }
        None => strike_off(state, cx, Topic::Mistake(id)),
    }
}

/// Takes a mistake that cannot be practised off the list.
pub fn strike_off(state: &mut State, cx: &mut Context, topic: Topic) {
    state.records.change_progress(cx, |progress| progress.record_success(topic));
    state.screen.show_result(cx, TaskResult::NothingToPractise);
}

pub fn begin(state: &mut State, cx: &mut Context, topic: Topic, game: Game, teaching: Vec<Slide>) {
    studies::begin(state, cx, Study::Exercise(Exercise::new(topic, Rc::new(game), teaching)));
    if let Topic::Mistake(_) = topic {
        state.records.change_progress(cx, |progress| progress.put_last(topic));
    }
}

pub fn click(state: &mut State, cx: &mut Context, click: Click, cell: Coord) {
    let rules = state.rules();
    let is_judging = state.solver.has(|job| matches!(job, Job::Explain(..)));
    let Some(exercise) = state.coach.exercise_mut().filter(|exercise| !exercise.is_done()) else {
        return;
    };
    if is_judging {
        return exercise.queue_click(click, cell);
    }
    let played = rules.interpret(exercise.game(), click, Some(cell));
    if Game::clone(exercise.game()).play(played, 0) == Effect::Nothing {
        return feedback::report(state, cx, BoardEvent::Played(played, Effect::Nothing));
    }
    match exercise.lesson().filter(|lesson| !lesson.allows(played.kind)) {
        Some(lesson) => state.screen.notify(cx, Notice::NotInLesson(lesson)),
        None => state.solver.ask(Job::Explain(exercise.game().clone(), played, Dealing::Random)),
    }
}

pub fn take_verdict(
    state: &mut State,
    cx: &mut Context,
    played: Move,
    verdict: Verdict,
    reasons: Vec<Slide>,
) {
    let Some(exercise) = state.coach.exercise_mut() else { return };
    let queued_clicks = exercise.take_queued_clicks();
    if verdict.is_key() {
        exercise.note_help();
        cx.study_changed = true;
        advice::close_story(state);
        state.coach.show_story(Story::new(reasons, StoryKind::Reason));
        return feedback::report(state, cx, BoardEvent::Refused(played));
    }
    let effect = exercise.play(played);
    after_move(state, cx, played, effect);
    for (queued, cell) in queued_clicks {
        click(state, cx, queued, cell);
    }
}

pub fn after_move(state: &mut State, cx: &mut Context, played: Move, effect: Effect) {
    late_boards::move_on(state);
    feedback::report(state, cx, BoardEvent::Played(played, effect));
    advice::follow_move(state, effect);
    let Some(exercise) = state.coach.exercise() else { return };
    cx.study_changed = true;
    let (topic, is_done) = (exercise.topic(), exercise.is_done());
    if is_done && (exercise.is_unaided() || exercise.lesson().is_some()) {
        state.records.change_progress(cx, |progress| progress.record_success(topic));
    }
    if is_done || state.coach.story().is_none_or(|story| *story.kind() == StoryKind::Reason) {
        state.coach.close_story();
    }
}

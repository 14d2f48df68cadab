//! Asking for hints and odds, and keeping the coach's words true to the board.

use minesweeper_engine::{Coord, Effect, Position, Status, Tile};
use minesweeper_model::{Dealing, Topic, messages::solver::Job};

use crate::{Command, Exercise, Notice, State, Story, StoryKind, Study, Timer, context::Context};

fn is_hint(job: &Job) -> bool {
    matches!(job, Job::Hint { .. })
}

/// Whether a hint is on screen, or on its way.
pub fn has_hint(state: &State) -> bool {
    state.coach.story().is_some_and(Story::is_hint) || state.solver.has(is_hint)
}

/// Of equally easy hints, this gets the nearest to `near`, or else to the last move.
pub fn ask_for_hint(state: &mut State, cx: &mut Context, near: Option<Coord>) {
    let game = state.shown_game();
    if !state.can_hint() || state.solver.has(is_hint) {
        return;
    }
    if game.status() == Status::Ready {
        let notice = match (state.games.current().start, game.layout()) {
            (Some(_), _) => Notice::StartHere,
            (None, None) => Notice::FirstCellIsSafe,
            (None, Some(_)) => Notice::NothingOpen,
        };
        return state.screen.notify(cx, notice);
    }
    // A drill is made so that the hint with no last move is the drill's own pattern.
    let exercise = state.coach.exercise();
    let is_drill = exercise.is_some_and(|exercise| matches!(exercise.topic(), Topic::Drill(_)));
    let last_cell = game.moves().iter().rev().find_map(|timed| timed.played.cell);
    state.solver.ask(Job::Hint {
        position: Position::of(game),
        flags: game.flags().collect(),
        near: near.or(last_cell.filter(|_| !is_drill)),
        lesson: exercise.and_then(Exercise::lesson),
        dealing: state.coach.study().map_or(state.games.current().dealing, |_| Dealing::Random),
    });
}

/// Closes whatever the coach is telling, and drops a hint that is on its way.
pub fn close_story(state: &mut State) {
    state.solver.cancel(is_hint);
    state.coach.close_story();
}

/// A hint about a wrong flag has done its work once that flag is gone.
pub fn flags_changed(state: &mut State) {
    if let Some(&StoryKind::Hint { wrong_flag: Some(cell), .. }) =
        state.coach.story().map(Story::kind)
        && state.shown_game().tile(cell) != Tile::Flag
    {
        close_story(state);
    }
}

pub fn toggle_odds(state: &mut State) {
    state.solver.cancel(|job| matches!(job, Job::Odds(_)));
    state.coach.set_wants_odds(!state.coach.wants_odds() && state.can_show_odds());
    if state.coach.wants_odds() && state.shown_game().status() == Status::Playing {
        state.solver.ask(Job::Odds(Position::of(state.shown_game())));
    }
}

/// Clears the coach for another board. A loss is still judged, so that its mistake gets listed.
pub fn clear(state: &mut State, cx: &mut Context, study: Option<Study>) {
    if state.coach.replay().is_some() {
        cx.push(Command::CancelTimer(Timer::NextReplayMove));
    }
    let current = state.games.current().id;
    state.solver.cancel(|job| match *job {
        Job::JudgeLoss(..) => false,
        Job::JudgeWin(ref won) => won.id != current,
        _ => true,
    });
    state.screen.set_flag_tip(false);
    state.coach.reset(cx, study);
    state.screen.forget_event();
}

/// Whatever was said of the last position no longer holds.
pub fn position_changed(state: &mut State) {
    state.coach.show_story(None);
    state.solver.cancel(|job| matches!(job, Job::Odds(_) | Job::Hint { .. } | Job::Explain(..)));
    if let Some(exercise) = state.coach.exercise_mut() {
        exercise.take_queued_clicks();
    }
    if !state.coach.wants_odds() {
        return;
    }
    if state.shown_game().status() == Status::Playing {
        state.solver.ask(Job::Odds(Position::of(state.shown_game())));
    } else {
        // A review can go back to a position that has odds.
        state.coach.set_wants_odds(state.coach.replay().is_some());
    }
}

/// Drops whatever advice a move with this effect has made stale.
pub fn follow_move(state: &mut State, effect: Effect) {
    match effect {
        Effect::Opened(_) | Effect::Exploded => position_changed(state),
        Effect::Marked(_) => flags_changed(state),
        Effect::Nothing => {}
    }
}

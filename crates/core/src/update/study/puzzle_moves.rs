//! The moves of a puzzle. A cell opens only once it is proved safe, so luck solves nothing.

use minesweeper_engine::{Click, Coord, Effect, Move, MoveKind, Position, Slide};
use minesweeper_model::messages::solver::Job;

use crate::{
    BoardEvent, Notice, Solving, State, Story, StoryKind,
    context::Context,
    update::shared::{advice, feedback, late_boards, referee},
};

fn unsolved(state: &mut State) -> Option<&mut Solving> {
    state.coach.puzzle_mut().filter(|solving| !solving.attempt().is_solved())
}

pub fn click(state: &mut State, cx: &mut Context, click: Click, cell: Coord) {
    let rules = state.rules();
    let Some(solving) = unsolved(state) else { return };
    let game = solving.game().clone();
    let played = rules.interpret(&game, click, Some(cell));
    // The easy steps build on flags, so with them a flag needs a proof too.
    let claims_mine = played.kind == MoveKind::Flag && state.settings.easy_steps;
    let (cells, is_proved) = if claims_mine {
        (vec![cell], state.coach.referee.proved_mines().contains(&cell))
    } else {
        let cells = game.would_open(played);
        let is_proved = state.coach.referee.knows_to_be_safe(&game, &cells);
        (cells, is_proved)
    };
    if is_proved {
        play(state, cx, played);
    } else {
        let (position, flags) = (Position::of(&game), game.flags().collect());
        state.solver.ask(Job::Refute { played, position, flags, cells, claims_mine });
    }
}

/// What would open a cell supposes it safe, and what would flag it supposes a mine.
pub fn pencil(state: &mut State, cx: &mut Context, click: Click, cell: Option<Coord>) {
    let Some((solving, cell)) = unsolved(state).zip(cell) else { return };
    let game = solving.game();
    if click != Click::Chord && game.size().contains(cell) && game.tile(cell).can_open() {
        solving.board_mut().toggle_pencil_mark(cell, click == Click::Right);
        let event = BoardEvent::Pencilled(solving.board().pencil_mark(cell));
        after_change(state, cx, event);
    }
}

fn play(state: &mut State, cx: &mut Context, played: Move) {
    let Some(solving) = state.coach.puzzle_mut() else { return };
    let effect = solving.board_mut().play(played);
    after_move(state, cx, played, effect);
}

pub fn take_ruling(state: &mut State, cx: &mut Context, played: Move, refusal: Option<Slide>) {
    match refusal {
        None => play(state, cx, played),
        Some(refusal) => {
            // Clicks that came after it may have relied on it.
            state.coach.referee.waiting_clicks.clear();
            advice::close_story(state);
            state.coach.show_story(Story::new(vec![refusal], StoryKind::Reason));
            note_help(state, cx);
            feedback::report(state, cx, BoardEvent::Refused(played));
        }
    }
}

pub fn after_move(state: &mut State, cx: &mut Context, played: Move, mut effect: Effect) {
    late_boards::move_on(state);
    let open_before = state.shown_game().open_count();
    play_easy_steps(state);
    if let more @ 1.. = state.shown_game().open_count() - open_before {
        effect = Effect::Opened(more + if let Effect::Opened(cells) = effect { cells } else { 0 });
    }
    match effect {
        Effect::Opened(_) => advice::position_changed(state),
        _ => advice::flags_changed(state),
    }
    if played.kind == MoveKind::RefusedFlag {
        state.screen.notify(cx, Notice::NoFlagsLeft);
    }
    after_change(state, cx, BoardEvent::Played(played, effect));
}

fn after_change(state: &mut State, cx: &mut Context, event: BoardEvent) {
    let Some(solving) = state.coach.puzzle_mut() else { return };
    solving.keep_for_undo();
    // A hint stays while its flags are planted, but whatever else is shown hides the pencil marks.
    let keeps_hint = matches!(event, BoardEvent::Played(..));
    if !(keeps_hint && advice::has_hint(state)) {
        advice::close_story(state);
    }
    save(state, cx);
    feedback::report(state, cx, event);
}

/// Plays the easy steps if that option is on, and returns whether it played one.
fn play_easy_steps(state: &mut State) -> bool {
    let proved_mines = state.coach.referee.proved_mines().to_vec();
    state.settings.easy_steps
        && unsolved(state).is_some_and(|solving| solving.play_easy_steps(&proved_mines))
}

/// Plays the easy steps that no move led to: at the start, or when the option is turned on. They
/// are no step for Undo, which would only have them played again.
pub fn catch_up_on_easy_steps(state: &mut State, cx: &mut Context) {
    if state.move_under_ruling().is_none() && play_easy_steps(state) {
        advice::position_changed(state);
        save(state, cx);
    }
}

pub fn toggle_pencil(state: &mut State, cx: &mut Context) {
    if let Some(solving) = unsolved(state) {
        solving.toggle_pencil();
        cx.study_changed = true;
    }
}

pub fn clear_pencil_marks(state: &mut State, cx: &mut Context) {
    if let Some(solving) = unsolved(state).filter(|one| !one.board().pencil_marks().is_empty()) {
        solving.board_mut().clear_pencil_marks();
        after_change(state, cx, BoardEvent::PencilMarksCleared);
    }
}

pub fn undo(state: &mut State, cx: &mut Context) {
    if state.move_under_ruling().is_some() {
        // The last move is the one that still waits.
        referee::forget(state);
    } else if let Some(solving) = unsolved(state).filter(|solving| solving.can_undo()) {
        solving.undo();
        referee::forget(state);
        advice::position_changed(state);
        save(state, cx);
        feedback::report(state, cx, BoardEvent::Undone);
    }
}

pub fn note_help(state: &mut State, cx: &mut Context) {
    if let Some(solving) = unsolved(state).filter(|solving| !solving.attempt().was_helped()) {
        solving.note_help();
        save(state, cx);
    }
}

pub fn save(state: &mut State, cx: &mut Context) {
    let Some(solving) = unsolved(state) else { return };
    let is_first_time = !solving.attempt().was_ever_solved();
    solving.commit(cx.now.date);
    let attempt = solving.attempt().clone();
    if attempt.is_solved() {
        state
            .records
            .change_progress(cx, |progress| progress.record_puzzle(&attempt, is_first_time));
    }
    state.records.change_puzzles(cx, |puzzles| puzzles.add(attempt));
    cx.study_changed = true;
}

//! Hints, and the odds overlay.

use minesweeper_engine::{Advice, Click, Coord, Effect, Move, MoveKind, Position, Status, Tile};
use minesweeper_model::{Dealing, Topic, messages::solver::Job};

use super::{assistance, moves, solving};
use crate::{Exercise, Notice, State, Story, StoryKind, context::Context};

fn is_hint(job: &Job) -> bool {
    matches!(job, Job::Hint { .. })
}

/// Whether a hint is on screen, or on its way.
pub fn has_hint(state: &State) -> bool {
    state.coach.story().is_some_and(Story::is_hint) || state.solver.has(is_hint)
}

pub fn press(state: &mut State, cx: &mut Context) {
    if state.is_covered() {
        // The player sees the board again before paying for a hint with the game's standing.
        return state.games.set_paused(cx, false);
    }
    match state.coach.story().map(|story| (story.kind().clone(), story.index())) {
        Some((StoryKind::Hint { .. }, 0)) => state.coach.turn_to(1),
        Some(_) if state.coach.analysis().is_some() => close(state),
        Some((StoryKind::Hint { moves, .. }, _)) => follow(state, cx, &moves),
        _ => ask(state, cx, None),
    }
}

/// Of equally easy hints, this gets the nearest to `near`, or else to the last move.
pub fn ask(state: &mut State, cx: &mut Context, near: Option<Coord>) {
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

pub fn show(state: &mut State, Advice { slides, moves, wrong_flag, .. }: Advice) {
    let kind = StoryKind::Hint { moves: moves.into(), wrong_flag };
    state.coach.show_story(Story::new(slides, kind));
    flags_changed(state);
}

pub fn close(state: &mut State) {
    state.solver.cancel(is_hint);
    state.coach.close_story();
}

/// A hint about a wrong flag has done its work once that flag is gone.
pub fn flags_changed(state: &mut State) {
    if let Some(&StoryKind::Hint { wrong_flag: Some(cell), .. }) =
        state.coach.story().map(Story::kind)
        && state.shown_game().tile(cell) != Tile::Flag
    {
        close(state);
    }
}

/// Plays a hint's moves. The player may have made some of them while reading.
fn follow(state: &mut State, cx: &mut Context, advised: &[Move]) {
    if state.move_under_ruling().is_some() {
        return;
    }
    let Some(&last) = advised.last() else { return close(state) };
    let cells_of =
        |kind| advised.iter().filter(move |one| one.kind == kind).flat_map(|one| one.cell);
    // Wrong flags go first, which may free a flag for a mine.
    for cell in cells_of(MoveKind::Reveal).chain(cells_of(MoveKind::Unmark)) {
        if state.shown_game().tile(cell) == Tile::Flag {
            moves::play(state, cx, Move::new(MoveKind::Unmark, cell));
        }
    }
    // Only a lone move can be a guess, and in fair play the mines have to make way for that.
    if advised.len() == 1 && state.coach.study().is_none() && state.games.current().is_fair() {
        close(state);
        return moves::click(state, cx, Click::Left, last.cell);
    }
    let mut opened = 0;
    for &played in advised {
        if is_worth_playing(state, played)
            && let Effect::Opened(cells) = moves::play(state, cx, played)
        {
            opened += cells;
        }
    }
    close(state);
    let effect = match state.shown_game().status() {
        Status::Lost => Effect::Exploded,
        _ if opened == 0 => Effect::Marked(1),
        _ => Effect::Opened(opened),
    };
    moves::after_move(state, cx, last, effect);
}

fn is_worth_playing(state: &State, played: Move) -> bool {
    let game = state.shown_game();
    let can_open = played.cell.is_some_and(|cell| game.tile(cell).can_open());
    match played.kind {
        _ if game.status().is_over() => false,
        MoveKind::Flag => {
            state.allows_flags() && can_open && (game.mines_left() > 0 || !state.settings.flag_cap)
        }
        MoveKind::Reveal => can_open,
        MoveKind::Chord => true,
        _ => false,
    }
}

pub fn toggle_odds(state: &mut State) {
    state.solver.cancel(|job| matches!(job, Job::Odds(_)));
    state.coach.set_wants_odds(!state.coach.wants_odds() && state.can_show_odds());
    if state.coach.wants_odds() && state.shown_game().status() == Status::Playing {
        state.solver.ask(Job::Odds(Position::of(state.shown_game())));
    }
}

/// Help counts from the moment that the player can see it, and not from when it was asked for.
pub fn count_help_on_show(state: &mut State, cx: &mut Context) {
    let shows_hint = state.visible_story().is_some_and(Story::is_hint);
    if !shows_hint && state.visible_odds().is_none() {
        return;
    }
    if let Some(exercise) = state.coach.exercise_mut() {
        cx.study_changed |= exercise.is_unaided();
        exercise.note_help();
    } else if state.coach.puzzle().is_some() {
        solving::note_help(state, cx);
    } else if state.is_in_play() && !state.games.current().standing.is_assisted() {
        assistance::mark(state, cx, state.games.current().id);
    }
}

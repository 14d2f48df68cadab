//! Showing a hint and playing it, and counting hints and odds as help.

use minesweeper_engine::{Advice, Click, Effect, Move, MoveKind, Status, Tile};

use super::{
    game::{clicks, moves},
    shared::{advice, assistance},
    study::puzzle_moves,
};
use crate::{State, Story, StoryKind, context::Context};

pub fn press(state: &mut State, cx: &mut Context) {
    if state.is_covered() {
        // The player sees the board again before paying for a hint with the game's standing.
        return state.games.set_paused(cx, false);
    }
    match state.coach.story().map(|story| (story.kind().clone(), story.index())) {
        Some((StoryKind::Hint { .. }, 0)) => state.coach.turn_to(cx, 1),
        Some(_) if state.coach.analysis().is_some() => advice::close_story(state),
        Some((StoryKind::Hint { moves, .. }, _)) => follow(state, cx, &moves),
        _ => advice::ask_for_hint(state, cx, None),
    }
}

pub fn show(state: &mut State, Advice { slides, moves, wrong_flag, .. }: Advice) {
    let kind = StoryKind::Hint { moves: moves.into(), wrong_flag };
    state.coach.show_story(Story::new(slides, kind));
    advice::flags_changed(state);
}

/// Plays a hint's moves. The player may have made some of them while reading.
fn follow(state: &mut State, cx: &mut Context, advised: &[Move]) {
    if state.move_under_ruling().is_some() {
        return;
    }
    let Some(&last) = advised.last() else { return advice::close_story(state) };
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
        advice::close_story(state);
        return clicks::click(state, cx, Click::Left, last.cell);
    }
    let mut opened = 0;
    for &played in advised {
        if is_worth_playing(state, played)
            && let Effect::Opened(cells) = moves::play(state, cx, played)
        {
            opened += cells;
        }
    }
    advice::close_story(state);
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
        puzzle_moves::note_help(state, cx);
    } else if state.is_in_play() && !state.games.current().standing.is_assisted() {
        assistance::mark(state, cx, state.games.current().id);
    }
}

//! Playing a hint, and counting hints and odds as help.

use minesweeper_engine::{Effect, Move, MoveKind, Tile};

use super::{
    shared::{advice, moves},
    study::analysis,
};
use crate::{State, Story, StoryKind, context::Context, table::Turn};

pub fn press(state: &mut State, cx: &mut Context) {
    if state.is_covered() {
        // The player sees the board again before paying for a hint with the game's standing.
        return state.set_paused(false);
    }
    let has_reasons = state.story().is_some_and(|story| story.pages().len() > 1);
    match state.story().map(|story| (story.kind().clone(), story.index())) {
        Some((StoryKind::Hint { .. }, 0)) if has_reasons => advice::turn_to(state, 1),
        Some(_) if !state.can_play_hint() => analysis::ask_what_was_found(state, cx, None),
        Some((StoryKind::Hint { moves, .. }, _)) => follow(state, cx, &moves),
        _ => advice::ask_for_hint(state, cx, None),
    }
}

fn follow(state: &mut State, cx: &mut Context, advised: &[Move]) {
    if state.table.ruling.cell().is_some() {
        return;
    }
    state.coach.close_story();
    let mut moves = still_to_play(state, advised);
    // Only a lone move can be a guess, and in fair play the mines have to make way for that.
    let guess = moves.pop_if(|last| {
        advised == [*last] && state.way().needs_proofs() && last.kind == MoveKind::Reveal
    });
    moves::play(state, cx, Turn { mines: None, moves });
    if let Some(guess) = guess {
        moves::submit(state, cx, guess);
    }
}

/// The player may have made some of a hint's moves while reading it.
fn still_to_play(state: &State, advised: &[Move]) -> Vec<Move> {
    let mut board = state.board().clone();
    let cells_of =
        |kind| advised.iter().filter(move |one| one.kind == kind).flat_map(|one| one.cell);
    // Wrong flags go first, which may free a flag for a mine.
    let unmarks = cells_of(MoveKind::Reveal).map(|cell| Move::new(MoveKind::Unmark, cell));
    let (takes_off, others): (Vec<Move>, _) =
        advised.iter().partition(|one| one.kind == MoveKind::Unmark);
    let mut moves = Vec::from_iter(unmarks.chain(takes_off).chain(others));
    moves.retain(|&played| {
        let Some(tile) = played.cell.map(|cell| board.tile(cell)) else { return false };
        let has_flag_to_spare = board.mines_left() > 0 || !state.settings.flag_cap;
        let is_needed = match played.kind {
            MoveKind::Unmark => tile == Tile::Flag,
            MoveKind::Flag => tile.can_open() && state.allows_flags() && has_flag_to_spare,
            _ => true,
        };
        is_needed && board.play(played) != Effect::Nothing
    });
    moves
}

/// Help counts from the moment that the player can see it, and not from when it was asked for.
pub fn count_help_on_show(state: &mut State, cx: &mut Context) {
    if state.visible_story().is_some_and(Story::is_hint) || state.visible_odds().is_some() {
        state.table.way_mut(&mut state.games).note_help(cx, &mut state.records);
    }
}

//! What a screen reader is told after each happening.

use minesweeper_engine::{Coord, Effect, Move, MoveKind, Status, Tile};

use crate::{
    i18n::Msg,
    input::Viewport,
    state::{Happening, State},
};

pub fn announcement(state: &State, viewport: Viewport) -> String {
    let language = state.language();
    match state.feedback.happening {
        Some(Happening::Played(..))
            if state.shown().status().is_over() && state.coach.study.is_none() =>
        {
            result(state)
        }
        Some(Happening::Played(played, effect)) => outcome(state, played, effect),
        Some(Happening::NewGame) => {
            language.fill(Msg::SaidNewGame, &[&language.board(&state.attempt.game)])
        }
        Some(Happening::Neighbours(cell)) => neighbours(state, cell, viewport),
        Some(Happening::Paused) => language.text(Msg::Paused).into(),
        Some(Happening::Resumed) => language.text(Msg::SaidResumed).into(),
        // The coach's panel gives the reason.
        Some(Happening::Refused(_)) | None => String::new(),
    }
}

fn result(state: &State) -> String {
    let (game, language) = (&state.attempt.game, state.language());
    let title = language.text(if game.status() == Status::Won { Msg::Won } else { Msg::Lost });
    let place = state.best_times.place(state.attempt.id).map(|place| language.place(place));
    format!("{title} {} {}", language.seconds(game.time_ms()), place.unwrap_or_default())
}

fn outcome(state: &State, played: Move, effect: Effect) -> String {
    let (game, language) = (state.shown(), state.language());
    let Some(tile) = played.cell.map(|cell| game.tile(cell)) else { return String::new() };
    let msg = match (effect, played.kind) {
        (Effect::Opened(1), MoveKind::Reveal) => {
            return language.fill(Msg::SaidOpenedOne, &[&language.tile(tile)]);
        }
        (Effect::Opened(cells), _) => return language.fill(Msg::SaidOpened, &[&cells]),
        (Effect::Marked(_), MoveKind::Unmark) => Msg::SaidUnmarked,
        (Effect::Marked(_), MoveKind::Question) => Msg::SaidQuestion,
        (Effect::Marked(_), _) => Msg::SaidFlagged,
        // Its notice is an alert already.
        (_, MoveKind::RefusedFlag) => return String::new(),
        (_, MoveKind::Reveal) if tile == Tile::Flag => Msg::SaidFlagInTheWay,
        (_, MoveKind::Chord) if played.cell.is_some_and(|cell| has_more_to_open(state, cell)) => {
            Msg::SaidNoChord
        }
        _ => Msg::SaidNothing,
    };
    language.fill(msg, &[&game.mines_left()])
}

fn has_more_to_open(state: &State, cell: Coord) -> bool {
    let game = state.shown();
    game.size().neighbours(cell).any(|next| game.tile(next).can_open())
}

/// Directions are those of the screen and the arrow keys, also when the board is turned.
fn neighbours(state: &State, cell: Coord, viewport: Viewport) -> String {
    use Msg::*;
    const DIRECTIONS: [Msg; 9] =
        [AboveLeft, Above, AboveRight, Left, Left, Right, BelowLeft, Below, BelowRight];

    let (game, language, middle) = (state.shown(), state.language(), viewport.slot(cell));
    let mut said: [String; 9] = Default::default();
    for next in game.size().neighbours(cell) {
        let slot = viewport.slot(next);
        let index =
            usize::from(3 * (slot.row + 1 - middle.row) + (slot.column + 1 - middle.column));
        said[index] = language.fill(
            SaidNeighbour,
            &[&language.text(DIRECTIONS[index]), &language.tile(game.tile(next))],
        ) + " ";
    }
    said.concat()
}

//! Tells a newcomer how to plant a flag when there is a mine to flag, until they have taken it in.

use minesweeper_engine::{Game, Status, Tile};
use minesweeper_model::Learnt;

use crate::{State, context::Context};

pub fn after_move(state: &mut State, cx: &mut Context) {
    let game = &state.games.current().game;
    let has_flag = game.mines_left() < game.mines().into();
    if has_flag || game.status().is_over() {
        state.screen.set_flag_tip(false);
    }
    if !state.has_records()
        || state.records.progress().knows_how_to_flag()
        || !state.is_newcomer()
        || !state.allows_flags()
    {
        return;
    }
    if has_flag {
        dismiss(state, cx);
    } else if game.status() == Status::Playing && !state.is_coach_open() && shows_a_mine(game) {
        state.screen.set_flag_tip(true);
    }
}

pub fn dismiss(state: &mut State, cx: &mut Context) {
    state.records.add(cx, Learnt::how_to_flag());
    state.screen.set_flag_tip(false);
}

/// Whether some number touches only as many covered cells as it shows.
fn shows_a_mine(game: &Game) -> bool {
    game.size().cells().any(|cell| {
        let covered = || game.size().neighbours(cell).filter(|&next| game.tile(next).can_open());
        matches!(game.tile(cell), Tile::Open(number @ 1..) if covered().count() == usize::from(number))
    })
}

//! Tells a newcomer how to plant a flag, once, when there is first a mine to flag.

use minesweeper_engine::{Game, Status, Tile};
use minesweeper_model::Progress;

use crate::{State, context::Context};

pub fn after_move(state: &mut State, cx: &mut Context) {
    let game = &state.games.current().game;
    let has_flag = game.mines_left() < game.mines().into();
    if has_flag || game.status().is_over() {
        state.screen.set_flag_tip(false);
    }
    if state.records.progress().knows_how_to_flag() || !state.is_newcomer() || !state.allows_flags()
    {
        return;
    }
    let is_useful = !has_flag && game.status() == Status::Playing && shows_a_mine(game);
    if has_flag || is_useful {
        state.records.change_progress(cx, Progress::record_knowing_how_to_flag);
        state.screen.set_flag_tip(is_useful);
    }
}

/// Whether some number touches only as many covered cells as it shows.
fn shows_a_mine(game: &Game) -> bool {
    game.size().cells().any(|cell| {
        let covered = || game.size().neighbours(cell).filter(|&next| game.tile(next).can_open());
        matches!(game.tile(cell), Tile::Open(number @ 1..) if covered().count() == usize::from(number))
    })
}

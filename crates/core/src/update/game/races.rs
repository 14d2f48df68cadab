//! Giving a game the ghost that it races.

use std::rc::Rc;

use minesweeper_engine::Status;
use minesweeper_model::{DailyEnd, Ghost, Origin};

use crate::{Notice, State, context::Context};

/// Call this once the link's board is in play. Only a first go at that board is a race.
pub fn race_friend(state: &mut State, cx: &mut Context, ghost: Ghost) {
    let (current, rival_ms) = (state.games.current(), ghost.time_ms());
    match current.origin {
        Origin::Daily(day) if current.counted_day().is_none() => {
            let result = state.records.dailies().of(day);
            let win =
                result.filter(|result| result.end == DailyEnd::Won && !result.help.is_given());
            let own_ms = win.map(|win| win.time_ms);
            state.screen.notify(cx, Notice::PlayedAlready { own_ms, rival_ms });
        }
        Origin::Daily(_) | Origin::Challenge(_) => state.games.set_ghost(cx, Some(Rc::new(ghost))),
        Origin::Own => state.screen.notify(cx, Notice::PlayedAlready { own_ms: None, rival_ms }),
    }
}

/// Keeps a fresh ranked game matched with the ghost of its level's best time, if the player wants that.
pub fn race_own_best(state: &mut State, cx: &mut Context) {
    let current = state.games.current();
    // The history's answer may come just after a quick first click.
    let is_fresh = match current.status() {
        Status::Ready => true,
        Status::Playing => current.ghost.is_none() && !current.has_progress(),
        Status::Won | Status::Lost => false,
    };
    let Some(category) = current.category().filter(|_| is_fresh) else { return };
    let best = state.records.best_times().of(category).first().filter(|_| state.settings.race_best);
    let ghost = best.and_then(|best| state.history.ghost_of_best(cx, best.id));
    state.games.set_ghost(cx, ghost);
}

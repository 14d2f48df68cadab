//! Fair play: before a guess is played, the mines move to spare it or to punish it.

use minesweeper_engine::{FairRuling, Move, MoveKind, Position, Status};
use minesweeper_model::messages::solver::Job;

use super::moves;
use crate::{BoardEvent, Notice, State, context::Context, update::shared::feedback};

/// Asks the solver about a move that may be a guess, and returns whether it did.
pub fn ask_if_guess(state: &mut State, cx: &Context, played: Move) -> bool {
    let current = state.games.current();
    let Some(layout) = current.game.layout().filter(|_| current.is_fair()) else { return false };
    let cells = current.game.would_open(played);
    let is_plain = match current.status() {
        Status::Ready => cells.iter().all(|&cell| !layout.is_mine(cell)),
        _ => state.coach.referee.knows_to_be_safe(&current.game, &cells),
    };
    if !is_plain {
        let (position, layout) = (Position::of(&current.game), layout.clone());
        state.solver.ask(Job::RuleFairly { played, position, layout, cells, seed: cx.now.entropy });
    }
    !is_plain
}

pub fn take_ruling(state: &mut State, cx: &mut Context, played: Move, ruling: FairRuling) {
    if ruling.is_refused {
        // Clicks that came after it may have relied on it.
        state.coach.referee.waiting_clicks.clear();
        state.screen.notify(cx, Notice::GuessRefused);
        return feedback::report(state, cx, BoardEvent::Refused(played));
    }
    if let Some(layout) = ruling.layout {
        state.games.move_mines(layout);
    }
    let played = ruling.free_guess.map_or(played, |cell| Move::new(MoveKind::Reveal, cell));
    moves::play_in_game(state, cx, played);
}

//! Opening a board that was given, as practice or as a friend's challenge.

use minesweeper_engine::{Coord, Game, Layout, Status};
use minesweeper_model::{Attempt, Origin, Rule};

use crate::{Notice, State, context::Context, update::shared::switching};

pub fn open_board(
    state: &mut State,
    cx: &mut Context,
    layout: Layout,
    start: Option<Coord>,
    rule: Rule,
) {
    let attempt = Attempt::practice(cx.new_game_id(), Game::with_layout(layout), rule, cx.now.date);
    switching::start(state, cx, Attempt { start, ..attempt });
}

/// Only the first go at a challenge races the sender's time.
pub fn open_challenge(
    state: &mut State,
    cx: &mut Context,
    layout: Layout,
    start: Option<Coord>,
    origin: Origin,
    rule: Rule,
) {
    let is_under_way = |game: &&Attempt| {
        let is_same_board = match game.game.layout() {
            // The mines may have moved since.
            Some(own) if game.rule() == rule && rule == Rule::FairPlay => {
                (own.size(), own.mines(), game.start) == (layout.size(), layout.mines(), start)
            }
            own => own == Some(&layout),
        };
        game.origin == origin && game.status() == Status::Playing && is_same_board
    };
    let under_way = state.games.all().find(is_under_way).map(|game| game.id);
    let game = Game::with_layout(layout.clone());
    if let Some(id) = under_way {
        switching::take_back(state, cx, id);
    } else if state.records.progress().has_seen_board(&game) {
        open_board(state, cx, layout, start, rule);
        switching::introduce(state, cx, Notice::BoardSeenBefore);
    } else {
        let attempt = Attempt::practice(cx.new_game_id(), game, rule, cx.now.date);
        switching::start(state, cx, Attempt { start, origin, ..attempt });
        if start.is_some() {
            switching::introduce(state, cx, Notice::Invitation(origin));
        }
    }
}

/// Another tab may have played the challenge since its untouched board was opened here. If so,
/// this turns to that go or to practice, and returns `true`: the click plays nothing.
pub fn switch_if_seen_elsewhere(state: &mut State, cx: &mut Context) -> bool {
    let Attempt { ref game, start, origin, help, mode, .. } = *state.games.current();
    // An undo of the first click also leaves an untouched board, but that one counts as assisted.
    let is_untouched = game.status() == Status::Ready && !help.is_given();
    if matches!(origin, Origin::Challenge(_))
        && is_untouched
        && state.records.progress().has_seen_board(game)
        && let Some(layout) = game.layout().cloned()
    {
        open_challenge(state, cx, layout, start, origin, mode.rule());
        return true;
    }
    false
}

//! Putting another game in play, and offering back the one that it replaces.

use minesweeper_engine::Status;
use minesweeper_model::{Attempt, Category, GameId, Origin, Setting};

use super::{late_boards, sheets, studies};
use crate::{
    BoardEvent, Entrance, Notice, State, StorageCommand, context::Context, games::Leaving,
    worker_client::Ticket,
};

/// A double click on "New game" must not hide the offer that its first click made.
const OFFER_KEPT_MS: u64 = 5000;

/// A game with no more moves than this after its first click goes on the shelf without a word.
const MOVES_NOT_MISSED: u32 = 2;

pub fn remember_choice(state: &mut State, cx: &mut Context, category: Category) {
    state.change_setting(cx, Setting::Level(category.level));
    state.change_setting(cx, Setting::Mode(category.mode));
}

pub fn new_game(state: &mut State, cx: &mut Context, category: Category) {
    // Nobody means to give up a game that a study is hiding.
    let leaving = if state.table.study().is_some() { Leaving::Waiting } else { Leaving::GivenUp };
    let just_shelved = match state.notice() {
        Some(&Notice::GameShelved(id)) => state.games.get(id),
        _ => None,
    };
    let offer = just_shelved.filter(|game| game.date.distance(cx.now.date) < OFFER_KEPT_MS);
    let offer = offer.map(|game| Notice::GameShelved(game.id));

    let attempt = Attempt::ranked(cx.new_game_id(), category, cx.now.date);
    switch_to(state, cx, attempt, leaving);
    if let Some(offer) = offer {
        state.screen.notify(cx, offer);
    }
}

/// The board of `attempt` from its start, as practice. A second go at a challenge beats nobody.
pub fn same_board_again(cx: &mut Context, attempt: &Attempt) -> Attempt {
    Attempt {
        start: attempt.start,

        origin: attempt.origin.day().map_or(Origin::Own, Origin::Daily),
        ..Attempt::practice(cx.new_game_id(), attempt.game.rewound(0), attempt.rule(), cx.now.date)
    }
}

/// Puts `attempt` in play. The game that was in play waits on the shelf.
pub fn start(state: &mut State, cx: &mut Context, attempt: Attempt) {
    switch_to(state, cx, attempt, Leaving::Waiting);
}

/// Goes back to an unfinished game, which may be the one in play behind a sheet or a study.
pub fn take_back(state: &mut State, cx: &mut Context, id: GameId) {
    let Some(game) = state.games.get(id).filter(|game| !game.status().is_over()) else { return };
    if state.keeping.device.set_aside.take_if(|set_aside| *set_aside == id).is_some() {
        cx.push(StorageCommand::SaveDevice(state.keeping.device));
    }
    if id == state.games.current().id {
        studies::leave(state, cx);
        sheets::close_sheet(state, cx);
        state.games.set_paused(false);
    } else {
        start(state, cx, game.clone());
    }
    if let Some(category) = state.games.current().dealt_as() {
        remember_choice(state, cx, category);
    }
    state.screen.announce(BoardEvent::Resumed);
}

fn switch_to(state: &mut State, cx: &mut Context, attempt: Attempt, leaving: Leaving) {
    let (id, last_view) = (attempt.id, state.games.camera());
    let shelved = state.games.switch_to(cx, attempt, leaving);
    let entrance = match state.games.camera() {
        Some(_) => Entrance::AsLeft,
        None if state.table.shows_game() => Entrance::InPlace,
        // Playing on from a review goes on where the player was looking.
        None if state.games.current().status() == Status::Playing => Entrance::WithLastView,
        None => Entrance::AsLeft,
    };
    if let (Entrance::InPlace, Some(view)) =
        (entrance, last_view.filter(|view| view.board == state.games.current().game.size()))
    {
        state.games.set_camera(id, view);
    }
    state.clear_table(cx, None, entrance);
    state.results.win_job = Ticket::default();
    sheets::close_sheet(state, cx);
    late_boards::move_on(state);
    state.screen.announce(BoardEvent::NewGame);
    // A speed player gives up most games, and finds one again in the menu.
    let restarts_often = leaving == Leaving::GivenUp
        && (state.settings.restart_on_loss || state.settings.is_classic());
    if let Some(id) = shelved.filter(|_| !restarts_often) {
        offer_back(state, cx, id);
    }
}

/// Offers a game from the shelf, unless so little was played that nobody would miss it.
pub fn offer_back(state: &mut State, cx: &mut Context, id: GameId) {
    if state.games.get(id).is_some_and(|left| left.game.moves_since_start() > MOVES_NOT_MISSED) {
        state.screen.notify(cx, Notice::GameShelved(id));
    }
}

/// Says what the board that has just opened is about, unless there is a game to offer back.
pub fn introduce(state: &mut State, cx: &mut Context, notice: Notice) {
    if !matches!(state.notice(), Some(Notice::GameShelved(_))) {
        state.screen.notify(cx, notice);
    }
}

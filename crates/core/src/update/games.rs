//! Starting, leaving and taking back games.

use minesweeper_engine::{Click, Coord, Level};
use minesweeper_model::{
    Attempt, Camera, Category, CellSize, Day, Dealing, GameId, Origin, Setting,
};

use super::{Fallback, change_setting, coach, daily, dealing, moves, screen};
use crate::{BoardEvent, Notice, State, context::Context, games::Leaving};

/// A double click on "New game" must not hide the offer that its first click made.
const DOUBLE_CLICK_MS: u64 = 5000;
/// A game with no more moves than this after its first click goes on the shelf without a word.
const MOVES_NOT_MISSED: u32 = 2;
/// Nobody answers a result faster than this, so a key that comes sooner was meant for a move.
const REACTION_MS: u64 = 200;
/// Somebody who plays by Space or Enter may press on for this long before they see the result.
const LATE_KEY_MS: u64 = 600;

#[derive(Clone, Debug, PartialEq)]
pub enum GameAction {
    /// A click on a cell, or off the board. Taps, holds and keys stand for clicks too.
    Click(Click, Option<Coord>),
    ReadNeighbours {
        cell: Coord,
        turned: bool,
    },
    ToggleFlagMode,
    SetPaused(bool),
    CameraMoved(Camera),
    SetCellSize(Option<CellSize>),
    /// Starts a fresh board of the same level and mode.
    NewGame,
    /// Does the same, except that a given board comes back.
    PlayAgain,
    /// Plays again once a game has ended. Until then, the board has its own use for these keys.
    SpaceOrEnter,
    ChooseLevel(Level),
    /// Does the same, and has the form for a custom level remember it.
    ChooseCustomLevel(Level),
    ChooseMode(Dealing),
    /// Turns "Classic rules and look" on or off.
    SwitchClassic(bool),
    PlayDaily(Day),
    /// The date may have changed since the button was drawn.
    PlayToday,
    TakeBack(GameId),
    CancelDeal,
    /// Deals again, another way, for the same first cell.
    FallBack(Fallback, Coord),
}

pub fn update(state: &mut State, cx: &mut Context, action: GameAction) {
    match action {
        // Whatever is done to a covered board only uncovers it.
        GameAction::Click(..) | GameAction::ReadNeighbours { .. } if state.is_covered() => {
            state.games.set_paused(cx, false);
        }
        GameAction::Click(click, cell) => moves::click(state, cx, click, cell),
        GameAction::ReadNeighbours { cell, turned } => {
            if state.shown_game().size().contains(cell) {
                state.screen.announce(BoardEvent::NeighboursRead { cell, turned });
            }
        }
        GameAction::ToggleFlagMode => match state.coach.study() {
            Some(_) => state.coach.toggle_study_flag_mode(),
            None => state.games.set_flag_mode(cx, !state.games.flag_mode()),
        },
        GameAction::SetPaused(paused) => state.games.set_paused(cx, paused),
        GameAction::CameraMoved(camera) => {
            if state.coach.study().is_none() {
                state.games.set_camera(cx, camera);
            }
        }
        GameAction::SetCellSize(size) => change_setting(state, cx, Setting::CellSize(size)),
        GameAction::NewGame => new_game(state, cx, state.next_category()),
        GameAction::PlayAgain => play_again(state, cx),
        GameAction::SpaceOrEnter => space_or_enter(state, cx),
        GameAction::ChooseLevel(level) => choose_level(state, cx, level),
        GameAction::ChooseCustomLevel(level) => {
            change_setting(state, cx, Setting::CustomLevel(Some(level)));
            choose_level(state, cx, level);
        }
        GameAction::ChooseMode(mode) => dealing::choose_mode(state, cx, mode),
        GameAction::SwitchClassic(is_on) => {
            for setting in state.settings.to_switch_classic(is_on) {
                match setting {
                    Setting::Dealing(mode) => dealing::choose_mode(state, cx, mode),
                    _ => change_setting(state, cx, setting),
                }
            }
        }
        GameAction::PlayDaily(day) => daily::play(state, cx, day),
        GameAction::PlayToday => daily::play(state, cx, cx.now.today),
        GameAction::TakeBack(id) => take_back(state, cx, id),
        GameAction::CancelDeal => dealing::cancel(state),
        GameAction::FallBack(fallback, first) => dealing::fall_back(state, cx, fallback, first),
    }
}

fn choose_level(state: &mut State, cx: &mut Context, level: Level) {
    let category = Category { level, ..state.next_category() };
    remember_choice(state, cx, category);
    new_game(state, cx, category);
}

pub fn remember_choice(state: &mut State, cx: &mut Context, category: Category) {
    change_setting(state, cx, Setting::Level(category.level));
    change_setting(state, cx, Setting::Dealing(category.dealing));
}

pub fn new_game(state: &mut State, cx: &mut Context, category: Category) {
    // Nobody means to give up a game that a study is hiding.
    let leaving = if state.coach.study().is_some() { Leaving::Waiting } else { Leaving::GivenUp };
    let just_shelved = match state.notice() {
        Some(&Notice::GameShelved(id)) => state.games.get(id),
        _ => None,
    };
    let offer = just_shelved.filter(|game| game.date.distance(cx.now.date) < DOUBLE_CLICK_MS);
    let offer = offer.map(|game| Notice::GameShelved(game.id));

    let attempt = Attempt::ranked(cx.new_game_id(), category, cx.now.date);
    switch_to(state, cx, attempt, leaving);
    if let Some(offer) = offer {
        state.screen.notify(cx, offer);
    }
}

fn play_again(state: &mut State, cx: &mut Context) {
    let current = state.games.current();
    if current.dealt_as().is_none() && current.game.layout().is_some() {
        let again = same_board_again(cx, current);
        start(state, cx, again);
    } else {
        new_game(state, cx, state.next_category());
    }
}

fn space_or_enter(state: &mut State, cx: &mut Context) {
    let current = state.games.current();
    let wait_ms =
        if state.screen.was_played_by_key(current.id) { LATE_KEY_MS } else { REACTION_MS };
    let may_be_late_move = current.date.distance(cx.now.date) < wait_ms;
    if !current.status().is_over() {
        state.screen.note_played_by_key(current.id);
    } else if state.shows_result() && !may_be_late_move {
        play_again(state, cx);
    }
}

/// The board of `attempt` from its start, as practice. A second go at a challenge beats nobody.
pub fn same_board_again(cx: &mut Context, attempt: &Attempt) -> Attempt {
    Attempt {
        start: attempt.start,
        dealing: attempt.dealing.on_given_board(),
        origin: attempt.origin.day().map_or(Origin::Own, Origin::Daily),
        ..Attempt::practice(cx.new_game_id(), attempt.game.rewound(0), cx.now.date)
    }
}

/// Puts `attempt` in play. The game that was in play waits on the shelf.
pub fn start(state: &mut State, cx: &mut Context, attempt: Attempt) {
    switch_to(state, cx, attempt, Leaving::Waiting);
}

/// Goes back to an unfinished game, which may be the one in play behind a sheet or a study.
pub fn take_back(state: &mut State, cx: &mut Context, id: GameId) {
    let Some(game) = state.games.get(id).filter(|game| !game.status().is_over()) else { return };
    if id == state.games.current().id {
        coach::leave_study(state, cx);
        screen::close_sheet(state, cx);
        state.games.set_paused(cx, false);
    } else {
        start(state, cx, game.clone());
    }
    state.screen.announce(BoardEvent::Resumed);
}

fn switch_to(state: &mut State, cx: &mut Context, attempt: Attempt, leaving: Leaving) {
    let shelved = state.games.switch_to(cx, attempt, leaving);
    coach::clear(state, cx, None);
    screen::close_sheet(state, cx);
    screen::move_on(state);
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

//! What the player asks of the game in play, or for in its place.

use minesweeper_engine::{Click, Coord, Level, Status};
use minesweeper_model::{Camera, Category, CellSize, Day, GameId, Mode, Setting};

use super::{
    daily,
    dealing::{self, Fallback},
    first_move, races,
};
use crate::{
    AfterDaily, BoardEvent, State, Study, Survey,
    context::Context,
    table::Awaited,
    update::{
        shared::{late_boards, moves, switching},
        study::{analysis, puzzles, review},
    },
};

/// Nobody answers a result faster than this, so a key that comes sooner was meant for a move.
const REACTION_MS: u64 = 200;
/// Somebody who plays by Space or Enter may press on for this long before they see the result.
const LATE_KEY_MS: u64 = 600;

#[derive(Clone, Debug, PartialEq)]
pub enum GameAction {
    /// A click on a cell, or off the board. Taps, holds and keys stand for clicks too.
    Click(Click, Option<Coord>),
    Survey {
        survey: Survey,
        cell: Coord,
        turned: bool,
    },
    ToggleFlagMode,
    SetPaused(bool),
    CameraMoved(GameId, Camera),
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
    ChooseMode(Mode),
    /// Turns "Classic rules and look" on or off.
    SwitchClassic(bool),
    PlayDaily(Day),
    /// The date may have changed since the button was drawn.
    PlayToday,
    TakeBack(GameId),
    /// Answers a finished race with a fresh board of its level.
    Rematch,
    /// Plays the board of a finished race again.
    PractiseRace,
    CancelDeal,
    /// Deals again, another way, for the same first cell.
    FallBack(Fallback, Coord),
}

pub fn update(state: &mut State, cx: &mut Context, action: GameAction) {
    match action {
        // Whatever is done to a covered board only uncovers it.
        GameAction::Click(..) | GameAction::Survey { .. } if state.is_covered() => {
            state.set_paused(false);
        }
        GameAction::Click(Click::Left, Some(cell)) if state.table.replay().is_some() => {
            review::seek_cell(state, cx, cell)
        }
        GameAction::Click(click, Some(cell)) if state.table.analysis().is_some() => {
            analysis::click(state, cx, click, cell)
        }
        GameAction::Click(click, cell) if state.table.pencil().is_some() => {
            puzzles::pencil(state, cx, click, cell)
        }
        GameAction::Click(click, cell)
            if state.board().status() == Status::Ready && state.way().takes_moves() =>
        {
            first_move::click(state, cx, click, cell)
        }
        GameAction::Click(click, cell) => moves::click(state, cx, click, cell),
        GameAction::Survey { survey, cell, turned } => {
            if state.board().size().contains(cell) {
                let time_ms = time_shown(state, cx);
                state.screen.announce(BoardEvent::Surveyed { survey, cell, turned, time_ms });
            }
        }
        GameAction::ToggleFlagMode if state.table.pencil().is_some() => puzzles::turn_pencil(state),
        GameAction::ToggleFlagMode if state.table.shows_game() => {
            state.games.set_flag_mode(!state.games.flag_mode())
        }
        GameAction::ToggleFlagMode => state.table.study_flag_mode ^= true,
        GameAction::SetPaused(paused) => state.set_paused(paused),
        GameAction::CameraMoved(id, camera) => state.games.set_camera(id, camera),
        GameAction::SetCellSize(size) => state.change_setting(cx, Setting::CellSize(size)),
        GameAction::NewGame => switching::new_game(state, cx, state.next_category()),
        GameAction::PlayAgain => play_again(state, cx),
        GameAction::SpaceOrEnter => space_or_enter(state, cx),
        GameAction::ChooseLevel(level) => choose_level(state, cx, level),
        GameAction::ChooseCustomLevel(level) => {
            state.change_setting(cx, Setting::CustomLevel(Some(level)));
            choose_level(state, cx, level);
        }
        GameAction::ChooseMode(mode) => dealing::choose_mode(state, cx, mode),
        GameAction::SwitchClassic(is_on) => dealing::switch_classic(state, cx, is_on),
        GameAction::Rematch => races::rematch(state, cx),
        GameAction::PractiseRace => races::practise(state, cx),
        GameAction::PlayDaily(day) => daily::play(state, cx, day),
        GameAction::PlayToday => daily::play(state, cx, cx.now.today),
        GameAction::TakeBack(id) => switching::take_back(state, cx, id),
        GameAction::CancelDeal => {
            state.table.deal = Awaited::default();
            late_boards::cancel_all(state);
        }
        GameAction::FallBack(fallback, first) => dealing::fall_back(state, cx, fallback, first),
    }
}

/// How long a game has taken, or how long a workout has left.
fn time_shown(state: &State, cx: &Context) -> Option<u32> {
    let elapsed_ms = state.clock().elapsed_ms(cx.now.monotonic_ms);
    match state.table.study() {
        None | Some(Study::Review(_)) => Some(elapsed_ms),
        Some(Study::Workout(shown)) if shown.workout().is_timed => {
            Some(shown.workout().limit_ms().saturating_sub(elapsed_ms))
        }
        Some(_) => None,
    }
}

fn choose_level(state: &mut State, cx: &mut Context, level: Level) {
    let category = Category { level, ..state.next_category() };
    switching::remember_choice(state, cx, category);
    switching::new_game(state, cx, category);
}

fn play_again(state: &mut State, cx: &mut Context) {
    let current = state.games.current();
    if current.is_given() && current.game.layout().is_some() {
        let again = switching::same_board_again(cx, current);
        switching::start(state, cx, again);
    } else {
        switching::new_game(state, cx, state.next_category());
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
        match AfterDaily::of(state) {
            Some(AfterDaily::Board(day)) => daily::play(state, cx, day),
            Some(AfterDaily::Puzzle(day)) => puzzles::open_daily(state, cx, day),
            Some(AfterDaily::NewGame) => switching::new_game(state, cx, state.next_category()),
            None if state.offers_rematch() => races::rematch(state, cx),
            None => play_again(state, cx),
        }
    }
}

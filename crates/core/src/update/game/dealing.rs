//! The mode in which boards are dealt, and what to do when a deal finds none.

use minesweeper_engine::{Click, Coord, Difficulty, Level};
use minesweeper_model::{Attempt, Category, Mode, Setting};

use super::first_move;
use crate::{
    Notice, State, context::Context, games::Leaving, table::Awaited, update::shared::switching,
};

/// What the player can choose when no no-guess board was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fallback {
    Again,
    AnyDifficulty,
    FewerMines(Level),
    Random,
}

impl Fallback {
    /// What to offer when the dealer found no board of this level and difficulty.
    pub fn after_no_board(level: Level, difficulty: Difficulty) -> Vec<Self> {
        let (size, is_tough) = (level.size(), difficulty == Difficulty::Tough);
        // A fifth fewer, and never denser than can be dealt at any size.
        let mines = (u32::from(level.mines()) * 4 / 5).min(size.area() as u32 / 3);
        let fewer = Level::of(size, mines as u16).ok();
        // A level can also be too sparse to be tough.
        let is_too_dense = !is_tough || usize::from(level.mines()) > size.area() / 4;
        let offers = [
            is_tough.then_some(Self::AnyDifficulty),
            fewer.filter(|_| is_too_dense).map(Self::FewerMines),
            Some(Self::Random),
        ];
        offers.into_iter().flatten().collect()
    }
}

/// The mode holds for the next game, and for this one if its mines are still to be dealt.
pub fn choose_mode(state: &mut State, cx: &mut Context, mode: Mode) {
    state.change_setting(cx, Setting::Mode(mode));
    let current = state.games.current();
    if current.game.layout().is_some() || current.is_given() {
        state.games.set_next_mode(mode);
    } else if current.mode != mode {
        // It gets a new id, because copies of one game never differ in their mode.
        let attempt = Attempt { id: cx.new_game_id(), mode, ..current.clone() };
        state.games.switch_to(cx, attempt, Leaving::GivenUp);
        state.table.deal = Awaited::default();
        state
            .screen
            .dismiss(|notice| matches!(notice, Notice::NoBoard { .. } | Notice::DealFailed(_)));
    }
}

pub fn switch_classic(state: &mut State, cx: &mut Context, is_on: bool) {
    for setting in state.settings.to_switch_classic(is_on) {
        match setting {
            Setting::Mode(mode) => choose_mode(state, cx, mode),
            _ => state.change_setting(cx, setting),
        }
    }
}

pub fn fall_back(state: &mut State, cx: &mut Context, fallback: Fallback, first: Coord) {
    // A second tap on the offer may come after the first has dealt the board.
    if state.games.current().game.layout().is_some() || state.deal().is_some() {
        return;
    }
    match fallback {
        Fallback::Again => {}
        Fallback::AnyDifficulty => state.change_setting(cx, Setting::Difficulty(Difficulty::Any)),
        Fallback::FewerMines(level) => {
            let category = Category { level, mode: Mode::NoGuess };
            switching::remember_choice(state, cx, category);
            switching::new_game(state, cx, category);
        }
        Fallback::Random => choose_mode(state, cx, Mode::Random),
    }
    first_move::click(state, cx, Click::Left, Some(first));
}

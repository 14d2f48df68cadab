//! The first click of a game: the mines are laid at once, or the solver is asked for a board.

use minesweeper_engine::{Click, Coord, Difficulty, Grade, Layout, Level};
use minesweeper_model::{Attempt, Category, Dealing, Setting, messages::solver::Job};

use super::{change_setting, games, moves, screen};
use crate::{Notice, State, context::Context, games::Leaving};

/// A way on when no no-guess board was dealt.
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

pub fn begin(state: &mut State, cx: &mut Context, first: Coord) {
    screen::move_on(state);
    let current = state.games.current();
    let Some(level) = current.game.level() else { return };
    let (difficulty, seed) = (state.settings.difficulty, cx.now.entropy);
    match (current.origin.day(), current.dealing) {
        (Some(day), _) => state.solver.ask(Job::DealDaily(day)),
        (None, Dealing::NoGuess) => state.solver.ask(Job::Deal { level, first, difficulty, seed }),
        (None, Dealing::Random | Dealing::Fair) => {
            finish(state, cx, Layout::deal(level, first, seed), None, first)
        }
        (None, Dealing::Classic) => {
            finish(state, cx, Layout::deal_classic(level, first, seed), None, first);
        }
    }
}

pub fn finish(
    state: &mut State,
    cx: &mut Context,
    layout: Layout,
    grade: Option<Grade>,
    first: Coord,
) {
    state.games.lay(layout, grade);
    moves::click_in_game(state, cx, Click::Left, Some(first));
}

pub fn cancel(state: &mut State) {
    state.solver.cancel(|job| matches!(job, Job::Deal { .. } | Job::DealDaily(_)));
}

/// The mode holds for the next game, and for this one if its mines are still to be dealt.
pub fn choose_mode(state: &mut State, cx: &mut Context, dealing: Dealing) {
    change_setting(state, cx, Setting::Dealing(dealing));
    let current = state.games.current();
    if current.game.layout().is_some() || current.dealt_as().is_none() {
        state.games.set_next_mode(cx, dealing);
    } else if current.dealing != dealing {
        // It gets a new id, because copies of one game never differ in their mode.
        let attempt = Attempt { id: cx.new_game_id(), dealing, ..current.clone() };
        state.games.switch_to(cx, attempt, Leaving::GivenUp);
        cancel(state);
        state
            .screen
            .dismiss(|notice| matches!(notice, Notice::NoBoard { .. } | Notice::DealFailed(_)));
    }
}

pub fn fall_back(state: &mut State, cx: &mut Context, fallback: Fallback, first: Coord) {
    // A second tap on the offer may come after the first has dealt the board.
    if state.games.current().game.layout().is_some() || state.deal().is_some() {
        return;
    }
    match fallback {
        Fallback::Again => {}
        Fallback::AnyDifficulty => change_setting(state, cx, Setting::Difficulty(Difficulty::Any)),
        Fallback::FewerMines(level) => {
            let category = Category { level, dealing: Dealing::NoGuess };
            games::remember_choice(state, cx, category);
            games::new_game(state, cx, category);
        }
        Fallback::Random => choose_mode(state, cx, Dealing::Random),
    }
    moves::click_in_game(state, cx, Click::Left, Some(first));
}

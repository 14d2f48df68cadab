//! The events of the window, as actions. The board listens for its own.

use std::{cell::RefCell, rc::Rc};

use gloo_timers::callback::Timeout;
use minesweeper_core::{
    Action, AnalysisAction, LinkAction, ScreenAction, State,
    input::{Shortcut, latin_key, typed_tile},
};
use minesweeper_surface::target_cell;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, StorageEvent};
use yew::Callback;

use super::{Platform, answer, crash, double_tap, files, offline, page, sound, storage, workers};

/// Starting the solver any sooner would take the processor from the first frames and the first tap.
const SOLVER_DELAY_MS: u32 = 500;

impl Platform {
    /// Listens for as long as the page lives.
    pub fn listen(self: &Rc<Self>, state: Rc<RefCell<State>>, send: Callback<Action>) {
        // A debug build goes without, so that `trunk serve` always shows the newest code.
        if !cfg!(debug_assertions) {
            offline::listen(send.clone());
        }
        files::listen(send.clone());
        workers::listen(send.clone());
        double_tap::guard();
        page::watch_devices();
        if let Some(loading) = self.loading.take() {
            answer(&send, loading);
        }
        Timeout::new(SOLVER_DELAY_MS, workers::prepare_solver).forget();

        let on = |name, to_action: fn(&Self, &State, &Event) -> Option<Action>| {
            let (platform, state, send) = (self.clone(), state.clone(), send.clone());
            page::listen_forever(name, move |event| {
                let action = (!crash::has_crashed())
                    .then(|| to_action(&platform, &state.borrow(), event))
                    .flatten();
                if let Some(action) = action {
                    send.emit(action);
                }
            });
        };
        on("hashchange", |_, _, _| Some(LinkAction::Follow(page::take_fragment()?).into()));
        on("popstate", |platform, _, _| {
            Some(ScreenAction::WentBack { depth: platform.back_button.player_moved_to()? }.into())
        });
        on("storage", |platform, _, event| {
            let event: &StorageEvent = event.dyn_ref()?;
            platform
                .storage
                .changed_elsewhere(storage::own_key(&event.key()?)?, event.new_value().as_deref())
                .map(Action::from)
        });
        on("keydown", |_, state, event| key_action(state, event.dyn_ref()?));
        on("pagehide", |_, _, _| Some(ScreenAction::PageHidden.into()));
        on("visibilitychange", |_, _, _| Some(visibility()));
        // Safari can bring a page back from its cache with this event alone.
        on("pageshow", |_, state, _| state.screen.is_hidden().then(visibility));
        // A hold sounds before the finger lifts, which is too early for a browser's first sound.
        on("touchend", |_, state, _| {
            if state.settings.sound {
                sound::wake();
            }
            None
        });
        // The page may have been hidden or shown while it was starting.
        if page::document().hidden() != state.borrow().screen.is_hidden() {
            send.emit(visibility());
        }
    }
}

fn visibility() -> Action {
    match page::document().hidden() {
        true => ScreenAction::PageHidden.into(),
        false => ScreenAction::PageShown.into(),
    }
}

fn key_action(state: &State, event: &KeyboardEvent) -> Option<Action> {
    let is_typed = page::target_matches(event, page::TEXT_FIELD);
    if state.screen.sheet().is_some() || is_typed || event.alt_key() || event.repeat() {
        return None;
    }
    let is_plain = !event.ctrl_key() && !event.meta_key();
    // In an analysis a digit is what a cell shows, and chooses no level.
    if let Some(analysis) = state.table.analysis().filter(|_| is_plain)
        && let Some(tile) =
            typed_tile(latin_key(&event.key(), &event.code()), analysis.selected().is_some())
    {
        event.prevent_default();
        return Some(AnalysisAction::Enter(target_cell(event), tile).into());
    }
    let letters = state.settings.letter_shortcuts || page::target_matches(event, "[role=gridcell]");
    let shortcut = match latin_key(&event.key(), &event.code()) {
        key if is_plain => Shortcut::read(key, letters)?,
        "z" | "Z" if !event.shift_key() => Shortcut::Undo,
        _ => return None,
    };
    match shortcut {
        Shortcut::SpaceOrEnter if page::target_matches(event, "button, a, input, summary") => {
            return None;
        }
        // During a game the board takes these keys too, and Escape also leaves full screen.
        Shortcut::SpaceOrEnter if !state.shows_result() => {}
        Shortcut::Cancel => {}
        _ => event.prevent_default(),
    }
    Some(shortcut.into())
}

//! Carries each new state out into the browser.

mod listening;

use std::{
    cell::{Cell, OnceCell, RefCell},
    rc::Rc,
};

use gloo_timers::callback::Interval;
use minesweeper_engine::Status;
use wasm_bindgen::JsValue;
use yew::Callback;

use super::{
    back_button::BackButton, crash, haptics, history, launch::launch, page, preferences,
    saved_games, scripts, storage::Storage, timers::Timers, worker::Worker,
};
use crate::state::{Action, State};

/// A crash between two moves loses at most this much of the clock.
const SAVE_CLOCK_MS: u32 = 500;

pub struct Effects {
    storage: Rc<Storage>,
    /// The state that the browser is up to date with.
    applied: RefCell<Rc<State>>,
    /// A state that has been drawn, and that the browser has yet to catch up with.
    pending: Cell<Option<Rc<State>>>,
    first_state: Cell<Option<State>>,
    /// There is none until the first render.
    send: OnceCell<Callback<Action>>,
    back_button: RefCell<BackButton>,
    clock_saver: Cell<Option<Interval>>,
    timers: RefCell<Timers>,
    worker: Worker,
}

impl Effects {
    /// Loads what was stored.
    pub fn start() -> Self {
        let storage = Rc::new(Storage::open());
        let (stored, first) = launch(&storage);
        page::set_theme(stored.settings.theme);
        page::set_language(stored.language());
        Self {
            storage,
            applied: RefCell::new(Rc::new(stored)),
            pending: Cell::default(),
            first_state: Cell::new(Some(first)),
            send: OnceCell::new(),
            back_button: RefCell::default(),
            clock_saver: Cell::default(),
            timers: RefCell::default(),
            worker: Worker::default(),
        }
    }

    pub fn take_first_state(&self) -> State {
        self.first_state.take().expect("the reducer is created once")
    }

    /// Notes the state that is being drawn, for [`Effects::rendered`].
    pub fn expect(&self, state: Rc<State>) {
        self.pending.set(Some(state));
    }

    pub fn rendered(self: &Rc<Self>, send: Callback<Action>) {
        if self.send.set(send).is_ok() {
            self.listen();
        }
        self.apply();
    }

    fn apply(self: &Rc<Self>) {
        let Some(state) = &self.pending.take() else { return };
        let before = self.applied.replace(state.clone());
        self.worker.follow(state.requests.all().first());
        self.timers.borrow_mut().follow(&before, state, &self.sender());
        if let Some(lookup) = state.lookup().filter(|&lookup| before.lookup() != Some(lookup)) {
            history::look_up(lookup, self.sender());
        }
        preferences::keep(&self.storage, &before, state);
        saved_games::keep(&self.storage, &before, state);
        if before.attempt.clock.is_running() != state.attempt.clock.is_running() {
            let effects = self.clone();
            let save = move || saved_games::save(&effects.storage, &effects.state().attempt);
            self.clock_saver
                .set(state.attempt.clock.is_running().then(|| Interval::new(SAVE_CLOCK_MS, save)));
        }

        if let Some(cue) = state.cue().filter(|_| before.feedback != state.feedback) {
            if state.settings.sound {
                let _ = scripts::play_sound(cue.sound());
            }
            if state.settings.vibration {
                haptics::vibrate(cue.vibration());
            }
        }
        if before.settings.theme != state.settings.theme {
            page::set_theme(state.settings.theme);
        }
        if before.language() != state.language() {
            page::set_language(state.language());
        }
        if before.layers() != state.layers() {
            self.back_button.borrow_mut().follow(state.layers().contains(&true));
        }
        if before.coach.is_open() && !state.coach.is_open() {
            page::focus_board_if_lost();
        }
        if state.updating && !before.updating {
            scripts::switch_release(self.on_release());
        }
        if state.feedback.played().is_some() {
            crash::note_health();
        }
    }

    fn state(&self) -> Rc<State> {
        self.applied.borrow().clone()
    }

    fn send(&self, action: Option<Action>) {
        if let Some((send, action)) = self.send.get().zip(action).filter(|_| !crash::has_crashed())
        {
            send.emit(action);
        }
    }

    fn sender(self: &Rc<Self>) -> Callback<Action> {
        let effects = self.clone();
        Callback::from(move |action| effects.send(Some(action)))
    }

    /// Only the tab that asked for a new release reloads, and never during a game.
    fn on_release(self: &Rc<Self>) -> JsValue {
        let effects = self.clone();
        scripts::function(Callback::from(move |is_in_charge: JsValue| {
            let state = effects.state();
            if is_in_charge.is_truthy()
                && state.updating
                && state.attempt.game.status() != Status::Playing
            {
                let _ = page::window().location().reload();
            } else {
                effects.send(Some(Action::UpdateReady));
            }
        }))
    }
}

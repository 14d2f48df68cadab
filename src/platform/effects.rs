//! Carries each new state out into the browser, and the browser's events back in as actions.

use std::{cell::RefCell, rc::Rc};

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, StorageEvent};

use super::{
    clock, haptics,
    navigation::{self, BackButton},
    offline, page, saves,
    sound::Speaker,
    storage::Storage,
};
use crate::{
    components::Dispatch,
    input::Shortcut,
    state::{Action, Settings, Sheet, State},
};

pub struct Effects {
    storage: Storage,
    /// The state that the browser is up to date with.
    applied: RefCell<Rc<State>>,
    speaker: RefCell<Speaker>,
    back_button: RefCell<BackButton>,
}

impl Effects {
    /// Loads what was stored.
    pub fn start() -> Self {
        let storage = Storage::open();
        let (settings, best_times) = (saves::settings(&storage), saves::best_times(&storage));
        let state = State::new(settings, best_times, page::browser_language(), clock::moment());
        page::set_theme(state.settings.theme);
        page::set_language(state.language());
        offline::register();
        Self {
            storage,
            applied: RefCell::new(Rc::new(state)),
            speaker: RefCell::default(),
            back_button: RefCell::default(),
        }
    }

    /// The state to open on: what was stored, and then the link in the address.
    pub fn first_state(&self) -> State {
        let mut state = State::clone(&self.state());
        if let Some(link) = navigation::take_link() {
            state.apply(Action::FollowLink(link), clock::moment());
        }
        state
    }

    pub fn apply(&self, state: &Rc<State>, dispatch: &Dispatch) {
        let before = self.applied.replace(state.clone());
        if let Some(cue) = state.cue().filter(|_| before.feedback != state.feedback) {
            if state.settings.sound {
                self.speaker.borrow_mut().play(cue);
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
        if before.sheet.is_some() != state.sheet.is_some() {
            self.back_button.borrow_mut().follow(state.sheet.is_some());
        }
        saves::keep(&self.storage, &before, state);
        for fault in self.storage.take_faults() {
            dispatch.send(Action::Report(fault));
        }
    }

    /// Listens for as long as the result is kept.
    pub fn listen(self: &Rc<Self>, dispatch: &Dispatch) -> Vec<EventListener> {
        let on = |name: &'static str, handle: fn(&Self, &Event) -> Option<Action>| {
            let (effects, dispatch) = (self.clone(), dispatch.clone());
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&page::window(), name, options, move |event| {
                if let Some(action) = handle(&effects, event) {
                    dispatch.send(action);
                }
            })
        };
        vec![
            on("hashchange", |_, _| navigation::take_link().map(Action::FollowLink)),
            on("popstate", |effects, _| {
                effects.back_button.borrow_mut().popped().then_some(Action::CloseSheet)
            }),
            on("storage", |effects, event| {
                saves::changed_elsewhere(&effects.storage, &event.dyn_ref::<StorageEvent>()?.key()?)
            }),
            on("keydown", |effects, event| effects.shortcut(event.dyn_ref()?)),
            // A hold sounds before the finger lifts, which is too early for a browser's first sound.
            on("touchend", |effects, _| {
                if effects.state().settings.sound {
                    effects.speaker.borrow_mut().wake();
                }
                None
            }),
        ]
    }

    fn state(&self) -> Rc<State> {
        self.applied.borrow().clone()
    }

    fn shortcut(&self, event: &KeyboardEvent) -> Option<Action> {
        let state = self.state();
        if state.sheet.is_some()
            || event.repeat()
            || event.ctrl_key()
            || event.meta_key()
            || event.alt_key()
        {
            return None;
        }
        let on_board = event
            .target()?
            .dyn_ref()
            .is_some_and(|target: &Element| target.has_attribute("data-x"));
        let shortcut = Shortcut::read(&event.key(), state.settings.letter_shortcuts || on_board)?;
        event.prevent_default();
        Some(match shortcut {
            Shortcut::NewGame => Action::NewGame,
            Shortcut::Help => Action::OpenSheet(Sheet::Help),
            Shortcut::Mute => {
                Action::ChangeSettings(Settings { sound: !state.settings.sound, ..state.settings })
            }
        })
    }
}

//! Carries each new state out into the browser, and the browser's events back in as actions.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::Interval;
use minesweeper_engine::Status;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, StorageEvent};
use yew::Callback;

use super::{
    backups, clock, crash, double_tap, haptics,
    launch::launch,
    navigation::{self, BackButton},
    offline::{self, News},
    page, preferences, saved_games,
    sound::Speaker,
    storage::Storage,
    worker::Worker,
};
use crate::{
    input::Shortcut,
    state::{Action, Attempt, CoachAction, Settings, Sheet, State},
    stored::Stored,
};

/// A crash between two moves loses at most this much of the clock.
const SAVE_CLOCK_MS: u32 = 500;

pub struct Effects {
    storage: Rc<Storage>,
    /// The state that the browser is up to date with.
    applied: RefCell<Rc<State>>,
    /// A state that has been drawn, and that the browser has yet to catch up with.
    pending: Cell<Option<Rc<State>>>,
    first_state: Cell<Option<State>>,
    send: RefCell<Callback<Action>>,
    speaker: RefCell<Speaker>,
    back_button: RefCell<BackButton>,
    clock_saver: Cell<Option<Interval>>,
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
            send: RefCell::default(),
            speaker: RefCell::default(),
            back_button: RefCell::default(),
            clock_saver: Cell::default(),
            worker: Worker::default(),
        }
    }

    pub fn take_first_state(&self) -> State {
        self.first_state.take().expect("the reducer is created once")
    }

    /// Notes the state that is being drawn, for [`Effects::apply`].
    pub fn expect(&self, state: Rc<State>) {
        self.pending.set(Some(state));
    }

    pub fn apply(self: &Rc<Self>) {
        let Some(state) = &self.pending.take() else { return };
        let before = self.applied.replace(state.clone());
        self.worker.follow(state.requests.all().first());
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
        if before.layers() != state.layers() {
            self.back_button.borrow_mut().follow(state.layers().contains(&true));
        }
        if before.coach.is_open() && !state.coach.is_open() {
            page::focus_board_if_lost();
        }
        if state.updating && !before.updating {
            offline::switch_release(self.on_release());
        }
        if state.feedback.played().is_some() {
            crash::note_health();
        }
    }

    /// Sends the browser's events to `send`, for as long as the page lives.
    pub fn listen(self: &Rc<Self>, send: Callback<Action>) {
        self.storage.report_to(send.reform(Action::Report));
        self.send.replace(send);
        // A reload may have left the entry of a sheet that is no longer open.
        self.back_button.borrow_mut().follow(false);
        offline::watch(self.on_release());
        double_tap::guard();
        let effects = self.clone();
        clock::after_next_paint(move || {
            if effects.state().settings.sound {
                effects.speaker.borrow_mut().prepare();
            }
        });
        let effects = self.clone();
        self.worker.start(Callback::from(move |action| effects.send(Some(action))));

        let on = |name: &'static str, handle: fn(&Rc<Self>, &Event) -> Option<Action>| {
            let effects = self.clone();
            let options =
                EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
            let listener = move |event: &Event| effects.send(handle(&effects, event));
            EventListener::new_with_options(&page::window(), name, options, listener).forget();
        };
        on("hashchange", |_, _| navigation::take_link().map(Action::FollowLink));
        on("popstate", |effects, _| {
            effects.back_button.borrow_mut().popped().then_some(Action::Back)
        });
        on("storage", |effects, event| effects.changed_elsewhere(event.dyn_ref()?));
        on("keydown", |effects, event| effects.shortcut(event.dyn_ref()?));
        on("pagehide", |effects, _| Some(effects.leave()));
        on("visibilitychange", |effects, _| {
            if page::document().hidden() {
                return Some(effects.leave());
            }
            // A sleeping tab misses `storage` events.
            for key in effects.game_keys() {
                effects.send(effects.storage.load(&key).map(Action::PlayedElsewhere));
            }
            None
        });
        // A hold sounds before the finger lifts, which is too early for a browser's first sound.
        on("touchend", |effects, _| {
            if effects.state().settings.sound {
                effects.speaker.borrow_mut().wake();
            }
            None
        });
    }

    /// After a slow render Yew leaves the effects to a timer, which a page that is going away may
    /// never run. So they run now.
    fn leave(self: &Rc<Self>) -> Action {
        self.apply();
        Action::SetPaused(true)
    }

    fn state(&self) -> Rc<State> {
        self.applied.borrow().clone()
    }

    fn send(&self, action: Option<Action>) {
        if let Some(action) = action.filter(|_| !crash::has_crashed()) {
            self.send.borrow().emit(action);
        }
    }

    /// Only the tab that asked for a new release reloads, and never during a game.
    fn on_release(self: &Rc<Self>) -> Callback<News> {
        let effects = self.clone();
        Callback::from(move |news| match (news, effects.state()) {
            (News::InCharge, state)
                if state.updating && state.attempt.game.status() != Status::Playing =>
            {
                let _ = page::window().location().reload();
            }
            _ => effects.send(Some(Action::UpdateReady)),
        })
    }

    /// The keys of the games that this tab holds.
    fn game_keys(&self) -> Vec<String> {
        let state = self.state();
        state
            .unfinished
            .iter()
            .chain([&state.attempt])
            .map(|game| saved_games::key(game.id))
            .collect()
    }

    fn changed_elsewhere(&self, event: &StorageEvent) -> Option<Action> {
        let key = event.key()?;
        match Storage::own_key(&key)? {
            backups::ERASED if event.new_value().is_some() => {
                // This tab may have saved again while the other was erasing.
                self.game_keys().iter().for_each(|key| self.storage.remove(key));
                Some(Action::Erased)
            }
            // From the event, because a finished game's key is soon removed.
            key if self.game_keys().iter().any(|ours| ours == key) => {
                Attempt::read(&event.new_value()?).ok().map(Action::PlayedElsewhere)
            }
            key => preferences::changed_elsewhere(&self.storage, key),
        }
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
        // Escape also leaves full screen.
        if shortcut != Shortcut::Cancel {
            event.prevent_default();
        }
        Some(match shortcut {
            Shortcut::Cancel => Action::Escape,
            Shortcut::Hint
                if state.shown().status() == Status::Lost && state.coach.study.is_none() =>
            {
                Action::Coach(CoachAction::ShowMe)
            }
            Shortcut::Hint => Action::Coach(CoachAction::Hint),
            Shortcut::Odds => Action::Coach(CoachAction::ToggleOdds),
            Shortcut::Undo => Action::Coach(CoachAction::Undo),
            Shortcut::Turn(by) => Action::Coach(CoachAction::TurnTo(
                state.coach.story.as_ref()?.at.saturating_add_signed(by.into()),
            )),
            Shortcut::NewGame => Action::NewGame,
            Shortcut::Help => Action::OpenSheet(Sheet::Help),
            Shortcut::Pause => Action::SetPaused(
                state.coach.replay().map_or(!state.is_paused(), |replay| replay.playing),
            ),
            Shortcut::Mute => {
                Action::ChangeSettings(Settings { sound: !state.settings.sound, ..state.settings })
            }
        })
    }
}

//! Brings the browser's events in as actions.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{Event, StorageEvent};
use yew::Callback;

use super::Effects;
use crate::{
    platform::{
        backups, clock, double_tap, incoming::Incoming, navigation, page, preferences, saved_games,
        scripts, shortcuts, storage::Storage,
    },
    state::{Action, Attempt, News},
    stored::Stored,
};

impl Effects {
    /// For as long as the page lives.
    pub(super) fn listen(self: &Rc<Self>) {
        self.storage.report_to(self.sender().reform(Action::Warn));
        // A reload may have left the entry of a sheet that is no longer open.
        self.back_button.borrow_mut().follow(false);
        // A debug build goes without, so that `trunk serve` always shows the newest code.
        if !cfg!(debug_assertions) {
            scripts::watch_releases(self.on_release());
        }
        let effects = self.clone();
        scripts::listen_for_incoming(scripts::function(Callback::from(move |incoming| {
            Incoming::of(incoming).open(effects.state().language(), effects.sender())
        })));
        double_tap::guard();
        let effects = self.clone();
        clock::after_next_paint(move || {
            if effects.state().settings.sound {
                scripts::prepare_sound();
            }
        });
        self.worker.start(self.sender());

        let on = |name: &'static str, handle: fn(&Rc<Self>, &Event) -> Option<Action>| {
            let effects = self.clone();
            let options =
                EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
            let listener = move |event: &Event| effects.send(handle(&effects, event));
            EventListener::new_with_options(&page::window(), name, options, listener).forget();
        };
        on("hashchange", |_, _| navigation::take_link().map(News::Link).map(Action::from));
        on("popstate", |effects, _| {
            effects.back_button.borrow_mut().popped().then_some(Action::Back)
        });
        on("storage", |effects, event| effects.changed_elsewhere(event.dyn_ref()?));
        on("keydown", |effects, event| shortcuts::action(event.dyn_ref()?, &effects.state()));
        on("pagehide", |effects, _| Some(effects.leave()));
        on("visibilitychange", |effects, _| {
            if page::document().hidden() {
                return Some(effects.leave());
            }
            // A sleeping tab misses `storage` events.
            for game in effects.state().games() {
                saved_games::catch_up(&effects.storage, game, effects.sender());
            }
            Some(News::Dailies(preferences::dailies(&effects.storage)).into())
        });
        // A hold sounds before the finger lifts, which is too early for a browser's first sound.
        on("touchend", |effects, _| {
            if effects.state().settings.sound {
                scripts::wake_sound();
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

    /// The keys of the games that this tab holds.
    fn game_keys(&self) -> Vec<String> {
        self.state().games().map(|game| saved_games::key(game.id)).collect()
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
                Attempt::read(&event.new_value()?).ok().map(News::PlayedElsewhere).map(Action::from)
            }
            key => preferences::changed_elsewhere(&self.storage, key),
        }
    }
}

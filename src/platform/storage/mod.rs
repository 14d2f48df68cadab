//! The browser's stores. `docs/storage.md` says what each one holds, and why.

mod backups;
mod database;
pub mod history;
mod launch;
mod second_copy;
pub mod tab;
mod web_store;

use std::{cell::RefCell, rc::Rc};

pub use backups::{can_protect, gather_history, protect};
use futures::future::LocalBoxFuture;
use gloo_storage::LocalStorage;
use minesweeper_core::{Action, StorageEvent, StoredData};
use minesweeper_model::{
    GameId, Setting, Settings, TabState,
    storage::{Entry, KeyValueStore, LocalData},
};
use second_copy::SecondCopy;
use web_store::{WebStore, own_key};
use yew::Callback;

use super::clock;

/// This key is set for a moment after erasing, to tell the other tabs.
const ERASED_KEY: &str = "erased";

type Local = LocalData<WebStore<LocalStorage>>;

pub struct Storage {
    local: RefCell<Local>,
    second_copy: Rc<SecondCopy>,
    /// What the database holds, if the launch could not wait for it.
    late_data: RefCell<Option<LocalBoxFuture<'static, StoredData>>>,
}

impl Storage {
    pub(super) fn open() -> Self {
        Self {
            local: LocalData::new(WebStore::local(), clock::timestamp()).into(),
            second_copy: Rc::new(SecondCopy::new()),
            late_data: RefCell::default(),
        }
    }

    pub(super) fn settings(&self) -> Option<Settings> {
        self.local.borrow_mut().settings()
    }

    pub(super) fn save(&self, entry: Entry, send: &Callback<Action>) {
        let merged = self.local.borrow_mut().save(&entry);
        if merged != entry {
            send.emit(StorageEvent::Changed(merged.clone()).into());
        }
        self.second_copy.save(merged);
    }

    pub(super) fn remove(&self, entry: Entry) {
        self.local.borrow_mut().remove(&entry);
        self.second_copy.remove(entry);
    }

    pub(super) fn save_setting(&self, setting: &Setting) {
        self.local.borrow_mut().save_setting(setting);
    }

    pub(super) fn save_tab(&self, state: &TabState) {
        tab::save(state);
        // A new tab goes on with the latest game, and so needs its flag mode and its view.
        let _ = self.local.borrow_mut().store.set(tab::STATE_KEY, state);
    }

    pub(super) async fn load(self: Rc<Self>, mut games: Vec<GameId>) -> StorageEvent {
        let stored = self.stored_game_ids();
        games.retain(|id| !stored.contains(id));
        games.extend(stored);
        StorageEvent::Loaded(self.with_local_data(second_copy::read(games).await))
    }

    pub(super) fn report_faults(&self, send: &Callback<Action>) {
        let faults = self.local.borrow_mut().take_faults();
        for fault in faults.into_iter().chain(self.second_copy.fault.take()) {
            send.emit(StorageEvent::Fault(fault).into());
        }
    }

    pub(super) fn changed_elsewhere(&self, event: &web_sys::StorageEvent) -> Option<StorageEvent> {
        // The value comes from the event, because a finished game's key is soon removed.
        match (own_key(&event.key()?)?, event.new_value()) {
            (ERASED_KEY, Some(_)) => {
                self.second_copy.forget_pending();
                Some(StorageEvent::ErasedElsewhere)
            }
            (Local::SETTINGS_KEY, _) => self.settings().map(StorageEvent::SettingsChanged),
            (key, Some(json)) => Entry::from_json(key, &json)?.ok().map(StorageEvent::Changed),
            (key, None) => Entry::game_id(key).map(StorageEvent::GameRemoved),
        }
    }

    /// Adds what `localStorage` holds at this moment to what the database held.
    fn with_local_data(&self, mut data: StoredData) -> StoredData {
        data.settings = self.settings();
        data.entries.extend(self.local.borrow_mut().entries());
        data
    }

    fn stored_game_ids(&self) -> Vec<GameId> {
        self.local.borrow().store.keys().iter().filter_map(|key| Entry::game_id(key)).collect()
    }
}

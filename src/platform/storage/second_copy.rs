//! A second copy, in IndexedDB, of the entries in `localStorage`.
//!
//! Chromium writes `localStorage` to disk about once a minute, so a killed browser would lose
//! every move since. This copy also has room when `localStorage` is full.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo_timers::future::TimeoutFuture;
use idb::KeyRange;
use indexmap::IndexMap;
use minesweeper_core::StoredData;
use minesweeper_model::{
    Fault, GameId,
    storage::{Entry, KeyValueStore, LocalData, MemoryStore},
};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::{
    database::{Result, Stores, text_of, transaction},
    history,
};
use crate::platform::{clock, page};

/// The moves of this many milliseconds are written together.
const DELAY_MS: u32 = 250;

pub struct SecondCopy {
    pending: RefCell<IndexMap<String, Change>>,
    is_write_scheduled: Cell<bool>,
    /// Why the last write failed, until that has been reported.
    pub fault: Cell<Option<Fault>>,
    /// Merges each change with the stored value, by the same rules as in `localStorage`.
    merger: RefCell<LocalData<MemoryStore>>,
}

enum Change {
    Save(Entry),
    Remove(Entry),
}

impl SecondCopy {
    pub fn new() -> Self {
        Self {
            pending: RefCell::default(),
            is_write_scheduled: Cell::new(false),
            fault: Cell::default(),
            merger: LocalData::new(MemoryStore::default(), clock::timestamp()).into(),
        }
    }

    pub fn save(self: &Rc<Self>, entry: Entry) {
        if entry.as_game().is_some_and(|game| game.game.moves().is_empty()) {
            return;
        }
        self.pending.borrow_mut().insert(entry.key(), Change::Save(entry));
        // A hidden page can be killed at any moment.
        self.write_after(if page::document().hidden() { 0 } else { DELAY_MS });
    }

    /// This does not wait, so that a reload does not find what the player has just thrown away.
    pub fn remove(self: &Rc<Self>, entry: Entry) {
        self.pending.borrow_mut().insert(entry.key(), Change::Remove(entry));
        self.write_after(0);
    }

    pub fn forget_pending(&self) {
        self.pending.take();
    }

    fn write_after(self: &Rc<Self>, delay_ms: u32) {
        if delay_ms > 0 && self.is_write_scheduled.replace(true) {
            return;
        }
        let copy = self.clone();
        spawn_local(async move {
            if delay_ms > 0 {
                TimeoutFuture::new(delay_ms).await;
                copy.is_write_scheduled.set(false);
            }
            let changes = copy.pending.take();
            if !changes.is_empty() {
                copy.fault
                    .set(transaction(async |stores| copy.write(stores, changes).await).await.err());
            }
        });
    }

    async fn write(&self, stores: &Stores, changes: IndexMap<String, Change>) -> Result<()> {
        for (key, change) in changes {
            let stored = stores.index.get(JsValue::from(&key))?.await?;
            match self.merge(&key, stored.as_ref().map(text_of), &change) {
                Some(text) => _ = stores.index.put(&text.into(), Some(&key.into()))?,
                None => _ = stores.index.delete(JsValue::from(key))?,
            }
        }
        Ok(())
    }

    /// Returns what is to be stored under `key`.
    fn merge(&self, key: &str, stored: Option<String>, change: &Change) -> Option<String> {
        let mut merger = self.merger.borrow_mut();
        merger.store = MemoryStore::default();
        if let Some(text) = stored {
            let _ = merger.store.set_text(key, &text);
        }
        match change {
            Change::Save(entry) => _ = merger.save(entry),
            Change::Remove(entry) => merger.remove(entry),
        }
        merger.take_faults();
        merger.store.text(key)
    }
}

/// Reads the entries, and the history's copy of their games and of `games`.
pub async fn read(mut games: Vec<GameId>) -> StoredData {
    let data = transaction(async |stores| {
        // Every string sorts after the numbers, which are the keys of the history's pages.
        let strings = || KeyRange::lower_bound(&"".into(), None).map(|range| Some(range.into()));
        let keys = stores.index.get_all_keys(strings()?, None)?.await?;
        let values = stores.index.get_all(strings()?, None)?.await?;
        let read = |(key, value)| Entry::from_json(&text_of(key), &text_of(value))?.ok();
        let entries: Vec<_> = keys.iter().zip(&values).filter_map(read).collect();
        for game in entries.iter().filter_map(Entry::as_game) {
            if !games.contains(&game.id) {
                games.push(game.id);
            }
        }
        let history_copies = history::copies_of(stores, games).await?;
        Ok(StoredData { settings: None, entries, history_copies })
    });
    data.await.unwrap_or_default()
}

pub async fn delete(key: &str) {
    let _ = transaction(async |stores| stores.index.delete(JsValue::from(key)).map(drop)).await;
}

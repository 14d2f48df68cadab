//! `localStorage` and `sessionStorage`, in memory.

use std::{
    cell::{RefCell, RefMut},
    collections::BTreeMap,
    rc::Rc,
};

use minesweeper_core::storage::KeyValueStore;
use minesweeper_model::Fault;

/// A key, and its new value unless it was removed.
pub type Change = (String, Option<String>);

#[derive(Clone, Default)]
pub struct WebStorage(Rc<RefCell<Area>>);

#[derive(Default)]
struct Area {
    values: BTreeMap<String, String>,
    /// Chromium writes to disk late, so this is all that outlives a killed browser.
    on_disk: BTreeMap<String, String>,
    is_full: bool,
    unannounced: Vec<Change>,
}

impl WebStorage {
    pub fn set_full(&self, is_full: bool) {
        self.area().is_full = is_full;
    }

    pub fn write_to_disk(&self) {
        let area = &mut *self.area();
        area.on_disk = area.values.clone();
    }

    pub(super) fn fall_back_to_disk(&self) {
        let area = &mut *self.area();
        area.values = area.on_disk.clone();
    }

    /// The changes of which the other tabs have yet to hear.
    pub(super) fn take_changes(&self) -> Vec<Change> {
        std::mem::take(&mut self.area().unannounced)
    }

    fn area(&self) -> RefMut<'_, Area> {
        self.0.borrow_mut()
    }
}

impl KeyValueStore for WebStorage {
    fn keys(&self) -> Vec<String> {
        self.area().values.keys().cloned().collect()
    }

    fn remove(&self, key: &str) {
        let mut area = self.area();
        if area.values.remove(key).is_some() {
            area.unannounced.push((key.into(), None));
        }
    }

    fn text(&self, key: &str) -> Option<String> {
        self.area().values.get(key).cloned()
    }

    fn set_text(&self, key: &str, text: &str) -> Result<(), Fault> {
        let mut area = self.area();
        if area.is_full {
            return Err(Fault::StorageFull);
        }
        if area.values.insert(key.into(), text.into()).as_deref() != Some(text) {
            area.unannounced.push((key.into(), Some(text.into())));
        }
        Ok(())
    }
}

//! The `localStorage` that all tabs share.

use std::{
    cell::{RefCell, RefMut},
    rc::Rc,
};

use minesweeper_model::{
    Fault,
    storage::{KeyValueStore, MemoryStore},
};
use serde::{Serialize, de::DeserializeOwned};

/// A key, and its new value unless it was removed.
pub type Change = (String, Option<String>);

#[derive(Clone, Default)]
pub struct LocalStorage(Rc<RefCell<Area>>);

#[derive(Default)]
struct Area {
    values: MemoryStore,
    /// Chromium writes to disk late, so this is all that outlives a killed browser.
    on_disk: MemoryStore,
    write_fault: Option<Fault>,
    unannounced: Vec<Change>,
}

impl LocalStorage {
    pub fn set_full(&self, is_full: bool) {
        self.area().write_fault = is_full.then_some(Fault::StorageFull);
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

impl KeyValueStore for LocalStorage {
    fn keys(&self) -> Vec<String> {
        self.area().values.keys()
    }

    fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        self.area().values.get(key)
    }

    fn set(&mut self, key: &str, value: &impl Serialize) -> Result<(), Fault> {
        self.set_text(key, &serde_json::to_string(value).unwrap())
    }

    fn remove(&mut self, key: &str) {
        let mut area = self.area();
        if area.values.0.remove(key).is_some() {
            area.unannounced.push((key.into(), None));
        }
    }

    fn text(&self, key: &str) -> Option<String> {
        self.area().values.text(key)
    }

    fn set_text(&mut self, key: &str, text: &str) -> Result<(), Fault> {
        let mut area = self.area();
        if let Some(fault) = area.write_fault {
            return Err(fault);
        }
        if area.values.0.insert(key.into(), text.into()).as_deref() != Some(text) {
            area.unannounced.push((key.into(), Some(text.into())));
        }
        Ok(())
    }
}

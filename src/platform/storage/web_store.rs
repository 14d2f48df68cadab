//! `localStorage` and `sessionStorage`, as stores that never throw.

use std::marker::PhantomData;

use gloo_storage::{LocalStorage, SessionStorage, Storage};
use minesweeper_core::storage::KeyValueStore;
use minesweeper_model::Fault;
use minesweeper_surface::KEY_PREFIX;
use wasm_bindgen::JsCast;
use web_sys::DomException;

use crate::platform::{
    crash,
    page::{has_session_storage, window},
};

pub struct WebStore<Area> {
    /// gloo throws where storage is blocked, so the window is asked first.
    is_allowed: bool,
    area: PhantomData<Area>,
}

impl WebStore<LocalStorage> {
    pub fn local() -> Self {
        Self::new(matches!(window().local_storage(), Ok(Some(_))))
    }
}

impl WebStore<SessionStorage> {
    pub fn session() -> Self {
        Self::new(has_session_storage())
    }
}

impl<Area: Storage> WebStore<Area> {
    fn new(exists: bool) -> Self {
        Self { is_allowed: exists && !crash::is_in_safe_mode(), area: PhantomData }
    }

    /// The key as the browser has it.
    fn full_key(&self, key: &str) -> Result<String, Fault> {
        self.is_allowed.then(|| format!("{KEY_PREFIX}{key}")).ok_or(Fault::StorageBlocked)
    }
}

impl<Area: Storage> KeyValueStore for WebStore<Area> {
    fn keys(&self) -> Vec<String> {
        let count = if self.is_allowed { Area::length() } else { 0 };
        let keys = (0..count).filter_map(|index| Area::raw().key(index).ok()?);
        keys.filter_map(|key| own_key(&key).map(String::from)).collect()
    }

    fn remove(&self, key: &str) {
        if let Ok(key) = self.full_key(key) {
            Area::delete(key);
        }
    }

    fn text(&self, key: &str) -> Option<String> {
        let key = self.full_key(key).ok()?;
        Area::raw().get_item(&key).ok()?
    }

    fn set_text(&self, key: &str, text: &str) -> Result<(), Fault> {
        let key = self.full_key(key)?;
        let written = Area::raw().set_item(&key, text);
        written.map_err(|error| fault_named(&error.unchecked_into::<DomException>().name()))
    }
}

/// Our name for a key of the browser's, if it is ours.
pub fn own_key(key: &str) -> Option<&str> {
    key.strip_prefix(KEY_PREFIX)
}

fn fault_named(error: &str) -> Fault {
    if error == "QuotaExceededError" { Fault::StorageFull } else { Fault::StorageBlocked }
}

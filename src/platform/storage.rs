//! `localStorage`, made safe: it never throws, and never destroys what it cannot read.

use std::cell::RefCell;

use gloo_storage::{LocalStorage, Storage as _};
use yew::Callback;

use super::{
    clock, crash,
    page::{error_name, window},
};
use crate::{state::Fault, stored::Stored};

/// Other apps may share the origin.
const PREFIX: &str = "minesweeper:";
const DAMAGED: &str = "damaged:";

pub struct Storage {
    raw: Option<web_sys::Storage>,
    listener: RefCell<Listener>,
}

enum Listener {
    /// The faults so far, while the app is starting.
    Awaited(Vec<Fault>),
    Present(Callback<Fault>),
}

impl Storage {
    pub fn open() -> Self {
        // gloo throws where storage is blocked, so the window is asked first.
        let allowed = !crash::in_safe_mode() && matches!(window().local_storage(), Ok(Some(_)));
        Self {
            raw: allowed.then(LocalStorage::raw),
            listener: Listener::Awaited(Vec::new()).into(),
        }
    }

    /// Our name for a key that a `storage` event reports.
    pub fn own_key(key: &str) -> Option<&str> {
        key.strip_prefix(PREFIX)
    }

    /// Sends every fault to `listener`, the earlier ones too.
    pub fn report_to(&self, listener: Callback<Fault>) {
        if let Listener::Awaited(faults) = self.listener.replace(Listener::Present(listener)) {
            faults.into_iter().for_each(|fault| self.report(fault));
        }
    }

    pub fn report(&self, fault: Fault) {
        match &mut *self.listener.borrow_mut() {
            Listener::Awaited(faults) => faults.push(fault),
            Listener::Present(listener) => listener.emit(fault),
        }
    }

    pub fn keys(&self, kind: &str) -> Vec<String> {
        let Some(raw) = self.raw() else { return Vec::new() };
        let all = (0..raw.length().unwrap_or(0)).filter_map(|index| raw.key(index).ok()?);
        all.filter_map(|key| {
            Some(Self::own_key(&key).filter(|key| key.starts_with(kind))?.to_owned())
        })
        .collect()
    }

    pub fn texts(&self, kind: &str) -> Vec<String> {
        self.keys(kind).iter().filter_map(|key| self.text(key)).collect()
    }

    pub fn has(&self, key: &str) -> bool {
        self.text(key).is_some()
    }

    /// A damaged value is set aside, and one from a newer version is left as it is.
    pub fn load<T: Stored>(&self, key: &str) -> Option<T> {
        let fault = match T::read(&self.text(key)?) {
            Ok(value) => return Some(value),
            Err(fault) => fault,
        };
        self.report(fault);
        if fault == Fault::Damaged {
            self.set_aside(key);
        }
        None
    }

    /// Saves over a value only if that value could be read, or has been set aside.
    pub fn replace<T: Stored>(&self, key: &str, value: &T) {
        if self.load::<T>(key).is_some() || !self.has(key) {
            self.save(key, value);
        }
    }

    /// Returns whether it was kept; if not, that has been reported.
    pub fn save<T: Stored>(&self, key: &str, value: &T) -> bool {
        self.set_text(key, &value.write()).inspect_err(|&fault| self.report(fault)).is_ok()
    }

    pub fn set_text(&self, key: &str, text: &str) -> Result<(), Fault> {
        self.raw().ok_or(Fault::StorageBlocked)?.set_item(&format!("{PREFIX}{key}"), text).map_err(
            |error| {
                let full = error_name(&error) == "QuotaExceededError";
                if full { Fault::StorageFull } else { Fault::StorageBlocked }
            },
        )
    }

    pub fn remove(&self, key: &str) {
        let _ = self.raw().map(|raw| raw.remove_item(&format!("{PREFIX}{key}")));
    }

    /// Moves a value to a key of its own, which nothing loads or overwrites.
    pub fn set_aside(&self, key: &str) {
        let Some(text) = self.text(key) else { return };
        if self.set_text(&format!("{DAMAGED}{}:{key}", clock::date()), &text).is_ok() {
            self.remove(key);
        }
    }

    pub fn set_aside_texts(&self) -> Vec<String> {
        self.texts(DAMAGED)
    }

    fn raw(&self) -> Option<&web_sys::Storage> {
        self.raw.as_ref().filter(|_| !crash::has_crashed())
    }

    fn text(&self, key: &str) -> Option<String> {
        self.raw()?.get_item(&format!("{PREFIX}{key}")).ok()?
    }
}

//! `localStorage`, made safe: it never throws, and never destroys what it cannot read.

use std::cell::RefCell;

use gloo_storage::{LocalStorage, Storage as _};

use super::{clock, page::window};
use crate::{state::Fault, stored::Stored};

/// Other apps may share the origin.
const PREFIX: &str = "minesweeper:";
const DAMAGED: &str = "damaged:";

pub struct Storage {
    raw: Option<web_sys::Storage>,
    faults: RefCell<Vec<Fault>>,
}

impl Storage {
    pub fn open() -> Self {
        // gloo throws where storage is blocked, so ask the window first.
        let raw = window().local_storage().ok().flatten().map(|_| LocalStorage::raw());
        Self { raw, faults: RefCell::default() }
    }

    /// Our name for a key that a `storage` event reports.
    pub fn own_key(key: &str) -> Option<&str> {
        key.strip_prefix(PREFIX)
    }

    /// What has gone wrong since the last call.
    pub fn take_faults(&self) -> Vec<Fault> {
        self.faults.take()
    }

    pub fn keys(&self, kind: &str) -> Vec<String> {
        let Some(raw) = &self.raw else { return Vec::new() };
        let all = (0..raw.length().unwrap_or(0)).filter_map(|index| raw.key(index).ok()?);
        all.filter_map(|key| {
            Some(Self::own_key(&key).filter(|key| key.starts_with(kind))?.to_owned())
        })
        .collect()
    }

    /// A damaged value is set aside, and one from a newer version is left as it is.
    pub fn load<T: Stored>(&self, key: &str) -> Option<T> {
        let fault = match T::read(&self.text(key)?) {
            Ok(value) => return Some(value),
            Err(fault) => fault,
        };
        self.faults.borrow_mut().push(fault);
        if fault == Fault::Damaged {
            self.set_aside(key);
        }
        None
    }

    /// Saves over a value only if that value could be read, or has been set aside.
    pub fn replace<T: Stored>(&self, key: &str, value: &T) {
        if self.load::<T>(key).is_some() || self.text(key).is_none() {
            self.save(key, value);
        }
    }

    pub fn save<T: Stored>(&self, key: &str, value: &T) -> bool {
        self.set_text(key, &value.write())
    }

    pub fn remove(&self, key: &str) {
        if let Some(raw) = &self.raw {
            let _ = raw.remove_item(&format!("{PREFIX}{key}"));
        }
    }

    /// Moves a value to a key of its own, which nothing reads or overwrites.
    pub fn set_aside(&self, key: &str) {
        let Some(text) = self.text(key) else { return };
        if self.set_text(&format!("{DAMAGED}{}:{key}", clock::moment().date), &text) {
            self.remove(key);
        }
    }

    fn text(&self, key: &str) -> Option<String> {
        self.raw.as_ref()?.get_item(&format!("{PREFIX}{key}")).ok()?
    }

    fn set_text(&self, key: &str, text: &str) -> bool {
        let fault = match self.raw.as_ref().map(|raw| raw.set_item(&format!("{PREFIX}{key}"), text))
        {
            Some(Ok(())) => return true,
            Some(Err(error))
                if js_sys::Error::from(error.clone()).name() == "QuotaExceededError" =>
            {
                Fault::StorageFull
            }
            _ => Fault::StorageBlocked,
        };
        self.faults.borrow_mut().push(fault);
        false
    }
}

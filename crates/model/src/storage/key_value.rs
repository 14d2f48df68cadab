use std::collections::BTreeMap;

use serde::{Serialize, de::DeserializeOwned};

use crate::Fault;

/// A store of JSON values by key, such as `localStorage`.
pub trait KeyValueStore {
    fn keys(&self) -> Vec<String>;
    /// Returns `None` if there is no value, or none of this type.
    fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T>;
    fn set(&mut self, key: &str, value: &impl Serialize) -> Result<(), Fault>;
    fn remove(&mut self, key: &str);
    /// The value as it is stored, which need not be JSON if it is damaged.
    fn text(&self, key: &str) -> Option<String>;
    fn set_text(&mut self, key: &str, text: &str) -> Result<(), Fault>;
}

/// A store in memory. It stands in for the browser's while a transaction is worked out, and in tests.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MemoryStore(pub BTreeMap<String, String>);

impl KeyValueStore for MemoryStore {
    fn keys(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }

    fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_str(self.0.get(key)?).ok()
    }

    fn set(&mut self, key: &str, value: &impl Serialize) -> Result<(), Fault> {
        self.set_text(key, &serde_json::to_string(value).expect("stored values are plain data"))
    }

    fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }

    fn text(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }

    fn set_text(&mut self, key: &str, text: &str) -> Result<(), Fault> {
        self.0.insert(key.into(), text.into());
        Ok(())
    }
}

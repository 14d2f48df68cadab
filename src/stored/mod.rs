//! The stored formats, which `docs/storage.md` describes. Plain Rust.

mod attempt;
mod backup;
mod best;
pub mod csv;
mod index;
mod progress;
mod settings;

pub use backup::{Backup, BackupError, BackupWriter, MAX_MEGABYTES as MAX_BACKUP_MEGABYTES};
pub use index::Page;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::state::Fault;

/// Something kept as one JSON object with a `version` field.
pub trait Stored: Sized {
    /// Raise it for any change that an older release would misread, a new enum value included.
    const VERSION: u32;
    type Fields: Serialize + DeserializeOwned;

    fn to_fields(&self) -> Self::Fields;
    fn from_fields(fields: Self::Fields) -> Result<Self, Fault>;

    fn write(&self) -> String {
        let fields = serde_json::to_string(&self.to_fields()).expect("the fields are plain data");
        // Joined by hand, because serde's `flatten` is heavy in wasm.
        format!("{{\"version\":{},{}", Self::VERSION, &fields[1..])
    }

    fn read(text: &str) -> Result<Self, Fault> {
        check_version(text, Self::VERSION)?;
        Self::from_fields(serde_json::from_str(text).map_err(|_| Fault::Damaged)?)
    }
}

fn check_version(text: &str, known: u32) -> Result<(), Fault> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    match serde_json::from_str(text) {
        Ok(Versioned { version }) if version == known => Ok(()),
        Ok(Versioned { version }) if version > known => Err(Fault::Newer),
        _ => Err(Fault::Damaged),
    }
}

/// A date past the year 9999 cannot be shown.
fn check_date(date: u64) -> Result<u64, Fault> {
    if date < 253_402_000_000_000 { Ok(date) } else { Err(Fault::Damaged) }
}

/// Stores a field as its `Display` text.
pub mod as_text {
    use std::{fmt::Display, str::FromStr};

    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(
        value: &impl Display,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&value.to_string())
    }

    pub fn deserialize<'de, T: FromStr, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(|_| D::Error::custom("unreadable"))
    }
}

#[cfg(test)]
mod tests;

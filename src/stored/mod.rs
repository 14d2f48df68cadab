//! The stored formats, which `docs/storage.md` describes. Plain Rust.

mod attempt;
mod backup;
mod best;
pub mod csv;
mod dailies;
mod index;
mod json;
mod progress;
mod settings;

pub use backup::{Backup, BackupError, BackupWriter, MAX_MEGABYTES as MAX_BACKUP_MEGABYTES};
pub use index::Page;
use json::{Json, Object, Read};

use crate::state::Fault;

/// Something kept as one JSON object with a `version` field.
pub trait Stored: Sized {
    /// Raise it for any change that an older release would misread, a new enum value included.
    const VERSION: u32;

    fn write_fields(&self, object: &mut Object);
    fn read_fields(object: Json) -> Read<Self>;

    fn write(&self) -> String {
        let mut object = Object::of_version(Self::VERSION);
        self.write_fields(&mut object);
        object.end()
    }

    fn read(text: &str) -> Read<Self> {
        Self::from_json(Json::of(&json::parse(text).map_err(|_| Fault::Damaged)?))
    }

    fn from_json(object: Json) -> Read<Self> {
        check_version(object, Self::VERSION)?;
        Self::read_fields(object)
    }
}

fn check_version(object: Json, known: u32) -> Read<()> {
    match object.get("version").number::<u32>()? {
        version if version == known => Ok(()),
        version if version > known => Err(Fault::Newer),
        _ => Err(Fault::Damaged),
    }
}

/// A date past the year 9999 cannot be shown.
fn check_date(date: u64) -> Read<u64> {
    if date < 253_402_000_000_000 { Ok(date) } else { Err(Fault::Damaged) }
}

#[cfg(test)]
mod tests;

//! How values are versioned, and how they are kept in the browser's stores.

mod entry;
mod index;
mod key_value;
mod local_data;
mod settings_file;
mod versions;

pub use entry::Entry;
pub use index::IndexPage;
pub use key_value::{KeyValueStore, MemoryStore};
pub use local_data::LocalData;
pub use settings_file::SettingsFile;
pub use versions::{Migration, Stored};

//! How values are named and versioned in the browser's stores.

mod entry;
mod index;
mod settings_file;
mod versions;

pub use entry::Entry;
pub use index::IndexPage;
pub use settings_file::SettingsFile;
pub use versions::{Migration, Plain, Stored};

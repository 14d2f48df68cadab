//! What the storage needs of a browser. The page has the real one, and the tests have one in memory.

use minesweeper_model::Fault;
use serde::{Serialize, de::DeserializeOwned};

use crate::FileHandle;

pub type Result<T> = std::result::Result<T, Fault>;

pub trait Host: 'static {
    type Local: KeyValueStore;
    type Session: KeyValueStore;
    type Transaction: Transaction;
    type File: FileWriter;

    /// `localStorage`, which all tabs share.
    fn local(&self) -> &Self::Local;

    /// `sessionStorage`, which is this tab's own.
    fn session(&self) -> &Self::Session;

    /// Begins a transaction on IndexedDB. They run one at a time.
    fn begin(&self) -> impl Future<Output = Result<Self::Transaction>>;

    /// Takes or frees the lock that shows a live import. A page that goes away frees it too.
    fn set_importing(&self, is_importing: bool);

    /// Whether any tab holds that lock.
    fn is_importing(&self) -> impl Future<Output = bool>;
}

pub trait KeyValueStore {
    fn keys(&self) -> Vec<String>;

    fn text(&self, key: &str) -> Option<String>;

    fn set_text(&self, key: &str, text: &str) -> Result<()>;

    fn remove(&self, key: &str);

    /// Returns `None` if there is no JSON value of this type.
    fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_str(&self.text(key)?).ok()
    }

    fn set(&self, key: &str, value: &impl Serialize) -> Result<()> {
        self.set_text(key, &serde_json::to_string(value).expect("stored values are plain data"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DatabaseTable {
    /// The history's games, by id.
    Games,
    /// Every other entry, by its key.
    Records,
    /// The pages of the history's summaries, by number.
    Index,
    /// Whatever was found unreadable.
    Damaged,
}

impl DatabaseTable {
    pub const ALL: [Self; 4] = [Self::Games, Self::Records, Self::Index, Self::Damaged];
}

/// Whoever holds one must await only its own requests, or the browser commits it early.
pub trait Transaction {
    fn get(&self, table: DatabaseTable, key: &str) -> impl Future<Output = Result<Option<String>>>;

    /// At most `count` keys that come after `after`, in order, each with its text.
    fn batch(
        &self,
        table: DatabaseTable,
        after: &str,
        count: u32,
    ) -> impl Future<Output = Result<Vec<(String, String)>>>;

    fn put(&self, table: DatabaseTable, key: &str, text: &str) -> Result<()>;

    fn delete(&self, table: DatabaseTable, key: &str) -> Result<()>;

    fn clear(&self, table: DatabaseTable) -> Result<()>;

    /// The index's pages with numbers in this range, leaving out those that are missing.
    fn pages(&self, numbers: std::ops::Range<u32>) -> impl Future<Output = Result<Vec<Vec<u8>>>>;

    fn put_page(&self, number: u32, page: &[u8]) -> Result<()>;

    /// Waits for the commit, or undoes everything if the work met a `fault`.
    fn end(self, fault: Option<Fault>) -> impl Future<Output = Result<()>>;
}

/// Builds a file piece by piece, outside the wasm's memory.
pub trait FileWriter: Default {
    fn write(&mut self, piece: &str);

    fn finish(self) -> FileHandle;
}

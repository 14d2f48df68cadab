//! Our IndexedDB database, and a transaction on it.

use futures::{StreamExt, channel::mpsc};
use idb::{
    Database, DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Request,
    TransactionMode,
};
use js_sys::JSON;
use minesweeper_model::Fault;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::DomException;

use crate::platform::crash;

const NAME: &str = "minesweeper";
/// Version 2 has the same stores. It keeps out a release that cannot read the index's pages.
const VERSION: u32 = 2;
const STORES: [&str; 3] = ["games", "index", "damaged"];
/// Values come this many at a time, so that the page stays alive between batches.
const BATCH: u32 = 200;

pub type Result<T> = std::result::Result<T, idb::Error>;

pub struct Stores {
    /// The stored text of each game that has ended, by id.
    pub games: ObjectStore,
    /// Pages of summaries under numbers, and the second copy of each entry under its key.
    pub index: ObjectStore,
    /// Whatever was found unreadable in `games`.
    pub damaged: ObjectStore,
}

/// Does `work` in one transaction, which is undone if anything fails. Transactions run in the
/// order of the calls. `work` must await only its own requests, or the browser commits early.
pub async fn transaction<T>(
    work: impl AsyncFnOnce(&Stores) -> Result<T>,
) -> std::result::Result<T, Fault> {
    let transaction = Transaction::begin().await?;
    let result = work(&transaction.stores).await;
    transaction.end(result.as_ref().err().map(fault_of)).await?;
    result.map_err(|error| fault_of(&error))
}

struct Transaction {
    inner: idb::Transaction,
    stores: Stores,
    /// Gets `true` when the transaction completes, and `false` when it is undone. Awaiting the
    /// transaction itself would return at its first failed request, before its end.
    ended: mpsc::UnboundedReceiver<bool>,
}

impl Transaction {
    async fn begin() -> std::result::Result<Self, Fault> {
        if crash::is_in_safe_mode() {
            return Err(Fault::SafeMode);
        }
        let (mut inner, stores) = open().await.map_err(|error| fault_of(&error))?;
        let (completed, ended) = mpsc::unbounded();
        let aborted = completed.clone();
        inner.on_complete(move |_| _ = completed.unbounded_send(true));
        inner.on_abort(move |_| _ = aborted.unbounded_send(false));
        Ok(Self { inner, stores, ended })
    }

    /// Waits for the commit, or undoes everything if the work met a `fault`.
    async fn end(mut self, fault: Option<Fault>) -> std::result::Result<(), Fault> {
        if fault.is_some() {
            let _ = self.stores.games.transaction().abort();
        }
        if self.ended.next().await == Some(true) {
            return Ok(());
        }
        Err(self.inner.error().as_ref().map(fault_named).or(fault).unwrap_or(Fault::HistoryFailed))
    }
}

async fn connect() -> Result<Database> {
    let mut request = Factory::new()?.open(NAME, Some(VERSION))?;
    request.on_upgrade_needed(|event| {
        for name in STORES {
            let _ = event
                .database()
                .and_then(|new| new.create_object_store(name, ObjectStoreParams::new()));
        }
    });
    // Awaiting the request itself would leak its callbacks, which `idb` never frees.
    let (succeeded, mut ended) = mpsc::unbounded();
    let failed = succeeded.clone();
    request.on_success(move |_| _ = succeeded.unbounded_send(()));
    request.on_error(move |_| _ = failed.unbounded_send(()));
    ended.next().await;
    match request.error()? {
        Some(cause) => Err(idb::Error::DomException(cause)),
        None => request.database(),
    }
}

async fn open() -> Result<(idb::Transaction, Stores)> {
    let database = connect().await?;
    let transaction = database.transaction(&STORES, TransactionMode::ReadWrite);
    // It closes when the transaction ends, so an idle tab never blocks an upgrade.
    database.close();
    let transaction = transaction?;
    let [games, index, damaged] = STORES.map(|name| transaction.object_store(name));
    Ok((transaction, Stores { games: games?, index: index?, damaged: damaged? }))
}

impl Stores {
    /// Calls `visit` with the key and the value of each game.
    pub async fn for_each_game(
        &self,
        mut visit: impl FnMut(&JsValue, &JsValue) -> Result<()>,
    ) -> Result<()> {
        let mut after: Option<JsValue> = None;
        loop {
            let rest = after.map(|key| KeyRange::lower_bound(&key, Some(true))).transpose()?;
            let rest = || rest.clone().map(Into::into);
            let keys = self.games.get_all_keys(rest(), Some(BATCH))?.await?;
            let values = self.games.get_all(rest(), Some(BATCH))?.await?;
            keys.iter().zip(&values).try_for_each(|(key, value)| visit(key, value))?;
            if keys.len() < BATCH as usize {
                return Ok(());
            }
            after = keys.last().cloned();
        }
    }
}

/// A value is a string unless it is damaged.
pub fn text_of(value: &JsValue) -> String {
    value.as_string().or_else(|| JSON::stringify(value).ok()?.as_string()).unwrap_or_default()
}

fn fault_of(error: &idb::Error) -> Fault {
    match error {
        idb::Error::IndexedDbNotFound(_) | idb::Error::IndexedDbOpenFailed(_) => {
            Fault::HistoryBlocked
        }
        idb::Error::DomException(cause) => fault_named(cause),
        idb::Error::UpdateFailed(thrown) => fault_named(thrown.unchecked_ref()),
        _ => Fault::HistoryFailed,
    }
}

fn fault_named(cause: &DomException) -> Fault {
    match cause.name().as_str() {
        "QuotaExceededError" => Fault::HistoryFull,
        "VersionError" => Fault::Newer,
        "SecurityError" => Fault::HistoryBlocked,
        _ => Fault::HistoryFailed,
    }
}

//! IndexedDB: opening our database, and running one transaction on it.

use idb::{
    DatabaseEvent, Error, Factory, KeyRange, ObjectStore, ObjectStoreParams, Query, TransactionMode,
};
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use super::crash;
use crate::state::Fault;

const NAME: &str = "minesweeper";
const VERSION: u32 = 1;
const STORES: [&str; 3] = ["games", "index", "damaged"];
/// Values come this many at a time, so that the page stays alive between batches.
const BATCH: u32 = 200;

/// A transaction on all three stores. While it is open, await nothing but its own requests, or
/// the browser commits it.
pub struct Database {
    /// Each game's stored text, by id.
    pub games: ObjectStore,
    /// Pages of summaries, by number.
    pub index: ObjectStore,
    /// Whatever was found unreadable in `games`.
    pub damaged: ObjectStore,
    transaction: idb::Transaction,
    ended: JsFuture,
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        match error {
            Error::DomException(error) => fault_named(&error.name()),
            Error::UpdateFailed(error) => {
                fault_named(&String::from(js_sys::Error::from(error).name()))
            }
            Error::IndexedDbNotFound(_) | Error::IndexedDbOpenFailed(_) => Self::HistoryBlocked,
            _ => Self::HistoryFailed,
        }
    }
}

fn fault_named(name: &str) -> Fault {
    match name {
        "QuotaExceededError" => Fault::HistoryFull,
        "VersionError" => Fault::Newer,
        "SecurityError" => Fault::HistoryBlocked,
        _ => Fault::HistoryFailed,
    }
}

/// Runs `work` in one transaction, and keeps all that it did or none of it.
pub async fn transact<T>(
    mode: TransactionMode,
    work: impl AsyncFnOnce(&Database) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let database = Database::open(mode).await?;
    let result = work(&database).await;
    database.finish(result).await
}

impl Database {
    async fn open(mode: TransactionMode) -> Result<Self, Fault> {
        if crash::in_safe_mode() {
            return Err(Fault::SafeMode);
        }
        let mut request = Factory::new()?.open(NAME, Some(VERSION))?;
        request.on_upgrade_needed(|event| {
            if let Ok(database) = event.database() {
                STORES.iter().for_each(|name| {
                    drop(database.create_object_store(name, ObjectStoreParams::new()))
                });
            }
        });
        let database = request.await?;
        let transaction = database.transaction(&STORES, mode);
        // It closes when the transaction ends, so an idle tab never blocks an upgrade.
        database.close();

        let mut transaction = transaction?;
        let ended = Promise::new(&mut |done, _| {
            let aborted = done.clone();
            transaction.on_complete(move |_| drop(done.call1(&JsValue::NULL, &JsValue::TRUE)));
            transaction.on_abort(move |_| drop(aborted.call1(&JsValue::NULL, &JsValue::FALSE)));
        });
        let [games, index, damaged] = STORES.map(|name| transaction.object_store(name));
        Ok(Self {
            games: games?,
            index: index?,
            damaged: damaged?,
            transaction,
            ended: ended.into(),
        })
    }

    async fn finish<T>(self, result: Result<T, Fault>) -> Result<T, Fault> {
        if result.is_err() {
            let _ = self.games.transaction().abort();
        }
        let committed = self.ended.await.is_ok_and(|committed| committed.is_truthy());
        match self.transaction.error() {
            Some(error) => Err(fault_named(&error.name())),
            None if committed || result.is_err() => result,
            None => Err(Fault::HistoryFailed),
        }
    }
}

/// Calls `visit` with each key and value of `store`.
pub async fn for_each(
    store: &ObjectStore,
    visit: &mut dyn FnMut(&JsValue, JsValue) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut last: Option<JsValue> = None;
    loop {
        let rest = || {
            last.as_ref()
                .map(|key| KeyRange::lower_bound(key, Some(true)).map(Query::from))
                .transpose()
        };
        let keys = store.get_all_keys(rest()?, Some(BATCH))?.await?;
        let values = store.get_all(rest()?, Some(BATCH))?.await?;
        for (key, value) in keys.iter().zip(values) {
            visit(key, value)?;
        }
        last = keys.last().cloned();
        if keys.len() < BATCH as usize {
            return Ok(());
        }
    }
}

//! Our IndexedDB database, and a transaction on it.

use std::ops::Range;

use futures::{StreamExt, channel::mpsc};
use idb::{
    Database, DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Query, Request,
    TransactionMode,
};
use js_sys::{JSON, Uint8Array};
use minesweeper_core::storage::{DatabaseTable, Result, Transaction};
use minesweeper_model::Fault;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::DomException;

use crate::platform::crash;

const NAME: &str = "minesweeper";
/// Version 3 adds the records. Raising it keeps out the tabs of an earlier release.
const VERSION: u32 = 3;

pub struct Connection(Database);

impl Connection {
    pub async fn open() -> Result<Self> {
        if crash::is_in_safe_mode() {
            return Err(Fault::SafeMode);
        }
        let mut request = Factory::new()
            .and_then(|factory| factory.open(NAME, Some(VERSION)))
            .map_err(fault_of)?;
        request.on_upgrade_needed(|event| {
            for name in DatabaseTable::ALL.map(name_of) {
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
        if let Some(cause) = request.error().map_err(fault_of)? {
            return Err(fault_named(&cause));
        }
        let mut database = request.database().map_err(fault_of)?;
        // An open connection would block a later release's upgrade.
        database.on_version_change(|event| {
            if let Some(target) = event.target() {
                target.unchecked_into::<web_sys::IdbDatabase>().close();
            }
        });
        Ok(Self(database))
    }

    pub fn begin(&self) -> Result<DatabaseTransaction> {
        let mut inner = self
            .0
            .transaction(&DatabaseTable::ALL.map(name_of), TransactionMode::ReadWrite)
            .map_err(fault_of)?;
        let (completed, ended) = mpsc::unbounded();
        let aborted = completed.clone();
        inner.on_complete(move |_| _ = completed.unbounded_send(true));
        inner.on_abort(move |_| _ = aborted.unbounded_send(false));
        Ok(DatabaseTransaction { inner, ended })
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.0.close();
    }
}

pub struct DatabaseTransaction {
    inner: idb::Transaction,
    /// Gets `true` when the transaction completes, and `false` when it is undone. Awaiting the
    /// transaction itself would return at its first failed request, before its end.
    ended: mpsc::UnboundedReceiver<bool>,
}

impl DatabaseTransaction {
    fn request<T>(
        &self,
        table: DatabaseTable,
        ask: impl FnOnce(&ObjectStore) -> std::result::Result<T, idb::Error>,
    ) -> Result<T> {
        self.inner.object_store(name_of(table)).and_then(|store| ask(&store)).map_err(fault_of)
    }
}

impl Transaction for DatabaseTransaction {
    async fn get(&self, table: DatabaseTable, key: &str) -> Result<Option<String>> {
        let value = self.request(table, |store| store.get(JsValue::from(key)))?.await;
        Ok(value.map_err(fault_of)?.as_ref().map(text_of))
    }

    async fn batch(
        &self,
        table: DatabaseTable,
        after: &str,
        count: u32,
    ) -> Result<Vec<(String, String)>> {
        // Every string sorts after the numbers, which are the keys of the index's pages.
        let rest = Query::from(KeyRange::lower_bound(&after.into(), Some(true)).map_err(fault_of)?);
        let keys =
            self.request(table, |store| store.get_all_keys(Some(rest.clone()), Some(count)))?.await;
        let values = self.request(table, |store| store.get_all(Some(rest), Some(count)))?.await;
        let (keys, values) = (keys.map_err(fault_of)?, values.map_err(fault_of)?);
        Ok(keys.iter().map(text_of).zip(values.iter().map(text_of)).collect())
    }

    fn put(&self, table: DatabaseTable, key: &str, text: &str) -> Result<()> {
        self.request(table, |store| store.put(&text.into(), Some(&key.into()))).map(drop)
    }

    fn delete(&self, table: DatabaseTable, key: &str) -> Result<()> {
        self.request(table, |store| store.delete(JsValue::from(key))).map(drop)
    }

    fn clear(&self, table: DatabaseTable) -> Result<()> {
        self.request(table, ObjectStore::clear).map(drop)
    }

    async fn pages(&self, Range { start, end }: Range<u32>) -> Result<Vec<Vec<u8>>> {
        let numbers =
            KeyRange::bound(&start.into(), &end.into(), None, Some(true)).map_err(fault_of)?;
        let pages = self
            .request(DatabaseTable::Index, |store| store.get_all(Some(numbers.into()), None))?
            .await;
        Ok(pages
            .map_err(fault_of)?
            .iter()
            .filter_map(JsCast::dyn_ref)
            .map(Uint8Array::to_vec)
            .collect())
    }

    fn put_page(&self, number: u32, page: &[u8]) -> Result<()> {
        self.request(DatabaseTable::Index, |store| {
            store.put(&Uint8Array::from(page), Some(&number.into()))
        })
        .map(drop)
    }

    async fn end(mut self, fault: Option<Fault>) -> Result<()> {
        if fault.is_some() {
            let _ = self.request(DatabaseTable::Games, |store| store.transaction().abort());
        }
        if self.ended.next().await == Some(true) {
            return Ok(());
        }
        Err(self.inner.error().as_ref().map(fault_named).or(fault).unwrap_or(Fault::HistoryFailed))
    }
}

fn name_of(table: DatabaseTable) -> &'static str {
    match table {
        DatabaseTable::Games => "games",
        DatabaseTable::Records => "records",
        DatabaseTable::Index => "index",
        DatabaseTable::Damaged => "damaged",
    }
}

/// A value is a string unless it is damaged.
fn text_of(value: &JsValue) -> String {
    value.as_string().or_else(|| JSON::stringify(value).ok()?.as_string()).unwrap_or_default()
}

fn fault_of(error: idb::Error) -> Fault {
    match error {
        idb::Error::IndexedDbNotFound(_) | idb::Error::IndexedDbOpenFailed(_) => {
            Fault::HistoryBlocked
        }
        idb::Error::DomException(cause) => fault_named(&cause),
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

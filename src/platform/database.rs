//! IndexedDB: opening our database, and one transaction on it.

use js_sys::{Array, Promise};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransaction, IdbTransactionMode,
};

use super::{crash, page};
use crate::state::Fault;

const NAME: &str = "minesweeper";
const VERSION: u32 = 1;
const STORES: [&str; 3] = ["games", "index", "damaged"];
/// Values come this many at a time, so that the page stays alive between batches.
const BATCH: u32 = 200;

/// A transaction on all three stores, which is undone unless it is committed. While it is open,
/// await nothing but its own requests, or the browser commits it.
pub struct Database {
    /// Each game's stored text, by id.
    pub games: IdbObjectStore,
    /// Pages of summaries, by number.
    pub index: IdbObjectStore,
    /// Whatever was found unreadable in `games`.
    pub damaged: IdbObjectStore,
    transaction: IdbTransaction,
    ended: Promise,
}

/// From what IndexedDB throws.
impl From<JsValue> for Fault {
    fn from(error: JsValue) -> Self {
        match page::error_name(&error).as_str() {
            "QuotaExceededError" => Self::HistoryFull,
            "VersionError" => Self::Newer,
            "SecurityError" => Self::HistoryBlocked,
            _ => Self::HistoryFailed,
        }
    }
}

impl Database {
    pub async fn open() -> Result<Self, Fault> {
        if crash::in_safe_mode() {
            return Err(Fault::SafeMode);
        }
        let factory = page::window().indexed_db().ok().flatten();
        let request = factory.and_then(|factory| factory.open_with_u32(NAME, VERSION).ok());
        let request = request.ok_or(Fault::HistoryBlocked)?;
        let opening = request.clone();
        let create_stores = Closure::<dyn FnMut()>::new(move || {
            if let Ok(database) = opening.result().map(IdbDatabase::unchecked_from_js) {
                STORES.iter().for_each(|name| drop(database.create_object_store(name)));
            }
        });
        request.set_onupgradeneeded(Some(create_stores.as_ref().unchecked_ref()));
        let database: IdbDatabase = answer(&request).await?.unchecked_into();

        let stores = Array::of3(&STORES[0].into(), &STORES[1].into(), &STORES[2].into());
        let transaction =
            database.transaction_with_str_sequence_and_mode(&stores, IdbTransactionMode::Readwrite);
        // It closes when the transaction ends, so an idle tab never blocks an upgrade.
        database.close();
        let transaction = transaction?;
        Ok(Self {
            games: transaction.object_store(STORES[0])?,
            index: transaction.object_store(STORES[1])?,
            damaged: transaction.object_store(STORES[2])?,
            ended: Promise::new(&mut |ended, _| {
                transaction.set_oncomplete(Some(&ended));
                transaction.set_onabort(Some(&ended));
            }),
            transaction,
        })
    }

    pub async fn commit(self) -> Result<(), Fault> {
        let end: web_sys::Event = JsFuture::from(self.ended.clone()).await?.unchecked_into();
        let cause = || self.transaction.error().map_or(JsValue::NULL, JsValue::from);
        if end.type_() == "complete" { Ok(()) } else { Err(cause().into()) }
    }

    /// Calls `visit` with the key and the value of each game.
    pub async fn for_each_game(
        &self,
        visit: &mut dyn FnMut(&JsValue, &JsValue) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let mut rest = JsValue::UNDEFINED;
        loop {
            let keys = self.games.get_all_keys_with_key_and_limit(&rest, BATCH)?;
            let values = answer(&self.games.get_all_with_key_and_limit(&rest, BATCH)?).await?;
            // Requests are answered in order.
            let (keys, values): (Array, Array) =
                (keys.result()?.unchecked_into(), values.unchecked_into());
            for place in 0..keys.length() {
                visit(&keys.get(place), &values.get(place))?;
            }
            if keys.length() < BATCH {
                return Ok(());
            }
            rest = IdbKeyRange::lower_bound_with_open(&keys.get(BATCH - 1), true)?.into();
        }
    }
}

/// A transaction that has ended refuses this, which is no matter.
impl Drop for Database {
    fn drop(&mut self) {
        let _ = self.transaction.abort();
    }
}

pub async fn answer(request: &IdbRequest) -> Result<JsValue, Fault> {
    let settled = Promise::new(&mut |settled, _| {
        request.set_onsuccess(Some(&settled));
        request.set_onerror(Some(&settled));
    });
    JsFuture::from(settled).await?;
    // When a transaction is aborted, it has the cause and its requests do not.
    let cause = request.transaction().and_then(|transaction| transaction.error());
    match cause.or(request.error()?) {
        Some(error) => Err(JsValue::from(error).into()),
        None => Ok(request.result()?),
    }
}

//! The browser's stores, as the core's `Storage` wants them.

mod database;
mod web_store;

use std::cell::RefCell;

use database::{Connection, DatabaseTransaction};
use gloo_storage::{LocalStorage, SessionStorage};
use js_sys::Array;
use minesweeper_core::{
    FileHandle, ScreenAction, TaskResult,
    storage::{FileWriter, Host, Result},
};
use wasm_bindgen::prelude::*;
use web_store::WebStore;
pub use web_store::own_key;

use super::files;

#[wasm_bindgen(raw_module = "./page/keeping.js")]
extern "C" {
    #[wasm_bindgen(js_name = canPersist)]
    pub fn can_protect() -> bool;

    async fn persist() -> JsValue;

    #[wasm_bindgen(js_name = isShortLived)]
    pub fn is_short_lived() -> bool;

    #[wasm_bindgen(js_name = setImporting)]
    fn set_importing(is_importing: bool);

    #[wasm_bindgen(js_name = isImporting)]
    async fn is_importing() -> JsValue;
}

pub struct Browser {
    local: WebStore<LocalStorage>,
    session: WebStore<SessionStorage>,
    connection: RefCell<Option<Connection>>,
}

impl Browser {
    pub fn new() -> Self {
        Self {
            local: WebStore::local(),
            session: WebStore::session(),
            connection: RefCell::default(),
        }
    }
}

impl Host for Browser {
    type Local = WebStore<LocalStorage>;
    type Session = WebStore<SessionStorage>;
    type Transaction = DatabaseTransaction;
    type File = Pieces;

    fn local(&self) -> &Self::Local {
        &self.local
    }

    fn session(&self) -> &Self::Session {
        &self.session
    }

    async fn begin(&self) -> Result<DatabaseTransaction> {
        // The connection may have been closed since, by the browser or for another tab's upgrade.
        if let Some(Ok(transaction)) = self.connection.borrow().as_ref().map(Connection::begin) {
            return Ok(transaction);
        }
        let connection = Connection::open().await?;
        self.connection.borrow_mut().insert(connection).begin()
    }

    fn set_importing(&self, is_importing: bool) {
        set_importing(is_importing);
    }

    async fn is_importing(&self) -> bool {
        is_importing().await.is_truthy()
    }
}

#[derive(Default)]
pub struct Pieces(Array);

impl FileWriter for Pieces {
    fn write(&mut self, piece: &str) {
        self.0.push(&piece.into());
    }

    fn finish(self) -> FileHandle {
        files::join(&self.0)
    }
}

pub async fn protect() -> ScreenAction {
    ScreenAction::ShowResult(TaskResult::Protected(persist().await.is_truthy()))
}

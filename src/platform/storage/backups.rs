//! Exporting, importing, protecting and erasing everything that is stored.

use std::rc::Rc;

use js_sys::Array;
use minesweeper_core::{ExportKind, FileAction, ScreenAction, TaskResult};
use minesweeper_model::{
    Attempt, Fault, GameId, Merge,
    backup::{Backup, BackupWriter},
    messages::files::{EndedGame, GAME_SEPARATOR},
    storage::{KeyValueStore, Stored},
};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use super::{
    ERASED_KEY, Storage,
    database::{text_of, transaction},
    history,
};
use crate::platform::{files, page};

/// This key is there during an import, so that the next launch can tell if one was cut short.
pub(super) const IMPORTING_KEY: &str = "importing";

impl Storage {
    pub async fn import(self: Rc<Self>, games: Vec<EndedGame>, look_up: Vec<GameId>) -> FileAction {
        // If there is no room even for this, there is none for the backup's settings and records.
        let marked = self.local.borrow_mut().store.set(IMPORTING_KEY, &true);
        if let Err(fault) = marked {
            return FileAction::Imported(Err(fault));
        }
        let imported = transaction(async |stores| {
            let changed = history::merge_in(stores, games).await?;
            Ok((changed, history::copies_of(stores, look_up).await?))
        });
        let imported = imported.await;
        self.local.borrow_mut().store.remove(IMPORTING_KEY);
        FileAction::Imported(imported)
    }

    /// `held` are the games that the tab has, of which the history may have other copies.
    pub async fn write_backup(
        self: Rc<Self>,
        backup: Backup,
        mut held: Vec<Attempt>,
    ) -> FileAction {
        let pieces = Array::new();
        let mut writer = BackupWriter::new(&backup, |piece| _ = pieces.push(&piece.into()));
        let history = transaction(async |stores| {
            let add = |_: &JsValue, value: &JsValue| {
                let text = text_of(value);
                match Attempt::from_json(&text) {
                    Ok(game) => match held.iter_mut().find(|own| own.id == game.id) {
                        Some(own) => own.merge(&game),
                        None => writer.add_game(&text),
                    },
                    Err(_) => writer.set_aside(text),
                }
                Ok(())
            };
            stores.for_each_game(add).await?;
            stores.damaged.get_all(None, None)?.await
        });
        let damaged = history.await;

        for game in &held {
            writer.add_game(&game.to_json());
        }
        let unreadable = self.local.borrow().unreadable_texts();
        for text in unreadable.into_iter().chain(damaged.iter().flatten().map(text_of)) {
            writer.set_aside(text);
        }
        let games = writer.finish();
        let kind = damaged.map_or(ExportKind::BackupWithoutHistory, |_| ExportKind::Games(games));
        FileAction::BackupWritten(files::join(&pieces), kind)
    }

    /// Other apps' keys and databases are left alone.
    pub async fn erase(self: Rc<Self>) -> FileAction {
        self.second_copy.forget_pending();
        let cleared = transaction(async |stores| {
            [&stores.games, &stores.index, &stores.damaged]
                .into_iter()
                .try_for_each(|store| store.clear().map(drop))
        });
        match cleared.await {
            // A history that the browser blocks holds nothing to erase.
            Ok(()) | Err(Fault::HistoryBlocked) => {}
            Err(fault) => return FileAction::Erased(Err(fault)),
        }
        let store = &mut self.local.borrow_mut().store;
        for key in store.keys() {
            store.remove(&key);
        }
        let _ = store.set(ERASED_KEY, &true);
        store.remove(ERASED_KEY);
        FileAction::Erased(Ok(()))
    }
}

pub async fn gather_history() -> FileAction {
    let (pieces, separator) = (Array::new(), JsValue::from(GAME_SEPARATOR.to_string()));
    let add = |_: &JsValue, value: &JsValue| {
        pieces.push(value);
        pieces.push(&separator);
        Ok(())
    };
    let gathered = transaction(async |stores| stores.for_each_game(add).await).await;
    FileAction::HistoryGathered(gathered.map(|()| files::join(&pieces)))
}

pub fn can_protect() -> bool {
    let navigator = page::window().navigator();
    page::supports(&navigator, "storage") && page::supports(&navigator.storage(), "persist")
}

pub async fn protect() -> ScreenAction {
    let is_granted = match page::window().navigator().storage().persist() {
        Ok(asked) => JsFuture::from(asked).await.is_ok_and(|granted| granted.is_truthy()),
        Err(_) => false,
    };
    ScreenAction::ShowResult(TaskResult::Protected(is_granted))
}

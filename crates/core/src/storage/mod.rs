//! Carries out the [`StorageCommand`]s on a [`Host`]'s stores. `docs/storage.md` says what each holds.

mod backups;
mod copies;
mod database;
mod history;
mod host;
mod journal;
mod reading;
mod tab;
mod writing;

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use copies::Merger;
use database::Database;
use futures::future::{FutureExt, LocalBoxFuture, ready};
pub use host::{DatabaseTable, FileWriter, Host, KeyValueStore, Result, Transaction};
use indexmap::IndexMap;
use minesweeper_model::{Fault, Timestamp, storage::Entry};
pub use tab::GAME_KEY;
use writing::Change;

use crate::{Action, FileAction, StorageCommand, StorageEvent};

/// Work that ends in an action.
pub type Reply = LocalBoxFuture<'static, Action>;

pub struct Storage<H> {
    host: H,
    /// When the tab started, which names what it sets aside.
    opened: Timestamp,
    /// The changes that the database has yet to confirm, by key and oldest first.
    pending: RefCell<IndexMap<String, Change>>,
    journal_merger: Merger,
    database_merger: Merger,
    faults: RefCell<Vec<Fault>>,
}

impl<H: Host> Storage<H> {
    pub fn new(host: H, now: Timestamp) -> Rc<Self> {
        Rc::new(Self {
            host,
            opened: now,
            pending: RefCell::default(),
            journal_merger: Merger::default(),
            database_merger: Merger::default(),
            faults: RefCell::default(),
        })
    }

    /// Whatever the command writes to `localStorage` is written before this returns.
    pub fn run(self: &Rc<Self>, command: StorageCommand) -> Option<Reply> {
        match command {
            StorageCommand::Save(entry) => {
                let merged = self.save(&entry)?;
                return Some(ready(StorageEvent::Changed(vec![merged]).into()).boxed_local());
            }
            StorageCommand::Remove(entry) => self.remove(entry),
            StorageCommand::SaveSetting(setting) => self.save_setting(&setting),
            StorageCommand::SaveTab(state) => self.save_tab(&state),
            StorageCommand::SaveStudy(study) => self.save_study(study.as_ref()),
            StorageCommand::SaveDevice(device) => {
                _ = self.host.local().set(tab::DEVICE_KEY, &device)
            }
            StorageCommand::Commit { .. } if self.pending.borrow().is_empty() => {}
            StorageCommand::Commit { keep } => {
                return self.reply(async move |own| own.commit(&keep).await);
            }
            StorageCommand::Load { games } => {
                return self.reply(async |own| StorageEvent::Loaded(own.load(games).await));
            }
            StorageCommand::LoadIndex => {
                return self.reply(async |own| StorageEvent::Loaded(own.load_index().await));
            }
            StorageCommand::LookUp(id) => {
                return self.reply(async move |own| {
                    let game = own.look_up(id).await.map(|entry| entry?.as_game().cloned());
                    StorageEvent::LookedUp(id, game)
                });
            }
            StorageCommand::FillInClicks(games) => {
                return self.reply(async move |own| {
                    let batch =
                        own.transaction(async |database| database.fill_in_clicks(&games).await);
                    StorageEvent::ClicksFilledIn(batch.await)
                });
            }
            StorageCommand::Import { ended, entries, games } => {
                return self.reply(async |own| {
                    FileAction::Imported(match own.import(ended, entries).await {
                        Ok(new_games) => Ok((new_games, own.load(games).await)),
                        Err(fault) => Err(fault),
                    })
                });
            }
            StorageCommand::WriteBackup(backup) => {
                return self.reply(async move |own| own.write_backup(&backup).await);
            }
            StorageCommand::GatherHistory => {
                return self.reply(async |own| own.gather_history().await);
            }
            StorageCommand::Erase => {
                return self.reply(async |own| FileAction::Erased(own.erase().await));
            }
        }
        None
    }

    /// Takes the `storage` event for another tab's write. The value comes with the event, because the
    /// journal soon lets go of it.
    pub fn changed_elsewhere(&self, key: &str, value: Option<&str>) -> Option<StorageEvent> {
        match (key, value) {
            (backups::ERASED_KEY, Some(_)) => {
                self.pending.take();
                Some(StorageEvent::ErasedElsewhere)
            }
            (backups::IMPORTING_KEY, None) => Some(StorageEvent::ImportedElsewhere),
            (journal::SETTINGS_KEY, _) => self.settings().map(StorageEvent::SettingsChanged),
            (_, value) => Some(StorageEvent::Changed(vec![Entry::from_json(key, value?)?.ok()?])),
        }
    }

    /// What has gone wrong since the last call.
    pub fn take_faults(&self) -> Vec<Fault> {
        self.faults.take()
    }

    fn reply<Answer: Into<Action>>(
        self: &Rc<Self>,
        work: impl AsyncFnOnce(&Self) -> Answer + 'static,
    ) -> Option<Reply> {
        let storage = self.clone();
        Some(async move { work(&storage).await.into() }.boxed_local())
    }

    /// Does `work` in one transaction, which is undone if anything fails.
    async fn transaction<T>(
        &self,
        work: impl AsyncFnOnce(&Database<'_, H::Transaction>) -> Result<T>,
    ) -> Result<T> {
        let tables = self.host.begin().await?;
        let database = Database {
            tables: &tables,
            merger: &self.database_merger,
            opened: self.opened,
            skipped: Cell::new(None),
        };
        let result = work(&database).await;
        tables.end(result.as_ref().err().copied()).await?;
        result
    }
}

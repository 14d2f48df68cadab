//! Exporting, importing and erasing everything that is stored.

use indexmap::IndexMap;
use minesweeper_model::{
    Fault, Merge,
    backup::{Backup, BackupWriter},
    messages::files::{EndedGame, GAME_SEPARATOR},
    storage::Entry,
};

use super::{
    Storage,
    copies::parse,
    host::{DatabaseTable, FileWriter, Host, KeyValueStore, Result, Transaction},
};
use crate::{ExportKind, FileAction};

/// This key is there during an import, so that a later launch can tell if one was cut short.
pub const IMPORTING_KEY: &str = "importing";
/// This key is set for a moment after erasing, to tell the other tabs.
pub const ERASED_KEY: &str = "erased";

impl<H: Host> Storage<H> {
    /// Returns how many of the games changed anything. It is one transaction, so a failure imports nothing.
    pub(super) async fn import(&self, ended: Vec<EndedGame>, entries: Vec<Entry>) -> Result<usize> {
        // If there is no room even for this, there is none for the backup's settings and best times.
        self.host.local().set(IMPORTING_KEY, &true)?;
        self.host.set_importing(true);
        let imported = self.transaction(async |database| {
            let mut new_games = database.import_games(ended).await?;
            for entry in &entries {
                let is_new = database.save(entry).await?.is_some_and(|saved| saved.is_new);
                new_games += usize::from(is_new && entry.as_game().is_some());
            }
            Ok(new_games)
        });
        let imported = imported.await;
        self.host.local().remove(IMPORTING_KEY);
        self.host.set_importing(false);
        imported
    }

    /// Whether an import was cut short. That is said only once.
    pub(super) async fn take_dead_import(&self) -> bool {
        let is_marked = || self.host.local().text(IMPORTING_KEY).is_some();
        let is_dead = is_marked() && !self.host.is_importing().await && is_marked();
        if is_dead {
            self.host.local().remove(IMPORTING_KEY);
        }
        is_dead
    }

    pub(super) async fn write_backup(&self, backup: &Backup) -> FileAction {
        let stored = self.transaction(async |database| database.records().await).await;
        self.adopt_journal();
        let mut entries = IndexMap::new();
        for entry in stored.iter().flatten().chain(&self.all_unconfirmed()) {
            entries.entry(entry.key()).or_insert_with(|| entry.clone()).merge(entry);
        }
        let records = Vec::from_iter(
            entries.extract_if(.., |_, entry| entry.as_game().is_none()).map(|(_, entry)| entry),
        );

        let mut file = H::File::default();
        let mut writer = BackupWriter::new(backup, &records, |piece| file.write(piece));
        let history = self.transaction(async |database| {
            let add = |id: &str, text: &str| {
                match (parse("game", text), entries.get_mut(&format!("game:{id}"))) {
                    (Ok(game), Some(own)) => own.merge(&game),
                    (Ok(_), None) => writer.add_game(text),
                    (Err(_), _) => writer.set_aside(text.into()),
                }
                Ok(())
            };
            database.for_each(DatabaseTable::Games, add).await?;
            database.tables.batch(DatabaseTable::Damaged, "", u32::MAX).await
        });
        let damaged = history.await;
        entries.values().for_each(|game| writer.add_game(&game.to_json()));
        self.unreadable_in_journal().into_iter().for_each(|text| writer.set_aside(text));
        damaged.iter().flatten().for_each(|(_, text)| writer.set_aside(text.clone()));
        let games = writer.finish();
        let kind = stored
            .and(damaged)
            .map_or(ExportKind::BackupWithoutHistory, |_| ExportKind::Games(games));
        FileAction::BackupWritten(file.finish(), kind)
    }

    pub(super) async fn gather_history(&self) -> FileAction {
        let mut file = H::File::default();
        let add = |_: &str, text: &str| {
            file.write(&format!("{text}{GAME_SEPARATOR}"));
            Ok(())
        };
        let gathered = self
            .transaction(async |database| database.for_each(DatabaseTable::Games, add).await)
            .await;
        FileAction::HistoryGathered(gathered.map(|()| file.finish()))
    }

    /// Other apps' keys and databases are left alone.
    pub(super) async fn erase(&self) -> Result<()> {
        let cleared = self.transaction(async |database| {
            DatabaseTable::ALL.into_iter().try_for_each(|table| database.tables.clear(table))
        });
        match cleared.await {
            // A database that the browser blocks holds nothing to erase.
            Ok(()) | Err(Fault::HistoryBlocked) => self.pending.take(),
            Err(fault) => return Err(fault),
        };
        let local = self.host.local();
        local.keys().iter().for_each(|key| local.remove(key));
        let _ = local.set(ERASED_KEY, &true);
        local.remove(ERASED_KEY);
        Ok(())
    }
}

//! IndexedDB, where each entry has one place: the history for a game that has ended or was given up,
//! and the records for everything else.

use std::cell::Cell;

use minesweeper_model::{Fault, GameId, Summary, Timestamp, storage::Entry};

use super::{
    copies::{Merger, parse},
    host::{DatabaseTable, Result, Transaction},
};

/// Values come this many at a time, so that the page stays alive between batches.
const BATCH: u32 = 200;

/// The database, during one transaction.
pub struct Database<'a, T> {
    pub tables: &'a T,
    pub merger: &'a Merger,
    /// When the tab started, which names what it sets aside.
    pub opened: Timestamp,
    /// Why something could not be read, if that has happened.
    pub skipped: Cell<Option<Fault>>,
}

/// An entry as the database now holds it.
pub struct Saved {
    pub entry: Entry,
    pub is_new: bool,
}

impl<T: Transaction> Database<'_, T> {
    /// Merges `entry` in. Returns `None` if a later release has stored it, and it is left alone.
    pub async fn save(&self, entry: &Entry) -> Result<Option<Saved>> {
        let (key, id) = (entry.key(), entry.as_game().map(|game| game.id));
        let (mut merged, mut is_new, mut homes) = (entry.clone(), true, Vec::new());
        for (table, key) in places(&key) {
            let Some(stored) = self.tables.get(table, key).await? else { continue };
            match self.merger.merge(&mut merged, &stored) {
                Ok(adds) => is_new &= adds,
                Err(Fault::Damaged) => self.set_aside(table, key, &stored)?,
                Err(_) => return Ok(None),
            }
            homes.push(table);
        }

        let (text, summary) = (merged.to_json(), merged.as_game().and_then(Summary::of));
        let home = if summary.is_some() { DatabaseTable::Games } else { DatabaseTable::Records };
        for (table, key) in places(&key) {
            if table == home {
                self.tables.put(table, key, &text)?;
            } else if homes.contains(&table) {
                self.tables.delete(table, key)?;
            }
        }
        if let Some(id) = id.filter(|_| summary.is_some() || homes.contains(&DatabaseTable::Games))
        {
            self.list(id, summary).await?;
        }
        self.merger.note_written(text, &merged);
        Ok(Some(Saved { entry: merged, is_new }))
    }

    /// Removes a record, unless the stored copy has something that `entry` lacks.
    pub async fn remove(&self, entry: &Entry) -> Result<()> {
        let key = entry.key();
        match self.tables.get(DatabaseTable::Records, &key).await?.map(|text| parse(&key, &text)) {
            Some(Ok(stored)) if entry.covers(&stored) => {
                self.tables.delete(DatabaseTable::Records, &key)
            }
            _ => Ok(()),
        }
    }

    pub async fn has(&self, key: &str) -> Result<bool> {
        for (table, key) in places(key) {
            if self.tables.get(table, key).await?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub async fn records(&self) -> Result<Vec<Entry>> {
        let mut records = Vec::new();
        let read = |key: &str, text: &str| {
            records.extend(self.read(DatabaseTable::Records, key, text)?);
            Ok(())
        };
        self.for_each(DatabaseTable::Records, read).await?;
        Ok(records)
    }

    pub async fn game_in_history(&self, id: GameId) -> Result<Option<Entry>> {
        let key = id.to_string();
        match self.tables.get(DatabaseTable::Games, &key).await? {
            Some(text) => self.read(DatabaseTable::Games, &key, &text),
            None => Ok(None),
        }
    }

    /// Up to version 2, the database kept its records beside the index's pages.
    pub async fn move_records_out_of_index(&self) -> Result<()> {
        for (key, text) in self.tables.batch(DatabaseTable::Index, "", u32::MAX).await? {
            if let Some(entry) = self.read(DatabaseTable::Index, &key, &text)?
                && self.save(&entry).await?.is_some()
            {
                self.tables.delete(DatabaseTable::Index, &key)?;
            }
        }
        Ok(())
    }

    /// Calls `visit` with each key and its text.
    pub async fn for_each(
        &self,
        table: DatabaseTable,
        mut visit: impl FnMut(&str, &str) -> Result<()>,
    ) -> Result<()> {
        let mut after = String::new();
        loop {
            let mut batch = self.tables.batch(table, &after, BATCH).await?;
            batch.iter().try_for_each(|(key, text)| visit(key, text))?;
            match (batch.len() == BATCH as usize, batch.pop()) {
                (true, Some((last, _))) => after = last,
                _ => return Ok(()),
            }
        }
    }

    /// Sets a damaged value aside, and passes over one from a later release.
    pub fn read(&self, table: DatabaseTable, key: &str, text: &str) -> Result<Option<Entry>> {
        let read = parse(if table == DatabaseTable::Games { "game" } else { key }, text);
        match read {
            Ok(_) => {}
            Err(Fault::Damaged) => self.set_aside(table, key, text)?,
            Err(fault) => self.skipped.set(Some(fault)),
        }
        Ok(read.ok())
    }

    fn set_aside(&self, table: DatabaseTable, key: &str, text: &str) -> Result<()> {
        self.skipped.set(Some(Fault::Damaged));
        self.tables.put(DatabaseTable::Damaged, &format!("{}:{key}", self.opened.ms()), text)?;
        self.tables.delete(table, key)
    }
}

/// Where the entry with this key may be, and under which key there.
fn places(key: &str) -> impl Iterator<Item = (DatabaseTable, &str)> {
    let in_history = key.strip_prefix("game:").map(|id| (DatabaseTable::Games, id));
    [(DatabaseTable::Records, key)].into_iter().chain(in_history)
}

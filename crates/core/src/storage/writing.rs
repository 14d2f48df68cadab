//! A change goes into the journal at once, and leaves it when the database has confirmed it.

use minesweeper_model::{GameId, Merge, storage::Entry};

use super::{
    Storage,
    host::{Host, KeyValueStore},
    reading::WITNESS_KEY,
};
use crate::StorageEvent;

/// A transaction takes at most this many changes, so that a long backlog does not hold up the page.
const BATCH: usize = 25;

#[derive(Clone, PartialEq)]
pub enum Change {
    Save(Entry),
    Remove(Entry),
}

impl<H: Host> Storage<H> {
    /// Returns the merged entry, if the journal had something that `entry` lacked.
    pub(super) fn save(&self, entry: &Entry) -> Option<Entry> {
        let merged = self.write_to_journal(entry);
        self.queue(merged.clone());
        (merged != *entry).then_some(merged)
    }

    pub(super) fn remove(&self, entry: Entry) {
        self.remove_from_journal(&entry);
        self.pending.borrow_mut().insert(entry.key(), Change::Remove(entry));
    }

    /// Reads the journal, and queues it for the database, since its writer may have gone.
    pub(super) fn adopt_journal(&self) -> Vec<Entry> {
        let entries = self.journal_entries();
        for mut entry in entries.iter().cloned() {
            if let Some(own) = self.unconfirmed(&entry.key()) {
                entry.merge(&own);
            }
            self.queue(entry);
        }
        entries
    }

    pub(super) fn unconfirmed(&self, key: &str) -> Option<Entry> {
        if let Change::Save(entry) = self.pending.borrow().get(key)? {
            Some(entry.clone())
        } else {
            None
        }
    }

    pub(super) fn all_unconfirmed(&self) -> Vec<Entry> {
        let keys = Vec::from_iter(self.pending.borrow().keys().cloned());
        keys.iter().filter_map(|key| self.unconfirmed(key)).collect()
    }

    /// Writes what is pending to the database, the newest first. The games in `keep` stay in the journal.
    pub(super) async fn commit(&self, keep: &[GameId]) -> StorageEvent {
        let mut merged = Vec::new();
        loop {
            let mut changes = Vec::new();
            let saved = self.transaction(async |database| {
                changes.extend(self.pending.borrow().values().rev().take(BATCH).cloned());
                let mut saved = Vec::new();
                for change in &changes {
                    match change {
                        Change::Save(entry) => {
                            saved.extend(database.save(entry).await?.map(|saved| saved.entry))
                        }
                        Change::Remove(entry) => database.remove(entry).await?,
                    }
                }
                Ok(saved)
            });
            let saved = match saved.await {
                Ok(saved) => saved,
                Err(fault) => return StorageEvent::Fault(fault),
            };
            self.pending.borrow_mut().retain(|_, change| !changes.contains(change));
            for entry in saved {
                if entry.as_game().is_none_or(|game| !keep.contains(&game.id)) {
                    self.remove_from_journal(&entry);
                }
                self.offer_witness(&entry);
                if !changes.contains(&Change::Save(entry.clone())) {
                    merged.push(entry);
                }
            }
            if changes.len() < BATCH {
                return StorageEvent::Changed(merged);
            }
        }
    }

    /// Notes in `localStorage` one thing that the database will always have, unless it is cleared.
    pub(super) fn offer_witness(&self, entry: &Entry) {
        let is_for_good = match entry {
            Entry::Game(game) => game.status().is_over(),
            _ => matches!(
                entry,
                Entry::Puzzle(_) | Entry::Daily(_) | Entry::Drills(_) | Entry::Workout(_)
            ),
        };
        if is_for_good && self.host.local().text(WITNESS_KEY).is_none() {
            let _ = self.host.local().set_text(WITNESS_KEY, &entry.key());
        }
    }

    /// Best times have their home in `localStorage`, and an untouched board needs none.
    fn queue(&self, entry: Entry) {
        let is_untouched = entry.as_game().is_some_and(|game| game.game.moves().is_empty());
        if !is_untouched && !matches!(entry, Entry::BestTime(_)) {
            let mut pending = self.pending.borrow_mut();
            pending.shift_remove(&entry.key());
            pending.insert(entry.key(), Change::Save(entry));
        }
    }
}

//! IndexedDB: the history, and the second copy of the entries.

use std::collections::BTreeMap;

use minesweeper_core::{ExportKind, Lookup, LookupAnswer, StoredData};
use minesweeper_model::{
    Attempt, Fault, GameId, Merge, Outcome, Summary, Timestamp,
    backup::{Backup, BackupWriter},
    messages::files::{EndedGame, GAME_SEPARATOR},
    storage::{Entry, LocalData, MemoryStore, Stored},
};

#[derive(Default)]
pub struct Database {
    /// Every transaction fails with this.
    pub fault: Option<Fault>,
    /// Transactions wait, and are lost if their tab goes away meanwhile.
    pub is_stalled: bool,
    pub second_copy: MemoryStore,
    history: BTreeMap<GameId, EndedGame>,
}

pub enum EntryChange {
    Save(Entry),
    Remove(Entry),
}

impl Database {
    /// The games in the history, oldest first.
    pub fn summaries(&self) -> Vec<Summary> {
        let mut games: Vec<_> = self.history.values().map(|game| game.summary).collect();
        games.sort_by_key(|game| (game.date, game.id));
        games
    }

    pub fn game(&self, id: GameId) -> Option<Attempt> {
        Some(Attempt::from_json(&self.history.get(&id)?.json).unwrap())
    }

    /// Leaves the summaries as version 1 of the index had them.
    pub fn forget_clicks(&mut self) {
        self.history.values_mut().for_each(|game| game.summary.clicks = None);
    }

    pub(super) fn fill_in_clicks(&mut self, ids: &[GameId]) -> Vec<Summary> {
        let games: Vec<_> = self.copies_of(ids).iter().filter_map(EndedGame::of).collect();
        self.history.extend(games.iter().map(|game| (game.summary.id, game.clone())));
        games.iter().map(|game| game.summary).collect()
    }

    pub(super) fn open(&mut self) -> Result<&mut Self, Fault> {
        self.fault.map_or(Ok(self), Err)
    }

    /// Returns how many of the games changed the history.
    pub(super) fn merge_in(&mut self, games: impl IntoIterator<Item = EndedGame>) -> usize {
        let mut changed = 0;
        for game in games {
            let id = game.summary.id;
            let merged = match self.history.get(&id) {
                Some(listed) if listed.summary.is_same_ending(&game.summary) => None,
                _ => game.merged_with(self.game(id).map(Ok)),
            };
            if let Some(merged) = merged {
                self.history.insert(id, merged);
                changed += 1;
            }
        }
        changed
    }

    pub(super) fn withdraw(&mut self, id: GameId) {
        self.history.retain(|&key, game| key != id || game.summary.outcome != Outcome::Abandoned);
    }

    pub(super) fn copies_of(&self, ids: &[GameId]) -> Vec<Attempt> {
        ids.iter().filter_map(|&id| self.game(id)).collect()
    }

    pub(super) fn look_up(&self, lookup: Lookup) -> LookupAnswer {
        match lookup {
            Lookup::Summaries => {
                LookupAnswer::Summaries { games: self.summaries().into(), skipped: None }
            }
            Lookup::Game(id) => LookupAnswer::Game(self.game(id)),
        }
    }

    pub(super) fn change_second_copy(&mut self, changes: impl Iterator<Item = EntryChange>) {
        let mut data = LocalData::new(std::mem::take(&mut self.second_copy), Timestamp::default());
        for change in changes {
            match change {
                EntryChange::Save(entry) => _ = data.save(&entry),
                EntryChange::Remove(entry) => data.remove(&entry),
            }
        }
        self.second_copy = data.store;
    }

    /// Reads the second copy, and the history's copy of its games and of `games`.
    pub(super) fn read(&self, mut games: Vec<GameId>) -> StoredData {
        if self.fault.is_some() {
            return StoredData::default();
        }
        let entries = LocalData::new(self.second_copy.clone(), Timestamp::default()).entries();
        games.extend(entries.iter().filter_map(Entry::as_game).map(|game| game.id));
        games.sort();
        games.dedup();
        StoredData { settings: None, entries, history_copies: self.copies_of(&games) }
    }

    pub(super) fn write_backup(
        &self,
        backup: &Backup,
        mut held: Vec<Attempt>,
    ) -> (String, ExportKind) {
        let mut text = String::new();
        let mut writer = BackupWriter::new(backup, |piece| text += piece);
        for (&id, game) in self.history.iter().filter(|_| self.fault.is_none()) {
            match held.iter_mut().find(|own| own.id == id) {
                Some(own) => own.merge(&self.game(id).unwrap()),
                None => writer.add_game(&game.json),
            }
        }
        for game in &held {
            writer.add_game(&game.to_json());
        }
        let games = writer.finish();
        (text, self.fault.map_or(ExportKind::Games(games), |_| ExportKind::BackupWithoutHistory))
    }

    pub(super) fn gather(&self) -> String {
        self.history.values().map(|game| format!("{}{GAME_SEPARATOR}", game.json)).collect()
    }

    pub(super) fn erase(&mut self) {
        self.history.clear();
        self.second_copy.0.clear();
    }
}

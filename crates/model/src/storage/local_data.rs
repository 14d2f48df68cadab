use serde::Deserialize;

use super::{Entry, KeyValueStore, SettingsFile, Stored};
use crate::{Attempt, Fault, GameId, Merge, Setting, Settings, Standing, Timestamp};

const SET_ASIDE: &str = "damaged:";

/// The player's data in a store that other tabs share.
///
/// A write merges with what is there, so no tab can undo another's progress. A damaged value is
/// set aside, and one from a later release is left alone.
#[derive(Debug)]
pub struct LocalData<Store> {
    pub store: Store,
    /// When this tab started, which names what it sets aside.
    opened: Timestamp,
    faults: Vec<Fault>,
    last_game_saved: Option<GameStamp>,
}

/// Enough of a stored game to tell whether another tab has written it since. Reading all of it
/// would replay every move, at every move.
#[derive(Debug, PartialEq, Deserialize)]
struct GameStamp {
    id: GameId,
    date: Timestamp,
    standing: Standing,
    time_ms: u32,
}

impl GameStamp {
    fn of(game: &Attempt) -> Self {
        Self { id: game.id, date: game.date, standing: game.standing(), time_ms: game.time_ms }
    }
}

impl<Store: KeyValueStore> LocalData<Store> {
    pub const SETTINGS_KEY: &str = "settings";

    pub fn new(store: Store, now: Timestamp) -> Self {
        Self { store, opened: now, faults: Vec::new(), last_game_saved: None }
    }

    /// What has gone wrong since the last call.
    pub fn take_faults(&mut self) -> Vec<Fault> {
        std::mem::take(&mut self.faults)
    }

    pub fn settings(&mut self) -> Option<Settings> {
        let file = self.read(Self::SETTINGS_KEY, SettingsFile::from_json).ok()??;
        Some(file.settings())
    }

    pub fn save_setting(&mut self, setting: &Setting) {
        if let Ok(file) = self.read(Self::SETTINGS_KEY, SettingsFile::from_json) {
            let mut file = file.unwrap_or_default();
            file.choose(setting);
            self.write(Self::SETTINGS_KEY, &file);
        }
    }

    pub fn entries(&mut self) -> Vec<Entry> {
        let keys = self.store.keys().into_iter().filter(|key| Entry::has_key(key));
        keys.filter_map(|key| self.read_entry(&key).ok()?).collect()
    }

    /// Merges `entry` into the store, and returns the result, even if that could not be written.
    pub fn save(&mut self, entry: &Entry) -> Entry {
        let (key, mut merged) = (entry.key(), entry.clone());
        if !self.is_as_last_saved(entry) {
            let Ok(stored) = self.read_entry(&key) else { return merged };
            if let Some(stored) = stored {
                merged.merge(&stored);
            }
        }
        // The stamp vouches that this tab has seen all that is stored, so a merge that brought
        // something new leaves none.
        self.last_game_saved.take_if(|stamp| Entry::game_key(stamp.id) == key);
        let is_written = match &merged {
            Entry::Game(attempt) => self.write(&key, attempt),
            Entry::BestTime(time) => self.write(&key, time),
            Entry::Progress(progress) => self.write(&key, progress),
            Entry::Dailies(dailies) => self.write(&key, dailies),
            Entry::Puzzles(puzzles) => self.write(&key, puzzles),
        };
        if let Entry::Game(attempt) = entry
            && is_written
            && merged == *entry
        {
            self.last_game_saved = Some(GameStamp::of(attempt));
        }
        merged
    }

    /// Removes `entry`, unless the stored copy has something that `entry` lacks.
    pub fn remove(&mut self, entry: &Entry) {
        let key = entry.key();
        if let Ok(Some(stored)) = self.read_entry(&key) {
            let mut merged = entry.clone();
            merged.merge(&stored);
            if merged == *entry {
                self.store.remove(&key);
            }
        }
    }

    /// Moves a value to a key of its own, which nothing loads or overwrites.
    pub fn set_aside(&mut self, key: &str) {
        let Some(text) = self.store.text(key) else { return };
        if self.store.set_text(&format!("{SET_ASIDE}{}:{key}", self.opened.ms()), &text).is_ok() {
            self.store.remove(key);
        }
    }

    /// The text of everything that was set aside, and of every entry that cannot be read.
    pub fn unreadable_texts(&self) -> Vec<String> {
        let unreadable = |key: String| {
            let text = self.store.text(&key)?;
            let is_refused = matches!(Entry::from_json(&key, &text), Some(Err(_)));
            (key.starts_with(SET_ASIDE) || is_refused).then_some(text)
        };
        self.store.keys().into_iter().filter_map(unreadable).collect()
    }

    fn is_as_last_saved(&self, entry: &Entry) -> bool {
        let Some((attempt, stamp)) = entry.as_game().zip(self.last_game_saved.as_ref()) else {
            return false;
        };
        let is_newer = attempt.id == stamp.id && attempt.date >= stamp.date;
        is_newer && self.store.get::<GameStamp>(&entry.key()).as_ref() == Some(stamp)
    }

    fn read_entry(&mut self, key: &str) -> Result<Option<Entry>, Fault> {
        self.read(key, |json| Entry::from_json(key, json).unwrap_or(Err(Fault::Damaged)))
    }

    /// An error means that the key holds something that must not be overwritten.
    fn read<T>(
        &mut self,
        key: &str,
        parse: impl Fn(&str) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        let fault = match self.store.text(key).map(|json| parse(&json)).transpose() {
            Ok(value) => return Ok(value),
            Err(fault) => fault,
        };
        self.faults.push(fault);
        if fault == Fault::Damaged {
            self.set_aside(key);
        }
        if self.store.text(key).is_none() { Ok(None) } else { Err(fault) }
    }

    /// Returns whether the value was written.
    fn write(&mut self, key: &str, value: &impl Stored) -> bool {
        self.store.set(key, &value.versioned()).map_err(|fault| self.faults.push(fault)).is_ok()
    }
}

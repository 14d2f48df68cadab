//! `localStorage`: the settings, the best times, the board in play, and whatever the database has yet
//! to confirm.
//!
//! A write merges with what is there, so no tab can undo another's progress. A damaged value is set
//! aside, and one from a later release is left alone.

use minesweeper_model::{
    Fault, Setting, Settings,
    storage::{Entry, SettingsFile, Stored},
};

use super::{
    Storage,
    copies::parse,
    host::{Host, KeyValueStore, Result},
};

pub const SETTINGS_KEY: &str = "settings";
const SET_ASIDE: &str = "damaged:";

impl<H: Host> Storage<H> {
    pub fn settings(&self) -> Option<Settings> {
        Some(self.read(SETTINGS_KEY, SettingsFile::from_json).ok()??.settings())
    }

    pub(super) fn save_setting(&self, setting: &Setting) {
        if let Ok(file) = self.read(SETTINGS_KEY, SettingsFile::from_json) {
            let mut file = file.unwrap_or_default();
            file.choose(setting);
            self.write(SETTINGS_KEY, &file.to_json());
        }
    }

    pub(super) fn journal_entries(&self) -> Vec<Entry> {
        let read = |key: String| {
            self.read(&key, |text| Entry::from_json(&key, text).transpose()).ok()??
        };
        self.host.local().keys().into_iter().filter_map(read).collect()
    }

    /// Returns `entry` merged with the journal's copy, even if that could not be written.
    pub(super) fn write_to_journal(&self, entry: &Entry) -> Entry {
        let (key, mut merged) = (entry.key(), entry.clone());
        if let Ok(None | Some(true)) =
            self.read(&key, |stored| self.journal_merger.merge(&mut merged, stored))
        {
            let text = merged.to_json();
            if self.write(&key, &text) {
                self.journal_merger.note_written(text, &merged);
            }
        }
        merged
    }

    /// Removes `entry`, unless the journal's copy has something that it lacks.
    pub(super) fn remove_from_journal(&self, entry: &Entry) {
        let key = entry.key();
        if let Ok(Some(stored)) = self.read(&key, |text| parse(&key, text))
            && entry.covers(&stored)
        {
            self.host.local().remove(&key);
        }
    }

    /// The text of everything that was set aside, and of every entry that cannot be read.
    pub(super) fn unreadable_in_journal(&self) -> Vec<String> {
        let unreadable = |key: String| {
            let text = self.host.local().text(&key)?;
            let is_refused = matches!(Entry::from_json(&key, &text), Some(Err(_)));
            (key.starts_with(SET_ASIDE) || is_refused).then_some(text)
        };
        self.host.local().keys().into_iter().filter_map(unreadable).collect()
    }

    /// Earlier releases set a game aside as damaged if the app crashed on it. This brings those back.
    pub(super) fn restore_sound_games(&self) -> Vec<Entry> {
        let local = self.host.local();
        let restore = |place: String| {
            let (_, key) = place.strip_prefix(SET_ASIDE)?.split_once(':')?;
            let game =
                parse(key, &local.text(&place)?).ok().filter(|entry| entry.as_game().is_some())?;
            self.write_to_journal(&game);
            local.text(key).inspect(|_| local.remove(&place))?;
            Some(game)
        };
        local.keys().into_iter().filter_map(restore).collect()
    }

    /// An error means that the key holds something that must not be overwritten.
    fn read<T>(&self, key: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
        let local = self.host.local();
        let Some(text) = local.text(key) else { return Ok(None) };
        let fault = match parse(&text) {
            Ok(value) => return Ok(Some(value)),
            Err(fault) => fault,
        };
        self.faults.borrow_mut().push(fault);
        if fault != Fault::Damaged {
            return Err(fault);
        }
        local.set_text(&format!("{SET_ASIDE}{}:{key}", self.opened.ms()), &text)?;
        local.remove(key);
        Ok(None)
    }

    /// Returns whether the text was written.
    fn write(&self, key: &str, text: &str) -> bool {
        self.host
            .local()
            .set_text(key, text)
            .map_err(|fault| self.faults.borrow_mut().push(fault))
            .is_ok()
    }
}

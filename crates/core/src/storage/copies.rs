use std::cell::RefCell;

use minesweeper_model::{Fault, Merge, storage::Entry};

use super::host::Result;

/// Merges an entry with the copy that a store holds.
#[derive(Default)]
pub struct Merger {
    /// The game that was last written, with its text. To read a game is to replay every move, which is
    /// needless while no other tab has written it since.
    last_game: RefCell<Option<(String, Entry)>>,
}

impl Merger {
    /// Returns whether `entry` has anything that the `stored` text lacks.
    pub fn merge(&self, entry: &mut Entry, stored: &str) -> Result<bool> {
        let stored = match &*self.last_game.borrow() {
            Some((text, game)) if text == stored => game.clone(),
            _ => parse(&entry.key(), stored)?,
        };
        entry.merge(&stored);
        Ok(*entry != stored)
    }

    pub fn note_written(&self, text: String, entry: &Entry) {
        if entry.as_game().is_some() {
            self.last_game.replace(Some((text, entry.clone())));
        }
    }
}

pub fn parse(key: &str, text: &str) -> Result<Entry> {
    Entry::from_json(key, text).unwrap_or(Err(Fault::Newer))
}

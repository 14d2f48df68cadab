//! What one tab remembers across its reloads. A failure here costs no game, so none is reported.

use minesweeper_model::{GameId, SavedStudy, TabState, storage::KeyValueStore};

use super::WebStore;

pub(super) const STATE_KEY: &str = "tab";
/// The game's id has a key of its own, as plain text, because every release reads it there.
const GAME_KEY: &str = "game";
const STUDY_KEY: &str = "study";

pub(super) fn game() -> Option<GameId> {
    WebStore::session().text(GAME_KEY)?.parse().ok()
}

pub(super) fn state() -> Option<TabState> {
    WebStore::session().get(STATE_KEY)
}

pub(super) fn study() -> Option<SavedStudy> {
    SavedStudy::from_text(&WebStore::session().text(STUDY_KEY)?)
}

pub(super) fn save(state: &TabState) {
    let mut store = WebStore::session();
    if let Some(id) = state.game {
        let _ = store.set_text(GAME_KEY, &id.to_string());
    }
    let _ = store.set(STATE_KEY, state);
}

pub fn save_study(study: Option<&SavedStudy>) {
    let mut store = WebStore::session();
    // If the new study does not fit, the old one must not come back in its place.
    store.remove(STUDY_KEY);
    if let Some(study) = study {
        let _ = store.set_text(STUDY_KEY, &study.to_text());
    }
}

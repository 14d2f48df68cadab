//! What one tab remembers across its reloads.

use gloo_storage::{SessionStorage, Storage};

use super::page::window;
use crate::state::GameId;

const GAME: &str = "minesweeper:game";
const CRASHES: &str = "minesweeper:crashes";

pub fn game() -> Option<GameId> {
    get(GAME)?.parse().ok()
}

pub fn set_game(id: GameId) {
    set(GAME, &id.to_string());
}

pub fn take_crashes() -> u32 {
    let count = get(CRASHES).and_then(|count| count.parse().ok());
    let _ = storage().map(|storage| storage.remove_item(CRASHES));
    count.unwrap_or(0)
}

pub fn set_crashes(count: u32) {
    set(CRASHES, &count.to_string());
}

/// gloo throws where storage is blocked, so the window is asked first.
fn storage() -> Option<web_sys::Storage> {
    window().session_storage().ok()?.map(|_| SessionStorage::raw())
}

fn get(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

fn set(key: &str, value: &str) {
    let _ = storage().map(|storage| storage.set_item(key, value));
}

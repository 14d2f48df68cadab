//! A [`Player`] at a [`Browser`], which does with each command what `src/platform/` does.

mod browser;
mod database;
mod local_storage;
mod player;
mod tab;

use std::rc::Rc;

pub use browser::Browser;
use minesweeper_core::FileHandle;
pub use player::{Player, ROW};

pub fn file(name: &str, content: impl Into<Vec<u8>>) -> FileHandle {
    let content: Vec<u8> = content.into();
    FileHandle { name: name.into(), bytes: content.len() as u64, content: Rc::new(content) }
}

pub fn content_of(file: &FileHandle) -> &[u8] {
    file.content.downcast_ref::<Vec<u8>>().unwrap()
}

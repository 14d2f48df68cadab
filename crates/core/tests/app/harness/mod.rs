//! A [`Player`] at a [`Browser`], which does with each command what `src/platform/` does.

mod browser;
mod database;
mod local_storage;
mod player;
mod tab;

use std::rc::Rc;

pub use browser::Browser;
use minesweeper_core::FileHandle;
use minesweeper_engine::Size;
use minesweeper_model::{
    Draft,
    messages::{
        Job, Reply,
        reader::{BadPicture, ReadPicture},
    },
};
pub use player::{Player, ROW};

pub fn file(name: &str, content: impl Into<Vec<u8>>) -> FileHandle {
    let content: Vec<u8> = content.into();
    FileHandle { name: name.into(), bytes: content.len() as u64, content: Rc::new(content) }
}

/// A picture in which the reader finds `rows`. A letter is a 1 that is in doubt, `F` is a flag, and cells
/// with the same character look alike. With no rows, it finds no board.
pub fn picture(rows: &str) -> FileHandle {
    let rows: Vec<_> = rows.split_terminator('/').collect();
    let size = rows.first().and_then(|row| Size::new(row.len() as u8, rows.len() as u8));
    let read = size.ok_or(BadPicture::NoBoard).map(|size| {
        let mut draft = Draft::empty(size);
        for (cell, symbol) in size.cells().zip(rows.concat().bytes()) {
            draft.looks.push(symbol.into());
            match symbol {
                b'0'..=b'8' => draft.position.open(cell, symbol - b'0'),
                b'F' => draft.flags.push(cell),
                b'.' => {}
                _ => {
                    draft.position.open(cell, 1);
                    draft.asked.push(cell);
                }
            }
        }
        (draft, [0.25, 0.25, 0.75, 0.75])
    });
    file("screenshot.png", Reply::<<ReadPicture as Job>::Answer>::Done(read).encode())
}

pub fn content_of(file: &FileHandle) -> &[u8] {
    file.content.downcast_ref::<Vec<u8>>().unwrap()
}

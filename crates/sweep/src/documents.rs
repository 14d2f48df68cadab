//! Opens the community's files.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use minesweeper_engine::{Document, FileError, Format, Name, PositionError};

use crate::input;

pub fn format_of(path: &Path) -> Option<Format> {
    Format::of_extension(path.extension()?.to_str()?)
}

pub fn open(path: &Path, mines: Option<u16>) -> Result<(Format, Document)> {
    let read =
        Document::read(&input::bytes(path)?, format_of(path), mines).map_err(|error| match error {
            FileError::Position(PositionError::NoMineTotal) => {
                anyhow!("it is a position, and {error}; give it with --mines")
            }
            _ => error.into(),
        });
    read.with_context(|| input::name(path))
}

pub fn player(name: &Name) -> String {
    name.text(|code_page, bytes| {
        let encoding = encoding_rs::Encoding::for_label(code_page.label().as_bytes())?;
        encoding.decode_without_bom_handling_and_without_replacement(bytes).map(String::from)
    })
}

//! Opens the community's files.

use std::path::Path;

use anyhow::{Context, Result};
use minesweeper_engine::{Document, Format};

use crate::input;

pub fn format_of(path: &Path) -> Option<Format> {
    Format::of_extension(path.extension()?.to_str()?)
}

pub fn open(path: &Path, mines: Option<u16>) -> Result<(Format, Document)> {
    read(&input::bytes(path)?, path, mines)
}

/// The same, for a file that has been read already.
pub fn read(bytes: &[u8], path: &Path, mines: Option<u16>) -> Result<(Format, Document)> {
    let read = Document::read(bytes, format_of(path), mines);
    read.map(|read| (read.format, read.document)).with_context(|| input::name(path))
}

//! Reads a file or standard input.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result, ensure};

const MOST_MEGABYTES: u64 = 16;

pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

pub fn bytes(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut read =
        |source: &mut dyn Read| source.take(MOST_MEGABYTES * 1_000_000 + 1).read_to_end(&mut bytes);
    let length = if path == "-" {
        read(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| read(&mut file))
    };
    let length = length.with_context(|| format!("cannot read {}", name(path)))? as u64;
    ensure!(
        length <= MOST_MEGABYTES * 1_000_000,
        "{} is over the limit of {MOST_MEGABYTES} MB",
        name(path)
    );
    Ok(bytes)
}

/// UTF-8, or UTF-16 with its byte-order mark. Other encodings can spoil only a title.
pub fn decoded(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// The text of the file at `path`, which has been read already.
pub fn as_text(bytes: &[u8], path: &Path) -> Result<String> {
    let text = decoded(bytes);
    ensure!(
        !text.contains('\0'),
        "{} is not text in UTF-8, or in UTF-16 with a byte-order mark",
        name(path)
    );
    Ok(text)
}

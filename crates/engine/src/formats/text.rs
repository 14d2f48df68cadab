//! Tells text from binary files, and one kind of text from another.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use super::{Document, FileError, Format, bytes::Result, grids, mbf, rawvf, tatham};
use crate::{Coord, Position};

/// The largest board takes about half of this, in emoji with spaces between them.
const LONGEST_GRID: usize = 1_000_000;

/// The text without its byte-order mark, or `None` for a binary file. UTF-16 becomes UTF-8, and
/// any other encoding stays as it is.
pub fn decode(bytes: &[u8]) -> Option<Cow<'_, [u8]>> {
    let text: Cow<[u8]> = match Encoding::for_bom(bytes) {
        None => bytes.into(),
        Some((encoding, mark)) if encoding == UTF_8 => bytes[mark..].into(),
        Some((utf_16, mark)) => {
            // A stray last byte would become a replacement character, and spoil the last line.
            let pairs = &bytes[mark..bytes.len() / 2 * 2];
            utf_16.decode_without_bom_handling(pairs).0.into_owned().into_bytes().into()
        }
    };
    // Every binary format has a byte below the tab in its header.
    text.iter().all(|&byte| byte >= b'\t').then_some(text).or_else(|| {
        // Some programs copy such a byte into a name.
        (bytes[0] > b' ' && !bytes.starts_with(b"*rmv") && rawvf::is_one(bytes))
            .then_some(bytes.into())
    })
}

pub fn read(bytes: &[u8], mines: Option<u16>) -> Result<(Format, Document, Vec<Coord>)> {
    if bytes.trim_ascii().is_empty() {
        return Err(FileError::Empty);
    } else if rawvf::is_one(bytes) {
        return Ok((Format::Rawvf, Document::Replay(rawvf::read(bytes)?), Vec::new()));
    }
    let text = String::from_utf8_lossy(bytes)
        .to_ascii_lowercase()
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    if let Some(board) = tatham::read(&text) {
        return Ok((Format::Tatham, board?, Vec::new()));
    } else if text.len() > LONGEST_GRID {
        return Err(FileError::Foreign);
    }
    // Two hexadecimal digits could be a row of a grid too, so the length has to be right.
    match mbf::read(&hexadecimal(&text), false) {
        Err(FileError::Foreign) => {
            let document = grids::read(&text, mines)?;
            let flags = match document {
                Document::Position(_) => Position::flags_in(&text.replace('h', ".")),
                _ => Vec::new(),
            };
            Ok((Format::Text, document, flags))
        }
        layout => Ok((Format::Mbf, Document::board(layout?), Vec::new())),
    }
}

/// The bytes on the lines that hold nothing else.
fn hexadecimal(text: &str) -> Vec<u8> {
    let byte = |word: &str| u8::from_str_radix(word, 16).ok().filter(|_| word.len() == 2);
    text.lines()
        .filter_map(|line| line.split_whitespace().map(byte).collect::<Option<Vec<u8>>>())
        .flatten()
        .collect()
}

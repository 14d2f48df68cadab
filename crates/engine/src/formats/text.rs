//! Tells text from binary files, and one kind of text from another. Writes a board as text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::{
    Document, FileError, Format, Reading,
    bytes::Result,
    mbf,
    paste::{self, PastedGrid, Wanted},
    rawvf, tatham,
};
use crate::{Coord, Layout, PositionError, Shape};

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

pub fn read(bytes: &[u8], mines: Option<u16>) -> Result<Reading> {
    if bytes.trim_ascii().is_empty() {
        return Err(FileError::Empty);
    } else if rawvf::is_one(bytes) {
        return Ok(Reading::new(Format::Rawvf, Document::Replay(rawvf::read(bytes)?)));
    }
    let text = paste::folded(&as_text(bytes));
    if let Some(board) = tatham::read(&text) {
        return Ok(Reading::new(Format::Tatham, board?));
    } else if text.len() > paste::LONGEST {
        return Err(FileError::Position(PositionError::TooLong));
    }
    // Two hexadecimal digits could be a row of a grid too, so the length has to be right.
    match mbf::read(&hexadecimal(&text), false) {
        Err(FileError::Foreign) => {}
        layout => return Ok(Reading::new(Format::Mbf, Document::board(layout?))),
    }
    let (document, flags) = paste::read(&text, mines, None, Wanted::Either)?;
    Ok(Reading { format: Format::Text, document, flags })
}

impl PastedGrid {
    /// The grid to ask the player about, if [`Document::read`] refuses the text for a symbol.
    pub fn in_doubt(bytes: &[u8]) -> Option<Self> {
        use PositionError::{Symbol, UnclearSymbol};
        let Err(FileError::Position(Symbol { .. } | UnclearSymbol { .. })) =
            Document::read(bytes, None, None)
        else {
            return None;
        };
        Self::of_text(&paste::folded(&as_text(&decode(bytes)?)))
    }
}

/// A file with no UTF-8 beyond ASCII is taken for Windows-1252, which has `…` and curly quotes.
fn as_text(bytes: &[u8]) -> Cow<'_, str> {
    match bytes.utf8_chunks().all(|chunk| chunk.valid().is_ascii()) {
        true => WINDOWS_1252.decode_without_bom_handling(bytes).0,
        false => String::from_utf8_lossy(bytes),
    }
}

/// The bytes on the lines that hold nothing else.
fn hexadecimal(text: &str) -> Vec<u8> {
    let byte = |word: &str| u8::from_str_radix(word, 16).ok().filter(|_| word.len() == 2);
    let bytes = |line: &str| line.split_whitespace().map(byte).collect::<Option<Vec<u8>>>();
    let lines: Vec<_> = text.lines().filter_map(bytes).collect();
    // A grid that is two cells wide has a byte on many of its lines.
    let is_grid = lines.iter().all(|line| line.len() < 2)
        && (text.contains(['.', '#', '*']) || lines.iter().flatten().all(|byte| byte & 0xee == 0));
    if is_grid { Vec::new() } else { lines.concat() }
}

impl Layout {
    /// The layout as a line of words, then rows of `*` and `.`. The words name `start` as the cell
    /// to open first, as in `first cell 3,4`.
    pub fn to_text(&self, start: Option<Coord>) -> String {
        let start = start.map(|cell| format!(", first cell {cell}")).unwrap_or_default();
        let rows = self.to_string().replace('/', "\n");
        // `sweep`'s `drawing::shape_note` writes the same words, and `paste` must read both.
        let shape = match self.size().shape() {
            Shape::Square => String::new(),
            shape => format!(", shape: {shape}"),
        };
        format!("Minesweeper {}, mines: {}{start}{shape}\n{rows}\n", self.size(), self.mines())
    }
}

//! Players' names, which older programs store in a code page that they do not name.

use encoding_rs::{Encoding, GBK, UTF_8, WINDOWS_1252};

/// A name as its file holds it. It is text from a stranger.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(pub Vec<u8>);

impl Name {
    /// The likeliest reading, without control characters.
    pub fn decoded(&self) -> String {
        let decode = |encoding: &'static Encoding| {
            encoding.decode_without_bom_handling_and_without_replacement(&self.0)
        };
        let text = decode(UTF_8)
            .or_else(|| decode(GBK).filter(|_| self.is_in_pairs()))
            .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(&self.0).0);
        printable(&text)
    }

    /// GBK also lets a letter be a second byte, but taking that would spoil accented Latin names.
    fn is_in_pairs(&self) -> bool {
        self.0.split(u8::is_ascii).all(|run| {
            matches!(run.as_chunks(), (pairs, []) if pairs.iter().all(|pair| matches!(pair, [0x81..=0xfe, 0x80..=0xfe])))
        })
    }
}

/// One line, with nothing that a terminal would obey or that would reorder the text around it.
pub fn printable(text: &str) -> String {
    text.replace(is_unprintable, " ").trim().into()
}

/// Whether a terminal would obey `symbol`, or it would break a line or reorder the text around it.
pub fn is_unprintable(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{61c}' | '\u{200e}' | '\u{200f}')
        || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

//! Players' names, which older programs store in a code page that they do not name.

use encoding_rs::{GBK, WINDOWS_1252};

/// A legacy encoding that a [`Name`] may be in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CodePage {
    /// Simplified Chinese.
    Gbk,
    /// Western European.
    Windows1252,
}

impl CodePage {
    /// Its label in the WHATWG Encoding Standard.
    pub fn label(self) -> &'static str {
        match self {
            Self::Gbk => "gbk",
            Self::Windows1252 => "windows-1252",
        }
    }

    fn decode(self, bytes: &[u8]) -> Option<String> {
        let encoding = match self {
            Self::Gbk => GBK,
            Self::Windows1252 => WINDOWS_1252,
        };
        encoding.decode_without_bom_handling_and_without_replacement(bytes).map(String::from)
    }
}

/// A name as its file holds it. It is text from a stranger.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(pub Vec<u8>);

impl Name {
    /// The likeliest reading, without control characters.
    pub fn decoded(&self) -> String {
        self.text(CodePage::decode)
    }

    /// The same as [`decoded`](Self::decoded), with the caller's own decoder. `decode` returns
    /// `None` for bytes that are not valid in that code page.
    pub fn text(&self, decode: impl Fn(CodePage, &[u8]) -> Option<String>) -> String {
        let bytes = &self.0;
        let text = String::from_utf8(bytes.clone())
            .ok()
            .or_else(|| self.is_in_pairs().then(|| decode(CodePage::Gbk, bytes))?)
            .or_else(|| decode(CodePage::Windows1252, bytes));
        printable(&text.unwrap_or_else(|| String::from_utf8_lossy(bytes).into()))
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

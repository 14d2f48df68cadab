//! Removes the differences between texts that look the same, before any reader sees them.

use anstream::adapter::strip_str;

use crate::is_unprintable;

const LINE_BREAKS: [char; 7] = ['\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

/// The text in lower case, with `\n` between its lines and only plain spaces and tabs within them.
/// A terminal's colour codes and invisible characters are left out.
pub fn folded(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    // Each line is stripped alone, so that a code with no end cannot swallow the rows below it.
    for line in text.replace("\r\n", "\n").split(LINE_BREAKS) {
        folded.extend(strip_str(line).flat_map(str::chars).filter_map(fold));
        folded.push('\n');
    }
    folded.pop();
    folded
}

fn fold(symbol: char) -> Option<char> {
    match symbol {
        '\t' => Some(symbol),
        // The soft hyphen, and the spaces and joiners that have no width.
        '\u{ad}' | '\u{180e}' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' => None,
        _ if symbol.is_whitespace() => Some(' '),
        _ if is_unprintable(symbol) => None,
        _ => symbol.to_lowercase().next(),
    }
}

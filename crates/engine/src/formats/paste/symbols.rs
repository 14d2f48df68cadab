//! The symbols that people draw cells with, and their many spellings.

/// Stands for a cell of a ruled table that has nothing in it.
pub const NOTHING: char = '␣';

/// What a symbol can mean. The rest of the text decides which it does mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number(u8),
    /// A safe cell of a board. In a position it is a covered cell or a 0.
    Plain,
    Covered,
    Flag,
    /// A mine of a board. In a position it is a marked mine or, for `x` and `*`, a covered cell.
    Mine,
}

pub fn kind(symbol: char) -> Option<Kind> {
    Some(match symbol {
        '0'..='8' => Kind::Number(symbol as u8 - b'0'),
        '.' | '-' | '_' | 'o' | '□' | '▫' | '◻' | '⬜' | '⬛' | '░' | NOTHING => {
            Kind::Plain
        }
        '#' | '?' | 'h' | 'u' | '■' | '▪' | '◼' | '█' | '▓' | '▒' => Kind::Covered,
        '🟦' | '🟩' | '🟫' | '🔲' | '🔳' => Kind::Covered,
        'f' | '!' => Kind::Flag,
        '*' | 'x' | 'm' | 'b' | '💣' => Kind::Mine,
        _ => return None,
    })
}

pub fn is_cell(symbol: char) -> bool {
    kind(symbol).is_some()
}

/// Whether `symbol` parts cells or wraps a row.
pub fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || ",;|\"'`“”„‘’[]".contains(symbol)
}

/// The line with one character for each cell, and without a chat's markup.
pub fn plain(line: &str) -> String {
    let mut text = String::with_capacity(line.len());
    for symbol in line.chars() {
        match symbol {
            // These choose an emoji's style, or make a digit into a keycap.
            '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' => {}
            '…' => text.push_str("..."),
            _ => text.push(usual_form(symbol).to_ascii_lowercase()),
        }
    }
    let quoted = text.trim_start().starts_with('>');
    let text = if quoted { text.trim_start_matches(['>', ' ']) } else { &text };
    let text = text.replace("||", "").replace("\\*", "*").replace("\\_", "_");
    let has_bracketed_cells = text.contains("][") || text.contains("] [");
    without_shortcodes(&match has_bracketed_cells {
        true => text.replace("] [", "|").replace("][", "|").replace(['[', ']'], "|"),
        false => text,
    })
}

fn usual_form(symbol: char) -> char {
    match symbol {
        // A Chinese keyboard types the full-width forms of ASCII.
        '！'..='～' => char::from_u32(symbol as u32 - 0xfee0).unwrap_or(symbol),
        '·' | '。' | '・' => '.',
        '–' | '−' => '-',
        '×' => 'x',
        '│' | '┃' | '║' => '|',
        '❓' | '❔' => '?',
        '🚩' | '⚑' | '⚐' | '⛳' => 'f',
        '💥' => '💣',
        _ => symbol,
    }
}

/// Replaces each name such as `:bomb:`.
fn without_shortcodes(mut rest: &str) -> String {
    let mut text = String::with_capacity(rest.len());
    while let Some((before, after)) = rest.split_once(':') {
        text.push_str(before);
        let named = after.split_once(':').and_then(|(name, rest)| Some((shortcode(name)?, rest)));
        let (symbol, after) = named.unwrap_or((':', after));
        text.push(symbol);
        rest = after;
    }
    text + rest
}

fn shortcode(name: &str) -> Option<char> {
    const DIGITS: [&str; 9] =
        ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"];
    let is_name = name.len() > 2 && name.chars().all(|c| c.is_ascii_lowercase() || c == '_');
    Some(match name {
        "bomb" | "boom" | "collision" => '💣',
        "triangular_flag_on_post" => 'f',
        "question" | "grey_question" => '?',
        "white_large_square" => '⬜',
        "black_large_square" => '⬛',
        "blue_square" => '🟦',
        "green_square" => '🟩',
        _ => match (b'0'..).zip(DIGITS).find(|&(_, digit)| digit == name) {
            Some((digit, _)) => digit.into(),
            // Left as a word, an unknown picture would make its row pass for a title.
            None if is_name => char::REPLACEMENT_CHARACTER,
            None => return None,
        },
    })
}

//! What the look of a symbol suggests, and the names that stand for symbols.

/// Stands for a cell of a ruled table that has nothing in it.
pub const NOTHING: char = '␣';
/// Stands for a cell that is written as a space or as an empty field.
pub const SPACE: char = ' ';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Number(u8),
    /// Our own symbol for a covered cell, and for a safe one.
    Dot,
    /// As often a 0 as a covered cell.
    Plain,
    /// More often a 0.
    Empty,
    /// More often a covered cell.
    Tile,
    Covered,
    /// A covered cell, or a player's mark on one.
    Question,
    Flag,
    /// A mine, or else a covered cell.
    Cross,
    /// A bomb, or else a blank.
    B,
    Mine,
    /// Only the rules can tell.
    Unknown,
}

impl Look {
    pub fn of(symbol: char) -> Self {
        match symbol {
            '0'..='8' => Self::Number(symbol as u8 - b'0'),
            '.' => Self::Dot,
            '-' | '_' | 'o' | 'e' | '□' | '▫' | '◻' | '◽' | '⬜' | '⬛' | '░' | NOTHING => {
                Self::Plain
            }
            '/' | '空' => Self::Empty,
            '🟦' | '🟩' | '🟫' | '🔲' | '🔳' => Self::Tile,
            '#' | 'h' | 'u' | '■' | '▪' | '◼' | '◾' | '█' | '▓' | '▒' => {
                Self::Covered
            }
            '?' | '❓' | '❔' => Self::Question,
            'f' | 'p' | 'ф' | '!' | '▲' | '►' | '🏴' | '🚩' | '⚑' | '⚐' | '⛳' | '旗' => {
                Self::Flag
            }
            '*' | 'x' => Self::Cross,
            'b' => Self::B,
            'm' | '💣' | '💥' | '雷' => Self::Mine,
            _ => Self::Unknown,
        }
    }

    pub fn is_mine(self) -> bool {
        matches!(self, Self::Cross | Self::B | Self::Mine)
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Number(_))
    }

    pub fn is_unknown(self) -> bool {
        self == Self::Unknown
    }

    /// Whether it can stand for the safe cells of a board.
    pub fn is_filler(self) -> bool {
        matches!(self, Self::Dot | Self::Plain | Self::Empty | Self::Tile | Self::Number(0))
    }
}

/// Whether a line of such symbols is more likely a row than words.
pub fn is_cell(symbol: char) -> bool {
    Look::of(symbol) != Look::Unknown || symbol == '9'
}

/// Whether `symbol` parts cells or wraps a row.
pub fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || ",;|\"'`“”„‘’[]{}".contains(symbol)
}

/// The symbol for a value in a list or a table, such as `-1`, `2.0`, `true` or `mine`.
pub fn of_value(value: &str) -> Option<char> {
    let whole = value.strip_suffix(".0").filter(|it| it.parse::<i8>().is_ok()).unwrap_or(value);
    Some(match whole {
        "-1" => '*',
        "-2" | "question" => '?',
        "true" => '1',
        "false" | "zero" => '0',
        "mine" | "bomb" | "boom" | "collision" => '💣',
        "flag" | "flagged" => 'f',
        "covered" | "hidden" | "unknown" | "unopened" | "unrevealed" | "closed" => '#',
        "empty" | "blank" | "safe" => '空',
        "none" | "null" | "nil" | "nan" => NOTHING,
        _ => {
            let digits = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
            let digit = ('1'..).zip(digits).find(|&(_, name)| name == whole);
            return digit.map(|(digit, _)| digit).or(whole.parse().ok());
        }
    })
}

/// The symbol for the name of a picture, such as `white_large_square` or `ms_flag`.
pub fn of_name(name: &str) -> Option<char> {
    let colours = [("white", '⬜'), ("black", '⬛'), ("blue", '🟦'), ("green", '🟩')];
    let words = name.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| it.len() > 1);
    let colour = colours.iter().find(|it| name.starts_with(it.0) && name.ends_with("square"));
    let digit = name.chars().next_back().filter(char::is_ascii_digit);
    colour.map(|it| it.1).or(digit).or_else(|| words.rev().find_map(of_value))
}

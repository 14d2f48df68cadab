//! What the keys mean. Each reader takes what [`latin_key`] returns.

use minesweeper_engine::{Board, Coord, Preset, Tile};

use super::Lattice;
use crate::Survey;

const PAGE_ROWS: i16 = 10;
/// Further than any board reaches.
const ALL_THE_WAY: i16 = 255;

/// A key that acts on the board while a cell has the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardKey {
    Step(Step),
    Open,
    Flag,
    Survey(Survey),
    Zoom(Zoom),
}

/// A move of the focus, as the screen shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    right: i16,
    down: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    In,
    Out,
    Fit,
}

/// A key that works anywhere outside a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Cancel,
    NewGame,
    SpaceOrEnter,
    Level(Preset),
    Help,
    Pause,
    Mute,
    Hint,
    PreviousPage,
    NextPage,
    Odds,
    Undo,
    ClearPencilMarks,
}

/// A `KeyboardEvent.key`, or under a layout such as Russian or Greek, the Latin letter at the same
/// place on the keyboard, which `code` names.
pub fn latin_key<'a>(key: &'a str, code: &'a str) -> &'a str {
    match code {
        _ if key.is_ascii() || !key.chars().all(char::is_alphabetic) => key,
        "Comma" => ",",
        "Period" => ".",
        _ => code.strip_prefix("Key").unwrap_or(key),
    }
}

/// What a key says that a cell of an analysis shows. Without the keypad, F is the board's own key.
pub fn typed_tile(key: &str, has_keypad: bool) -> Option<Tile> {
    match key.as_bytes() {
        [digit @ b'0'..=b'8'] => Some(Tile::Open(digit - b'0')),
        b"f" | b"F" if has_keypad => Some(Tile::Flag),
        b"Backspace" | b"Delete" => Some(Tile::Covered),
        _ => None,
    }
}

impl BoardKey {
    /// Focuses the cursor's cell and brings it into view.
    pub const STAY: Self = Self::Step(Step::NONE);

    /// A held key repeats steps and zooms, but plays one move.
    pub fn read(key: &str, ctrl: bool, repeat: bool) -> Option<Self> {
        let step = |right, down| Self::Step(Step { right, down });
        Some(match key {
            "Home" if ctrl => step(-ALL_THE_WAY, -ALL_THE_WAY),
            "End" if ctrl => step(ALL_THE_WAY, ALL_THE_WAY),
            _ if ctrl => return None,
            "Home" => step(-ALL_THE_WAY, 0),
            "End" => step(ALL_THE_WAY, 0),
            "ArrowLeft" => step(-1, 0),
            "ArrowRight" => step(1, 0),
            "ArrowUp" => step(0, -1),
            "ArrowDown" => step(0, 1),
            "PageUp" => step(0, -PAGE_ROWS),
            "PageDown" => step(0, PAGE_ROWS),
            "+" | "=" => Self::Zoom(Zoom::In),
            "-" => Self::Zoom(Zoom::Out),
            "0" => Self::Zoom(Zoom::Fit),
            _ if repeat => return None,
            "Enter" | " " => Self::Open,
            "f" | "F" => Self::Flag,
            "s" | "S" => Self::Survey(Survey::Neighbours),
            "r" | "R" => Self::Survey(Survey::Row),
            "t" | "T" => Self::Survey(Survey::Counters),
            "j" | "J" => Self::Survey(Survey::NextNumber),
            _ => return None,
        })
    }
}

impl Step {
    pub const NONE: Self = Self { right: 0, down: 0 };

    /// The cell that this step reaches on `board`. If a hole is there, it is the nearest cell that lies
    /// that way. A board with holes is never turned.
    pub fn over_holes(self, from: Coord, lattice: Lattice, board: &Board) -> Coord {
        let (size, target) = (board.size(), self.apply(from, lattice));
        if board.tile(target) != Tile::Hole {
            return target;
        }
        let lies_that_way = |&cell: &Coord| {
            let (right, down) = size.offset(from, cell);
            let is_ahead =
                (right.signum(), down.signum()) == (self.right.signum(), self.down.signum());
            is_ahead && board.tile(cell) != Tile::Hole
        };
        size.cells()
            .filter(lies_that_way)
            .min_by_key(|&cell| size.squared_distance(target, cell))
            .unwrap_or(from)
    }

    /// The place that this step reaches. It stops at the edges, but an arrow goes on round a torus.
    fn apply(self, cell: Coord, lattice: Lattice) -> Coord {
        let lattice = lattice.unrolled();
        let (from, last) = (lattice.slot(cell), lattice.last_slot());
        let along = |at: u8, by: i16, last: u8| match i32::from(at) + i32::from(by) {
            to if lattice.is_torus() && by.abs() == 1 => to,
            to => to.clamp(0, last.into()),
        };
        lattice.coord_around(
            along(from.column, self.right, last.column),
            along(from.row, self.down, last.row),
        )
    }
}

impl Shortcut {
    /// Single characters can be switched off, as speech input types them by accident (WCAG 2.1.4).
    pub fn read(key: &str, letters: bool) -> Option<Self> {
        Some(match key {
            "Escape" => Self::Cancel,
            "F1" => Self::Help,
            "F2" => Self::NewGame,
            "Pause" => Self::Pause,
            " " | "Enter" => Self::SpaceOrEnter,
            _ if !letters => return None,
            "1" => Self::Level(Preset::Beginner),
            "2" => Self::Level(Preset::Intermediate),
            "3" => Self::Level(Preset::Expert),
            "?" => Self::Help,
            "n" | "N" => Self::NewGame,
            "p" | "P" => Self::Pause,
            "h" | "H" => Self::Hint,
            "," => Self::PreviousPage,
            "." => Self::NextPage,
            "o" | "O" => Self::Odds,
            "u" | "U" => Self::Undo,
            "c" | "C" => Self::ClearPencilMarks,
            "m" | "M" => Self::Mute,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letter_keys_work_under_a_cyrillic_layout() {
        assert_eq!(BoardKey::read(latin_key("а", "KeyF"), false, false), Some(BoardKey::Flag));
        assert_eq!(Shortcut::read(latin_key("т", "KeyN"), true), Some(Shortcut::NewGame));
        assert_eq!(Shortcut::read(latin_key("ю", "Period"), true), Some(Shortcut::NextPage));
    }

    #[test]
    fn a_latin_layout_goes_by_the_letter_and_not_by_its_place() {
        // On a Dvorak keyboard, U is where QWERTY has F.
        assert_eq!(latin_key("u", "KeyF"), "u");
    }

    #[test]
    fn a_held_key_repeats_a_step_but_not_a_move() {
        assert!(BoardKey::read("ArrowLeft", false, true).is_some());
        assert_eq!(["f", " ", "Enter"].map(|key| BoardKey::read(key, false, true)), [None; 3]);
    }

    #[test]
    fn switching_letters_off_leaves_the_function_keys() {
        let read = ["n", "F2"].map(|key| Shortcut::read(key, false));
        assert_eq!(read, [None, Some(Shortcut::NewGame)]);
    }
}

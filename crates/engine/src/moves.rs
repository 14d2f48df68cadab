//! What a player does, as data.

use crate::Coord;

/// An input, before the [`Rules`](crate::Rules) say what it means. Taps, holds and keys
/// stand for one of these too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    /// The left button.
    Left,
    /// The right button.
    Right,
    /// Both buttons, or the middle one.
    Chord,
}

/// What a move asks of the board. No kind depends on a setting, so a game replays the same
/// whatever the settings were, and they may change while it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum MoveKind {
    /// Opens a covered cell.
    Reveal,
    /// Opens a number's other neighbours, if its adjacent flags equal it.
    Chord,
    /// Plants a flag.
    Flag,
    /// Sets a question mark.
    Question,
    /// Takes a flag or a question mark away.
    Unmark,
    /// Flags a number's covered neighbours, if they must all be mines.
    FlagAround,
    /// A flag that the cap refused. It changes nothing, but counts as a click.
    RefusedFlag,
}

/// Saved games and links hold a kind as its place in this list, so the order is fixed.
const KINDS_BY_CODE: [MoveKind; 7] = [
    MoveKind::Reveal,
    MoveKind::Chord,
    MoveKind::Flag,
    MoveKind::Question,
    MoveKind::Unmark,
    MoveKind::FlagAround,
    MoveKind::RefusedFlag,
];

impl MoveKind {
    /// The number that stands for this kind in saved games and links.
    pub fn code(self) -> u8 {
        KINDS_BY_CODE.iter().position(|&kind| kind == self).expect("every kind is listed") as u8
    }

    /// The kind that has this [`code`](Self::code).
    pub fn from_code(code: u8) -> Option<Self> {
        KINDS_BY_CODE.get(usize::from(code)).copied()
    }

    /// The click that this move counts as.
    pub fn click(self) -> Click {
        match self {
            Self::Reveal => Click::Left,
            Self::Chord | Self::FlagAround => Click::Chord,
            Self::Flag | Self::Question | Self::Unmark | Self::RefusedFlag => Click::Right,
        }
    }
}

/// One click of a game, whether or not it changed anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    /// What was asked.
    pub kind: MoveKind,
    /// Where, or `None` for a click off the board.
    pub cell: Option<Coord>,
}

impl Move {
    /// A move on `cell`.
    pub fn new(kind: MoveKind, cell: Coord) -> Self {
        Self { kind, cell: Some(cell) }
    }
}

/// A move in a game's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedMove {
    /// The move.
    pub played: Move,
    /// Milliseconds of play since the first reveal; 0 for that reveal and all before it.
    pub time_ms: u32,
}

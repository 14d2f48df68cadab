//! What the coach says. `[A]`, `[B]` and `[C]` stand for a page's named cells.

mod english;
mod simplified;
mod traditional;

use super::{Lesson, Pattern};
use crate::whole_percent as percent;

/// A language that the coach speaks. The Chinese is model-translated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Simplified Chinese.
    Simplified,
    /// Traditional Chinese.
    Traditional,
}

/// `need` is what a number still needs, and `most` what its lesser partner does. `mines`, `safe`,
/// `cells` and `others` count cells. See the English for each one's meaning.
#[derive(Clone, Copy, Debug)]
pub enum Line {
    Look(usize),
    LookAtCount,
    WrongFlag,

    Full {
        number: i32,
    },
    EasyMines,
    Satisfied {
        number: i32,
        safe: usize,
    },
    /// Each number, and what it still needs.
    Reduce([(i32, i32); 2]),
    Inside {
        need: i32,
        safe: usize,
    },
    Outside {
        need: i32,
        most: i32,
        mines: usize,
    },
    UsedUp {
        most: i32,
        safe: usize,
    },
    /// A 1-2-1 or a 1-2-2-1.
    Wall {
        twos: u8,
    },
    MinesLeft {
        found: i32,
        left: i32,
    },
    AddsUp {
        numbers: usize,
        need: i32,
        others: usize,
        mine: bool,
    },

    Suppose {
        mine: bool,
        nested: bool,
    },
    Would {
        number: i32,
        mine: bool,
        cells: usize,
    },
    WouldPair {
        need: i32,
        most: i32,
        mines: usize,
        safe: usize,
    },
    Breaks {
        number: i32,
        too_many: bool,
    },
    PairBreaks {
        need: i32,
        most: i32,
        own: usize,
    },
    TooFewLeft {
        need: i32,
        left: i32,
    },
    TooManyLeft {
        room: i32,
        left: i32,
    },
    WouldHaveTo {
        mine: bool,
    },
    EveryWay {
        mine: bool,
        total: bool,
    },
    So {
        mine: bool,
    },
    Likewise {
        others: usize,
    },

    MustGuess,
    TooTangled,
    BestGuess {
        chance: f64,
        exact: bool,
    },
    NotSafest,

    WasProved {
        mine: bool,
    },
    WasProvable {
        mine: bool,
    },
    UnprovedFlag {
        chance: f64,
    },
    Misled {
        provable: bool,
    },
    Needless {
        risk: f64,
    },
    /// `best` is the risk of the best guess, unless this was it.
    Forced {
        risk: f64,
        best: Option<f64>,
    },
}

impl Language {
    pub(super) fn say(self, lines: &[Line]) -> String {
        let (line, between): (fn(Line) -> String, _) = match self {
            Self::English => (english::line, " "),
            Self::Simplified => (simplified::line, ""),
            Self::Traditional => (traditional::line, ""),
        };
        lines.iter().copied().map(line).collect::<Vec<_>>().join(between)
    }

    pub(super) fn pattern(self, pattern: Pattern) -> Option<&'static str> {
        let names = match pattern {
            Pattern::OneNumber => return None,
            Pattern::OneOne => ["1-1"; 3],
            Pattern::OneTwo => ["1-2"; 3],
            Pattern::OneTwoOne => ["1-2-1"; 3],
            Pattern::OneTwoTwoOne => ["1-2-2-1"; 3],
            Pattern::Reduction => ["Reduction", "减法", "減法"],
            Pattern::TwoNumbers => ["Two numbers", "两个数字", "兩個數字"],
            Pattern::Chain => ["Chain", "连锁推理", "連鎖推理"],
            Pattern::Counting => ["Counting", "数雷", "數雷"],
        };
        Some(names[self as usize])
    }

    pub(super) fn lesson(self, lesson: Lesson) -> &'static [&'static str] {
        match self {
            Self::English => english::lesson(lesson),
            Self::Simplified => simplified::lesson(lesson),
            Self::Traditional => traditional::lesson(lesson),
        }
    }
}

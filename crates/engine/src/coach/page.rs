//! What the coach shows at one time: a few words, and the cells that they speak of.

use crate::Coord;
use crate::Phrase;

/// How a page draws a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Mark {
    /// A number to look at, or the cell of a move.
    Ring,
    /// One of a group of cells that holds a known number of mines.
    Group,
    /// Proved safe.
    Safe,
    /// Proved a mine, by this step or an earlier one.
    Mine,
    /// It would be safe, on what is being supposed.
    SupposedSafe,
    /// It would be a mine, on what is being supposed.
    SupposedMine,
    /// A flag on a safe cell, or a number that a supposition breaks.
    Wrong,
}

/// A sentence or two about some marked cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Page {
    /// The name of the pattern, if it has one.
    pub title: Option<String>,
    /// `[A]`, `[B]` and `[C]` in it stand for the cells in `named`.
    pub text: String,
    /// At most three.
    pub named: Vec<Coord>,
    /// Of two marks on one cell, the later holds.
    pub marks: Vec<(Coord, Mark)>,
}

impl Page {
    /// The letters of the named cells.
    pub const LETTERS: [char; 3] = ['A', 'B', 'C'];

    /// The title and the text, with `(x,y)` for each named cell.
    pub fn plain_text(&self) -> String {
        let text = self
            .title
            .as_ref()
            .map_or_else(|| self.text.clone(), |title| format!("{title}: {}", self.text));
        let named = Self::LETTERS.iter().zip(&self.named);
        named.fold(text, |text, (letter, cell)| {
            text.replace(&format!("[{letter}]"), &format!("({cell})"))
        })
    }
}

/// The reasoning of one step, by the name that players give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Pattern {
    /// One number has all its mines, or no cell to spare.
    OneNumber,
    /// A 1 whose cells another 1 touches too.
    OneOne,
    /// A 2 with one cell that its 1 does not touch.
    OneTwo,
    /// A 1-2 that is part of a 1-2-1 along a wall.
    OneTwoOne,
    /// A 1-2 that is part of a 1-2-2-1 along a wall.
    OneTwoTwoOne,
    /// A 1-1 or a 1-2 that shows once the known mines are taken away.
    Reduction,
    /// Any other two numbers that share cells.
    TwoNumbers,
    /// A supposition, followed from number to number.
    Chain,
    /// The mine total.
    Counting,
}

impl Pattern {
    /// The title of its slides. Reasoning from one number is too plain to need one.
    pub(super) fn title(self) -> Option<Phrase> {
        Some(match self {
            Self::OneNumber => return None,
            Self::OneOne => Phrase::new("coach-pattern-one-one", []),
            Self::OneTwo => Phrase::new("coach-pattern-one-two", []),
            Self::OneTwoOne => Phrase::new("coach-pattern-one-two-one", []),
            Self::OneTwoTwoOne => Phrase::new("coach-pattern-one-two-two-one", []),
            Self::Reduction => Phrase::new("coach-pattern-reduction", []),
            Self::TwoNumbers => Phrase::new("coach-pattern-two-numbers", []),
            Self::Chain => Phrase::new("coach-pattern-chain", []),
            Self::Counting => Phrase::new("coach-pattern-counting", []),
        })
    }
}

//! The kinds of reasoning in a proof.

use crate::Phrase;

/// The reasoning of one step, by the name that players give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// Every pattern, from the easiest.
    pub const ALL: [Self; 9] = [
        Self::OneNumber,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Reduction,
        Self::TwoNumbers,
        Self::Chain,
        Self::Counting,
    ];

    /// Its name in files, such as `1-2-1`.
    pub fn name(self) -> &'static str {
        match self {
            Self::OneNumber => "one-number",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::Reduction => "reduction",
            Self::TwoNumbers => "two-numbers",
            Self::Chain => "chain",
            Self::Counting => "counting",
        }
    }

    /// The title of its pages. Reasoning from one number is too plain to need one.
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

//! What the coach shows, before it is put into the words of any language.

use std::borrow::Cow;

use super::Mark;
use crate::Coord;

/// A [`Page`](super::Page) before it is put into words.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Slide {
    /// The name of the pattern, if it has one.
    pub title: Option<Phrase>,
    /// The text. Its lines are to be joined by the message `coach-sentence-gap`.
    pub lines: Vec<Phrase>,
    /// The cells that the text calls `[A]`, `[B]` and `[C]`.
    pub named: Vec<Coord>,
    /// Of two marks on one cell, the later holds.
    pub marks: Vec<(Coord, Mark)>,
}

impl Slide {
    pub(super) fn blank() -> Self {
        Self { title: None, lines: Vec::new(), named: Vec::new(), marks: Vec::new() }
    }

    /// A slide of one line, which names and marks no cell.
    pub(super) fn saying(line: Phrase) -> Self {
        Self { lines: vec![line], ..Self::blank() }
    }

    /// A slide of one line about the `named` cells, which all get `mark`.
    pub(super) fn about(line: Phrase, named: &[Coord], mark: Mark) -> Self {
        Self { named: named.to_vec(), ..Self::saying(line) }.mark(named.iter().copied(), mark)
    }

    pub(super) fn mark(mut self, cells: impl IntoIterator<Item = Coord>, mark: Mark) -> Self {
        self.marks.extend(cells.into_iter().map(|cell| (cell, mark)));
        self
    }
}

/// A Fluent message, with the values of its variables.
///
/// The coach's messages are in `locales/*/coach.ftl`. Their ids and variables may change in any
/// release, so word a phrase with the files of the release that made it, and never store one.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Phrase {
    /// The id of the message.
    pub id: Cow<'static, str>,
    /// The name and the value of each variable.
    pub arguments: Vec<(Cow<'static, str>, Argument)>,
}

impl Phrase {
    /// The message `id`, with `arguments` for its variables.
    pub fn new(
        id: &'static str,
        arguments: impl IntoIterator<Item = (&'static str, Argument)>,
    ) -> Self {
        let arguments = arguments.into_iter().map(|(name, value)| (name.into(), value)).collect();
        Self { id: id.into(), arguments }
    }
}

/// The value of one of a [`Phrase`]'s variables.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Argument {
    /// A number, which can select a plural form.
    Number(f64),
    /// Text to show, or the key of a variant.
    Text(Cow<'static, str>),
}

macro_rules! argument_from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}

argument_from_numbers!(u8, u16, u32, i32, usize);

impl From<&'static str> for Argument {
    fn from(text: &'static str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

/// The value of the messages' `$cell` variable.
pub(super) fn mine_or_safe(mine: bool) -> &'static str {
    if mine { "mine" } else { "safe" }
}

//! Messages that are not yet in the words of any language.

use std::borrow::Cow;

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
    pub arguments: Vec<(Cow<'static, str>, PhraseValue)>,
}

impl Phrase {
    /// The message `id`, with `arguments` for its variables.
    pub fn new(
        id: &'static str,
        arguments: impl IntoIterator<Item = (&'static str, PhraseValue)>,
    ) -> Self {
        let arguments = arguments.into_iter().map(|(name, value)| (name.into(), value)).collect();
        Self { id: id.into(), arguments }
    }
}

/// The value of one of a [`Phrase`]'s variables.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum PhraseValue {
    /// A number, which can select a plural form.
    Number(f64),
    /// Text to show, or the key of a variant.
    Text(Cow<'static, str>),
}

macro_rules! value_from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for PhraseValue {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}

value_from_numbers!(u8, u16, u32, i32, usize);

impl From<&'static str> for PhraseValue {
    fn from(text: &'static str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for PhraseValue {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

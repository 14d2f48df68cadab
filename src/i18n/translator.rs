use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentValue};
use intl_memoizer::IntlLangMemoizer;
use minesweeper_engine::{Phrase, PhraseValue};
use unic_langid::LanguageIdentifier;
use yew::prelude::*;

use super::{
    intl::{self, NumberStyle},
    messages::Messages,
};
use crate::platform::languages::Language;

/// One language's messages. Components get it from [`use_translator`].
#[derive(Clone)]
pub struct Translator(Rc<Loaded>);

struct Loaded {
    tag: String,
    locale: LanguageIdentifier,
    messages: Messages,
    formats: IntlLangMemoizer,
}

#[hook]
pub fn use_translator() -> Translator {
    use_context().expect("`App` provides the translator")
}

impl Translator {
    /// Returns `None` if the language's tag is not one.
    pub(super) fn new(language: Language, messages: String) -> Option<Self> {
        let locale: LanguageIdentifier =
            language.locale().parse().or(language.tag().parse()).ok()?;
        let mut bundle = FluentBundle::new(vec![locale.clone()]);
        // All our languages run left to right, and the marks would end up in shared text.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(intl::format_variable));
        let (messages, formats) =
            (Messages::new(messages, bundle), IntlLangMemoizer::new(locale.clone()));
        Some(Self(Rc::new(Loaded { tag: language.tag(), locale, messages, formats })))
    }

    /// The name of the language's folder in `locales/`.
    pub fn tag(&self) -> &str {
        &self.0.tag
    }

    pub(super) fn locale(&self) -> String {
        self.0.locale.to_string()
    }

    pub fn text(&self, id: &str) -> String {
        self.message(id, None)
    }

    pub fn format<const N: usize>(&self, id: &str, variables: [(&str, PhraseValue); N]) -> String {
        self.format_slice(id, &variables)
    }

    /// Apart from `format`, so that every number of variables shares one copy of this code.
    fn format_slice(&self, id: &str, variables: &[(&str, PhraseValue)]) -> String {
        let variables = variables.iter().map(|(name, value)| (*name, fluent_value(value)));
        self.message(id, Some(&variables.collect()))
    }

    /// Words a sentence of the engine's.
    pub fn phrase(&self, phrase: &Phrase) -> String {
        let variables = phrase.arguments.iter().map(|(name, value)| (&**name, fluent_value(value)));
        self.message(&phrase.id, Some(&variables.collect()))
    }

    pub(super) fn number(&self, value: f64, style: NumberStyle) -> String {
        intl::format_number(&self.0.formats, value, style)
    }

    pub(super) fn date_with(&self, ms: f64, options: &'static str) -> String {
        intl::format_date(&self.0.formats, ms, options)
    }

    fn message(&self, id: &str, variables: Option<&FluentArgs>) -> String {
        self.0.messages.format(id, variables).unwrap_or_else(|| id.into())
    }
}

impl PartialEq for Translator {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

fn fluent_value(argument: &PhraseValue) -> FluentValue<'_> {
    match argument {
        PhraseValue::Number(number) => number.into(),
        PhraseValue::Text(text) => text.as_ref().into(),
    }
}

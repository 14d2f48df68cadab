//! Puts slides into words, in the languages that are built into the engine.
//!
//! Only the functions that return a [`Page`] may call this module. A program that asks for slides
//! alone then links neither Fluent nor the messages.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::{Page, Slide};
use crate::{Phrase, PhraseValue};

type Bundle = FluentBundle<FluentResource>;

/// A language that the coach speaks. All but English are model-translated.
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
    /// Spanish.
    Spanish,
    /// Brazilian Portuguese.
    BrazilianPortuguese,
    /// French.
    French,
    /// German.
    German,
    /// Russian.
    Russian,
    /// Japanese.
    Japanese,
    /// Korean.
    Korean,
}

/// The messages in one folder of `locales/`, which are parsed at their first use.
macro_rules! bundle {
    ($tag:literal) => {{
        const SOURCE: &str = include_str!(concat!("../../../../locales/", $tag, "/coach.ftl"));
        static BUNDLE: LazyLock<Bundle> = LazyLock::new(|| load($tag, SOURCE));
        &BUNDLE
    }};
}

impl Language {
    pub(super) fn pages(self, slides: Vec<Slide>) -> Vec<Page> {
        slides.into_iter().map(|slide| self.page(slide)).collect()
    }

    pub(super) fn page(self, slide: Slide) -> Page {
        let lines: Vec<String> = slide.lines.iter().map(|line| self.text(line)).collect();
        Page {
            title: slide.title.map(|title| self.text(&title)),
            text: lines.join(&self.text(&Phrase::new("coach-sentence-gap", []))),
            named: slide.named,
            marks: slide.marks,
        }
    }

    fn text(self, phrase: &Phrase) -> String {
        let bundle: &Bundle = match self {
            Self::English => bundle!("en"),
            Self::Simplified => bundle!("zh-Hans"),
            Self::Traditional => bundle!("zh-Hant"),
            Self::Spanish => bundle!("es"),
            Self::BrazilianPortuguese => bundle!("pt-BR"),
            Self::French => bundle!("fr"),
            Self::German => bundle!("de"),
            Self::Russian => bundle!("ru"),
            Self::Japanese => bundle!("ja"),
            Self::Korean => bundle!("ko"),
        };
        let pattern = bundle
            .get_message(&phrase.id)
            .and_then(|message| message.value())
            .expect("each built-in language has all of the coach's messages");
        let arguments: FluentArgs =
            phrase.arguments.iter().map(|(name, value)| (&**name, fluent_value(value))).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{phrase:?} in {self:?}: {errors:?}");
        text.into_owned()
    }
}

fn load(tag: &str, source: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![tag.parse().expect("the tag is well formed")]);
    // Terminals show the marks that isolate a variable, and these languages all run left to right.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source.to_owned()).expect("the file is valid Fluent");
    bundle.add_resource(resource).expect("no message is defined twice");
    bundle
}

fn fluent_value(argument: &PhraseValue) -> FluentValue<'_> {
    match argument {
        PhraseValue::Number(number) => number.into(),
        PhraseValue::Text(text) => text.as_ref().into(),
    }
}

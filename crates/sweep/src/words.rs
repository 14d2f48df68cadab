//! Puts the coach's pages into words.

use clap::{ValueEnum, builder::PossibleValue};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use minesweeper_engine::{Page, Phrase, PhraseValue};

/// A folder of `locales/`.
#[derive(Clone, Copy)]
pub struct Language {
    tag: &'static str,
    messages: &'static str,
}

impl ValueEnum for Language {
    fn value_variants<'a>() -> &'a [Self] {
        &include!(concat!(env!("OUT_DIR"), "/languages.rs"))
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.tag))
    }
}

pub struct Words(FluentBundle<FluentResource>);

impl Words {
    pub fn new(Language { tag, messages }: Language) -> Self {
        let mut bundle = FluentBundle::new(vec![tag.parse().expect("the tag is well formed")]);
        // Terminals show the marks that isolate a variable, and our languages run left to right.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(messages.into()).expect("the file is valid Fluent");
        bundle.add_resource(resource).expect("no message is defined twice");
        Self(bundle)
    }

    /// The text of each page, with `(x,y)` for each named cell. A title is not said twice in a row.
    pub fn pages(&self, pages: &[Page]) -> Vec<String> {
        let gap = self.phrase(&Phrase::new("coach-sentence-gap", []));
        let mut last_title = None;
        let text = |page: &Page| {
            let lines: Vec<_> = page.lines.iter().map(|line| self.phrase(line)).collect();
            let mut text = lines.join(&gap);
            for (slot, cell) in
                ('A'..).zip(page.named.iter().filter_map(|label| label.place.cell()))
            {
                text = text.replace(&format!("[{slot}]"), &format!("({cell})"));
            }
            let title = page.title.as_ref().map(|title| self.phrase(title));
            if let Some(title) = title.as_ref().filter(|_| title != last_title) {
                text = format!("{title}: {text}");
            }
            last_title = title;
            text
        };
        pages.iter().map(text).collect()
    }

    fn phrase(&self, phrase: &Phrase) -> String {
        let message = self.0.get_message(&phrase.id).and_then(|message| message.value());
        let pattern = message.expect("each language has all of the coach's messages");
        let arguments: FluentArgs =
            phrase.arguments.iter().map(|(name, value)| (&**name, fluent_value(value))).collect();
        self.0.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into()
    }
}

fn fluent_value(value: &PhraseValue) -> FluentValue<'_> {
    match value {
        PhraseValue::Number(number) => number.into(),
        PhraseValue::Text(text) => text.as_ref().into(),
    }
}

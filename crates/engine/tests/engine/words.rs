//! Words the coach's pages from `locales/`, so that tests can read what it says.

use std::{collections::BTreeMap, fs, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use minesweeper_engine::{Page, Phrase, PhraseValue};

type Bundle = FluentBundle<FluentResource>;

static LANGUAGES: LazyLock<BTreeMap<String, Bundle>> = LazyLock::new(|| {
    let load = |folder: fs::DirEntry| {
        let tag = folder.file_name().into_string().unwrap();
        let source = fs::read_to_string(folder.path().join("coach.ftl")).unwrap();
        let mut bundle = Bundle::new_concurrent(vec![tag.parse().unwrap()]);
        bundle.set_use_isolating(false);
        bundle.add_resource(FluentResource::try_new(source).unwrap()).unwrap();
        (tag, bundle)
    };
    fs::read_dir("../../locales").unwrap().map(Result::unwrap).map(load).collect()
});

fn say(phrase: &Phrase, bundle: &Bundle) -> String {
    let (mut arguments, mut errors) = (FluentArgs::new(), Vec::new());
    for (name, value) in &phrase.arguments {
        match value {
            PhraseValue::Number(number) => arguments.set(&**name, number),
            PhraseValue::Text(text) => arguments.set(&**name, &**text),
        }
    }
    let pattern = bundle.get_message(&phrase.id).unwrap().value().unwrap();
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
    assert!(errors.is_empty(), "{phrase:?}: {errors:?}");
    text.into()
}

/// The page's lines, with `[A]`, `[B]` and `[C]` for its named cells.
pub fn text(page: &Page, tag: &str) -> String {
    page.lines.iter().map(|line| say(line, &LANGUAGES[tag])).collect::<Vec<_>>().join(" ")
}

/// The same, with `(x,y)` for each named cell, and its letter for anything else.
pub fn plain_text(page: &Page, tag: &str) -> String {
    ('A'..).zip(&page.named).fold(text(page, tag), |text, (slot, label)| {
        let name = label.place.cell().map_or(label.letter(), |cell| format!("({cell})"));
        text.replace(&format!("[{slot}]"), &name)
    })
}

/// Each letter means one thing on all of `pages`, and shows on none before one has spoken of it.
#[track_caller]
pub fn assert_letters_are_steady(pages: &[Page]) {
    let mut spoken = Vec::new();
    for page in pages {
        assert_names_its_cells(page);
        for (slot, label) in ('A'..).zip(&page.named) {
            if !spoken.contains(label) {
                assert!(
                    text(page, "en").contains(&format!("[{slot}]")),
                    "{label:?} is early: {page:?}"
                );
                assert!(
                    spoken.iter().all(|other| other.nth != label.nth && other.place != label.place),
                    "{pages:?}"
                );
                spoken.push(*label);
            }
        }
    }
}

/// In every language, the page has words, and a cell for each letter in them.
#[track_caller]
pub fn assert_names_its_cells(page: &Page) {
    for tag in LANGUAGES.keys() {
        let text = plain_text(page, tag);
        assert!(!text.is_empty() && !text.contains('['), "{tag}: {page:?}");
    }
}

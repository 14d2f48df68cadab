//! Words, numbers and dates in the player's language. The messages are in `locales/`.
//!
//! Write each message's id as a literal in the call to `text` or `format`. `tests/messages.rs`
//! reads those calls to find a message that is missing or unused, or a wrong variable.

mod figures;
mod intl;
mod messages;
mod names;
mod problems;
mod puzzles;
mod shapes;
mod training;
mod translator;

pub use figures::{NO_FIGURE, dotted, typed_number};
pub use translator::{Translator, use_translator};

use crate::platform::languages::{self, Language};

/// The language in the settings if the app has it, and otherwise the browser's.
pub fn choose(chosen: Option<&str>) -> Language {
    let in_order = languages::in_order_of_preference(chosen);
    in_order.into_iter().next().expect("the build has a language")
}

/// Returns `None` if the language's file cannot be downloaded.
pub async fn load(language: Language) -> Option<Translator> {
    let messages = languages::download(&language).await?;
    Translator::new(language, messages)
}

/// Without a network, a language that is on the device is better than no game.
pub async fn load_any(chosen: Option<&str>) -> Option<Translator> {
    // The first choice gets two tries, since its first download had to share the line with the wasm.
    for language in [choose(chosen)].into_iter().chain(languages::in_order_of_preference(chosen)) {
        if let Some(translator) = load(language).await {
            return Some(translator);
        }
    }
    None
}

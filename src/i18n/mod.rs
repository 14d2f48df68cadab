//! Words, in every language.

mod coaching;
mod dailies;
mod english;
mod msg;
mod numbers;
mod phrases;
pub mod refusals;
mod reports;
mod simplified;
mod table;
mod traditional;

use std::fmt::{Display, Write};

pub use msg::Msg;
pub use numbers::{NO_FIGURE, count, decimal, digit, percent, ratio, typed_number};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Language {
    English,
    Simplified,
    Traditional,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Simplified, Self::Traditional];

    /// The language that serves a browser's tag, such as `zh-TW`.
    pub fn for_tag(tag: &str) -> Option<Self> {
        let has =
            |wanted: &str| tag.split(['-', '_']).any(|part| part.eq_ignore_ascii_case(wanted));
        match tag.split(['-', '_']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "zh" if has("hans") => Some(Self::Simplified),
            "zh" if ["hant", "tw", "hk", "mo"].into_iter().any(has) => Some(Self::Traditional),
            "zh" => Some(Self::Simplified),
            _ => None,
        }
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Simplified => "zh-Hans",
            Self::Traditional => "zh-Hant",
        }
    }

    /// What its own readers call it.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Simplified => "简体中文",
            Self::Traditional => "繁體中文",
        }
    }

    pub fn text(self, msg: Msg) -> &'static str {
        table::text(self, msg)
    }

    /// The message with its arguments in place.
    pub fn fill(self, msg: Msg, arguments: &[&dyn Display]) -> String {
        fill(self.text(msg), arguments)
    }
}

/// The parts that are there, with dots between them.
pub fn dotted(parts: &[Option<&str>]) -> String {
    let mut line = String::new();
    for part in parts.iter().flatten().filter(|part| !part.is_empty()) {
        line.push_str(if line.is_empty() { "" } else { " · " });
        line.push_str(part);
    }
    line
}

fn fill(text: &str, arguments: &[&dyn Display]) -> String {
    let mut pieces = text.split(['{', '}']);
    let mut filled = String::with_capacity(48);
    while let Some(plain) = pieces.next() {
        filled.push_str(plain);
        let Some(slot) = pieces.next() else { break };
        let argument = arguments[usize::from(slot.as_bytes()[0] - b'0')];
        match slot.get(2..).and_then(|words| words.split_once('|')) {
            Some((one, _)) if argument.to_string() == "1" => filled.push_str(one),
            Some((_, many)) => filled.push_str(many),
            None => write!(filled, "{argument}").expect("a string takes any text"),
        }
    }
    filled
}

#[cfg(test)]
mod tests {
    use minesweeper_engine::{Lesson, Preset};
    use strum::VariantArray;

    use super::{Language::*, *};
    use crate::state::{DRILLS, Topic};

    #[test]
    fn every_language_uses_the_same_arguments() {
        for &msg in Msg::VARIANTS {
            let used = |language: Language| {
                let filled = language.fill(msg, &[&'①', &'②', &'③', &'④', &'⑤']);
                ['①', '②', '③', '④', '⑤'].map(|argument| filled.contains(argument))
            };
            assert_eq!([used(Simplified), used(Traditional)], [used(English); 2], "{msg:?}");
        }
    }

    #[test]
    fn plurals_follow_the_number_and_arguments_stay_text() {
        assert_eq!(English.fill(Msg::MineCount, &[&1]), "1 mine");
        assert_eq!(English.fill(Msg::MineCount, &[&11]), "11 mines");
        assert_eq!(English.fill(Msg::Seconds, &[&"{1}"]), "{1} s");
    }

    /// The engine's lists may grow, so the compiler cannot ask for their names.
    #[test]
    fn every_level_lesson_and_drill_has_a_name() {
        assert!(
            Preset::ALL.iter().all(|&preset| English.preset(preset) != English.text(Msg::Custom))
        );
        let lessons = Lesson::ALL.iter().map(|&lesson| Topic::Lesson(lesson));
        let mut topics = lessons.chain(DRILLS.map(|(pattern, _)| Topic::Drill(pattern)));
        assert!(topics.all(|topic| English.topic(topic) != English.text(Msg::Learn)));
    }

    #[test]
    fn a_tag_picks_its_script() {
        for tag in ["zh-TW", "zh-hk", "zh-Hant", "zh-Hant-CN", "zh_MO"] {
            assert_eq!(Language::for_tag(tag), Some(Traditional), "{tag}");
        }
        for tag in ["zh", "zh-CN", "zh-SG", "zh-Hans-HK"] {
            assert_eq!(Language::for_tag(tag), Some(Simplified), "{tag}");
        }
        assert_eq!([Language::for_tag("en-HK"), Language::for_tag("fr")], [Some(English), None]);
    }
}

//! What the player has chosen.

use std::ops::RangeInclusive;

use minesweeper_engine::{Difficulty, Level, Rules};

use super::Dealing;
use crate::i18n::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The last level played.
    pub level: Level,
    pub dealing: Dealing,
    pub difficulty: Difficulty,
    pub theme: Theme,
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub sound: bool,
    pub vibration: bool,
    pub hold_ms: u16,
    pub question_marks: bool,
    pub flag_cap: bool,
    pub one_click_chord: bool,
    pub flag_around: bool,
    pub letter_shortcuts: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
    Contrast,
    Classic,
}

impl Settings {
    pub const HOLD_MS: RangeInclusive<u16> = 100..=1000;

    /// Takes from `other` each setting that is still at its default here. The level and the
    /// dealing are those of the board in play, and stay.
    pub fn filled_from(self, other: Self) -> Self {
        let default = Self::default();
        macro_rules! fill {
            ($($field:ident),*) => {
                Self {
                    level: self.level,
                    dealing: self.dealing,
                    $($field: if self.$field == default.$field { other.$field } else { self.$field }),*
                }
            };
        }
        fill!(
            difficulty,
            theme,
            language,
            sound,
            vibration,
            hold_ms,
            question_marks,
            flag_cap,
            one_click_chord,
            flag_around,
            letter_shortcuts
        )
    }

    pub fn rules(&self) -> Rules {
        let mut rules = Rules::default();
        (rules.question_marks, rules.flag_cap) = (self.question_marks, self.flag_cap);
        (rules.one_click_chord, rules.flag_around) = (self.one_click_chord, self.flag_around);
        rules
    }
}

impl Default for Settings {
    fn default() -> Self {
        let Rules { question_marks, flag_cap, one_click_chord, flag_around, .. } = Rules::default();
        Self {
            level: Level::default(),
            dealing: Dealing::NoGuess,
            difficulty: Difficulty::Any,
            theme: Theme::System,
            language: None,
            sound: true,
            vibration: true,
            hold_ms: 350,
            question_marks,
            flag_cap,
            one_click_chord,
            flag_around,
            letter_shortcuts: true,
        }
    }
}

impl Theme {
    pub const ALL: [Self; 5] =
        [Self::System, Self::Light, Self::Dark, Self::Contrast, Self::Classic];

    /// Its name in storage and in the style sheets.
    pub fn name(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
            Self::Contrast => "contrast",
            Self::Classic => "classic",
        }
    }
}

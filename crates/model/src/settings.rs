//! What the player has chosen.

use std::ops::RangeInclusive;

use minesweeper_engine::{Difficulty, Level, Rules};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use strum::{Display, VariantArray};

use crate::{Category, Mode, RulesAndLook};

macro_rules! stored_name {
    ($field:ident) => {
        stringify!($field)
    };
    ($field:ident $stored:literal) => {
        $stored
    };
}

/// Declares each setting once, as `field: Variant(Type) = default`. That gives [`Settings`] its
/// field, and [`Setting`] the variant that changes it. The field's name is the stored name,
/// unless `as` gives another.
macro_rules! settings {
    ($($(#[$doc:meta])* $field:ident $(as $stored:literal)?: $variant:ident($type:ty) = $default:expr,)*) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub struct Settings {
            $($(#[$doc])* pub $field: $type,)*
            /// The names of the settings that were set on this device, even if to their default.
            pub(crate) chosen: Vec<String>,
        }

        /// One setting, with a value for it.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Setting {
            $($variant($type),)*
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default,)* chosen: Vec::new() }
            }
        }

        impl Settings {
            pub(crate) fn apply(&mut self, setting: Setting) {
                match setting {
                    $(Setting::$variant(value) => self.$field = value,)*
                }
            }

            pub(crate) fn all(&self) -> Vec<Setting> {
                vec![$(Setting::$variant(self.$field.clone()),)*]
            }
        }

        impl Setting {
            pub(crate) fn name(&self) -> &'static str {
                match self {
                    $(Self::$variant(_) => stored_name!($field $($stored)?),)*
                }
            }

            pub(crate) fn to_json(&self) -> Box<RawValue> {
                let json = match self {
                    $(Self::$variant(value) => to_raw_value(value),)*
                };
                json.expect("a setting is plain data")
            }

            /// Returns `None` for a name or a value that this release does not know.
            pub(crate) fn from_json(name: &str, json: &RawValue) -> Option<Self> {
                match name {
                    $(stored_name!($field $($stored)?) => serde_json::from_str(json.get()).ok().map(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}

settings! {
    /// The level that was last chosen. A new game takes it when no dealt board is in play.
    level: Level(Level) = Level::default(),
    /// The mode that was last chosen.
    mode as "dealing": Mode(Mode) = Mode::NoGuess,
    difficulty: Difficulty(Difficulty) = Difficulty::Any,
    /// The level that was last started from the form for a custom one.
    custom_level: CustomLevel(Option<Level>) = None,
    theme: Theme(Theme) = Theme::System,
    /// With none, the cells are as large as suits the screen.
    cell_size: CellSize(Option<CellSize>) = None,
    motion: Motion(bool) = true,
    fade_numbers: FadeNumbers(bool) = true,
    /// Milliseconds, 3BV and efficiency show on every level, and not only on the classic ones.
    speed_figures: SpeedFigures(bool) = false,
    /// The name of a folder in `locales/`. With none, or an unknown one, the browser decides.
    language: Language(Option<String>) = None,
    sound: Sound(bool) = true,
    vibration: Vibration(bool) = true,
    hold_ms: HoldTime(HoldTime) = HoldTime(350),
    question_marks: QuestionMarks(bool) = Rules::default().question_marks,
    flag_cap: FlagCap(bool) = Rules::default().flag_cap,
    one_click_chord: OneClickChord(bool) = Rules::default().one_click_chord,
    flag_around: FlagAround(bool) = Rules::default().flag_around,
    letter_shortcuts: LetterShortcuts(bool) = true,
    no_flags: NoFlags(bool) = false,
    restart_on_loss: RestartOnLoss(bool) = false,
    /// Each ranked game races the ghost of its level's best time.
    race_best: RaceBest(bool) = false,
    /// In a puzzle, whatever one number settles is played by itself.
    easy_steps: EasySteps(bool) = false,
    /// Without it, a drill or a run has a fixed number of positions.
    workout_clock: WorkoutClock(bool) = true,
    /// While "Classic rules and look" is on, the settings that it replaced.
    before_classic: BeforeClassic(Option<RulesAndLook>) = None,
}

/// As text, a theme is its name in storage and in the style sheets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    System,
    Light,
    Dark,
    Contrast,
    Classic,
}

/// How many milliseconds a finger must stay down for a hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
pub struct HoldTime(u16);

/// The side of a cell, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct CellSize(u8);

impl Settings {
    pub fn choose(&mut self, setting: Setting) {
        if !self.is_chosen(&setting) {
            self.chosen.push(setting.name().into());
        }
        self.apply(setting);
    }

    pub(crate) fn is_chosen(&self, setting: &Setting) -> bool {
        self.chosen.iter().any(|name| name == setting.name())
    }

    /// The settings to take from a backup: those that the player has never set on this device.
    /// The level and the mode belong to the game in play, and are never taken. Of a backup with the
    /// classic switch on, these are the settings behind the switch.
    pub fn to_import_from(&self, backup: &Self) -> Vec<Setting> {
        let mut backup = backup.clone();
        for setting in backup.to_switch_classic(false) {
            backup.apply(setting);
        }
        let (own, defaults) = (self.all(), Self::default().all());
        let is_wanted = |setting: &Setting, own: &Setting, default: &Setting| {
            !matches!(setting, Setting::Level(_) | Setting::Mode(_))
                && !self.is_chosen(setting)
                && own == default
                && setting != default
        };
        let rows = backup.all().into_iter().zip(own.iter().zip(&defaults));
        rows.filter(|(setting, (own, default))| is_wanted(setting, own, default))
            .map(|(setting, _)| setting)
            .collect()
    }

    /// The level and the mode that were last chosen.
    pub fn category(&self) -> Category {
        Category { level: self.level, mode: self.mode }
    }

    pub fn rules(&self) -> Rules {
        let mut rules = Rules::default();
        rules.question_marks = self.question_marks;
        rules.flag_cap = self.flag_cap;
        rules.one_click_chord = self.one_click_chord;
        rules.flag_around = self.flag_around && !self.no_flags;
        rules
    }
}

impl CellSize {
    pub const RANGE: RangeInclusive<u8> = 16..=64;

    pub fn nearest(pixels: f64) -> Self {
        Self((pixels.round() as u8).clamp(*Self::RANGE.start(), *Self::RANGE.end()))
    }

    pub fn pixels(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for CellSize {
    type Error = &'static str;

    fn try_from(pixels: u8) -> Result<Self, Self::Error> {
        Self::RANGE.contains(&pixels).then_some(Self(pixels)).ok_or("the cell size is out of range")
    }
}

impl From<CellSize> for u8 {
    fn from(size: CellSize) -> Self {
        size.0
    }
}

impl HoldTime {
    pub const RANGE: RangeInclusive<u16> = 100..=1000;

    pub fn ms(self) -> u16 {
        self.0
    }
}

impl TryFrom<u16> for HoldTime {
    type Error = &'static str;

    fn try_from(ms: u16) -> Result<Self, Self::Error> {
        if Self::RANGE.contains(&ms) { Ok(Self(ms)) } else { Err("the hold time is out of range") }
    }
}

impl From<HoldTime> for u16 {
    fn from(time: HoldTime) -> Self {
        time.0
    }
}

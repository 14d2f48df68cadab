use indexmap::IndexMap;
use minesweeper_engine::Shape;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::{Migration, Stored};
use crate::{Dealing, Fault, Setting, Settings};

/// The field that lists the settings that were set on this device.
const CHOSEN: &str = "chosen";

/// The settings as they are stored.
///
/// They are read and changed one by one. So a value from a later release costs only its own
/// setting and stays in the file, and a tab never writes back a setting that it did not change.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SettingsFile(IndexMap<String, Box<RawValue>>);

impl SettingsFile {
    pub fn of(settings: &Settings) -> Self {
        let fields = settings.all().into_iter().map(|one| (one.name().into(), one.to_json()));
        Self(fields.collect())
    }

    pub fn settings(&self) -> Settings {
        let chosen = self.0.get(CHOSEN).and_then(|names| serde_json::from_str(names.get()).ok());
        let mut settings = Settings { chosen: chosen.unwrap_or_default(), ..Settings::default() };
        for setting in self.0.iter().filter_map(|(name, value)| Setting::from_json(name, value)) {
            settings.apply(setting);
        }
        settings
    }

    pub fn choose(&mut self, setting: &Setting) {
        let mut settings = self.settings();
        settings.choose(setting.clone());
        self.0.insert(setting.name().into(), setting.to_json());
        self.0.insert(CHOSEN.into(), to_raw_value(&settings.chosen).expect("names are plain data"));
    }
}

impl Stored for SettingsFile {
    type Fields = Self;

    /// Version 2 has the same fields. Its number keeps out the first release, which would drop a
    /// setting that it does not know, and call an unknown value damage.
    const MIGRATIONS: &[Migration] = &[|_| {}];

    fn version(&self) -> usize {
        let mut fields = self.0.iter().filter(|(name, _)| *name != CHOSEN);
        let is_kept = |setting: Setting| survives_first_release(&setting);
        if fields.all(|(name, value)| Setting::from_json(name, value).is_some_and(is_kept)) {
            1
        } else {
            2
        }
    }

    fn to_fields(&self) -> Self {
        self.clone()
    }

    fn from_fields(mut file: Self) -> Result<Self, Fault> {
        file.0.shift_remove("version");
        Ok(file)
    }
}

/// Whether the setting is still the same after the first release has read and written it.
fn survives_first_release(setting: &Setting) -> bool {
    match setting {
        Setting::Level(level) => level.size().shape() == Shape::Square,
        Setting::Dealing(dealing) => matches!(dealing, Dealing::NoGuess | Dealing::Random),
        Setting::Language(Some(tag)) => ["en", "zh-Hans", "zh-Hant"].contains(&tag.as_str()),
        Setting::Difficulty(_)
        | Setting::Theme(_)
        | Setting::Sound(_)
        | Setting::Vibration(_)
        | Setting::HoldTime(_)
        | Setting::QuestionMarks(_)
        | Setting::FlagCap(_)
        | Setting::OneClickChord(_)
        | Setting::FlagAround(_)
        | Setting::LetterShortcuts(_) => true,
        _ => Settings::default().all().contains(setting),
    }
}

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::{Migration, Stored};
use crate::{Fault, Setting, Settings};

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

    /// Version 2 has the same fields.
    const MIGRATIONS: &[Migration] = &[|_| {}];

    fn to_fields(&self) -> Self {
        self.clone()
    }

    fn from_fields(mut file: Self) -> Result<Self, Fault> {
        file.0.shift_remove("version");
        Ok(file)
    }
}

//! The settings that "Classic rules and look" changes together.

use serde::{Deserialize, Serialize};

use crate::{Mode, Setting, Settings, Theme};

/// A value for each of those settings. The player's own are kept in one of these, for the way back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RulesAndLook {
    #[serde(rename = "dealing")]
    mode: Mode,
    theme: Theme,
    motion: bool,
    fade_numbers: bool,
    flag_cap: bool,
    one_click_chord: bool,
    flag_around: bool,
}

impl RulesAndLook {
    const CLASSIC: Self = Self {
        mode: Mode::Classic,
        theme: Theme::Classic,
        motion: false,
        fade_numbers: false,
        flag_cap: false,
        one_click_chord: false,
        flag_around: false,
    };

    fn of(settings: &Settings) -> Self {
        Self {
            mode: settings.mode,
            theme: settings.theme,
            motion: settings.motion,
            fade_numbers: settings.fade_numbers,
            flag_cap: settings.flag_cap,
            one_click_chord: settings.one_click_chord,
            flag_around: settings.flag_around,
        }
    }

    fn settings(self) -> [Setting; 7] {
        [
            Setting::Mode(self.mode),
            Setting::Theme(self.theme),
            Setting::Motion(self.motion),
            Setting::FadeNumbers(self.fade_numbers),
            Setting::FlagCap(self.flag_cap),
            Setting::OneClickChord(self.one_click_chord),
            Setting::FlagAround(self.flag_around),
        ]
    }
}

impl Settings {
    pub fn is_classic(&self) -> bool {
        self.before_classic.is_some()
    }

    /// Whether an import may turn the switch on: the player has set neither it nor its settings here.
    pub fn is_open_to_classic(&self) -> bool {
        let mut settings =
            RulesAndLook::CLASSIC.settings().into_iter().chain([Setting::BeforeClassic(None)]);
        settings.all(|setting| matches!(setting, Setting::Mode(_)) || !self.is_chosen(&setting))
    }

    /// The changes that turn the switch on or off. Turning it off brings back the player's own
    /// settings, but for those that they have changed since.
    pub fn to_switch_classic(&self, is_on: bool) -> Vec<Setting> {
        let (now, classic) = (RulesAndLook::of(self), RulesAndLook::CLASSIC.settings());
        match (self.before_classic, is_on) {
            (None, true) => {
                [Setting::BeforeClassic(Some(now))].into_iter().chain(classic).collect()
            }
            (Some(before), false) => {
                let rows =
                    before.settings().into_iter().zip(now.settings().into_iter().zip(classic));
                let untouched = rows.filter(|(_, (now, classic))| now == classic);
                untouched.map(|(own, _)| own).chain([Setting::BeforeClassic(None)]).collect()
            }
            _ => Vec::new(),
        }
    }
}

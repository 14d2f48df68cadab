//! Settings. A missing field takes its default.

use minesweeper_engine::Difficulty;

use super::{Json, Object, Read, Stored};
use crate::{
    i18n::Language,
    state::{Dealing, Fault, Settings, Theme},
};

fn switches(settings: &mut Settings) -> [(&'static str, &mut bool); 7] {
    [
        ("sound", &mut settings.sound),
        ("vibration", &mut settings.vibration),
        ("question_marks", &mut settings.question_marks),
        ("flag_cap", &mut settings.flag_cap),
        ("one_click_chord", &mut settings.one_click_chord),
        ("flag_around", &mut settings.flag_around),
        ("letter_shortcuts", &mut settings.letter_shortcuts),
    ]
}

impl Stored for Settings {
    const VERSION: u32 = 1;

    fn write_fields(&self, object: &mut Object) {
        object
            .text("level", &self.level)
            .text("dealing", &self.dealing.name())
            .text("difficulty", &self.difficulty.name())
            .text("theme", &self.theme.name())
            .plain("hold_ms", &self.hold_ms);
        if let Some(language) = self.language {
            object.text("language", &language.tag());
        }
        for (name, on) in switches(&mut { *self }) {
            object.plain(name, &*on);
        }
    }

    fn read_fields(object: Json) -> Read<Self> {
        let (mut settings, field) = (Self::default(), |name| object.get(name).unless_null());
        if let Some(level) = field("level") {
            settings.level = level.parsed()?;
        }
        if let Some(dealing) = field("dealing") {
            settings.dealing = dealing.one_of(&Dealing::ALL, Dealing::name)?;
        }
        if let Some(difficulty) = field("difficulty") {
            settings.difficulty = difficulty.one_of(&Difficulty::ALL, Difficulty::name)?;
        }
        if let Some(theme) = field("theme") {
            settings.theme = theme.one_of(&Theme::ALL, Theme::name)?;
        }
        if let Some(language) = field("language") {
            settings.language = Some(language.one_of(&Language::ALL, Language::tag)?);
        }
        if let Some(hold_ms) = field("hold_ms") {
            settings.hold_ms = hold_ms.number()?;
        }
        for (name, on) in switches(&mut settings) {
            *on = field(name).map_or(Ok(*on), Json::flag)?;
        }
        Self::HOLD_MS.contains(&settings.hold_ms).then_some(settings).ok_or(Fault::Damaged)
    }
}

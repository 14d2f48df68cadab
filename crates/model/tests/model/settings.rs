//! Each setting is read, written and imported by itself.

use minesweeper_engine::Preset;
use minesweeper_model::{
    Fault, Setting, Settings, Theme,
    storage::{SettingsFile, Stored},
};

use crate::examples::frozen;

fn read(json: &str) -> Result<Settings, Fault> {
    SettingsFile::from_json(json).map(|file| file.settings())
}

#[test]
fn a_setting_that_is_missing_takes_its_default() {
    assert_eq!(read(r#"{"version":1}"#), Ok(Settings::default()));
}

#[test]
fn an_unknown_value_falls_back_by_itself_and_costs_no_other_setting() {
    for unknown in [
        r#""theme":"sepia""#,
        r#""theme":{"hue":9}"#,
        r#""theme":null"#,
        r#""dealing":"lucky-dip""#,
        r#""difficulty":"fiendish""#,
        r#""level":"1x1x1""#,
        r#""hold_ms":5"#,
        r#""language":7"#,
        r#""vibration":"gentle""#,
        r#""chosen":"all""#,
        r#""later_setting":true"#,
    ] {
        let json = format!(r#"{{"version":1,"flag_around":true,{unknown},"sound":false}}"#);
        assert_eq!(read(&json), read(r#"{"version":1,"flag_around":true,"sound":false}"#));
        assert!(read(&json).is_ok_and(|settings| settings.flag_around && !settings.sound));
    }
}

#[test]
fn an_unknown_value_stays_in_the_file_for_the_release_that_wrote_it() {
    let mut file = SettingsFile::from_json(r#"{"version":1,"theme":"sepia"}"#).unwrap();
    file.choose(&Setting::Sound(false));
    assert_eq!(file.to_json(), r#"{"version":2,"theme":"sepia","sound":false,"chosen":["sound"]}"#);
}

#[test]
fn newer_settings_are_told_from_damaged_ones() {
    assert_eq!(read(r#"{"version":3,"theme":{"hue":9}}"#), Err(Fault::Newer));
    for text in ["", "[]", "[1]", "{}", &"[".repeat(100_000)] {
        assert_eq!(read(text), Err(Fault::Damaged), "{text:.20}");
    }
}

#[test]
fn an_import_takes_only_what_was_never_set_here_and_never_the_level() {
    let backup = read(frozen!("settings-v1.json")).unwrap();
    // An earlier release kept no list of what was chosen, so a changed value has to speak for itself.
    let mut own = read(r#"{"version":1,"hold_ms":200}"#).unwrap();
    own.choose(Setting::Theme(Theme::System));
    for setting in own.to_import_from(&backup) {
        own.choose(setting);
    }
    assert_eq!(
        (own.theme, own.hold_ms.ms(), own.level),
        (Theme::System, 200, Preset::Easy.level())
    );
    assert!(!own.sound);
    assert_eq!(own.to_import_from(&backup), []);
}

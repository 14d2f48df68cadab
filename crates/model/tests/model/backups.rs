//! Reading and writing the backup file.

use minesweeper_model::{
    Theme,
    backup::{Backup, BackupError, BackupWriter},
    storage::Stored,
};

use crate::examples::{BACKUP, frozen, games_in, records_in};

#[test]
fn a_backup_reads_as_people_save_it() {
    let pretty = BACKUP.replace(",\"", ",\n\t\"").replace("\":", "\" : ");
    let in_a_message = format!("\u{feff}My games\n```json\n{BACKUP}```\n");
    for text in [BACKUP.replace('\n', "\r\n\r\n"), in_a_message, pretty] {
        assert_eq!(games_in(&text), games_in(BACKUP));
    }
}

#[test]
fn a_refused_backup_names_the_cause() {
    for (text, error) in [
        (String::new(), BackupError::Foreign),
        (frozen!("game-v1.json").into(), BackupError::Foreign),
        (BACKUP.replace("\"games\"", "\"plays\""), BackupError::Foreign),
        (BACKUP.replacen("\"version\":1", "\"version\":3", 1), BackupError::Newer),
        (BACKUP.replace("1,\"counts\"", "2,\"counts\""), BackupError::Newer),
        (BACKUP.replace("\"best_times\":[", "\"best_times\":[,"), BackupError::Broken { line: 3 }),
        (BACKUP.replace("\"settings\"", "\"options\""), BackupError::Settings),
        (BACKUP.replace(",12]", ",-1]"), BackupError::Progress),
        (BACKUP.replace("2026-12-20", "2026-12-32"), BackupError::Dailies),
        (BACKUP.replace("4x4x2", "4x4x0"), BackupError::BestTime(1)),
        (BACKUP.replace("\"practice\"", "7"), BackupError::Game(4)),
    ] {
        assert_eq!(games_in(&text), Err(error));
    }
}

#[test]
fn a_backup_that_is_cut_anywhere_says_so() {
    for end in 40..BACKUP.trim_end().len() {
        assert_eq!(games_in(&BACKUP[..end]), Err(BackupError::Cut), "cut at {end}");
    }
}

#[test]
fn a_theme_from_a_later_release_does_not_spoil_a_backup() {
    let settings = Backup::read(&BACKUP.replace("\"dark\"", "\"pink\""), drop).unwrap().settings;
    assert_eq!((settings.theme, settings.sound), (Theme::System, false));
}

#[test]
fn a_written_backup_comes_back_without_its_unreadable_games() {
    let (backup, games) = (Backup::read(BACKUP, drop).unwrap(), games_in(BACKUP).unwrap());
    let mut text = String::new();
    let mut writer = BackupWriter::new(&backup, &records_in(BACKUP), |piece| text += piece);
    writer.set_aside("\"}] broken".into());
    games.iter().for_each(|game| writer.add_game(&game.to_json()));
    assert_eq!(writer.finish(), 6);
    assert_eq!((Backup::read(&text, drop), games_in(&text)), (Ok(backup), Ok(games)));
    assert_eq!(records_in(&text), records_in(BACKUP));
    assert!(text.contains("}] broken"));
}

//! Checking a backup before anything of it is stored.

use minesweeper_model::{
    GameId,
    backup::{Backup, BackupError, BackupWriter},
    messages::{
        Reply,
        files::{CheckBackup, CheckedBackup},
    },
};

use crate::requests::{BACKUP, ask_file_worker, file_replies, request, without_answers};

fn check(file: &[u8]) -> Result<CheckedBackup, BackupError> {
    ask_file_worker(CheckBackup {}, Some(file))
}

/// A backup that holds nothing but the first frozen game, which is a ranked win, this many times.
fn backup_of_wins(count: usize) -> String {
    let win = check(BACKUP.as_bytes()).unwrap().ended.remove(0).json;
    let mut text = String::new();
    let mut writer = BackupWriter::new(&Backup::default(), &[], |piece| text += piece);
    (0..count).for_each(|_| writer.add_game(&win));
    writer.finish();
    text
}

#[test]
fn a_sound_backup_is_parted_into_ended_and_unfinished_games() {
    let CheckedBackup { backup, entries, ended } = check(BACKUP.as_bytes()).unwrap();
    assert_eq!(backup, Backup::read(BACKUP, drop).unwrap());
    assert!(ended.iter().map(|game| game.summary.id).eq((1..=5).map(GameId)));
    assert!(entries.iter().filter_map(|entry| Some(entry.as_game()?.id)).eq([GameId(6)]));
}

#[test]
fn a_backup_that_an_editor_saved_as_utf_16_is_read() {
    let units = || "\u{feff}".encode_utf16().chain(BACKUP.encode_utf16());
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let file: Vec<_> = units().flat_map(to_bytes).collect();
        assert_eq!(check(&file), Ok(check(BACKUP.as_bytes()).unwrap()));
    }
}

#[test]
fn a_win_in_a_backup_earns_its_best_time_even_if_the_list_lacks_it() {
    let best_times = check(backup_of_wins(1).as_bytes()).unwrap().backup.best_times;
    assert_eq!(best_times, Backup::read(BACKUP, drop).unwrap().best_times);
}

#[test]
fn a_refusal_says_why() {
    assert_eq!(check(&BACKUP.as_bytes()[..900]), Err(BackupError::Cut));
    assert_eq!(check(b"\x89PNG\r\n\x1a\n{\xff"), Err(BackupError::Foreign));
}

#[test]
fn the_check_of_a_long_backup_keeps_saying_that_it_is_alive() {
    let file = backup_of_wins(2500);
    let replies = without_answers(file_replies(&request(CheckBackup {}), Some(file.as_bytes())));
    assert_eq!(replies.iter().filter(|reply| matches!(reply, Reply::Progress(_))).count(), 3);
}

//! Checking a backup, and writing the history as CSV.

use std::borrow::Cow;

use super::{Answer, Checked, Host, Task};
use crate::{
    state::{Attempt, BestTimes, sorted},
    stored::{Backup, Page, Stored, csv},
    worker::encode,
};

pub fn check(file: &[u8], host: &Host) -> Vec<u8> {
    let (mut best_times, mut summaries) = (BestTimes::default(), Page::default());
    let (mut ended, mut unfinished) = (Vec::new(), Vec::new());
    let read = Backup::read(&text(file, host), &mut |game| {
        best_times.extend(game.as_best());
        match game.summary() {
            Some(summary) => {
                summaries.0.push(summary);
                ended.push(game.write());
            }
            None => unfinished.push(game.write()),
        }
    });
    let backup = match read {
        Ok(backup) => backup,
        Err(error) => return encode(&Answer::BackupRefused(error)),
    };
    best_times.extend(backup.best_times);
    let best_times: Vec<_> = best_times.all().iter().map(Stored::write).collect();
    encode(&Answer::Checked(Checked {
        settings: &backup.settings.write(),
        progress: &backup.progress.write(),
        dailies: &backup.dailies.write(),
        best_times: borrowed(&best_times),
        unfinished: borrowed(&unfinished),
        ended: borrowed(&ended),
        summaries: &summaries.to_bytes(),
    }))
}

fn borrowed(texts: &[String]) -> Vec<&str> {
    texts.iter().map(String::as_str).collect()
}

/// UTF-16 if a byte-order mark says so, and otherwise UTF-8.
fn text<'a>(file: &'a [u8], host: &Host) -> Cow<'a, str> {
    let wide = match file {
        [0xff, 0xfe, ..] => (host.decode)("utf-16le", &file[..file.len() & !1]),
        [0xfe, 0xff, ..] => (host.decode)("utf-16be", &file[..file.len() & !1]),
        _ => None,
    };
    wide.map_or_else(|| String::from_utf8_lossy(file), Cow::Owned)
}

pub fn write_csv(file: &[u8], host: &Host) -> Vec<u8> {
    let row = |text| {
        let game = Attempt::read(text).ok()?;
        Some((game.date, csv::row(&game, &(host.local_time)(game.date))?))
    };
    let texts = String::from_utf8_lossy(file);
    let rows = sorted(texts.split(Task::SEPARATOR).filter_map(row).collect());
    let table = rows.iter().fold(csv::HEAD.to_owned(), |table, (_, row)| table + row);
    encode(&Answer::Written(table.as_bytes(), rows.len()))
}

//! Importing a backup. The file worker checks it, and this stores it.

use web_sys::File;

use super::{file_worker, history, preferences, saved_games, storage::Storage};
use crate::{
    files::{Answer, Checked, Task},
    state::{Action, Attempt, Best, BestTimes, Fault, News, Outcome, Report, State, Summary},
    stored::{BackupError, MAX_BACKUP_MEGABYTES, Page, Stored},
};

/// Merges a backup with what is here, all or nothing. The actions bring the page up to date.
pub async fn import(file: File, state: &State, send: &dyn Fn(Action)) -> Result<Report, Report> {
    if file.size() > f64::from(MAX_BACKUP_MEGABYTES) * 1e6 {
        return Err(Report::Refused(BackupError::TooLarge));
    }
    let answer = file_worker::ask(&Task::CheckBackup, Some(&file)).await?;
    let Answer::Checked(backup) = file_worker::read(&answer)? else { return Err(Report::Outdated) };
    store(&backup, state, send).await.map_err(Report::NotStored)
}

async fn store(
    backup: &Checked<'_>,
    state: &State,
    send: &dyn Fn(Action),
) -> Result<Report, Fault> {
    let (storage, filed) = (Storage::open(), history::summaries().await?.0);
    let summaries = Page::from_bytes(backup.summaries)?.0;
    let ended: Vec<_> = summaries.into_iter().zip(backup.ended.iter().copied()).collect();
    let additions = Additions::find(backup, state, &storage, &filed)?;

    // localStorage has no transactions, so it goes first and is undone if anything fails.
    let added =
        match additions.values.iter().try_for_each(|(key, text)| storage.set_text(key, text)) {
            Ok(()) => history::add(&ended).await,
            Err(fault) => Err(fault),
        };
    let added =
        added.inspect_err(|_| additions.values.iter().for_each(|(key, _)| storage.remove(key)))?;

    send(News::Imported(Stored::read(backup.settings)?, additions.best_times).into());
    send(News::Learnt(Stored::read(backup.progress)?).into());
    send(News::Dailies(Stored::read(backup.dailies)?).into());
    // Games that are unfinished here may have been played to their end on the other device.
    let saved = saved_games::keys(&storage);
    for (game, text) in ended.iter().filter(|(game, _)| game.outcome != Outcome::Abandoned) {
        let key = saved_games::key(game.id);
        if saved.contains(&key) {
            storage.remove(&key);
            send(News::PlayedElsewhere(Stored::read(text)?).into());
        }
    }
    if let Some(latest) = additions.latest {
        send(News::Offer(latest).into());
    }
    let new = added + additions.unfinished;
    Ok(Report::Imported { new, known: ended.len() + backup.unfinished.len() - new })
}

/// What a backup adds to `localStorage`.
struct Additions {
    values: Vec<(String, String)>,
    /// This device's too.
    best_times: BestTimes,
    unfinished: usize,
    latest: Option<Attempt>,
}

impl Additions {
    fn find(
        backup: &Checked,
        state: &State,
        storage: &Storage,
        filed: &[Summary],
    ) -> Result<Self, Fault> {
        let best_times = BestTimes::clone(&state.best_times);
        let mut additions = Self { values: Vec::new(), best_times, unfinished: 0, latest: None };
        let filed_as = |id| filed.iter().find(|game| game.id == id).map(|game| game.outcome);
        for text in &backup.unfinished {
            let game = Attempt::read(text)?;
            let key = saved_games::key(game.id);
            if !storage.has(&key) && filed_as(game.id).is_none() {
                additions.values.push((key, (*text).into()));
                additions.unfinished += 1;
                additions.latest =
                    additions.latest.filter(|latest| latest.date > game.date).or(Some(game));
            }
        }
        for text in &backup.best_times {
            let best = Best::read(text)?;
            // The result that this device has stands, so a game that it lost sets no record.
            if filed_as(best.id) != Some(Outcome::Lost) {
                additions.best_times.add(best);
            }
        }
        for best in additions.best_times.all() {
            let key = preferences::best_key(best);
            if !storage.has(&key) {
                additions.values.push((key, best.write()));
            }
        }
        Ok(additions)
    }
}

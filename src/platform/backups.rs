//! Exporting, importing and erasing everything that is stored.

use gloo_timers::future::TimeoutFuture;
use js_sys::Array;
use wasm_bindgen_futures::JsFuture;

use super::{clock, files, history, page, preferences, saved_games, storage::Storage};
use crate::{
    state::{Action, Attempt, BestTimes, Fault, Outcome, Report, State},
    stored::{Backup, BackupError, BackupWriter, MAX_BACKUP_MEGABYTES, Stored, csv},
};

/// A long check lets the page draw this often.
const SLICE_MS: f64 = 30.0;
/// Set for a moment after erasing, to tell the other tabs.
pub const ERASED: &str = "erased";

pub async fn export(state: &State) -> Report {
    let storage = Storage::open();
    let (mut writer, head) =
        BackupWriter::begin(&state.settings, &state.progress, state.best_times.all());
    let pieces = Array::of1(&head.into());
    let mut waiting = saved_games::texts(&storage);
    waiting.retain(|text| !Attempt::read(text).is_ok_and(|saved| saved.game.moves().is_empty()));

    let history = history::export(&mut |text| {
        waiting.retain(|other| *other != text);
        pieces.push(&writer.game(text).into());
    })
    .await;
    for text in waiting {
        pieces.push(&writer.game(text).into());
    }
    writer
        .set_aside
        .extend(storage.set_aside_texts().into_iter().chain(history.clone().unwrap_or_default()));
    let (tail, games) = writer.end();
    pieces.push(&tail.into());
    match files::download("backup", "json", "application/json", &pieces) {
        None => Report::Failed(Fault::StorageFull),
        Some(()) if history.is_err() => Report::ExportedNoHistory,
        Some(()) => Report::Exported(games),
    }
}

pub async fn export_csv() -> Report {
    let mut rows = Vec::new();
    let read = history::export(&mut |text| {
        if let Ok(game) = Attempt::read(&text) {
            rows.extend(csv::row(&game, &clock::local_time(game.date)).map(|row| (game.date, row)));
        }
    })
    .await;
    if let Err(fault) = read {
        return Report::Failed(fault);
    }
    // Sorted by the browser, which spares the download a second copy of Rust's sort.
    let keyed: Array =
        rows.iter().map(|(date, row)| js_sys::JsString::from(format!("{date:020}{row}"))).collect();
    let pieces =
        keyed.sort().map(&mut |row, _, _| js_sys::JsString::from(row).substr(20, i32::MAX).into());
    pieces.unshift(&csv::HEAD.into());
    files::download("games", "csv", "text/csv", &pieces)
        .map_or(Report::Failed(Fault::StorageFull), |()| Report::Exported(rows.len()))
}

/// Merges a backup with what is here, all or nothing. The actions bring the page up to date.
pub async fn import(
    file: web_sys::File,
    state: &State,
) -> Result<(Report, Vec<Action>), BackupError> {
    if file.size() > f64::from(MAX_BACKUP_MEGABYTES) * 1e6 {
        return Err(BackupError::TooLarge);
    }
    let text = gloo_file::futures::read_as_text(&gloo_file::File::from(file))
        .await
        .map_err(|_| BackupError::Unreadable)?;
    let backup = Backup::read(&text)?;

    let (storage, filed) =
        (Storage::open(), history::summaries().await.map_err(BackupError::Storage)?.0);
    let (mut best_times, mut ended, mut unfinished) =
        (backup.best_times.iter().copied().collect::<BestTimes>(), Vec::new(), Vec::new());
    // Games that are unfinished here, and were played to their end on the other device.
    let (saved, mut overtaken) = (saved_games::keys(&storage), Vec::new());
    let mut slice_began = clock::now();
    for game in backup.games() {
        let (game, text) = game?;
        game.as_best().into_iter().for_each(|best| best_times.add(best));
        if game.game.status().is_over() && saved.contains(&saved_games::key(game.id)) {
            overtaken.push(game.clone());
        }
        match game.summary() {
            Some(summary) => ended.push((summary, text)),
            None => unfinished.push(game),
        }
        if clock::now() - slice_began > SLICE_MS {
            TimeoutFuture::new(0).await;
            slice_began = clock::now();
        }
    }

    // The result that this device has stands, so a game that it lost sets no record.
    let lost_here = |id| filed.iter().any(|game| game.id == id && game.outcome == Outcome::Lost);
    let theirs = best_times.all().iter().filter(|best| !lost_here(best.id));
    let best_times: BestTimes = state.best_times.all().iter().chain(theirs).copied().collect();
    let total = ended.len() + unfinished.len();
    unfinished.retain(|game| {
        !storage.has(&saved_games::key(game.id)) && !filed.iter().any(|other| other.id == game.id)
    });

    // localStorage has no transactions, so it goes first and is undone if anything fails.
    let times = best_times.all().iter().map(|best| (preferences::best_key(best), best.write()));
    let games = unfinished.iter().map(|game| (saved_games::key(game.id), game.write()));
    let fresh: Vec<_> = times.chain(games).filter(|(key, _)| !storage.has(key)).collect();
    let added = match fresh.iter().try_for_each(|(key, text)| storage.set_text(key, text)) {
        Ok(()) => history::add(&ended).await,
        Err(fault) => Err(fault),
    };
    let undo = |fault| {
        fresh.iter().for_each(|(key, _)| storage.remove(key));
        BackupError::Storage(fault)
    };
    let new = added.map_err(undo)? + unfinished.len();

    overtaken.iter().for_each(|game| storage.remove(&saved_games::key(game.id)));
    let mut actions =
        vec![Action::Imported(backup.settings, best_times), Action::Learnt(backup.progress)];
    actions.extend(overtaken.into_iter().map(Action::PlayedElsewhere));
    actions.extend(unfinished.into_iter().max_by_key(|game| game.date).map(Action::Offer));
    Ok((Report::Imported { new, known: total - new }, actions))
}

/// Other apps' keys and databases are left alone.
pub async fn erase() -> Result<(), Fault> {
    // A history that the browser blocks holds nothing to erase.
    history::erase()
        .await
        .or_else(|fault| if fault == Fault::HistoryBlocked { Ok(()) } else { Err(fault) })?;
    let storage = Storage::open();
    storage.keys("").iter().for_each(|key| storage.remove(key));
    let _ = storage.set_text(ERASED, "");
    storage.remove(ERASED);
    Ok(())
}

pub fn can_protect() -> bool {
    let navigator = page::window().navigator();
    page::supports(&navigator, "storage") && page::supports(&navigator.storage(), "persist")
}

pub async fn protect() -> Report {
    let Ok(asked) = page::window().navigator().storage().persist() else {
        return Report::Protected(false);
    };
    Report::Protected(JsFuture::from(asked).await.is_ok_and(|granted| granted.is_truthy()))
}

//! Exporting, protecting and erasing everything that is stored.

use js_sys::Array;
use wasm_bindgen_futures::JsFuture;

use super::{file_worker, history, outgoing, page, saved_games, storage::Storage};
use crate::{
    files::Task,
    state::{Attempt, Fault, Report, State},
    stored::{BackupWriter, Stored},
};

/// Set for a moment after erasing, to tell the other tabs.
pub const ERASED: &str = "erased";

pub async fn export(state: &State) -> Result<Report, Report> {
    let storage = Storage::open();
    let (mut writer, head) = BackupWriter::begin(state);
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
    outgoing::download("backup", "json", &pieces)?;
    Ok(if history.is_ok() { Report::Exported(games) } else { Report::ExportedNoHistory })
}

pub async fn export_csv() -> Result<Report, Report> {
    let texts = Array::new();
    history::export(&mut |mut text| {
        text.push(Task::SEPARATOR);
        texts.push(&text.into());
    })
    .await
    .map_err(Report::Failed)?;
    let answer = file_worker::ask(&Task::WriteCsv, Some(&outgoing::blob(&texts)?)).await?;
    outgoing::save_answer(&answer, "games", "csv").map(Report::Exported)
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

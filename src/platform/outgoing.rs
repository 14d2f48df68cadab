//! Files and links going out.

use js_sys::{Array, Uint8Array};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Blob;
use yew::Callback;

use super::{clock, file_worker, scripts};
use crate::{
    files::{Answer, Export, Task},
    state::{Action, Fault, Guest, Report},
    worker::Record,
};

/// Call it during the click.
pub fn share(words: &str, fragment: &str, send: Callback<Action>) {
    let shared = JsFuture::from(scripts::share(words, fragment));
    spawn_local(async move {
        let Ok(how) = shared.await else { return };
        let by_hand = how.as_string().map(|text| Report::CopyByHand(text.into()));
        if let Some(report) = by_hand.or(how.is_truthy().then_some(Report::Copied)) {
            send.emit(Action::Tell(report));
        }
    });
}

pub async fn export(format: Export, game: Record, guest: Guest) -> Result<Report, Report> {
    let (name, extension) = match format {
        Export::Evf => ("replay", "evf"),
        Export::Rawvf => ("replay", "rawvf"),
        Export::Mbf => ("board", "mbf"),
        Export::Text => ("board", "txt"),
    };
    let answer = file_worker::ask(&Task::Export(format, game, guest), None).await?;
    save_answer(&answer, name, extension).map(|_| Report::Saved)
}

/// Downloads what the file worker has written. Returns how many games that holds.
pub fn save_answer(answer: &[u8], name: &str, extension: &str) -> Result<usize, Report> {
    let Answer::Written(file, games) = file_worker::read(answer)? else {
        return Err(Report::Outdated);
    };
    download(name, extension, &Array::of1(&Uint8Array::from(file))).map(|()| games)
}

/// `pieces` are strings or bytes.
pub fn blob(pieces: &Array) -> Result<Blob, Report> {
    Blob::new_with_str_sequence(pieces).map_err(|_| Report::Failed(Fault::StorageFull))
}

/// Offers the joined `pieces` as a download, named with today's date.
pub fn download(name: &str, extension: &str, pieces: &Array) -> Result<(), Report> {
    let name = format!("minesweeper-{name}-{}.{extension}", clock::moment().today);
    blob(pieces).map(|file| scripts::download(&name, &file))
}

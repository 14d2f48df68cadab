//! Files out.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, HtmlElement, Url};

use super::{clock, file_worker, page};
use crate::{
    files::{Answer, Export, Task},
    state::{Fault, Guest, Report},
    worker::Record,
};

/// Long enough for a browser that asks where to save.
const LINK_LIFE_MS: u32 = 300_000;
/// With any other type, some browsers add an extension of their own.
const BYTES: &str = "application/octet-stream";

pub async fn export(format: Export, game: Record, guest: Guest) -> Result<Report, Report> {
    let (name, extension, media_type) = match format {
        Export::Evf => ("replay", "evf", BYTES),
        Export::Rawvf => ("replay", "rawvf", BYTES),
        Export::Mbf => ("board", "mbf", BYTES),
        Export::Text => ("board", "txt", "text/plain"),
    };
    let answer = file_worker::ask(&Task::Export(format, game, guest), None).await?;
    save_answer(&answer, name, extension, media_type).map(|_| Report::Saved)
}

/// Downloads what the file worker has written. Returns how many games that holds.
pub fn save_answer(answer: &[u8], name: &str, extension: &str, media_type: &str) -> Result<usize, Report> {
    let Answer::Written(file, games) = file_worker::read(answer)? else {
        return Err(Report::Outdated);
    };
    download(name, extension, media_type, &Array::of1(&Uint8Array::from(file))).map(|()| games)
}

/// `pieces` are strings or bytes.
pub fn blob(pieces: &Array, media_type: &str) -> Result<Blob, Report> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_str_sequence_and_options(pieces, &options)
        .map_err(|_| Report::Failed(Fault::StorageFull))
}

/// Offers the joined `pieces` as a download, named with today's date.
pub fn download(name: &str, extension: &str, media_type: &str, pieces: &Array) -> Result<(), Report> {
    let blob = blob(pieces, media_type)?;
    let offer = || {
        let url = Url::create_object_url_with_blob(&blob).ok()?;
        let link: HtmlElement = page::document().create_element("a").ok()?.unchecked_into();
        let name = format!("minesweeper-{name}-{}.{extension}", clock::moment().today);
        link.set_attribute("download", &name).ok()?;
        link.set_attribute("href", &url).ok()?;
        link.click();
        Timeout::new(LINK_LIFE_MS, move || drop(Url::revoke_object_url(&url))).forget();
        Some(())
    };
    offer().ok_or(Report::Failed(Fault::StorageFull))
}

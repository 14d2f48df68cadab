//! Replays, boards and positions coming in: picked, dropped, pasted, or sent by the system.

use js_sys::Array;
use minesweeper_engine::Document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, ClipboardEvent, CustomEvent, DataTransfer, DragEvent, Event, File};
use yew::Callback;

use super::{file_worker, files, navigation, page};
use crate::{
    files::{Answer, Task},
    i18n::Language,
    state::{Action, Link, Report},
};

pub enum Incoming {
    File(File),
    Text(String),
}

impl Incoming {
    /// What a `drop`, a `paste` or `system.js`'s news of a file holds. Text that is put into a field
    /// stays there.
    pub fn of(event: &Event) -> Option<Self> {
        let data: DataTransfer = match &*event.type_() {
            "drop" => event.unchecked_ref::<DragEvent>().data_transfer()?,
            "paste" => event.unchecked_ref::<ClipboardEvent>().clipboard_data()?,
            _ => return Some(Self::File(event.unchecked_ref::<CustomEvent>().detail().unchecked_into())),
        };
        let text = || {
            let text = data.get_data("text/plain").ok()?;
            (!page::is_in_field(event) && !text.trim().is_empty()).then_some(Self::Text(text))
        };
        // A spreadsheet puts a picture of the cells on the clipboard, beside their text.
        let file = data.files().and_then(|files| files.get(0));
        let is_picture = file.as_ref().is_some_and(|file| file.type_().starts_with("image/"));
        let has_text = data.get_data("text/plain").is_ok_and(|text| !text.is_empty());
        let incoming = file.filter(|_| !(is_picture && has_text)).map(Self::File).or_else(text)?;
        event.prevent_default();
        Some(incoming)
    }

    pub fn open(self, language: Language, send: Callback<Action>) {
        if let Self::Text(text) = &self
            && let Some(link) = Link::find(&navigation::unescaped(text))
        {
            return send.emit(Action::FollowLink(link));
        }
        send.emit(Action::Tell(Report::Working));
        spawn_local(async move { send.emit(self.read(language).await.unwrap_or_else(Action::Tell)) });
    }

    async fn read(self, language: Language) -> Result<Action, Report> {
        let (name, file) = match self {
            Self::File(file) => (file.name(), Blob::from(file)),
            Self::Text(text) => (String::new(), files::blob(&Array::of1(&text.into()), "")?),
        };
        // One byte past the limit is enough for the refusal, however large the file.
        let file = file.slice_with_f64_and_f64(0.0, Document::MOST_BYTES as f64 + 1.0);
        let file = file.map_err(|_| Report::Unreadable)?;
        match file_worker::read(&file_worker::ask(&Task::Open { name, language }, Some(&file)).await?)? {
            Answer::Opened(opened) => Ok(Action::Open(opened)),
            _ => Err(Report::Outdated),
        }
    }
}

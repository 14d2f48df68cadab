//! Replays, boards and positions coming in: picked, dropped, pasted, or sent by the system.

use js_sys::Array;
use minesweeper_engine::Document;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, File};
use yew::Callback;

use super::{file_worker, navigation, outgoing};
use crate::{
    files::{Answer, Task},
    i18n::Language,
    state::{Action, Link, News, Report},
};

pub enum Incoming {
    File(File),
    Text(String),
}

impl Incoming {
    /// From `exchange.js`.
    pub fn of(incoming: JsValue) -> Self {
        incoming.as_string().map_or_else(|| Self::File(incoming.unchecked_into()), Self::Text)
    }

    pub fn open(self, language: Language, send: Callback<Action>) {
        if let Self::Text(text) = &self
            && let Some(link) = Link::find(&navigation::unescaped(text))
        {
            return send.emit(News::Link(link).into());
        }
        send.emit(Action::Tell(Report::Working));
        spawn_local(
            async move { send.emit(self.read(language).await.unwrap_or_else(Action::Tell)) },
        );
    }

    async fn read(self, language: Language) -> Result<Action, Report> {
        let (name, file) = match self {
            Self::File(file) => (file.name(), Blob::from(file)),
            Self::Text(text) => (String::new(), outgoing::blob(&Array::of1(&text.into()))?),
        };
        // One byte past the limit is enough for the refusal, however large the file.
        let file = file.slice_with_f64_and_f64(0.0, Document::MOST_BYTES as f64 + 1.0);
        let file = file.map_err(|_| Report::Unreadable)?;
        match file_worker::read(
            &file_worker::ask(&Task::Open { name, language }, Some(&file)).await?,
        )? {
            Answer::Opened(opened) => Ok(News::Opened(opened).into()),
            _ => Err(Report::Outdated),
        }
    }
}

//! Files, text and links, between the app and the system.

use std::rc::Rc;

use js_sys::{Array, Uint8Array};
use minesweeper_core::{
    Action, Export, FileAction, FileContent, FileHandle, PictureAction, ScreenAction, TaskResult,
};
use minesweeper_engine::Document;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, File};
use yew::Callback;

#[wasm_bindgen(raw_module = "./page/exchange.js")]
extern "C" {
    #[wasm_bindgen(js_name = onIncoming)]
    fn on_incoming(take: JsValue);
    #[wasm_bindgen(js_name = saveFile)]
    async fn save_file(name: &str, content: &Blob) -> JsValue;
    #[wasm_bindgen(js_name = shareLink)]
    async fn share(text: &str, fragment: &str) -> JsValue;
}

/// Opens whatever is dropped, pasted, or opened with the installed app.
pub fn listen(send: Callback<Action>) {
    let take = move |incoming: JsValue| {
        let action = match incoming.as_string() {
            Some(text) => FileAction::OpenText(text).into(),
            None => opening(incoming.unchecked_into()),
        };
        send.emit(action);
    };
    on_incoming(Closure::<dyn Fn(JsValue)>::new(take).into_js_value());
}

pub fn handle_of(file: File) -> FileHandle {
    FileHandle { name: file.name(), bytes: file.size() as u64, content: Rc::new(Blob::from(file)) }
}

/// The action that opens a picture, a replay, a board or a position.
pub fn opening(file: File) -> Action {
    if file.type_().starts_with("image/") {
        return PictureAction::Open(handle_of(file)).into();
    }
    // It is cut off just past the size limit, so that a huge file is refused quickly.
    let start = file.slice_with_i32_and_i32(0, Document::MOST_BYTES as i32 + 1);
    let content = Rc::new(start.expect("any range is valid"));
    FileAction::Open(FileHandle { content, ..handle_of(file) }).into()
}

/// Joins strings or byte arrays into a file that has no name.
pub(super) fn join(pieces: &Array) -> FileHandle {
    let blob = Blob::new_with_str_sequence(pieces).expect("the pieces are strings or bytes");
    FileHandle { name: String::new(), bytes: blob.size() as u64, content: Rc::new(blob) }
}

pub(super) fn blob_of(file: &FileHandle) -> &Blob {
    file.content.downcast_ref().expect("this module makes every handle from a blob")
}

pub(super) fn save(export: Export, send: Callback<Action>) {
    let file = match &export.content {
        FileContent::Bytes(bytes) => join(&Array::of1(&Uint8Array::from(&bytes[..]))),
        FileContent::File(file) => file.clone(),
    };
    spawn_local(async move {
        let result = match save_file(&export.name, blob_of(&file)).await.as_string().as_deref() {
            Some("handed-over") => TaskResult::FileHandedOver(export.kind),
            Some("needs-tap") => TaskResult::FileReady(export),
            _ => return,
        };
        send.emit(ScreenAction::ShowResult(result).into());
    });
}

pub(super) fn share_link(text: String, fragment: String, send: Callback<Action>) {
    spawn_local(async move {
        let outcome = share(&text, &fragment).await;
        let result = match outcome.as_string() {
            Some(text) => TaskResult::CopyByHand(text),
            None if outcome.is_truthy() => TaskResult::Copied,
            None => return,
        };
        send.emit(ScreenAction::ShowResult(result).into());
    });
}

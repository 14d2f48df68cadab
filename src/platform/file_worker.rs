//! The file worker, from both sides.

use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, TextDecoder, TextDecoderOptions};

use super::{clock, scripts};
use crate::{
    files::{self, Answer, Host, Task},
    state::Report,
    worker::{VERSION, encode},
};

/// What `worker-start.js` posts for a file that it cannot read.
const UNREADABLE: &str = "unreadable";

/// The answer is for [`read`].
pub async fn ask(task: &Task, file: Option<&Blob>) -> Result<Vec<u8>, Report> {
    let asked = scripts::ask_files(&encode(&(VERSION, task)), file)
        .map_err(|_| Report::FileWorkerFailed)?;
    let data = JsFuture::from(asked).await.unwrap_or_default();
    match data.dyn_ref::<Uint8Array>() {
        Some(bytes) => Ok(bytes.to_vec()),
        None if data == UNREADABLE => Err(Report::Unreadable),
        None => Err(Report::FileWorkerFailed),
    }
}

/// Every refusal becomes the error.
pub fn read(answer: &[u8]) -> Result<Answer<'_>, Report> {
    match postcard::from_bytes(answer) {
        Ok(Answer::OtherVersion) | Err(_) => Err(Report::Outdated),
        Ok(Answer::NotOpened(why)) => Err(Report::BadFile(why.into())),
        Ok(Answer::BackupRefused(error)) => Err(Report::Refused(error)),
        Ok(answer) => Ok(answer),
    }
}

/// In the worker: does one task.
pub fn serve(request: &[u8], file: &[u8]) -> Vec<u8> {
    files::serve(request, file, &Host { decode, local_time: clock::local_time })
}

fn decode(label: &str, bytes: &[u8]) -> Option<String> {
    let options = TextDecoderOptions::new();
    options.set_fatal(true);
    TextDecoder::new_with_label_and_options(label, &options).ok()?.decode_with_u8_array(bytes).ok()
}

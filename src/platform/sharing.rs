//! Links out: through the system's share sheet on a touch screen, and otherwise the clipboard.


use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::ShareData;
use yew::Callback;

use super::{navigation, page};
use crate::state::{Action, Report};

/// Call it during the click, or the browser refuses.
pub fn share(words: Option<String>, fragment: &str, send: Callback<Action>) {
    let (navigator, url) = (page::window().navigator(), format!("{}#{fragment}", navigation::home()));
    let has_sheet = page::supports(&navigator, "share") && page::matches_media("(pointer: coarse)");
    let data = ShareData::new();
    data.set_url(&url);
    let text = words.map_or(url.clone(), |words| {
        data.set_text(&words);
        format!("{words}\n{url}")
    });
    spawn_local(async move {
        if has_sheet {
            match JsFuture::from(navigator.share_with_data(&data)).await {
                // That is the player closing the sheet.
                Err(error) if page::error_name(&error) != "AbortError" => {}
                _ => return,
            }
        }
        let copied = page::supports(&navigator, "clipboard")
            && JsFuture::from(navigator.clipboard().write_text(&text)).await.is_ok();
        send.emit(Action::Tell(if copied { Report::Copied } else { Report::CopyByHand(text.into()) }));
    });
}

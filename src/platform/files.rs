//! Files in and out.

use gloo_timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, HtmlElement, Url};

use super::{clock, page};

/// Long enough for a browser that asks where to save.
const LINK_LIFE_MS: u32 = 300_000;

/// Offers the joined `pieces` as a download, named with today's date.
pub fn download(name: &str, extension: &str, media_type: &str, pieces: &Array) -> Option<()> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let url = Url::create_object_url_with_blob(
        &Blob::new_with_str_sequence_and_options(pieces, &options).ok()?,
    )
    .ok()?;
    let link: HtmlElement = page::document().create_element("a").ok()?.unchecked_into();
    let today = &clock::local_time(clock::date())[..10];
    link.set_attribute("download", &format!("minesweeper-{name}-{today}.{extension}")).ok()?;
    link.set_attribute("href", &url).ok()?;
    link.click();
    Timeout::new(LINK_LIFE_MS, move || drop(Url::revoke_object_url(&url))).forget();
    Some(())
}

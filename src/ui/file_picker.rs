use web_sys::{File, HtmlElement};
use yew::prelude::*;

use super::{ReformSome, input_of};

pub struct FilePicker {
    /// A hidden input, which must be put in the page.
    pub input: Html,
    /// Opens the system's picker.
    pub open: Callback<MouseEvent>,
}

/// The file of a file input's `change` event.
pub fn picked_file(event: Event) -> Option<File> {
    let input = input_of(&event);
    let file = input.files()?.get(0);
    // Otherwise choosing the same file again would be no change.
    input.set_value("");
    file
}

#[hook]
pub fn use_file_picker(onpick: Callback<File>) -> FilePicker {
    let input = use_node_ref();
    let onchange = onpick.reform_some(picked_file);
    FilePicker {
        input: html! { <input type="file" hidden=true ref={&input} {onchange} /> },
        open: Callback::from(move |_| {
            if let Some(input) = input.cast::<HtmlElement>() {
                input.click();
            }
        }),
    }
}

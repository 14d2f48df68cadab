//! Opening a file, or pasted text.

use minesweeper_core::FileAction;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::{
    i18n::use_translator,
    platform::files,
    store::use_dispatcher,
    ui::{Button, use_file_picker},
};

const EXAMPLE: &str = "mines: 3\n01..\n02..\n02..";

#[derive(Properties, PartialEq)]
pub struct OpenFileProps {
    /// The position under analysis, which is there to be corrected.
    pub position: Option<String>,
}

#[component]
pub fn OpenFile(props: &OpenFileProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let picker = use_file_picker(dispatcher.callback(files::opening));
    let field = use_node_ref();
    let open_text = dispatcher.callback({
        let field = field.clone();
        move |_| {
            FileAction::OpenText(
                field.cast::<HtmlTextAreaElement>().map(|field| field.value()).unwrap_or_default(),
            )
        }
    });
    html! {
        <>
            <Button class="wide" label={t.text("choose-file")} onclick={picker.open} />
            { picker.input }
            <label class="paste">
                { t.text("paste-here") }
                <textarea
                    ref={field}
                    rows="4"
                    wrap="off"
                    spellcheck="false"
                    autocapitalize="off"
                    placeholder={EXAMPLE}
                    defaultvalue={props.position.clone()}
                />
            </label>
            <Button class="wide" label={t.text("open-pasted")} onclick={open_text} />
            <p class="note">{ t.text("file-kinds") }</p>
        </>
    }
}

//! Opening a file, or pasted text.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::{
    components::{
        Props,
        tag::{group, tag},
        widgets::{button, file_picker, paragraph},
    },
    i18n::Msg,
    platform::incoming::Incoming,
    state::Analysis,
};

const EXAMPLE: &str = "mines: 3\n01..\n02..\n02..";

pub fn open(props: &Props) -> Html {
    let (language, send) = (props.state.language(), props.dispatch.callback());
    let open = Callback::from(move |incoming: Incoming| incoming.open(language, send.clone()));
    let (input, pick) = file_picker(open.reform(Incoming::File));
    let field = NodeRef::default();
    // The position under analysis is there to be corrected. Only `html!` can give a default value.
    let defaultvalue = props.state.coach.analysis().map(Analysis::text);
    let area = html! {
        <textarea
            ref={&field}
            rows="5"
            wrap="off"
            spellcheck="false"
            autocapitalize="off"
            placeholder={EXAMPLE}
            {defaultvalue}
        />
    };
    let open_text = open.reform(move |_| {
        let text = field.cast::<HtmlTextAreaElement>().map(|field| field.value());
        Incoming::Text(text.unwrap_or_default())
    });
    group([
        button("button primary wide", props.text(Msg::ChooseFile), pick),
        input,
        paragraph("note", props.text(Msg::FileKinds)),
        tag("label paste").text(props.text(Msg::PasteHere)).child(area).end(),
        button("button wide", props.text(Msg::OpenPasted), open_text),
    ])
}

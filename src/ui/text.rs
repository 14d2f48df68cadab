use yew::prelude::*;

use super::Icon;

/// A label, with a smaller line of explanation under it.
pub fn explained(label: String, note: impl Into<Option<String>>) -> Html {
    html! {
        <span>
            { label }
            if let Some(note) = note.into() {
                { " " }<small>{ note }</small>
            }
        </span>
    }
}

/// A name and its value, in a `<dl>`.
pub fn pair(name: impl Into<Html>, value: impl Into<Html>) -> Html {
    html! {
        <div>
            <dt>{ name.into() }</dt>
            <dd>{ value.into() }</dd>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct FoldProps {
    pub title: String,
    #[prop_or_default]
    pub note: Option<String>,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub open: bool,
    pub children: Html,
}

/// A section that can be folded away.
#[component]
pub fn Fold(FoldProps { title, note, class, open, children }: &FoldProps) -> Html {
    html! {
        <details class={classes!("fold", class.clone())} open={*open}>
            <summary>{ explained(title.clone(), note.clone()) }{ Icon::More.html() }</summary>
            { children.clone() }
        </details>
    }
}

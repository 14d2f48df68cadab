use yew::prelude::*;

use super::Icon;

#[derive(Properties, PartialEq)]
pub struct ExplainedProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub note: Option<AttrValue>,
}

/// A label, with a smaller line of explanation under it.
#[component]
pub fn Explained(ExplainedProps { label, note }: &ExplainedProps) -> Html {
    html! {
        <span>
            { label }
            if let Some(note) = note {
                { " " }<small>{ note }</small>
            }
        </span>
    }
}

#[derive(Properties, PartialEq)]
pub struct PairProps {
    pub name: Html,
    pub value: Html,
}

/// A name and its value, in a `<dl>`.
#[component]
pub fn Pair(PairProps { name, value }: &PairProps) -> Html {
    html! {
        <div>
            <dt>{ name.clone() }</dt>
            <dd>{ value.clone() }</dd>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct FoldProps {
    pub title: AttrValue,
    #[prop_or_default]
    pub note: Option<AttrValue>,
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
            <summary><Explained label={title} note={note.clone()} />{ Icon::More.html() }</summary>
            { children.clone() }
        </details>
    }
}

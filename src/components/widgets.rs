//! Small parts that many screens use. They are plain functions, which weigh less than components.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::icon::Icon;

pub fn aria(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}

pub fn button(class: &'static str, label: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} {onclick}>{ label }</button> }
}

pub fn icon_button(icon: Icon, label: &'static str, onclick: Callback<MouseEvent>) -> Html {
    tool_button(icon, label, true, onclick)
}

/// An icon button that may be of no use just now. It is not `disabled`, which would drop the focus.
pub fn tool_button(
    icon: Icon,
    label: &'static str,
    of_use: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button
            type="button"
            class="button round"
            aria-label={label}
            title={label}
            aria-disabled={(!of_use).then_some("true")}
            {onclick}
        >
            { icon.html() }
        </button>
    }
}

pub fn toggle_button(
    icon: Icon,
    label: &'static str,
    on: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button
            type="button"
            class="button round"
            aria-pressed={aria(on)}
            aria-label={label}
            title={label}
            {onclick}
        >
            { icon.html() }
        </button>
    }
}

/// A row of a menu, with a line of explanation if it needs one.
pub fn menu_item(
    icon: Icon,
    label: &'static str,
    why: Option<String>,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! { <button type="button" {onclick}>{ icon.html() }{ explained(label, why) }</button> }
}

pub fn explained(label: &'static str, why: Option<String>) -> Html {
    html! { <span>{ label }if let Some(why) = why { { " " }<small>{ why }</small> }</span> }
}

pub fn paragraph(class: &'static str, text: &str) -> Html {
    html! { <p {class}>{ text }</p> }
}

/// A labelled drop-down list, which reports the index of the choice.
pub fn select(
    label: &'static str,
    options: Vec<String>,
    chosen: Option<usize>,
    choose: Callback<usize>,
) -> Html {
    let onchange = move |event: Event| {
        if let Ok(index) =
            event.target_unchecked_into::<HtmlSelectElement>().selected_index().try_into()
        {
            choose.emit(index);
        }
    };
    let option =
        |(index, text)| html! { <option selected={Some(index) == chosen}>{ text }</option> };
    html! {
        <label class="field">
            <span>{ label }</span>
            <select {onchange}>{ for options.into_iter().enumerate().map(option) }</select>
        </label>
    }
}

/// A few choices side by side, of which one is on.
pub fn segments(
    label: &'static str,
    options: &[&'static str],
    chosen: Option<usize>,
    choose: Callback<usize>,
) -> Html {
    let option = |(index, &text): (usize, &&'static str)| {
        html! {
            <label>
                <input
                    type="radio"
                    name={label}
                    checked={Some(index) == chosen}
                    onchange={choose.reform(move |_| index)}
                />
                <span>{ text }</span>
            </label>
        }
    };
    html! {
        <div class="segments" role="radiogroup" aria-label={label}>
            { for options.iter().enumerate().map(option) }
        </div>
    }
}

/// A section that can be folded away.
pub fn fold(title: &'static str, open: bool, content: Html) -> Html {
    html! {
        <details class="fold" {open}>
            <summary>{ title }{ Icon::More.html() }</summary>
            { content }
        </details>
    }
}

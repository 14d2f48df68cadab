use yew::prelude::*;

use super::{Icon, explained};

#[derive(Properties, PartialEq)]
pub struct ButtonProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub icon: Option<Icon>,
    /// Any of `primary`, `danger` and `wide`, or a class of the caller's own.
    #[prop_or_default]
    pub class: Classes,
    /// The key that does the same. A desktop shows it.
    #[prop_or_default]
    pub shortcut: Option<AttrValue>,
    pub onclick: Callback<MouseEvent>,
}

#[component]
pub fn Button(ButtonProps { label, icon, class, shortcut, onclick }: &ButtonProps) -> Html {
    html! {
        <button
            type="button"
            class={classes!("button", class.clone())}
            aria-keyshortcuts={shortcut}
            {onclick}
        >
            { icon.map(Icon::html).unwrap_or_default() }
            <span>{ label }</span>
        </button>
    }
}

#[derive(Properties, PartialEq)]
pub struct IconButtonProps {
    pub icon: Icon,
    pub label: AttrValue,
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub class: Classes,
    /// The key that does the same. A desktop shows it.
    #[prop_or_default]
    pub shortcut: Option<AttrValue>,
    /// A button that is of no use just now is dimmed. Disabling it would drop the focus.
    #[prop_or(true)]
    pub enabled: bool,
    /// Set this for a button that turns something on and off.
    #[prop_or_default]
    pub pressed: Option<bool>,
}

/// Shows its icon alone, unless a style sheet has room for the label too.
#[component]
pub fn IconButton(props: &IconButtonProps) -> Html {
    html! {
        <button
            type="button"
            class={classes!("button", "round", props.class.clone())}
            aria-label={&props.label}
            title={&props.label}
            aria-keyshortcuts={&props.shortcut}
            aria-disabled={(!props.enabled).then_some("true")}
            aria-pressed={props.pressed.map(|pressed| pressed.to_string())}
            onclick={&props.onclick}
        >
            { props.icon.html() }
            <span>{ &props.label }</span>
        </button>
    }
}

#[derive(Properties, PartialEq)]
pub struct MenuItemProps {
    pub icon: Icon,
    pub label: String,
    #[prop_or_default]
    pub note: Option<String>,
    pub onclick: Callback<MouseEvent>,
}

/// A row of a `.menu`.
#[component]
pub fn MenuItem(MenuItemProps { icon, label, note, onclick }: &MenuItemProps) -> Html {
    html! {
        <button type="button" {onclick}>
            { icon.html() }
            { explained(label.clone(), note.clone()) }
        </button>
    }
}

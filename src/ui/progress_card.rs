use yew::prelude::*;

use super::Button;

#[derive(Properties, PartialEq)]
pub struct ProgressCardProps {
    /// Says `done` and `all` in words.
    pub how_far: AttrValue,
    pub done: usize,
    pub all: usize,
    pub title: AttrValue,
    /// The button's label.
    pub label: AttrValue,
    pub onclick: Callback<MouseEvent>,
}

/// Leads a sheet with how far the player has come, and a button for the next step.
#[component]
pub fn ProgressCard(props: &ProgressCardProps) -> Html {
    let ProgressCardProps { how_far, done, all, title, label, onclick } = props;
    html! {
        <div class="feature">
            <div>
                <p class="eyebrow">{ how_far }</p>
                <h3>{ title }</h3>
            </div>
            <Button class="primary" {label} {onclick} />
            <progress max={all.to_string()} value={done.to_string()} aria-label={how_far} />
        </div>
    }
}

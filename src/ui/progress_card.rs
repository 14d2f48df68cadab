use yew::prelude::*;

use super::Button;

/// Leads a sheet with how far the player has come, and a button for the next step.
pub struct ProgressCard {
    /// Says `done` and `all` in words.
    pub how_far: String,
    pub done: usize,
    pub all: usize,
    pub title: String,
    /// The button's label.
    pub label: String,
    pub onclick: Callback<MouseEvent>,
}

impl ProgressCard {
    pub fn html(self) -> Html {
        let Self { how_far, done, all, title, label, onclick } = self;
        html! {
            <div class="feature">
                <div>
                    <p class="eyebrow">{ &how_far }</p>
                    <h3>{ title }</h3>
                </div>
                <Button class="primary" {label} {onclick} />
                <progress max={all.to_string()} value={done.to_string()} aria-label={how_far} />
            </div>
        }
    }
}

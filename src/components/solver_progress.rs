use yew::prelude::*;

use crate::{i18n::use_translator, ui::Button};

#[derive(Properties, PartialEq)]
pub struct SolverProgressProps {
    pub percent: u8,
    pub label: AttrValue,
    pub oncancel: Callback<MouseEvent>,
}

/// Appears when a board or a puzzle takes long enough to notice.
#[component]
pub fn SolverProgress(
    SolverProgressProps { percent, label, oncancel }: &SolverProgressProps,
) -> Html {
    let t = use_translator();
    // Until the first step is done, the bar has no value and only shows that work goes on.
    let bar = match percent {
        0 => html! { <progress aria-label={label} /> },
        _ => html! { <progress aria-label={label} max="100" value={percent.to_string()} /> },
    };
    html! {
        <div class="dealing">
            <p role="status">{ label }</p>
            { bar }
            <Button label={t.text("cancel")} onclick={oncancel} />
        </div>
    }
}

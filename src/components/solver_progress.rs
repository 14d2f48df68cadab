use yew::prelude::*;

use crate::{i18n::Translator, ui::Button};

/// Appears when a board or a puzzle takes long enough to notice.
pub fn solver_progress(
    percent: u8,
    label: String,
    oncancel: Callback<MouseEvent>,
    t: &Translator,
) -> Html {
    // Until the first step is done, the bar has no value and only shows that work goes on.
    let bar = match percent {
        0 => html! { <progress aria-label={label.clone()} /> },
        _ => {
            html! { <progress aria-label={label.clone()} max="100" value={percent.to_string()} /> }
        }
    };
    html! {
        <div class="dealing">
            <p role="status">{ label }</p>
            { bar }
            <Button label={t.text("cancel")} onclick={oncancel} />
        </div>
    }
}

use yew::prelude::*;

use crate::platform::page;

/// When a render removes the button that has the keyboard's focus, this hands the focus to the open
/// sheet's title, if there is one. The board does not get it, since a second press would play a cell.
#[hook]
pub fn use_focus_rescue() {
    let button = page::focused().filter(|it| it.matches("button:focus-visible") == Ok(true));
    use_effect(move || {
        if button.is_some_and(|button| !button.is_connected()) && page::focused().is_none() {
            page::focus(page::document().get_element_by_id("sheet-title"));
        }
    });
}

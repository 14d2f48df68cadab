use yew::prelude::*;

use crate::platform::page;

/// When a render removes the button that has the keyboard's focus, this hands the focus to the open
/// sheet, or else to the board. Without it a screen reader would lose its place.
#[hook]
pub fn use_focus_rescue() {
    let button = page::focused().filter(|it| it.matches("button:focus-visible") == Ok(true));
    use_effect(move || {
        if button.is_some_and(|button| !button.is_connected()) && page::focused().is_none() {
            page::focus_sheet_or_board();
        }
    });
}

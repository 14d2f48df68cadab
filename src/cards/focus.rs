use yew::prelude::*;

use crate::platform::page;

/// When the card with this reference goes, it hands the focus to the board, unless that is elsewhere.
#[hook]
pub fn use_card_focus() -> NodeRef {
    let card = use_node_ref();
    use_effect_with(card.clone(), |card| {
        let card = card.get();
        move || {
            if (page::focused().is_none() || page::holds_focus(card)) && !page::is_touching() {
                page::focus_board();
            }
        }
    });
    card
}

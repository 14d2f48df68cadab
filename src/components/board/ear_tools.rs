//! Buttons for a screen reader on a phone, which has no keys. They show only while one has the focus.

use minesweeper_core::{
    BoardView, GameAction, Survey,
    input::{Appearance, BoardKey, Input},
};
use minesweeper_engine::{Click, Tile};
use yew::prelude::*;

use super::survey;
use crate::{i18n::Translator, store::Dispatcher};

/// They are no tab stops, since a keyboard has keys for all of them.
pub fn ear_tools(
    view: &BoardView,
    appearance: Appearance,
    oninput: &Callback<Input>,
    t: &Translator,
    dispatcher: &Dispatcher,
) -> Html {
    let mut buttons = Vec::new();
    let by_key = |key| oninput.reform(move |_| Input::Key(key));
    if appearance.offers_neighbours {
        for (direction, cell) in survey::directions(
            &view.board,
            appearance.cursor,
            appearance.viewport.lattice().turned,
            t,
        ) {
            let mut offer = |what: String, click| {
                buttons.push((
                    format!("{what}: {direction}"),
                    dispatcher.on(GameAction::Click(click, Some(cell))),
                ));
            };
            // A cell keeps its two buttons when it is flagged, so that the focus stays where it is.
            let tile = view.board.tile(cell);
            if tile.can_mark() {
                offer(t.text(if tile == Tile::Flag { "unflag" } else { "flag" }), Click::Right);
                offer(t.text("dig"), Click::Left);
            }
        }
    }
    buttons.extend([
        (t.text("survey-next-number"), by_key(BoardKey::Survey(Survey::NextNumber))),
        (t.text("help-do-read-neighbours"), by_key(BoardKey::Survey(Survey::Neighbours))),
        (t.text("survey-row"), by_key(BoardKey::Survey(Survey::Row))),
        (t.text("survey-counters"), by_key(BoardKey::Survey(Survey::Counters))),
        (t.text("go-to-board"), by_key(BoardKey::STAY)),
    ]);
    html! {
        <section class="ear-tools unseen" aria-label={t.text("ear-tools")}>
            for (label, onclick) in buttons {
                <button type="button" tabindex="-1" {onclick}>{ label }</button>
            }
        </section>
    }
}

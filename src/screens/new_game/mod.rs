//! Choosing a level and a mode. Six levels show, and the rest is folded.

mod custom_level;
mod levels;
mod modes;
mod shapes;

pub use custom_level::{CustomLevel, CustomLevelProps};
use levels::{level_cards, levels_of};
use minesweeper_core::{ScreenAction, Sheet, State, other_levels};
use minesweeper_engine::{Preset, Shape};
use modes::mode_choice;
use shapes::other_shapes;
pub use shapes::shape_sheet;
use yew::prelude::*;

use crate::{
    i18n::Translator,
    platform::page,
    store::Dispatcher,
    ui::{Fold, Icon, MenuItem},
};

pub fn new_game(state: &State, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let current = state.next_category().level;
    let others = other_levels(state, page::is_upright_phone());
    let custom_level =
        state.settings.custom_level.filter(|level| level.size().shape() == Shape::Square);
    let mut shown = levels_of(Preset::of_shape(Shape::Square));
    let mut folded = shown.split_off(3);
    folded.retain(|level| !others.contains(level));
    tiny_sort::stable::sort_by_key(&mut folded, |level| level.size().area());
    shown.extend(others);
    html! {
        <>
            { level_cards(&shown, current, t, dispatcher) }
            <Fold class="more-boards" title={t.text("more-boards")} note={t.text("more-boards-note")}>
                { level_cards(&folded, current, t, dispatcher) }
                <h3>{ t.text("other-shapes") }</h3>
                { other_shapes(t, dispatcher) }
                <div class="menu aside">
                    <MenuItem
                        icon={Icon::Sliders}
                        label={t.text("custom-level")}
                        note={custom_level.map(|level| t.level(level))}
                        onclick={dispatcher.on(ScreenAction::OpenSheet(Sheet::CustomLevel(Shape::Square)))}
                    />
                </div>
            </Fold>
            { mode_choice(state, t, dispatcher) }
        </>
    }
}

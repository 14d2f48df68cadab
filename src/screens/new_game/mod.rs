//! Choosing a level and a mode. Six levels show, and the rest is folded.

mod custom_level;
mod levels;
mod modes;
mod shapes;

pub use custom_level::{CustomLevel, CustomLevelProps};
use levels::{LevelCards, levels_of};
use minesweeper_core::{ScreenAction, Sheet, State, other_levels};
use minesweeper_engine::{Level, Preset, Shape};
use modes::{ModeChoice, ModeChoiceProps};
use shapes::OtherShapes;
pub use shapes::{ShapeSheet, ShapeSheetProps};
use yew::prelude::*;

use crate::{
    i18n::use_translator,
    platform::page,
    store::use_dispatcher,
    ui::{Fold, Icon, MenuItem},
};

#[derive(Properties, PartialEq)]
pub struct NewGameProps {
    current: Level,
    others: Vec<Level>,
    custom_level: Option<Level>,
    mode: ModeChoiceProps,
}

impl NewGameProps {
    pub fn of(state: &State) -> Self {
        Self {
            current: state.next_category().level,
            others: other_levels(state, page::is_upright_phone()),
            custom_level: state
                .settings
                .custom_level
                .filter(|level| level.size().shape() == Shape::Square),
            mode: ModeChoiceProps::of(state),
        }
    }
}

#[component]
pub fn NewGame(
    &NewGameProps { current, ref others, custom_level, ref mode }: &NewGameProps,
) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let mut shown = levels_of(Preset::of_shape(Shape::Square));
    let mut folded = shown.split_off(3);
    folded.retain(|level| !others.contains(level));
    tiny_sort::stable::sort_by_key(&mut folded, |level| level.size().area());
    shown.extend(others);
    html! {
        <>
            <LevelCards levels={shown} {current} />
            <Fold class="more-boards" title={t.text("more-boards")} note={t.text("more-boards-note")}>
                <LevelCards levels={folded} {current} />
                <h3>{ t.text("other-shapes") }</h3>
                <OtherShapes />
                <div class="menu aside">
                    <MenuItem
                        icon={Icon::Sliders}
                        label={t.text("custom-level")}
                        note={custom_level.map(|level| t.level(level))}
                        onclick={dispatcher.on(ScreenAction::OpenSheet(Sheet::CustomLevel(Shape::Square)))}
                    />
                </div>
            </Fold>
            <ModeChoice ..mode.clone() />
        </>
    }
}

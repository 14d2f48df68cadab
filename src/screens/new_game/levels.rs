use minesweeper_core::GameAction;
use minesweeper_engine::{Level, Preset};
use yew::prelude::*;

use crate::{components::SizePicture, i18n::use_translator, store::use_dispatcher};

#[derive(Properties, PartialEq)]
pub struct LevelCardsProps {
    pub levels: Vec<Level>,
    pub current: Level,
}

#[component]
pub fn LevelCards(&LevelCardsProps { ref levels, current }: &LevelCardsProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    html! {
        <div class="levels">
            for &level in levels {
                <button
                    type="button"
                    aria-current={(level == current).to_string()}
                    onclick={dispatcher.on(GameAction::ChooseLevel(level))}
                >
                    <SizePicture size={level.size()} />
                    <b>{ t.on_shape(level.size().shape(), t.preset(level.preset())) }</b>{ " " }
                    <span>{ t.size(level.size()) }</span>{ " " }
                    <span>{ t.mine_count(level.mines()) }</span>
                </button>
            }
        </div>
    }
}

pub fn levels_of(presets: &[Preset]) -> Vec<Level> {
    presets.iter().map(|preset| preset.level()).collect()
}

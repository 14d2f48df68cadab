use minesweeper_core::GameAction;
use minesweeper_engine::{Level, Preset};
use yew::prelude::*;

use crate::{i18n::use_translator, store::use_dispatcher};

#[derive(Properties, PartialEq)]
pub struct LevelCardsProps {
    pub presets: &'static [Preset],
    pub current: Level,
}

#[component]
pub fn LevelCards(&LevelCardsProps { presets, current }: &LevelCardsProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    html! {
        <div class="levels">
            for level in presets.iter().map(|preset| preset.level()) {
                <button
                    type="button"
                    aria-current={(level == current).to_string()}
                    onclick={dispatcher.on(GameAction::ChooseLevel(level))}
                >
                    <b>{ t.preset(level.preset()) }</b>{ " " }
                    <span>{ t.size(level.size()) }</span>{ " " }
                    <span>{ t.mine_count(level.mines()) }</span>
                </button>
            }
        </div>
    }
}

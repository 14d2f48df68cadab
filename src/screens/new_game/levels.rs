use minesweeper_core::GameAction;
use minesweeper_engine::{Level, Preset};
use yew::prelude::*;

use crate::{components::size_picture, i18n::Translator, store::Dispatcher};

pub fn level_cards(
    levels: &[Level],
    current: Level,
    t: &Translator,
    dispatcher: &Dispatcher,
) -> Html {
    html! {
        <div class="levels">
            for &level in levels {
                <button
                    type="button"
                    aria-current={(level == current).to_string()}
                    onclick={dispatcher.on(GameAction::ChooseLevel(level))}
                >
                    { size_picture(level.size()) }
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

//! The form for a custom level.

use minesweeper_core::GameAction;
use minesweeper_engine::{Level, LevelError, Preset};
use yew::prelude::*;

use crate::{
    i18n::{typed_number, use_translator},
    store::use_dispatcher,
    ui::{ReformSome, input_of},
};

#[derive(Properties, PartialEq)]
pub struct CustomLevelProps {
    pub initial: Level,
}

#[component]
pub fn CustomLevel(&CustomLevelProps { initial }: &CustomLevelProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let width = use_state(|| initial.size().width().to_string());
    let height = use_state(|| initial.size().height().to_string());
    let mines = use_state(|| initial.mines().to_string());
    let level =
        [&width, &height, &mines].map(|typed| typed_number(typed)).join("x").parse::<Level>();

    let field = |label: String, typed: &UseStateHandle<String>, is_invalid: bool| {
        let setter = typed.setter();
        html! {
            <label>
                { label }
                <input
                    inputmode="numeric"
                    autocomplete="off"
                    value={typed.to_string()}
                    aria-invalid={is_invalid.to_string()}
                    aria-describedby="custom-note"
                    oninput={move |event: InputEvent| setter.set(input_of(&event).value())}
                />
            </label>
        }
    };
    let onsubmit =
        dispatcher.callback(GameAction::ChooseLevel).reform_some(move |event: SubmitEvent| {
            event.prevent_default();
            level.ok()
        });
    let density =
        |level: Level| t.decimal(100.0 * f64::from(level.mines()) / level.size().area() as f64, 1);
    let note = match level {
        Ok(level) => {
            let (density, expert) = (density(level), density(Preset::Expert.level()));
            t.format("density", [("density", density.into()), ("expert", expert.into())])
        }
        Err(error) => t.level_error(error),
    };
    html! {
        <form class="custom" {onsubmit}>
            { field(t.text("width"), &width, level == Err(LevelError::Width)) }
            { field(t.text("height"), &height, level == Err(LevelError::Height)) }
            { field(t.text("mines"), &mines, matches!(level, Err(LevelError::Mines { .. }))) }
            <p id="custom-note" class={classes!("note", level.is_err().then_some("error"))} aria-live="polite">{ note }</p>
            <button class="button primary" disabled={level.is_err()}>{ t.text("start") }</button>
        </form>
    }
}

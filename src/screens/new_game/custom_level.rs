//! The form for a custom level.

use minesweeper_core::{GameAction, State};
use minesweeper_engine::{Level, LevelError, Preset, Shape};
use yew::prelude::*;

use crate::{
    i18n::{typed_number, use_translator},
    store::use_dispatcher,
    ui::{ReformSome, input_of},
};

#[derive(Properties, PartialEq)]
pub struct CustomLevelProps {
    initial: Level,
}

impl CustomLevelProps {
    pub fn of(state: &State, shape: Shape) -> Self {
        let mut recent =
            state.settings.custom_level.into_iter().chain([state.next_category().level]);
        let of_shape = recent.find(|level| level.size().shape() == shape);
        Self { initial: of_shape.unwrap_or_else(|| Preset::of_shape(shape)[0].level()) }
    }
}

#[component]
pub fn CustomLevel(&CustomLevelProps { initial }: &CustomLevelProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let width = use_state(|| initial.size().width().to_string());
    let height = use_state(|| initial.size().height().to_string());
    let mines = use_state(|| initial.mines().to_string());
    let level = read_level([&width, &height, &mines]);
    let shaped = match level {
        Ok(level) => {
            level.with_shape(initial.size().shape()).map_err(|error| t.phrase(&error.phrase()))
        }
        Err(error) => Err(t.level_error(error)),
    };
    let chosen = shaped.clone().ok();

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
    let start = dispatcher.callback(GameAction::ChooseCustomLevel);
    let onsubmit = start.reform_some(move |event: SubmitEvent| {
        event.prevent_default();
        chosen
    });
    let density =
        |level: Level| t.decimal(100.0 * f64::from(level.mines()) / level.size().area() as f64, 1);
    let note = match shaped {
        Ok(level) => {
            let (density, expert) = (density(level), density(Preset::Expert.level()));
            t.format("density", [("density", density.into()), ("expert", expert.into())])
        }
        Err(why) => why,
    };
    let note_class = classes!("note", chosen.is_none().then_some("error"));
    html! {
        <form class="custom" {onsubmit}>
            { field(t.text("width"), &width, level == Err(LevelError::Width)) }
            { field(t.text("height"), &height, level == Err(LevelError::Height)) }
            { field(t.text("mines"), &mines, matches!(level, Err(LevelError::Mines { .. }))) }
            <p id="custom-note" class={note_class} aria-live="polite">{ note }</p>
            <button class="button primary" disabled={chosen.is_none()}>{ t.text("start") }</button>
        </form>
    }
}

/// Anything but a whole number counts as 0, which no field allows, so the error names that field.
fn read_level(typed: [&str; 3]) -> Result<Level, LevelError> {
    let [width, height, mines] = typed.map(|text| typed_number(text).parse().unwrap_or(0));
    Level::new(width, height, mines)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_field_that_is_wrong_gets_the_blame() {
        assert_eq!(read_level(["", "9", "10"]), Err(LevelError::Width));
        assert_eq!(read_level(["9x9", "9", "10"]), Err(LevelError::Width));
        assert_eq!(read_level(["9", "4.5", "10"]), Err(LevelError::Height));
        assert_eq!(read_level(["9", "9", "ten"]), Err(LevelError::Mines { max: 72 }));
        assert_eq!(read_level(["9", " 9", "１０"]), Ok(Preset::Beginner.level()));
    }
}

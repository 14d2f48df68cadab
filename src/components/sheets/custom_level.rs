//! The form for a custom level.

use minesweeper_engine::{Level, LevelError, Preset};
use yew::prelude::*;

use crate::{
    components::{
        Props,
        tag::{On, tag},
        widgets::{input_of, number_input},
    },
    i18n::{Msg, decimal, typed_number},
    state::Action,
};

pub struct CustomLevel {
    /// Width, height and mines.
    typed: [String; 3],
}

impl Component for CustomLevel {
    /// A field's place, and its new text.
    type Message = (usize, String);
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let level = context.props().state.settings.level;
        let numbers = [level.size().width().into(), level.size().height().into(), level.mines()];
        Self { typed: numbers.map(|number: u16| number.to_string()) }
    }

    fn update(&mut self, _: &Context<Self>, (place, text): (usize, String)) -> bool {
        self.typed[place] = text;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, language) = (context.props(), context.props().state.language());
        let number = |place: usize| typed_number(&self.typed[place]);
        let level = format!("{}x{}x{}", number(0), number(1), number(2)).parse::<Level>();

        let field = |place: usize, label, invalid: bool| {
            let input = number_input()
                .value(self.typed[place].clone())
                .state("aria-invalid", invalid)
                .attr("aria-describedby", "custom-note")
                .on(
                    On::Input,
                    context.link().callback(move |event| (place, input_of(&event).value())),
                );
            tag("label").text(props.text(label)).with(input)
        };
        let dispatch = props.dispatch.clone();
        let submit = move |event: Event| {
            event.prevent_default();
            level.into_iter().for_each(|level| dispatch.send(Action::ChooseLevel(level)));
        };
        let note = match level {
            Ok(level) => {
                let expert = density(Preset::Expert.level());
                tag("p note").text(&language.fill(Msg::Density, &[&density(level), &expert]))
            }
            Err(error) => tag("p note error").text(&language.level_error(error)),
        };
        tag("form custom")
            .on(On::Submit, submit.into())
            .with(field(0, Msg::Width, level == Err(LevelError::Width)))
            .with(field(1, Msg::Height, level == Err(LevelError::Height)))
            .with(field(2, Msg::Mines, matches!(level, Err(LevelError::Mines { .. }))))
            .with(note.attr("id", "custom-note").attr("aria-live", "polite"))
            .with(
                tag("button button primary")
                    .flag("disabled", level.is_err())
                    .text(props.text(Msg::Start)),
            )
            .end()
    }
}

fn density(level: Level) -> String {
    decimal(100.0 * f64::from(level.mines()) / level.size().area() as f64, 1)
}

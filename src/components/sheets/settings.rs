//! Settings, each of which takes effect at once.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Props;
use crate::{
    components::widgets::{explained, fold, select},
    i18n::{Language, Msg, decimal},
    platform::haptics,
    state::{Action, Settings, Theme},
};

const HOLD_STEP_MS: &str = "10";

pub fn settings(props: &Props) -> Html {
    let language = props.state.language();
    let switch = |label, why, field| switch(props, label, why, field);
    let rules = Html::from_iter([
        switch(Msg::OneClickChord, Some(Msg::OneClickChordWhy), |s| &mut s.one_click_chord),
        switch(Msg::FlagAround, Some(Msg::FlagAroundWhy), |s| &mut s.flag_around),
        switch(Msg::FlagCap, Some(Msg::FlagCapWhy), |s| &mut s.flag_cap),
        switch(Msg::QuestionMarks, Some(Msg::QuestionMarksWhy), |s| &mut s.question_marks),
        switch(Msg::LetterShortcuts, Some(Msg::LetterShortcutsWhy), |s| &mut s.letter_shortcuts),
    ]);
    html! {
        <>
            { themes(props) }
            { languages(props) }
            { switch(Msg::Sound, None, |s| &mut s.sound) }
            if haptics::exist() { { switch(Msg::Vibration, None, |s| &mut s.vibration) } }
            { hold_time(props) }
            { fold(language.text(Msg::RulesAndKeys), false, rules) }
        </>
    }
}

/// A handler that applies `change` to the settings.
fn editing<T>(props: &Props, change: impl Fn(&mut Settings, T) + 'static) -> Callback<T> {
    let (before, dispatch) = (props.state.settings, props.dispatch.clone());
    Callback::from(move |input| {
        let mut settings = before;
        change(&mut settings, input);
        dispatch.send(Action::ChangeSettings(settings));
    })
}

fn switch(
    props: &Props,
    label: Msg,
    why: Option<Msg>,
    field: fn(&mut Settings) -> &mut bool,
) -> Html {
    let language = props.state.language();
    let checked = *field(&mut { props.state.settings });
    let onchange = editing(props, move |settings, _: Event| *field(settings) = !checked);
    html! {
        <label class="field">
            { explained(language.text(label), why.map(|why| language.text(why).into())) }
            <input type="checkbox" role="switch" {checked} {onchange} />
        </label>
    }
}

fn themes(props: &Props) -> Html {
    let language = props.state.language();
    let choice = |theme: Theme| {
        let name = match theme {
            Theme::System => Msg::ThemeSystem,
            Theme::Light => Msg::ThemeLight,
            Theme::Dark => Msg::ThemeDark,
            Theme::Contrast => Msg::ThemeContrast,
            Theme::Classic => Msg::ThemeClassic,
        };
        let palettes =
            if theme == Theme::System { [Theme::Light, Theme::Dark] } else { [theme; 2] };
        let half = |palette: Theme| html! { <span data-palette={palette.name()}><i /><i /></span> };
        let onchange = editing(props, move |settings, _: Event| settings.theme = theme);
        html! {
            <label>
                <input
                    type="radio"
                    name="theme"
                    checked={theme == props.state.settings.theme}
                    {onchange}
                />
                <span class="swatch">{ for palettes.map(half) }</span>
                { language.text(name) }
            </label>
        }
    };
    html! {
        <fieldset class="themes">
            <legend>{ language.text(Msg::Theme) }</legend>
            { for Theme::ALL.map(choice) }
        </fieldset>
    }
}

fn languages(props: &Props) -> Html {
    let language = props.state.language();
    let choices: Vec<_> = [None].into_iter().chain(Language::ALL.map(Some)).collect();
    let name = |choice: &Option<Language>| {
        choice.map_or(language.text(Msg::LanguageAuto), Language::own_name).to_owned()
    };
    let (names, chosen) = (
        choices.iter().map(name).collect(),
        choices.iter().position(|&c| c == props.state.settings.language),
    );
    select(
        language.text(Msg::Language),
        names,
        chosen,
        editing(props, move |settings, index: usize| settings.language = choices[index]),
    )
}

fn hold_time(props: &Props) -> Html {
    let (language, hold_ms) = (props.state.language(), props.state.settings.hold_ms);
    let shown = language.fill(Msg::Milliseconds, &[&decimal(hold_ms.into(), 0)]);
    let oninput = editing(props, |settings, event: InputEvent| {
        settings.hold_ms =
            event.target_unchecked_into::<HtmlInputElement>().value_as_number() as u16;
    });
    html! {
        <label class="field">
            { explained(language.text(Msg::HoldTime), Some(shown.clone())) }
            <input
                type="range"
                min={Settings::HOLD_MS.start().to_string()}
                max={Settings::HOLD_MS.end().to_string()}
                step={HOLD_STEP_MS}
                value={hold_ms.to_string()}
                aria-valuetext={shown.clone()}
                {oninput}
            />
        </label>
    }
}

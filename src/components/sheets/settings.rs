//! Settings, each of which takes effect at once.

use yew::prelude::*;

use crate::{
    components::{
        Props,
        tag::{Handler, On, group, tag},
        widgets::{explained, fold, input, input_of, select},
    },
    i18n::{Language, Msg, count},
    platform::haptics,
    state::{Action, Settings, Theme},
};

const HOLD_STEP_MS: &str = "10";

pub fn settings(props: &Props) -> Html {
    let switch = |label, why, field| switch(label, why, field, props);
    let rules = group([
        switch(Msg::OneClickChord, Some(Msg::OneClickChordWhy), |s| &mut s.one_click_chord),
        switch(Msg::FlagAround, Some(Msg::FlagAroundWhy), |s| &mut s.flag_around),
        switch(Msg::FlagCap, Some(Msg::FlagCapWhy), |s| &mut s.flag_cap),
        switch(Msg::QuestionMarks, Some(Msg::QuestionMarksWhy), |s| &mut s.question_marks),
        switch(Msg::LetterShortcuts, Some(Msg::LetterShortcutsWhy), |s| &mut s.letter_shortcuts),
    ]);
    group([
        themes(props),
        languages(props),
        switch(Msg::Sound, None, |s| &mut s.sound),
        if haptics::exist() {
            switch(Msg::Vibration, None, |s| &mut s.vibration)
        } else {
            Html::default()
        },
        hold_time(props),
        fold(props.text(Msg::RulesAndKeys), false, rules),
    ])
}

fn changes_to(settings: Settings, props: &Props) -> Handler {
    props.on(Action::ChangeSettings(settings))
}

fn switch(
    label: Msg,
    why: Option<Msg>,
    field: fn(&mut Settings) -> &mut bool,
    props: &Props,
) -> Html {
    let mut switched = props.state.settings;
    let is_on = *field(&mut switched);
    *field(&mut switched) = !is_on;
    let switch = input("checkbox").attr("role", "switch").checked(is_on);
    tag("label field")
        .child(explained(props.text(label), why.map(|why| props.text(why))))
        .with(switch.on(On::Change, changes_to(switched, props)))
        .end()
}

fn themes(props: &Props) -> Html {
    let settings = props.state.settings;
    let half = |palette: Theme| {
        tag("span").attr("data-palette", palette.name()).with(tag("i")).with(tag("i"))
    };
    let mut choices = tag("fieldset themes").with(tag("legend").text(props.text(Msg::Theme)));
    for &theme in &Theme::ALL {
        let (name, left, right) = match theme {
            Theme::System => (Msg::ThemeSystem, Theme::Light, Theme::Dark),
            Theme::Light => (Msg::ThemeLight, theme, theme),
            Theme::Dark => (Msg::ThemeDark, theme, theme),
            Theme::Contrast => (Msg::ThemeContrast, theme, theme),
            Theme::Classic => (Msg::ThemeClassic, theme, theme),
        };
        let radio = input("radio").attr("name", "theme").checked(theme == settings.theme);
        let choice = tag("label")
            .with(radio.on(On::Change, changes_to(Settings { theme, ..settings }, props)))
            .with(tag("span swatch").with(half(left)).with(half(right)))
            .text(props.text(name));
        choices = choices.with(choice);
    }
    choices.end()
}

fn languages(props: &Props) -> Html {
    let settings = props.state.settings;
    let [english, simplified, traditional] = Language::ALL;
    let choices = [None, Some(english), Some(simplified), Some(traditional)];
    let names = choices
        .map(|choice| choice.map_or(props.text(Msg::LanguageAuto), Language::own_name).into());
    let chosen = choices.iter().position(|&choice| choice == settings.language);
    let choose = props.dispatch.callback().reform(move |index: usize| {
        Action::ChangeSettings(Settings { language: choices[index], ..settings })
    });
    select(props.text(Msg::Language), &names, chosen, choose)
}

fn hold_time(props: &Props) -> Html {
    let settings = props.state.settings;
    let shown = props.state.language().fill(Msg::Milliseconds, &[&count(settings.hold_ms.into())]);
    let choose = props.dispatch.callback().reform(move |event: Event| {
        let hold_ms = input_of(&event).value_as_number() as u16;
        Action::ChangeSettings(Settings { hold_ms, ..settings })
    });
    let slider = input("range")
        .attr("min", Settings::HOLD_MS.start().to_string())
        .attr("max", Settings::HOLD_MS.end().to_string())
        .attr("step", HOLD_STEP_MS)
        .value(settings.hold_ms.to_string())
        .attr("aria-valuetext", shown.clone())
        .on(On::Input, choose);
    tag("label field").child(explained(props.text(Msg::HoldTime), Some(&shown))).with(slider).end()
}

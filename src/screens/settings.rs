//! The settings, each of which takes effect at once.

use minesweeper_core::GameAction;
use minesweeper_model::{CellSize, HoldTime, Setting, Settings, Theme};
use strum::VariantArray;
use yew::prelude::*;

use crate::{
    i18n::Translator,
    platform::{haptics, languages},
    store::Dispatcher,
    ui::{Fold, ReformSome, Switch, explained, input_of, select},
};

pub fn settings(settings: &Settings, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let mut languages = vec![(None, t.text("language-auto"))];
    languages.extend(
        languages::all().into_iter().map(|language| (Some(language.tag()), language.name())),
    );
    html! {
        <>
            { theme_picker(settings.theme, t, dispatcher) }
            <Switch
                label={t.text("classic-switch")}
                note={t.text("classic-switch-note")}
                checked={settings.is_classic()}
                onchange={dispatcher.callback(GameAction::SwitchClassic)}
            />
            { select(
                t.text("language"),
                languages,
                settings.language.clone(),
                dispatcher.callback(Setting::Language),
            ) }
            <Switch
                label={t.text("sound")}
                checked={settings.sound}
                onchange={dispatcher.callback(Setting::Sound)}
            />
            if haptics::can_vibrate() {
                <Switch
                    label={t.text("vibration")}
                    checked={settings.vibration}
                    onchange={dispatcher.callback(Setting::Vibration)}
                />
            }
            <Switch
                label={t.text("fade-numbers")}
                note={t.text("fade-numbers-note")}
                checked={settings.fade_numbers}
                onchange={dispatcher.callback(Setting::FadeNumbers)}
            />
            <Switch
                label={t.text("speed-figures")}
                note={t.text("speed-figures-note")}
                checked={settings.speed_figures}
                onchange={dispatcher.callback(Setting::SpeedFigures)}
            />
            { cell_size_select(settings.cell_size, t, dispatcher) }
            <Switch
                label={t.text("motion")}
                checked={settings.motion}
                onchange={dispatcher.callback(Setting::Motion)}
            />
            <Fold title={t.text("rules-and-keys")}>
                { hold_time_slider(settings.hold_ms, t, dispatcher) }
                <Switch
                    label={t.text("play-without-flags")}
                    note={t.text("play-without-flags-note")}
                    checked={settings.no_flags}
                    onchange={dispatcher.callback(Setting::NoFlags)}
                />
                <Switch
                    label={t.text("restart-on-loss")}
                    note={t.text("restart-on-loss-note")}
                    checked={settings.restart_on_loss}
                    onchange={dispatcher.callback(Setting::RestartOnLoss)}
                />
                <Switch
                    label={t.text("one-click-chord")}
                    note={t.text("one-click-chord-note")}
                    checked={settings.one_click_chord}
                    onchange={dispatcher.callback(Setting::OneClickChord)}
                />
                <Switch
                    label={t.text("flag-around")}
                    note={t.text("flag-around-note")}
                    checked={settings.flag_around}
                    onchange={dispatcher.callback(Setting::FlagAround)}
                />
                <Switch
                    label={t.text("flag-cap")}
                    note={t.text("flag-cap-note")}
                    checked={settings.flag_cap}
                    onchange={dispatcher.callback(Setting::FlagCap)}
                />
                <Switch
                    label={t.text("question-marks")}
                    note={t.text("question-marks-note")}
                    checked={settings.question_marks}
                    onchange={dispatcher.callback(Setting::QuestionMarks)}
                />
                <Switch
                    label={t.text("letter-shortcuts")}
                    note={t.text("letter-shortcuts-note")}
                    checked={settings.letter_shortcuts}
                    onchange={dispatcher.callback(Setting::LetterShortcuts)}
                />
            </Fold>
        </>
    }
}

fn theme_picker(chosen: Theme, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let halves =
        |theme| if theme == Theme::System { [Theme::Light, Theme::Dark] } else { [theme; 2] };
    html! {
        <fieldset class="themes">
            <legend>{ t.text("theme") }</legend>
            for theme in Theme::VARIANTS.iter().copied() {
                <label>
                    <input
                        type="radio"
                        name="theme"
                        checked={theme == chosen}
                        onchange={dispatcher.on(Setting::Theme(theme))}
                    />
                    <span class="swatch">
                        for palette in halves(theme) {
                            <span data-palette={palette.to_string()}><i /><i /></span>
                        }
                    </span>
                    { t.theme(theme) }
                </label>
            }
        </fieldset>
    }
}

fn cell_size_select(chosen: Option<CellSize>, t: &Translator, dispatcher: &Dispatcher) -> Html {
    // The wheel can choose a size that lies between these.
    let sizes = CellSize::RANGE.filter_map(|pixels| CellSize::try_from(pixels).ok());
    let step = |size: CellSize| if size.pixels() < 32 { 2 } else { 4 };
    let sizes = sizes.filter(|&size| size.pixels() % step(size) == 0 || Some(size) == chosen);
    let mut options = vec![(None, t.text("cell-size-auto"))];
    options.extend(
        sizes.map(|size| (Some(size), t.format("pixels", [("pixels", size.pixels().into())]))),
    );
    select(t.text("cell-size"), options, chosen, dispatcher.callback(Setting::CellSize))
}

fn hold_time_slider(time: HoldTime, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let shown = t.format("milliseconds", [("ms", time.ms().into())]);
    let oninput = dispatcher.callback(Setting::HoldTime).reform_some(|event: InputEvent| {
        HoldTime::try_from(input_of(&event).value_as_number() as u16).ok()
    });
    html! {
        <label class="field">
            { explained(t.text("hold-time"), shown.clone()) }
            <input
                type="range"
                min={HoldTime::RANGE.start().to_string()}
                max={HoldTime::RANGE.end().to_string()}
                step="10"
                value={time.ms().to_string()}
                aria-valuetext={shown}
                {oninput}
            />
        </label>
    }
}

//! The named levels, and the form for a custom one.

use minesweeper_engine::{Difficulty, Level, LevelError, Preset};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Props, level_picker::dealing_picker};
use crate::{
    components::widgets::{aria, fold, paragraph, segments},
    i18n::{Msg, decimal},
    state::{Action, Dealing, Settings},
};

#[component]
pub fn NewGame(props: &Props) -> Html {
    let Props { state, dispatch, .. } = props;
    let (language, current) = (state.language(), state.settings.level);
    let card = |&preset: &Preset| {
        let level = preset.level();
        html! {
            <button
                type="button"
                aria-current={aria(level == current)}
                onclick={dispatch.on_click(Action::ChooseLevel(level))}
            >
                <b>{ language.preset(preset) }</b>
                { " " }
                <span>{ language.size(level.size()) }</span>
                { " " }
                <span>{ language.fill(Msg::MineCount, &[&level.mines()]) }</span>
            </button>
        }
    };
    let cards =
        |presets: &[Preset]| html! { <div class="levels">{ for presets.iter().map(card) }</div> };
    let form = html! { <CustomLevel ..props.clone() /> };
    let (own, classic) = Preset::ALL.split_at(4);
    html! {
        <>
            { mode(props) }
            { cards(own) }
            <h3>{ language.text(Msg::ClassicLevels) }</h3>
            { cards(classic) }
            { fold(language.text(Msg::Custom), current.preset().is_none(), form) }
        </>
    }
}

/// No-guess or random, and how hard a no-guess board should be.
fn mode(Props { state, dispatch, .. }: &Props) -> Html {
    let (language, settings) = (state.language(), state.settings);
    let send = dispatch.callback();
    let choose = move |index: usize| {
        Action::ChangeSettings(Settings { difficulty: Difficulty::ALL[index], ..settings })
    };
    let why = match (settings.dealing, settings.difficulty) {
        (Dealing::Random, _) => Msg::RandomWhy,
        (_, Difficulty::Gentle) => Msg::GentleWhy,
        (_, Difficulty::Any) => Msg::NoGuessWhy,
        (_, Difficulty::Tough) => Msg::ToughWhy,
    };
    let names = Difficulty::ALL.map(|difficulty| language.difficulty(difficulty));
    let chosen = Difficulty::ALL.iter().position(|&difficulty| difficulty == settings.difficulty);
    html! {
        <div class="dealing-choice">
            { dealing_picker(settings.dealing, send.reform(Action::ChooseDealing), language) }
            // Disabled and not removed, so that nothing moves under the finger.
            <fieldset disabled={settings.dealing == Dealing::Random}>
                { segments(language.text(Msg::Reasoning), &names, chosen, send.reform(choose)) }
            </fieldset>
            { paragraph("note", language.text(why)) }
        </div>
    }
}

#[component]
fn CustomLevel(Props { state, dispatch, .. }: &Props) -> Html {
    let (language, current) = (state.language(), state.settings.level);
    let size = current.size();
    let typed = use_state(|| {
        [size.width().into(), size.height().into(), current.mines()].map(|n: u16| n.to_string())
    });
    let level = read(&typed);

    let field = |index: usize, msg, invalid: bool| {
        let oninput = {
            let typed = typed.clone();
            move |event: InputEvent| {
                let mut texts = (*typed).clone();
                texts[index] = event.target_unchecked_into::<HtmlInputElement>().value();
                typed.set(texts);
            }
        };
        html! {
            <label>
                { language.text(msg) }
                <input
                    inputmode="numeric"
                    autocomplete="off"
                    value={typed[index].clone()}
                    aria-invalid={aria(invalid)}
                    aria-describedby="custom-note"
                    {oninput}
                />
            </label>
        }
    };
    let onsubmit = {
        let dispatch = dispatch.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            if let Ok(level) = level {
                dispatch.send(Action::ChooseLevel(level));
            }
        }
    };
    let note = match level {
        Ok(level) => {
            language.fill(Msg::Density, &[&density(level), &density(Preset::Expert.level())])
        }
        Err(error) => language.level_error(error),
    };
    html! {
        <form class="custom" {onsubmit}>
            { field(0, Msg::Width, level == Err(LevelError::Width)) }
            { field(1, Msg::Height, level == Err(LevelError::Height)) }
            { field(2, Msg::Mines, matches!(level, Err(LevelError::Mines { .. }))) }
            <p
                id="custom-note"
                class={if level.is_ok() { "note" } else { "note error" }}
                aria-live="polite"
            >
                { note }
            </p>
            <button class="button primary" disabled={level.is_err()}>
                { language.text(Msg::Start) }
            </button>
        </form>
    }
}

/// Takes numbers as people type them: with commas between thousands, or in the full-width digits
/// of a Chinese keyboard.
fn read(typed: &[String; 3]) -> Result<Level, LevelError> {
    let plain = |symbol: char| match symbol {
        '０'..='９' => char::from(b'0' + (u32::from(symbol) - u32::from('０')) as u8),
        _ => symbol,
    };
    let number = |text: &String| {
        let text: String = text.trim().chars().map(plain).collect();
        // "4,5" is not 45.
        let grouped = text.split(',').skip(1).all(|group| group.len() == 3);
        if grouped { text.replace(',', "") } else { text }
    };
    typed.each_ref().map(number).join("x").parse()
}

fn density(level: Level) -> String {
    decimal(100.0 * f64::from(level.mines()) / level.size().area() as f64, 1)
}

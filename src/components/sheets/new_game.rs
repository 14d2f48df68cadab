//! The mode, and the named levels.

use minesweeper_engine::{Difficulty, Preset};
use yew::prelude::*;

use super::{custom_level::CustomLevel, level_picker::dealing_picker};
use crate::{
    components::{
        Props,
        icon::Icon,
        tag::{group, list, tag},
        widgets::{block, fold, heading, menu_item, paragraph, pressable, segments},
    },
    i18n::Msg,
    state::{Action, Dealing, Settings, Sheet},
};

pub fn new_game(props: &Props) -> Html {
    let state = &props.state;
    let cards = |presets: &[Preset]| {
        block("levels", list(&mut presets.iter().map(|&preset| card(preset, props))))
    };
    let (own, classic) = Preset::ALL.split_at(4);
    let today = state.language().daily_result(state.dailies.of(state.today));
    let open_daily = props.opens(Sheet::Daily(state.today));
    let form = html! { <CustomLevel ..props.clone() /> };
    group([
        mode(props),
        cards(own),
        heading(props.text(Msg::ClassicLevels)),
        cards(classic),
        block(
            "menu aside",
            menu_item(Icon::Calendar, props.text(Msg::DailyBoard), Some(&today), open_daily),
        ),
        fold(props.text(Msg::Custom), state.settings.level.preset().is_none(), form),
    ])
}

fn card(preset: Preset, props: &Props) -> Html {
    let (language, level) = (props.state.language(), preset.level());
    pressable("", props.on(Action::ChooseLevel(level)))
        .state("aria-current", level == props.state.settings.level)
        .with(tag("b").text(language.preset(preset)))
        .text(" ")
        .with(tag("span").text(&language.size(level.size())))
        .text(" ")
        .with(tag("span").text(&language.fill(Msg::MineCount, &[&level.mines()])))
        .end()
}

/// No-guess or random, and how hard a no-guess board should be.
fn mode(props: &Props) -> Html {
    let (language, settings) = (props.state.language(), props.state.settings);
    let send = props.dispatch.callback();
    let choose = send.reform(move |index: usize| {
        Action::ChangeSettings(Settings { difficulty: Difficulty::ALL[index], ..settings })
    });
    let why = match (settings.dealing, settings.difficulty) {
        (Dealing::Random, _) => Msg::RandomWhy,
        (_, Difficulty::Gentle) => Msg::GentleWhy,
        (_, Difficulty::Any) => Msg::NoGuessWhy,
        (_, Difficulty::Tough) => Msg::ToughWhy,
    };
    let names = Difficulty::ALL.map(|difficulty| language.difficulty(difficulty));
    let chosen = Difficulty::ALL.iter().position(|&difficulty| difficulty == settings.difficulty);
    // Disabled and not removed, so that nothing moves under the finger.
    let difficulties = tag("fieldset")
        .flag("disabled", settings.dealing == Dealing::Random)
        .child(segments(props.text(Msg::Reasoning), &names, chosen, choose));
    tag("div dealing-choice")
        .child(dealing_picker(settings.dealing, send.reform(Action::ChooseDealing), language))
        .with(difficulties)
        .child(paragraph("note", props.text(why)))
        .end()
}

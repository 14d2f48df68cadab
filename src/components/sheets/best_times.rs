//! The ten best times, one level at a time.

use minesweeper_engine::Preset;
use yew::prelude::*;

use super::Props;
use crate::{
    components::widgets::{aria, select},
    i18n::{Language, Msg},
    platform::page,
    state::{Best, Category, Dealing},
};

#[component]
pub fn BestTimes(Props { state, .. }: &Props) -> Html {
    let language = state.language();
    let chosen =
        use_state(|| Category { level: state.settings.level, dealing: state.attempt.dealing });
    let played = state.best_times.all().iter().map(|best| best.category);

    let row = |(index, best): (usize, &Best)| {
        html! {
            <tr aria-current={aria(best.id == state.attempt.id)}>
                <td>{ index + 1 }</td>
                <td><b>{ language.seconds(best.time_ms) }</b></td>
                <td>{ page::date(best.date, language) }</td>
            </tr>
        }
    };
    let times = state.best_times.of(*chosen);
    html! {
        <>
            { level_picker(&chosen, &mut played.clone(), language) }
            if times.is_empty() {
                <p class="empty">{ language.text(Msg::NoBestTimes) }</p>
            } else {
                <table class="table">
                    <thead>
                        <tr>
                            { for [Msg::Rank, Msg::Time, Msg::Date].map(|msg| html! { <th>{language.text(msg)}</th> }) }
                        </tr>
                    </thead>
                    <tbody>{ for times.iter().enumerate().map(row) }</tbody>
                </table>
            }
        </>
    }
}

/// Offers the named levels, and the custom ones that have been `played`.
pub fn level_picker(
    chosen: &UseStateHandle<Category>,
    played: &mut dyn Iterator<Item = Category>,
    language: Language,
) -> Html {
    let named = Preset::ALL
        .iter()
        .map(|preset| Category { level: preset.level(), dealing: Dealing::Random });
    let mut offered = Vec::new();
    for category in named.chain(played).chain([**chosen]) {
        if !offered.contains(&category) {
            offered.push(category);
        }
    }
    let names = offered.iter().map(|category| language.level(category.level)).collect();
    let index = offered.iter().position(|category| *category == **chosen);
    let chosen = chosen.setter();
    select(
        language.text(Msg::Level),
        names,
        index,
        Callback::from(move |index: usize| chosen.set(offered[index])),
    )
}

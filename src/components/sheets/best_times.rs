//! The ten best times, one level at a time.

use yew::prelude::*;

use super::{Props, level_picker::level_picker};
use crate::{
    components::widgets::{aria, paragraph},
    i18n::Msg,
    platform::page,
    state::Best,
};

#[component]
pub fn BestTimes(Props { state, .. }: &Props) -> Html {
    let language = state.language();
    let chosen = use_state(|| state.category());
    let played = state.best_times.all().iter().map(|best| Some(best.category)).collect();
    let choose = {
        let chosen = chosen.clone();
        Callback::from(move |category: Option<_>| chosen.set(category.unwrap_or(*chosen)))
    };

    let row = |(index, best): (usize, &Best)| {
        html! {
            <tr aria-current={aria(best.id == state.attempt.id)}>
                <td>{ index + 1 }</td>
                <td><b>{ language.seconds(best.time_ms) }</b></td>
                <td>{ page::date(best.date, language) }</td>
            </tr>
        }
    };
    let headings =
        [Msg::Rank, Msg::Time, Msg::Date].map(|msg| html! { <th>{ language.text(msg) }</th> });
    let times = state.best_times.of(*chosen);
    html! {
        <>
            { level_picker(Some(*chosen), played, choose, language) }
            if times.is_empty() {
                { paragraph("empty", language.text(Msg::NoBestTimes)) }
            } else {
                <table class="table">
                    <thead><tr>{ for headings }</tr></thead>
                    <tbody>{ for times.iter().enumerate().map(row) }</tbody>
                </table>
            }
        </>
    }
}

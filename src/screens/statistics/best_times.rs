//! One level's ten best times.

use minesweeper_model::{BestTime, GameId};
use yew::prelude::*;

use crate::i18n::Translator;

/// The `lucky` games had boards with an unusually low 3BV. The `current` one has its row marked.
pub fn best_times_table(
    times: &[BestTime],
    lucky: &[GameId],
    current: GameId,
    t: &Translator,
) -> Html {
    html! {
        <table class="table">
            <thead>
                <tr>
                    <th>{ t.text("rank") }</th>
                    <th>{ t.text("time") }</th>
                    <th>{ t.text("date") }</th>
                </tr>
            </thead>
            <tbody>
                for (time, place) in times.iter().zip(1..) {
                    <tr aria-current={(time.id == current).to_string()}>
                        <td>{ t.count(place) }</td>
                        <td>
                            if lucky.contains(&time.id) {
                                <small class="lucky">{ t.text("lucky") }</small>{ " " }
                            }
                            <b>{ t.seconds(time.time_ms) }</b>
                        </td>
                        <td>{ t.date(time.date) }</td>
                    </tr>
                }
            </tbody>
        </table>
    }
}

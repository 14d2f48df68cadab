//! What a month's stars have earned.

use minesweeper_model::{Month, Trophy};
use yew::prelude::*;

use crate::{
    i18n::{Translator, dotted},
    ui::{Icon, explained},
};

pub fn month_progress(month: Month, t: &Translator) -> Html {
    let next = month.next_trophy();
    let to_go = next.map(|(trophy, stars)| {
        t.format("stars-to-trophy", [("trophy", t.trophy(trophy).into()), ("stars", stars.into())])
    });
    let text = dotted([Some(format!("★ {}", t.count(month.stars))), to_go]);
    let needed = month.stars + next.map_or(0, |(_, stars)| stars);
    html! {
        <div class="month-progress">
            <p>{ &text }</p>
            <progress max={needed.to_string()} value={month.stars.to_string()} aria-label={t.text("stars")} />
        </div>
    }
}

pub fn trophies(months: &[Month], t: &Translator) -> Html {
    let earned =
        Vec::from_iter(months.iter().filter_map(|month| Some((month.first, month.trophy()?))));
    let metal = |trophy| match trophy {
        Trophy::Bronze => "bronze",
        Trophy::Silver => "silver",
        Trophy::Gold => "gold",
    };
    html! {
        if !earned.is_empty() {
            <ul class="trophies">
                for (first, trophy) in earned {
                    <li>
                        <i class={classes!("medal", metal(trophy))}>{ Icon::Trophy.html() }</i>
                        { explained(t.trophy(trophy), t.month_of(first)) }
                    </li>
                }
            </ul>
        }
    }
}

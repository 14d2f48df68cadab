//! The ten best times, one level at a time.

use yew::Html;

use super::level_picker::level_picker;
use crate::{
    components::{
        Props,
        tag::{group, tag},
        widgets::paragraph,
    },
    i18n::{Msg, count},
    platform::page,
    state::{Best, Category, Sheet},
};

pub fn best_times(chosen: Category, props: &Props) -> Html {
    let all = &props.state.best_times;
    let mut played = all.all().iter().map(|best| Some(best.category));
    let sheet = |category: Option<_>| category.map_or(Sheet::Menu, Sheet::BestTimes);
    let times = match all.of(chosen) {
        [] => paragraph("empty", props.text(Msg::NoBestTimes)),
        times => table(times, props),
    };
    group([level_picker(Some(chosen), &mut played, sheet, props), times])
}

fn table(times: &[Best], props: &Props) -> Html {
    let language = props.state.language();
    let headings = [Msg::Rank, Msg::Time, Msg::Date];
    let head =
        headings.iter().fold(tag("tr"), |row, &msg| row.with(tag("th").text(props.text(msg))));
    let mut body = tag("tbody");
    for (best, place) in times.iter().zip(1..) {
        let row = tag("tr")
            .state("aria-current", best.id == props.state.attempt.id)
            .with(tag("td").text(&count(place)))
            .with(tag("td").with(tag("b").text(&language.seconds(best.time_ms))))
            .with(tag("td").text(&page::date(best.date, language)));
        body = body.with(row);
    }
    tag("table table").with(tag("thead").with(head)).with(body).end()
}

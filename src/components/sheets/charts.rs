//! The charts. Their labels are ordinary text, so they stay readable at any size and are their
//! own text alternative.

use std::fmt::Write;

use yew::Html;

use crate::{
    components::{
        tag::{group, tag},
        widgets::{heading, paragraph},
    },
    i18n::{Language, Msg, count},
    platform::page,
    state::{Bar, Trend},
};

/// Needs two points or more. `show` puts a value into words.
pub fn trend(title: Msg, trend: &Trend, show: &dyn Fn(u32) -> String, language: Language) -> Html {
    let points = &trend.points;
    let (low, high) =
        points.iter().fold((u32::MAX, 0), |(low, high), &value| (low.min(value), high.max(value)));
    let (mut line, mut dots) = (String::new(), String::new());
    for (index, &value) in points.iter().enumerate() {
        let x = 1000 * index / (points.len() - 1);
        let y = (1000 * u64::from(high - value)).checked_div((high - low).into()).unwrap_or(500);
        let _ = write!(line, "{}{x} {y}", if index == 0 { 'M' } else { 'L' });
        let _ = write!(dots, "M{x} {y}h0");
    }

    let [from, to] = [trend.first_date, trend.last_date].map(|date| page::date(date, language));
    let mut words = language
        .fill(Msg::TrendInWords, &[&show(points[0]), &from, &show(points[points.len() - 1]), &to]);
    if trend.wins_per_point > 1 {
        words = format!(
            "{words} {}",
            language.fill(Msg::TrendGrouped, &[&count(trend.wins_per_point)])
        );
    }
    let scale = tag("div").with(tag("span").text(&show(high))).with(tag("span").text(&show(low)));
    let plot = tag("svg")
        .attr("viewBox", "0 0 1000 1000")
        .attr("preserveAspectRatio", "none")
        .with(tag("path").attr("d", line))
        .with(tag("path").attr("d", dots));
    let chart = tag("div trend").state("aria-hidden", true).with(scale).with(plot);
    group([heading(language.text(title)), chart.end(), paragraph("note", &words)])
}

pub fn spread(bars: &[Bar], language: Language) -> Html {
    let most = bars.iter().fold(1, |most, bar| bar.wins.max(most));
    let mut chart = tag("dl spread");
    for &Bar { from_s, to_s, wins } in bars {
        let range = to_s.map_or(format!("≥ {from_s}"), |to_s| format!("{from_s}–{to_s}"));
        let bar = tag("i").attr("style", format!("--share:{}", 100 * wins / most));
        chart = chart
            .with(tag("dt").text(&language.fill(Msg::Seconds, &[&range])))
            .with(tag("dd").with(bar).text(&count(wins)));
    }
    group([heading(language.text(Msg::Spread)), chart.end()])
}

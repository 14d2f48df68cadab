//! The charts. Their labels are ordinary text, so they stay readable at any size and are their
//! own text alternative.

use std::fmt::Write;

use yew::prelude::*;

use crate::{
    components::widgets::paragraph,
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
    html! {
        <>
            <h3>{ language.text(title) }</h3>
            <div class="trend" aria-hidden="true">
                <div><span>{ show(high) }</span><span>{ show(low) }</span></div>
                <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                    <path d={line} />
                    <path d={dots} />
                </svg>
            </div>
            { paragraph("note", &words) }
        </>
    }
}

pub fn spread(bars: &[Bar], language: Language) -> Html {
    let most = bars.iter().map(|bar| bar.wins).max().unwrap_or(0).max(1);
    let row = |bar: &Bar| {
        let range =
            bar.to_s.map_or(format!("≥ {}", bar.from_s), |to_s| format!("{}–{to_s}", bar.from_s));
        html! {
            <>
                <dt>{ language.fill(Msg::Seconds, &[&range]) }</dt>
                <dd>
                    <i style={format!("--share:{}", 100 * bar.wins / most)} />
                    { count(bar.wins) }
                </dd>
            </>
        }
    };
    html! {
        <>
            <h3>{ language.text(Msg::Spread) }</h3>
            <dl class="spread">{ for bars.iter().map(row) }</dl>
        </>
    }
}

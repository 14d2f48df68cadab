//! The charts. Their labels are ordinary text, so they stay readable at any size and are their
//! own text alternative.

use std::fmt::Write;

use minesweeper_model::statistics::{Bar, Trend};
use yew::prelude::*;

use crate::i18n::Translator;

/// The trend must have two points or more. `show` puts a value into words.
pub fn trend_chart(trend: &Trend, show: &dyn Fn(u32) -> String, t: &Translator) -> Html {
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
    let in_words = t.format(
        "trend-in-words",
        [
            ("first", show(points[0]).into()),
            ("from", t.date(trend.first_date).into()),
            ("last", show(points[points.len() - 1]).into()),
            ("to", t.date(trend.last_date).into()),
        ],
    );
    html! {
        <>
            <div class="trend" aria-hidden="true">
                <div><span>{ show(high) }</span><span>{ show(low) }</span></div>
                <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                    <path d={line} />
                    <path d={dots} />
                </svg>
            </div>
            <p class="note">
                { in_words }
                if trend.wins_per_point > 1 {
                    { " " }{ t.format("trend-grouped", [("wins", trend.wins_per_point.into())]) }
                }
            </p>
        </>
    }
}

pub fn spread_chart(bars: &[Bar], t: &Translator) -> Html {
    let most = bars.iter().fold(1, |most, bar| bar.wins.max(most));
    let range = |bar: &Bar| {
        let seconds = |seconds: u32| t.count(seconds as usize);
        let range = match bar.to_s {
            Some(to_s) => format!("{}–{}", seconds(bar.from_s), seconds(to_s)),
            None => format!("≥ {}", seconds(bar.from_s)),
        };
        t.format("seconds", [("seconds", range.into())])
    };
    html! {
        <dl class="spread">
            for bar in bars {
                <dt>{ range(bar) }</dt>
                <dd>
                    <i style={format!("--share:{}", 100 * bar.wins / most)} />{ t.count(bar.wins) }
                </dd>
            }
        </dl>
    }
}

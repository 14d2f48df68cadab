//! What a level's last games show together.

use minesweeper_core::CoachAction;
use minesweeper_model::{Digest, Ending, Insights, PatternTime, Saving, Topic};
use yew::prelude::*;

use crate::{
    i18n::{Translator, dotted},
    store::Dispatcher,
    ui::{Icon, MenuItem},
};

pub fn insights(digests: &[Digest], t: &Translator, dispatcher: &Dispatcher) -> Html {
    let found = Insights::of(digests);
    let saving = found.saving.map(|Saving { habit, with_ms, without_ms }| {
        let [with, without] = [with_ms, without_ms].map(|ms| t.tenths(ms).into());
        t.format("saving", [("habit", habit.name().into()), ("with", with), ("without", without)])
    });
    let loss = found.usual_loss.map(|(ending, count, losses)| {
        t.format(
            "usual-loss",
            [("cause", cause(ending).into()), ("count", count.into()), ("losses", losses.into())],
        )
    });
    let pattern = |&PatternTime { pattern, ms, earlier_ms }: &PatternTime| {
        let earlier_ms = earlier_ms.filter(|&earlier_ms| t.tenths(earlier_ms) != t.tenths(ms));
        let change = earlier_ms.map(|earlier_ms| match t.tenths(earlier_ms).into() {
            time if earlier_ms > ms => t.format("down-from", [("time", time)]),
            time => t.format("up-from", [("time", time)]),
        });
        html! {
            <MenuItem
                icon={Icon::Stopwatch}
                label={t.pattern(pattern)}
                note={dotted([Some(t.tenths(ms)), change])}
                onclick={dispatcher.on(CoachAction::Practise(Topic::Drill(pattern)))}
            />
        }
    };
    html! {
        if found != Insights::default() {
            <h3>{ dotted([Some(t.text("last-games")), Some(t.count(digests.len()))]) }</h3>
            <div>
                for sentence in saving.into_iter().chain(loss) {
                    <p class="about">{ sentence }</p>
                }
                if !found.patterns.is_empty() {
                    <p class="note">{ t.text("pattern-times") }</p>
                    <div class="menu">{ for found.patterns.iter().map(pattern) }</div>
                }
            </div>
        }
    }
}

/// The value of the message's `$cause` variable.
fn cause(ending: Ending) -> &'static str {
    match ending {
        Ending::Slip => "slip",
        Ending::MissedPattern => "pattern",
        Ending::WrongFlag => "flag",
        Ending::NeedlessGuess => "needless",
        Ending::ForcedGuess | Ending::Won => "forced",
    }
}

use minesweeper_core::{ScreenAction, Sheet, State};
use minesweeper_model::{Day, PuzzleResult};
use yew::prelude::*;

use crate::{
    components::{Earned, earned},
    i18n::{Translator, dotted},
    store::Dispatcher,
    ui::{Icon, IconButton},
};

/// Every month gets six weeks, so that nothing moves from one month to the next.
const DAYS_SHOWN: i32 = 6 * 7;

/// The chosen day's month.
pub fn calendar(state: &State, chosen: Day, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let (today, dailies, puzzles) = (state.today, state.records.dailies(), state.records.puzzles());
    let choose = |day| dispatcher.on(ScreenAction::OpenSheet(Sheet::Daily(day)));
    let [first, last] = chosen.month();
    let start = t.start_of_week(first);
    // Each month opens on its latest day, so that coming back finds today.
    let previous = Some(first.plus(-1)).filter(|&day| day >= Day::FIRST);
    let next = (last < today).then(|| last.plus(1).month()[1].min(today));

    let cell = |day: Day| {
        if !(first..=last).contains(&day) {
            return html! { <div /> };
        }
        let (result, solved) = (dailies.of(day), puzzles.daily_result(day));
        let puzzle = solved.map(|solved| {
            let said = t.text(if solved == PuzzleResult::Star {
                "puzzle-starred"
            } else {
                "puzzle-solved"
            });
            format!("{}: {said}", t.text("puzzle"))
        });
        html! {
            <button
                type="button"
                data-end={result.map(|result| result.end.to_string())}
                data-earned={earned(dailies, day).map(Earned::name)}
                data-puzzle={solved.map(|solved| if solved == PuzzleResult::Star { "star" } else { "tick" })}
                aria-label={dotted([Some(t.day_in_full(day)), Some(t.day_result(dailies, day)), puzzle])}
                aria-pressed={(day == chosen).to_string()}
                aria-current={(day == today).then_some("date")}
                disabled={day > today && result.is_none()}
                onclick={choose(day)}
            >
                { t.count(day.of_month().into()) }
                { earned(dailies, day).map(Earned::icon).unwrap_or_default() }
            </button>
        }
    };
    html! {
        <>
            <div class="month">
                <IconButton
                    icon={Icon::Back}
                    label={t.text("previous-month")}
                    enabled={previous.is_some()}
                    onclick={choose(previous.unwrap_or(chosen))}
                />
                <h3>{ t.month_of(chosen) }</h3>
                <IconButton
                    icon={Icon::Forward}
                    label={t.text("next-month")}
                    enabled={next.is_some()}
                    onclick={choose(next.unwrap_or(chosen))}
                />
            </div>
            <div class="calendar">
                for n in 0..7 {
                    <p class="note">{ t.weekday_letter(start.plus(n)) }</p>
                }
                { for (0..DAYS_SHOWN).map(|n| cell(start.plus(n))) }
            </div>
        </>
    }
}

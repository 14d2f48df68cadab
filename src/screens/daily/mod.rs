//! One day's board and result, the streak, and the calendar.

mod calendar;

use std::rc::Rc;

use calendar::Calendar;
use minesweeper_core::{GameAction, LinkAction, State};
use minesweeper_engine::{Difficulty, Grade};
use minesweeper_model::{Dailies, DailyEnd, DailyResult, Day};
use yew::prelude::*;

use crate::{
    i18n::{Translator, dotted, use_translator},
    store::use_dispatcher,
    ui::{Button, Pair},
};

#[derive(Properties, PartialEq)]
pub struct DailyProps {
    day: Day,
    today: Day,
    dailies: Rc<Dailies>,
    is_under_way: bool,
}

impl DailyProps {
    pub fn of(state: &State, day: Day) -> Self {
        Self {
            day,
            today: state.today,
            dailies: state.records.dailies().clone(),
            is_under_way: state.daily_under_way(day).is_some(),
        }
    }
}

#[component]
pub fn Daily(&DailyProps { day, today, ref dailies, is_under_way }: &DailyProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let result = dailies.of(day);
    let (class, label) = match result {
        _ if is_under_way => ("primary", t.text("resume")),
        None => ("primary", t.text("play")),
        Some(_) => ("", t.text("practise-again")),
    };
    let share = result.filter(|result| result.end != DailyEnd::Unfinished).map(|result| {
        LinkAction::ShareDaily {
            day,
            text: shared_text(result, dailies.streak_reached_on(day), &t),
        }
    });
    html! {
        <>
            <div class="day">
                <h3>{ dotted([(day == today).then(|| t.text("today")), Some(t.day_in_full(day))]) }</h3>
                <p class="note">{ about_the_board(day, &t) }</p>
                <p class="day-result">{ if result.is_some() { t.daily_result(result) } else { t.text("daily-note") } }</p>
                <div class="buttons">
                    <Button {class} {label} onclick={dispatcher.on(GameAction::PlayDaily(day))} />
                    if let Some(share) = share {
                        <Button class="primary" label={t.text("share-result")} onclick={dispatcher.on(share)} />
                    }
                </div>
            </div>
            <dl class="tiles">
                <Pair name={t.text("streak")} value={t.count(dailies.streak(today))} />
                <Pair name={t.text("best-streak")} value={t.count(dailies.best_streak(today))} />
            </dl>
            <Calendar chosen={day} {today} {dailies} />
        </>
    }
}

fn about_the_board(day: Day, t: &Translator) -> String {
    let difficulty = match day.grade() {
        Grade::OneNumber => Some(Difficulty::Gentle),
        Grade::TwoNumbers => None,
        Grade::Chain | Grade::MineTotal => Some(Difficulty::Tough),
    };
    dotted([Some(t.level(day.level())), difficulty.map(|difficulty| t.difficulty(difficulty))])
}

/// It gives nothing of the board away.
fn shared_text(result: DailyResult, streak: usize, t: &Translator) -> String {
    let title = t.format("daily-shared", [("date", result.day.to_string().into())]);
    let streak = (streak > 1).then(|| t.format("day-streak", [("days", streak.into())]));
    format!("{title}\n{}", dotted([Some(t.daily_result(Some(result))), streak]))
}

//! One day's board and result, the streak, and the calendar.

mod calendar;

use std::rc::Rc;

use calendar::Calendar;
use minesweeper_core::{GameAction, LinkAction, State, Strip};
use minesweeper_engine::{Difficulty, Grade};
use minesweeper_model::{Dailies, DailyEnd, DailyResult, Day};
use yew::prelude::*;

use crate::{
    components::{VerdictStrip, strip_as_text},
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
    /// The verdicts on the first attempt, if that won.
    strip: Option<Strip>,
}

impl DailyProps {
    pub fn of(state: &State, day: Day) -> Self {
        let result = state.records.dailies().of(day);
        Self {
            day,
            today: state.today,
            dailies: state.records.dailies().clone(),
            is_under_way: state.daily_under_way(day).is_some(),
            strip: result.and_then(|result| state.results.strip(result.id)).cloned(),
        }
    }
}

#[component]
pub fn Daily(
    &DailyProps { day, today, ref dailies, is_under_way, ref strip }: &DailyProps,
) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let result = dailies.of(day);
    let (class, label) = match result {
        _ if is_under_way => ("primary", t.text("resume")),
        None => ("primary", t.text("play")),
        Some(_) if day >= today && !dailies.is_finished(day) => ("primary", t.text("try-again")),
        Some(_) => ("", t.text("practise-again")),
    };
    let share = result.filter(|result| result.end != DailyEnd::Unfinished).map(|result| {
        LinkAction::ShareDaily { day, text: shared_text(result, dailies, strip.as_ref(), &t) }
    });
    html! {
        <>
            <div class="day">
                <h3>
                    { dotted([(day == today).then(|| t.text("today")), Some(t.day_in_full(day))]) }
                </h3>
                <p class="note">{ about_the_board(day, &t) }</p>
                <div class="day-result">
                    <p>
                        if result.is_some() {
                            { t.day_result(dailies, day) }
                        } else {
                            { t.text("daily-note") }
                        }
                    </p>
                    if let Some(strip) = strip.clone() {
                        <div class="verdicts"><VerdictStrip {strip} /></div>
                    }
                </div>
                <div class="buttons">
                    <Button {class} {label} onclick={dispatcher.on(GameAction::PlayDaily(day))} />
                    if let Some(share) = share {
                        <Button
                            class="primary"
                            label={t.text("share-result")}
                            onclick={dispatcher.on(share)}
                        />
                    }
                </div>
            </div>
            <dl class="tiles three">
                <Pair name={t.text("daily-streak")} value={t.count(dailies.streak(today))} />
                <Pair name={t.text("daily-best-streak")} value={t.count(dailies.best_streak(today))} />
                <Pair name={t.text("stars")} value={t.count(dailies.stars())} />
            </dl>
            <Calendar chosen={day} {today} {dailies} />
            <p class="note">{ t.text("streak-note") }</p>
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

/// The day's result as text to share. It shows no cell.
fn shared_text(
    result: DailyResult,
    dailies: &Dailies,
    strip: Option<&Strip>,
    t: &Translator,
) -> String {
    let streak = dailies.streak_reached_on(result.day);
    let title = t.format("daily-shared", [("date", result.day.to_string().into())]);
    let streak = (streak > 1).then(|| t.format("day-streak", [("days", streak.into())]));
    let mut lines = vec![title, dotted([Some(t.day_result(dailies, result.day)), streak])];
    lines.extend(strip.map(|strip| strip_as_text(strip, t)));
    lines.join("\n")
}

//! Today: a day's board, puzzle and run, the streak, the calendar and the trophies.

mod calendar;
mod trophies;

use std::rc::Rc;

use calendar::Calendar;
use minesweeper_core::{
    GameAction, LinkAction, PuzzleAction, ScreenAction, Sheet, State, Strip, WorkoutAction,
};
use minesweeper_engine::{Difficulty, Grade, Quiz, Size};
use minesweeper_model::{
    Dailies, DailyEnd, DailyResult, Day, Month, PuzzleResult, Puzzles, Workout,
};
use trophies::{MonthProgress, Trophies};
use yew::prelude::*;

use crate::{
    components::{SizePicture, VerdictStrip, strip_as_text},
    i18n::{Translator, dotted, use_translator},
    store::{Dispatcher, use_dispatcher},
    ui::{Button, Explained, Icon, MenuItem, Pair},
};

#[derive(Properties, PartialEq)]
pub struct DailyProps {
    day: Day,
    today: Day,
    dailies: Rc<Dailies>,
    puzzles: Rc<Puzzles>,
    is_under_way: bool,
    run: Option<Workout>,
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
            puzzles: state.records.puzzles().clone(),
            run: state.records.training().first_run(day.run_seed()).cloned(),
            is_under_way: state.daily_under_way(day).is_some(),
            strip: result.and_then(|result| state.results.strip(result.id)).cloned(),
        }
    }
}

#[component]
pub fn Daily(props: &DailyProps) -> Html {
    let DailyProps { day, today, ref dailies, ref puzzles, ref strip, .. } = *props;
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let share = dailies.of(day).filter(|result| result.end != DailyEnd::Unfinished).map(|result| {
        LinkAction::ShareDaily { day, text: shared_text(result, dailies, strip.as_ref(), &t) }
    });
    let months = Vec::from_iter(Month::all(today, dailies, puzzles));
    html! { <> <div class="day">
                <h3>{ t.day_in_full(day) }</h3>
                { board_row(props, &t, &dispatcher) }
                <div class="day-result">
                    if let Some(strip) = strip.clone() {
                        <div class="verdicts"><VerdictStrip {strip} /></div>
                    } else {
                        <p class="note">{ if share.is_none() { t.text("daily-note") } else { about_the_board(day, &t) } }</p>
                    }
                    if let Some(share) = share {
                        <Button label={t.text("share-result")} onclick={dispatcher.on(share)} />
                    }
                </div>
                { puzzle_row(props, &t, &dispatcher) }
                { run_row(props, &t, &dispatcher) }
            </div>
            <Calendar chosen={day} {today} {dailies} {puzzles} />
            <MonthProgress month={Month::of(day, dailies, puzzles)} />
            <Trophies months={months.clone()} />
            <dl class="tiles three">
                <Pair name={t.text("daily-streak")} value={t.count(dailies.streak(today))} />
                <Pair name={t.text("daily-best-streak")} value={t.count(dailies.best_streak(today))} />
                <Pair name={t.text("stars")} value={t.count(months.iter().map(|month| month.stars).sum())} />
            </dl>
            <div class="menu">
                <MenuItem
                    icon={Icon::Chart}
                    label={t.text("by-weekday")}
                    onclick={dispatcher.on(ScreenAction::OpenSheet(Sheet::DailyStatistics))}
                />
            </div>
            <p class="note">{ t.text("streak-note") }</p>
        </>
    }
}

/// Whether the board still has something to give: a first result, or the day for the streak.
fn is_board_to_do(&DailyProps { day, today, ref dailies, is_under_way, .. }: &DailyProps) -> bool {
    is_under_way || dailies.of(day).is_none() || day >= today && !dailies.is_finished(day)
}

fn board_row(props: &DailyProps, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let (day, result) = (props.day, props.dailies.of(props.day));
    let label = t.text(match result {
        _ if props.is_under_way => "resume",
        None => "play",
        Some(_) if is_board_to_do(props) => "try-again",
        Some(_) => "practise-again",
    });
    let note =
        if result.is_some() { t.day_result(&props.dailies, day) } else { about_the_board(day, t) };
    let class = classes!(is_board_to_do(props).then_some("primary"));
    let button =
        html! { <Button {class} {label} onclick={dispatcher.on(GameAction::PlayDaily(day))} /> };
    row(day.level().size(), t.text("daily-board"), note, button)
}

fn puzzle_row(props: &DailyProps, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let (day, result) = (props.day, props.puzzles.daily_result(props.day));
    let label = t.text(match props.puzzles.daily(day) {
        None => "solve",
        Some(attempt) if attempt.is_solved() => "solve-again",
        Some(_) => "go-on",
    });
    let note = match result {
        None => dotted([Some(t.rules(day.puzzle_rules())), Some(t.size(day.puzzle_size()))]),
        Some(PuzzleResult::Solved) => t.text("puzzle-solved"),
        Some(PuzzleResult::Star) => format!("★ {}", t.text("puzzle-solved")),
    };
    let class = classes!((result.is_none() && !is_board_to_do(props)).then_some("primary"));
    let button =
        html! { <Button {class} {label} onclick={dispatcher.on(PuzzleAction::OpenDaily(day))} /> };
    row(day.puzzle_size(), t.text("daily-puzzle"), note, button)
}

fn run_row(props: &DailyProps, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let (label, note) = match &props.run {
        None => (t.text("start"), t.text("run-note")),
        Some(run) if run.is_over() => (t.text("see-result"), t.score(run)),
        Some(_) => (t.text("go-on"), t.text("daily-unfinished")),
    };
    let onclick = dispatcher.on(WorkoutAction::OpenRun(Some(props.day.run_seed())));
    row(Quiz::level(1).size(), t.text("daily-run"), note, html! { <Button {label} {onclick} /> })
}

fn row(size: Size, label: String, note: String, button: Html) -> Html {
    html! { <div class="day-row"><SizePicture {size} /><Explained {label} {note} />{ button }</div> }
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

//! Today: a day's board, puzzle and run, the streak, the calendar and the trophies.

mod calendar;
mod trophies;

use calendar::calendar;
use minesweeper_core::{
    GameAction, LinkAction, PuzzleAction, ScreenAction, Sheet, State, Strip, WorkoutAction,
};
use minesweeper_engine::{Difficulty, Grade, Quiz, Size};
use minesweeper_model::{Dailies, DailyEnd, DailyResult, Day, Month, PuzzleResult};
use trophies::{month_progress, trophies};
use yew::prelude::*;

use crate::{
    components::{size_picture, strip_as_text, verdict_strip},
    i18n::{Translator, dotted},
    store::Dispatcher,
    ui::{Button, Icon, MenuItem, explained, pair},
};

pub fn daily(state: &State, day: Day, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let (today, dailies, puzzles) = (state.today, state.records.dailies(), state.records.puzzles());
    // The verdicts on the first attempt, if that won.
    let strip = dailies.of(day).and_then(|result| state.results.strip(result.id));
    let share = dailies
        .of(day)
        .filter(|result| result.end != DailyEnd::Unfinished)
        .map(|result| LinkAction::ShareDaily { day, text: shared_text(result, dailies, strip, t) });
    let note = match share {
        None => t.text("daily-note"),
        Some(_) if is_board_to_do(state, day) => t.text("streak-waits"),
        Some(_) => about_the_board(day, t),
    };
    let months = Vec::from_iter(Month::all(today, dailies, puzzles));
    html! {
        <>
            <div class="day">
                <h3>{ t.day_in_full(day) }</h3>
                { board_row(state, day, t, dispatcher) }
                <div class="day-result">
                    if let Some(strip) = strip {
                        <div class="verdicts">{ verdict_strip(strip, t) }</div>
                    } else {
                        <p class="note">{ note }</p>
                    }
                    if let Some(share) = share {
                        <Button label={t.text("share-result")} onclick={dispatcher.on(share)} />
                    }
                </div>
                { puzzle_row(state, day, t, dispatcher) }
                { run_row(state, day, t, dispatcher) }
            </div>
            { calendar(state, day, t, dispatcher) }
            { month_progress(Month::of(day, dailies, puzzles), t) }
            { trophies(&months, t) }
            <dl class="tiles three">
                { pair(t.text("daily-streak"), t.count(dailies.streak(today))) }
                { pair(t.text("daily-best-streak"), t.count(dailies.best_streak(today))) }
                { pair(t.text("stars"), t.count(months.iter().map(|month| month.stars).sum())) }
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
fn is_board_to_do(state: &State, day: Day) -> bool {
    let (today, dailies) = (state.today, state.records.dailies());
    let is_under_way = state.daily_under_way(day).is_some();
    is_under_way || dailies.of(day).is_none() || day >= today && !dailies.is_finished(day)
}

fn board_row(state: &State, day: Day, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let dailies = state.records.dailies();
    let result = dailies.of(day);
    let label = t.text(match result {
        _ if state.daily_under_way(day).is_some() => "resume",
        None => "play",
        Some(_) if is_board_to_do(state, day) => "try-again",
        Some(_) => "practise-again",
    });
    let note = if result.is_some() { t.day_result(dailies, day) } else { about_the_board(day, t) };
    let class = classes!(is_board_to_do(state, day).then_some("primary"));
    let button =
        html! { <Button {class} {label} onclick={dispatcher.on(GameAction::PlayDaily(day))} /> };
    row(day.level().size(), t.text("daily-board"), note, button)
}

fn puzzle_row(state: &State, day: Day, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let puzzles = state.records.puzzles();
    let result = puzzles.daily_result(day);
    let label = t.text(match puzzles.daily(day) {
        None => "solve",
        Some(attempt) if attempt.is_solved() => "solve-again",
        Some(_) => "go-on",
    });
    let note = match result {
        None => dotted([Some(t.rules(day.puzzle_rules())), Some(t.size(day.puzzle_size()))]),
        Some(PuzzleResult::Solved) => t.text("puzzle-solved"),
        Some(PuzzleResult::Star) => format!("★ {}", t.text("puzzle-solved")),
    };
    let class = classes!((result.is_none() && !is_board_to_do(state, day)).then_some("primary"));
    let button =
        html! { <Button {class} {label} onclick={dispatcher.on(PuzzleAction::OpenDaily(day))} /> };
    row(day.puzzle_size(), t.text("daily-puzzle"), note, button)
}

fn run_row(state: &State, day: Day, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let (label, note) = match state.records.training().first_run(day.run_seed()) {
        None => (t.text("start"), t.text("run-note")),
        Some(run) if run.is_over() => (t.text("see-result"), t.score(run)),
        Some(_) => (t.text("go-on"), t.text("daily-unfinished")),
    };
    let onclick = dispatcher.on(WorkoutAction::OpenRun(Some(day.run_seed())));
    row(Quiz::level(1).size(), t.text("daily-run"), note, html! { <Button {label} {onclick} /> })
}

fn row(size: Size, label: String, note: String, button: Html) -> Html {
    html! { <div class="day-row">{ size_picture(size) }{ explained(label, note) }{ button }</div> }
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

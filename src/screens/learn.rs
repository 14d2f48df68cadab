//! The path of lessons, and the drills. An exercise itself is in the coach's panel.

use minesweeper_core::{CoachAction, State, WorkoutAction};
use minesweeper_engine::{Lesson, Pattern, Shape};
use minesweeper_model::{Progress, Topic};
use yew::prelude::*;

use super::any_board;
use crate::{
    components::small_board,
    i18n::{Translator, dotted},
    store::Dispatcher,
    ui::{Icon, MenuItem, ProgressCard, explained},
};

pub fn learn(state: &State, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let (progress, training) = (state.records.progress(), state.records.training());
    let practise = |topic| dispatcher.on(CoachAction::Practise(topic));
    let button = |topic, note: Option<String>| {
        html! {
            <button type="button" onclick={practise(topic)}>
                { explained(t.topic(topic), note) }
            </button>
        }
    };
    let drill = |pattern| {
        let count = progress.drills_solved(pattern);
        let solved = (count > 0).then(|| t.format("solved", [("count", count.into())]));
        let reaction = training.reactions_ms(pattern).last().map(|&ms| t.tenths(ms));
        button(Topic::Drill(pattern), solved.map(|solved| dotted([Some(solved), reaction])))
    };
    let slow = training.slow_positions(progress);
    let unfinished_run = training.runs().next_back().filter(|run| !run.is_over());
    let lesson = |&lesson| {
        button(Topic::Lesson(lesson), progress.has_finished(lesson).then(|| t.text("finished")))
    };
    html! {
        <>
            { next_step(progress, t, dispatcher) }
            { any_board::link(t, dispatcher) }
            if let Some(game) = progress.next_mistake() {
                <div class="menu mistakes">
                    <MenuItem
                        icon={Icon::Undo}
                        label={t.text("your-mistakes")}
                        note={t.format("mistakes-waiting", [("count", progress.mistakes_waiting().into())])}
                        onclick={practise(Topic::Mistake(game))}
                    />
                </div>
            }
            <h3>{ t.text("lessons") }</h3>
            { lesson_path(progress, t, dispatcher) }
            <h3>{ t.text("drills") }</h3>
            <div class="menu">
                <MenuItem
                    icon={Icon::Stopwatch}
                    label={t.text("run")}
                    note={t.text(if unfinished_run.is_some() { "go-on" } else { "run-note" })}
                    onclick={dispatcher.on(WorkoutAction::OpenRun(unfinished_run.map(|run| run.seed)))}
                />
                if let Some(&(game, _)) = slow.first() {
                    <MenuItem
                        icon={Icon::Pause}
                        label={t.text("your-slow-positions")}
                        note={t.format("mistakes-waiting", [("count", slow.len().into())])}
                        onclick={practise(Topic::Slow(game))}
                    />
                }
            </div>
            <div class="topics">
                { for Pattern::ALL.map(drill) }
            </div>
            <h3>{ t.text("other-shapes") }</h3>
            <div class="topics">
                { for Shape::ALL[1..].iter().flat_map(|&shape| Lesson::of_shape(shape)).map(lesson) }
            </div>
            if progress.next_mistake().is_none() {
                <p class="note mistakes">{ t.text("no-mistakes") }</p>
            }
        </>
    }
}

/// The first lesson that is not finished. After the last one, it is the drill least practised.
fn next_step(progress: &Progress, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let drills = Pattern::ALL.into_iter();
    let next = progress.next_lesson().map(Topic::Lesson);
    let Some(topic) = next
        .or_else(|| drills.min_by_key(|&drill| progress.drills_solved(drill)).map(Topic::Drill))
    else {
        return Html::default();
    };
    let all = Lesson::of_shape(Shape::Square).len();
    let done = Lesson::of_shape(Shape::Square)
        .iter()
        .filter(|&&lesson| progress.has_finished(lesson))
        .count();
    let how_far = t.format("lessons-done", [("done", done.into()), ("all", all.into())]);
    ProgressCard {
        how_far,
        done,
        all,
        title: t.format("next-topic", [("topic", t.topic(topic).into())]),
        label: t.text(if done == 0 { "start" } else { "go-on" }),
        onclick: dispatcher.on(CoachAction::Practise(topic)),
    }
    .html()
}

/// Every lesson is open, whatever has been finished before it.
fn lesson_path(progress: &Progress, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let step = |&lesson| {
        let (topic, is_done) = (Topic::Lesson(lesson), progress.has_finished(lesson));
        html! {
            <li>
                <button
                    type="button"
                    class={is_done.then_some("done")}
                    aria-current={(progress.next_lesson() == Some(lesson)).then_some("step")}
                    onclick={dispatcher.on(CoachAction::Practise(topic))}
                >
                    { small_board(&lesson.pages().0) }
                    { explained(t.topic(topic), t.lesson_term(lesson)) }
                    if is_done {
                        <i>{ Icon::Tick.html() }<span class="unseen">{ " " }{ t.text("finished") }</span></i>
                    }
                </button>
            </li>
        }
    };
    html! { <ol class="path">{ for Lesson::of_shape(Shape::Square).iter().map(step) }</ol> }
}

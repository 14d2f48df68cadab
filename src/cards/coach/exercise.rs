//! The panel during a lesson, or a second chance at a mistake or a slow position.

use minesweeper_core::{
    CoachAction, Exercise, ScreenAction, Sheet, Story, StoryKind, input::Handling,
};
use minesweeper_engine::MoveKind;
use minesweeper_model::Topic;
use yew::prelude::*;

use super::{pager::Pager, parts::Parts};
use crate::{
    components::story_text,
    i18n::Translator,
    platform::page,
    store::Dispatcher,
    ui::{Button, Icon},
};

pub fn parts(
    exercise: &Exercise,
    story: Option<&Story>,
    has_finished_course: bool,
    handling: Handling,
    t: &Translator,
    dispatcher: &Dispatcher,
) -> Parts {
    match story {
        _ if exercise.is_done() => done(exercise, has_finished_course, t, dispatcher),
        Some(story) => told(exercise, story, handling, t, dispatcher),
        None => task(exercise.topic(), t),
    }
}

/// A page of the teaching, or the reason for a refusal.
fn told(
    exercise: &Exercise,
    story: &Story,
    handling: Handling,
    t: &Translator,
    dispatcher: &Dispatcher,
) -> Parts {
    let (is_refusal, guided) = (*story.kind() == StoryKind::Reason, exercise.guided_lesson());
    let asked = guided.and_then(|lesson| lesson.move_asked(lesson.page_reached(exercise.game())));
    // A newcomer may have tapped where the move takes a hold, so a refusal says how to, again.
    let asked = asked.filter(|&kind| !is_refusal || kind == MoveKind::Flag || handling.flag_mode);
    let text = html! {
        <>
            { story_text(story, t) }
            if let Some(instruction) = asked.and_then(|kind| instruction(kind, handling, t)) {
                <p class="instruction">{ instruction }</p>
            }
        </>
    };
    let actions = html! {
        if guided.is_some() && !is_refusal {
            <span class="steps" aria-hidden="true">
                for page in 0..story.pages().len() {
                    <i class={(page <= story.index()).then_some("reached")} />
                }
            </span>
        } else {
            <Pager story={story.clone()} />
            if is_refusal && exercise.lesson().is_some() {
                <Button label={t.text("show-teaching")} onclick={dispatcher.on(CoachAction::ShowTeaching)} />
            }
        }
    };
    let title = if is_refusal { t.text("not-that-one") } else { t.topic(exercise.topic()) };
    Parts { class: Some("teaching"), actions, ..Parts::saying(title, text) }
}

/// How this player makes such a move.
fn instruction(kind: MoveKind, handling: Handling, t: &Translator) -> Option<String> {
    let device = page::device();
    Some(match kind {
        MoveKind::Flag => {
            t.format("how-to-flag", [("press", handling.press_to_flag(device)?.name().into())])
        }
        MoveKind::Chord => {
            t.format("how-to-chord", [("press", handling.press_to_chord(device)?.name().into())])
        }
        _ => t.format("how-to-open", [("press", handling.press_to_open(device)?.name().into())]),
    })
}

fn task(topic: Topic, t: &Translator) -> Parts {
    let text = t.text(match topic {
        // A lesson has its teaching to show instead.
        Topic::Lesson(_) | Topic::Drill(_) => "find-safe-cell",
        Topic::Mistake(_) => "second-chance",
        Topic::Slow(_) => "slow-position",
    });
    Parts { class: Some("teaching"), ..Parts::saying(t.topic(topic), html! { <p>{ text }</p> }) }
}

/// The row under the thumb has the way on.
fn done(
    exercise: &Exercise,
    has_finished_course: bool,
    t: &Translator,
    dispatcher: &Dispatcher,
) -> Parts {
    let (title, text) = match exercise.topic() {
        Topic::Lesson(_) if has_finished_course => {
            (t.text("course-done"), t.text("course-done-note"))
        }
        Topic::Lesson(_) => (t.text("well-done"), t.text("lesson-done")),
        _ if exercise.counts() => (t.text("well-done"), t.text("second-chance-done")),
        _ => (t.text("well-done"), t.text("mistake-returns")),
    };
    let (medal, icon) =
        if has_finished_course { ("medal star", Icon::Trophy) } else { ("medal", Icon::Tick) };
    Parts {
        class: Some("teaching done"),
        text: html! { <><i class={medal}>{ icon.html() }</i><h2>{ title }</h2><p>{ text }</p></> },
        actions: html! {
            <Button label={t.text("all-lessons")} onclick={dispatcher.on(ScreenAction::OpenSheet(Sheet::Learn))} />
        },
        ..Parts::default()
    }
}

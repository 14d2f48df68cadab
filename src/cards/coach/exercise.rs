//! The panel during a lesson, a drill, or a second chance at a mistake.

use minesweeper_core::{
    CoachAction, Exercise, ScreenAction, Sheet, Story, StoryKind, input::Handling,
};
use minesweeper_engine::{Lesson, Shape};
use minesweeper_model::{GameId, Topic};
use yew::prelude::*;

use super::{pager::Pager, parts::Parts};
use crate::{
    components::page_text, i18n::Translator, platform::page, store::Dispatcher, ui::Button,
};

pub fn parts(
    exercise: &Exercise,
    story: Option<&Story>,
    next_mistake: Option<GameId>,
    handling: Handling,
    t: &Translator,
    dispatcher: &Dispatcher,
) -> Parts {
    match story {
        _ if exercise.is_done() => done(exercise, next_mistake, t, dispatcher),
        Some(story) => {
            let is_refusal = *story.kind() == StoryKind::Reason;
            let instruction = exercise
                .lesson()
                .filter(|_| !is_refusal)
                .and_then(|lesson| instruction(lesson, story.index(), handling, t));
            let text = html! {
                <>
                    { page_text(story.page(), t) }
                    if let Some(instruction) = instruction {
                        <p>{ instruction }</p>
                    }
                </>
            };
            let title = if is_refusal { t.text("not-that-one") } else { t.topic(exercise.topic()) };
            Parts {
                actions: html! {
                    <>
                        <Pager story={story.clone()} />
                        if is_refusal && exercise.lesson().is_some() {
                            <Button
                                label={t.text("show-teaching")}
                                onclick={dispatcher.on(CoachAction::ShowTeaching)}
                            />
                        }
                    </>
                },
                ..Parts::saying(title, text)
            }
        }
        None => task(exercise.topic(), t),
    }
}

/// How this player makes the move that a page of a lesson brings in.
fn instruction(lesson: Lesson, page: usize, handling: Handling, t: &Translator) -> Option<String> {
    let device = page::device();
    Some(match (lesson, page) {
        (Lesson::Flags, 0) => {
            t.format("how-to-flag", [("press", handling.press_to_flag(device)?.name().into())])
        }
        (Lesson::Chords, 1) => {
            t.format("how-to-chord", [("press", handling.press_to_chord(device)?.name().into())])
        }
        _ => return None,
    })
}

fn task(topic: Topic, t: &Translator) -> Parts {
    let text = t.text(match topic {
        // A lesson has its teaching to show instead.
        Topic::Lesson(_) | Topic::Drill(_) => "find-safe-cell",
        Topic::Mistake(_) => "second-chance",
    });
    Parts::saying(t.topic(topic), html! { <p>{ text }</p> })
}

fn done(
    exercise: &Exercise,
    next_mistake: Option<GameId>,
    t: &Translator,
    dispatcher: &Dispatcher,
) -> Parts {
    let topic = exercise.topic();
    let text = t.text(match topic {
        Topic::Lesson(_) => "lesson-done",
        _ if exercise.counts() => "drill-done",
        Topic::Drill(_) => "drill-helped",
        Topic::Mistake(_) => "mistake-returns",
    });
    let (label, next) = match topic {
        Topic::Lesson(lesson) => {
            let next =
                Lesson::of_shape(Shape::Square).iter().skip_while(|&&other| other != lesson).nth(1);
            (t.text("next-lesson"), next.copied().map(Topic::Lesson))
        }
        Topic::Drill(_) => (t.text("another"), Some(topic)),
        Topic::Mistake(_) => (t.text("another"), next_mistake.map(Topic::Mistake)),
    };
    let shape = exercise.game().size().shape();
    Parts {
        actions: html! {
            <>
                <Button
                    label={t.text("all-lessons")}
                    onclick={dispatcher.on(ScreenAction::OpenSheet(Sheet::Learn))}
                />
                <Pager />
                if let Some(next) = next {
                    <Button
                        class="primary"
                        {label}
                        onclick={dispatcher.on(CoachAction::Practise(next))}
                    />
                } else if shape != Shape::Square {
                    <Button
                        class="primary"
                        label={t.text("play")}
                        onclick={dispatcher.on(ScreenAction::OpenSheet(Sheet::Shape(shape)))}
                    />
                }
            </>
        },
        ..Parts::saying(t.text("well-done"), html! { <p>{ text }</p> })
    }
}

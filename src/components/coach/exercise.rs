//! The panel during a lesson or a drill.

use minesweeper_engine::Lesson;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{
    Panel, Parts,
    story::{pager, words},
};
use crate::{
    components::{
        Dispatch,
        widgets::{button, paragraph},
    },
    i18n::Msg,
    platform::history,
    state::{Action, CoachAction, Exercise, Sheet, State, Story, StoryKind, Topic},
};

impl Panel<'_> {
    pub(super) fn exercise(&self, exercise: &Exercise, story: Option<&Story>) -> Parts {
        let language = self.language;
        let says = |msg| paragraph("", language.text(msg));
        if exercise.done {
            let text = match exercise.topic {
                Topic::Lesson(_) => Msg::LessonDone,
                _ if exercise.unaided => Msg::DrillDone,
                Topic::Drill(_) => Msg::DrillHelped,
                Topic::Mistake(_) => Msg::MistakeReturns,
            };
            return Parts {
                title: self.heading(language.text(Msg::WellDone)),
                text: says(text),
                actions: self.onward(exercise.topic),
                ..Parts::default()
            };
        }
        let Some(story) = story else {
            let (title, task) = match exercise.topic {
                Topic::Lesson(Lesson::Flags) => (language.text(Msg::KeepGoing), Msg::OnlyFlags),
                Topic::Lesson(Lesson::Chords) => (language.text(Msg::KeepGoing), Msg::OnlyChords),
                Topic::Lesson(_) => (language.text(Msg::KeepGoing), Msg::KeepGoingHow),
                Topic::Drill(_) => (language.topic(exercise.topic), Msg::FindSafeCell),
                Topic::Mistake(_) => (language.topic(exercise.topic), Msg::SecondChance),
            };
            return Parts { title: self.heading(title), text: says(task), ..Parts::default() };
        };
        let title = if story.kind == StoryKind::Reason {
            language.text(Msg::NotThatOne)
        } else {
            language.topic(exercise.topic)
        };
        Parts {
            title: self.heading(title),
            text: words(story.page(), language),
            actions: pager(self, story, 0),
            ..Parts::default()
        }
    }

    fn onward(&self, topic: Topic) -> Html {
        let next = match topic {
            Topic::Lesson(lesson) => {
                let next = Lesson::ALL.iter().skip_while(|&&other| other != lesson).nth(1);
                next.map(|&next| {
                    (Msg::NextLesson, self.on(CoachAction::Practise(Topic::Lesson(next))))
                })
            }
            Topic::Drill(_) => Some((Msg::Another, self.on(CoachAction::Practise(topic)))),
            Topic::Mistake(_) => {
                practise_mistake(self.state, self.dispatch).map(|next| (Msg::Another, next))
            }
        };
        html! {
            <>
                { button("button", self.language.text(Msg::AllLessons), self.dispatch.on_click(Action::OpenSheet(Sheet::Learn))) }
                <div class="pager" />
                { for next.map(|(label, onclick)| button("button primary", self.language.text(label), onclick)) }
            </>
        }
    }
}

/// Opens the next unsolved mistake, if there is one.
pub fn practise_mistake(state: &State, dispatch: &Dispatch) -> Option<Callback<MouseEvent>> {
    let (id, dispatch) = (state.progress.mistakes().next()?, dispatch.clone());
    // The game on the board needs no history, which may be blocked.
    let current = Some(state.attempt.clone()).filter(|current| current.id == id);
    Some(Callback::from(move |_| {
        let (dispatch, current) = (dispatch.clone(), current.clone());
        spawn_local(async move {
            let lost = if current.is_some() { Ok(current) } else { history::game(id).await };
            dispatch.send(
                lost.map_or_else(Action::Report, |lost| {
                    Action::Coach(CoachAction::Retrace(id, lost))
                }),
            );
        });
    }))
}

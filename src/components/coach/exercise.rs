//! The panel during a lesson or a drill.

use minesweeper_engine::Lesson;
use yew::Html;

use super::{
    Parts, says,
    story::{pager, words},
};
use crate::{
    components::{
        Props,
        tag::{Handler, group},
        widgets::{button, paragraph},
    },
    i18n::Msg,
    state::{CoachAction, Exercise, Sheet, Story, StoryKind, Topic},
};

pub fn exercise(exercise: &Exercise, story: Option<&Story>, props: &Props) -> Parts {
    let (language, topic) = (props.state.language(), exercise.topic);
    let plain = |title, text| says(title, paragraph("", props.text(text)), props);
    if exercise.done {
        let text = match topic {
            Topic::Lesson(_) => Msg::LessonDone,
            _ if exercise.unaided => Msg::DrillDone,
            Topic::Drill(_) => Msg::DrillHelped,
            Topic::Mistake(_) => Msg::MistakeReturns,
        };
        return Parts { actions: onward(topic, props), ..plain(props.text(Msg::WellDone), text) };
    }
    let Some(story) = story else {
        return match topic {
            Topic::Lesson(Lesson::Flags) => plain(props.text(Msg::KeepGoing), Msg::OnlyFlags),
            Topic::Lesson(Lesson::Chords) => plain(props.text(Msg::KeepGoing), Msg::OnlyChords),
            Topic::Lesson(_) => plain(props.text(Msg::KeepGoing), Msg::KeepGoingHow),
            Topic::Drill(_) => plain(language.topic(topic), Msg::FindSafeCell),
            Topic::Mistake(_) => plain(language.topic(topic), Msg::SecondChance),
        };
    };
    let is_reason = story.kind == StoryKind::Reason;
    let title = if is_reason { props.text(Msg::NotThatOne) } else { language.topic(topic) };
    Parts {
        actions: pager(Some(story), 0, props),
        ..says(title, words(story.page(), language), props)
    }
}

fn onward(topic: Topic, props: &Props) -> Html {
    let practise = |topic| props.coaches(CoachAction::Practise(topic));
    let (label, next) = match topic {
        Topic::Lesson(lesson) => {
            let next = Lesson::ALL.iter().skip_while(|&&other| other != lesson).nth(1);
            (Msg::NextLesson, next.map(|&next| practise(Topic::Lesson(next))))
        }
        Topic::Drill(_) => (Msg::Another, Some(practise(topic))),
        Topic::Mistake(_) => (Msg::Another, practise_mistake(props)),
    };
    group([
        button("button", props.text(Msg::AllLessons), props.opens(Sheet::Learn)),
        pager(None, 0, props),
        next.map(|next| button("button primary", props.text(label), next)).unwrap_or_default(),
    ])
}

/// Opens the next unsolved mistake, if there is one.
pub fn practise_mistake(props: &Props) -> Option<Handler> {
    let id = props.state.progress.mistakes().next()?;
    Some(props.coaches(CoachAction::Practise(Topic::Mistake(id))))
}

//! The lessons and the drills.

use minesweeper_engine::Lesson;
use yew::Html;

use crate::{
    components::{
        Props,
        coach::practise_mistake,
        icon::Icon,
        tag::{group, list},
        widgets::{block, explained, heading, menu_item, paragraph, pressable},
    },
    i18n::Msg,
    state::{CoachAction, DRILLS, Topic},
};

pub fn learn(props: &Props) -> Html {
    let mut lessons = Lesson::ALL.iter().map(|&lesson| card(Topic::Lesson(lesson), props));
    let mut drills = DRILLS.iter().map(|&(pattern, _)| card(Topic::Drill(pattern), props));
    let mistakes = match practise_mistake(props) {
        Some(open) => {
            let count = props.state.progress.mistakes().count();
            let waiting = props.state.language().fill(Msg::MistakesWaiting, &[&count]);
            block(
                "mistakes",
                menu_item(Icon::Undo, props.text(Msg::YourMistakes), Some(&waiting), open),
            )
        }
        None => paragraph("note mistakes", props.text(Msg::NoMistakes)),
    };
    group([
        heading(props.text(Msg::Lessons)),
        block("topics", list(&mut lessons)),
        heading(props.text(Msg::Drills)),
        block("topics", list(&mut drills)),
        mistakes,
    ])
}

fn card(topic: Topic, props: &Props) -> Html {
    let (language, count) = (props.state.language(), props.state.progress.count(topic));
    let (class, note) = match topic {
        _ if count == 0 => ("", None),
        Topic::Lesson(_) => ("done", Some(language.text(Msg::Finished).into())),
        _ => ("", Some(language.fill(Msg::Solved, &[&count]))),
    };
    let practise = props.coaches(CoachAction::Practise(topic));
    pressable(class, practise).child(explained(language.topic(topic), note.as_deref())).end()
}

//! The list of lessons and drills. An exercise itself is in the coach's panel.

use std::rc::Rc;

use minesweeper_core::CoachAction;
use minesweeper_engine::Lesson;
use minesweeper_model::{DRILLS, Progress, Topic};
use yew::prelude::*;

use crate::{
    i18n::use_translator,
    store::use_dispatcher,
    ui::{Explained, Icon, MenuItem},
};

#[derive(Properties, PartialEq)]
pub struct LearnProps {
    pub progress: Rc<Progress>,
}

#[component]
pub fn Learn(LearnProps { progress }: &LearnProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let card = |topic| html! { <TopicCard {topic} count={progress.count(topic)} /> };
    html! {
        <>
            <h3>{ t.text("lessons") }</h3>
            <div class="topics">{ for Lesson::ALL.iter().map(|&lesson| card(Topic::Lesson(lesson))) }</div>
            <h3>{ t.text("drills") }</h3>
            <div class="topics">{ for DRILLS.iter().map(|&(pattern, _)| card(Topic::Drill(pattern))) }</div>
            if let Some(game) = progress.mistakes().next() {
                <div class="mistakes">
                    <MenuItem
                        icon={Icon::Undo}
                        label={t.text("your-mistakes")}
                        note={t.format("mistakes-waiting", [("count", progress.mistakes().count().into())])}
                        onclick={dispatcher.on(CoachAction::Practise(Topic::Mistake(game)))}
                    />
                </div>
            } else {
                <p class="note mistakes">{ t.text("no-mistakes") }</p>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct TopicCardProps {
    topic: Topic,
    /// How often the player has finished it.
    count: u32,
}

#[component]
fn TopicCard(&TopicCardProps { topic, count }: &TopicCardProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let (class, note) = match topic {
        _ if count == 0 => (None, None),
        Topic::Lesson(_) => (Some("done"), Some(t.text("finished"))),
        _ => (None, Some(t.format("solved", [("count", count.into())]))),
    };
    html! {
        <button type="button" {class} onclick={dispatcher.on(CoachAction::Practise(topic))}>
            <Explained label={t.topic(topic)} {note} />
        </button>
    }
}

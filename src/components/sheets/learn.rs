//! The lessons and the drills.

use minesweeper_engine::Lesson;
use yew::prelude::*;

use super::Props;
use crate::{
    components::{
        coach::practise_mistake,
        icon::Icon,
        widgets::{explained, menu_item, paragraph},
    },
    i18n::Msg,
    state::{Action, CoachAction, DRILLS, Topic},
};

pub fn learn(Props { state, dispatch, .. }: &Props) -> Html {
    let language = state.language();
    let card = |topic: Topic| {
        let (count, is_lesson) = (state.progress.count(topic), matches!(topic, Topic::Lesson(_)));
        let note = (count > 0)
            .then(|| language.fill(if is_lesson { Msg::Finished } else { Msg::Solved }, &[&count]));
        html! {
            <button
                type="button"
                class={(count > 0 && is_lesson).then_some("done")}
                onclick={dispatch.on_click(Action::Coach(CoachAction::Practise(topic)))}
            >
                { explained(language.topic(topic), note) }
            </button>
        }
    };
    let waiting = language.fill(Msg::MistakesWaiting, &[&state.progress.mistakes().count()]);
    html! {
        <>
            <h3>{ language.text(Msg::Lessons) }</h3>
            <div class="topics">
                { for Lesson::ALL.iter().map(|&lesson| card(Topic::Lesson(lesson))) }
            </div>
            <h3>{ language.text(Msg::Drills) }</h3>
            <div class="topics">{ for DRILLS.map(|(pattern, _)| card(Topic::Drill(pattern))) }</div>
            if let Some(open) = practise_mistake(state, dispatch) {
                <div class="mistakes">
                    { menu_item(Icon::Undo, language.text(Msg::YourMistakes), Some(waiting), open) }
                </div>
            } else {
                { paragraph("note mistakes", language.text(Msg::NoMistakes)) }
            }
        </>
    }
}

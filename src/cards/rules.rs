use minesweeper_core::CoachAction;
use minesweeper_engine::Lesson;
use minesweeper_model::Topic;
use yew::prelude::*;

use crate::{i18n::use_translator, store::use_dispatcher, ui::Button};

/// A newcomer's first card: the rules in two sentences, and the way to the first lesson.
#[component]
pub fn RulesCard() -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    html! {
        <div class="card rules-card">
            <p>{ t.text("help-goal") }<span>{ t.text("coach-sentence-gap") }{ t.text("help-numbers") }</span></p>
            <Button
                class="primary"
                label={t.text("help")}
                onclick={dispatcher.on(CoachAction::Practise(Topic::Lesson(Lesson::Numbers)))}
            />
        </div>
    }
}

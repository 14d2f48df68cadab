use minesweeper_core::NextStep;
use minesweeper_model::Topic;
use yew::prelude::*;

use crate::{
    i18n::Translator,
    store::Dispatcher,
    ui::{Icon, explained},
};

/// Says what to do next, and under that why.
pub fn next_step_button(step: &NextStep, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let (icon, label, note) = match *step {
        NextStep::LargerBoard { level, wins_in_a_row } => (
            Icon::Fit,
            t.format("try-level", [("level", t.level(level).into())]),
            t.format("wins-in-a-row", [("wins", wins_in_a_row.into())]),
        ),
        NextStep::Lesson(lesson) => {
            (Icon::Cap, t.text("next-lesson"), t.topic(Topic::Lesson(lesson)))
        }
        NextStep::TodaysBoard => {
            (Icon::Calendar, t.text("todays-board"), t.text("same-for-everyone"))
        }
        NextStep::Mistake(_) => (Icon::Undo, t.text("your-mistakes"), t.text("mistake-waits")),
        NextStep::HalfDonePuzzle(id, _) => {
            (Icon::Puzzle, t.text("finish-puzzle"), t.puzzle_title(id))
        }
        NextStep::DailyPuzzle(_) => {
            (Icon::Puzzle, t.text("daily-puzzle"), t.text("same-for-everyone"))
        }
    };
    html! {
        <button type="button" class="next-step" onclick={dispatcher.on(step.clone().action())}>
            { icon.html() }
            { explained(label, note) }
            { Icon::Next.html() }
        </button>
    }
}

use minesweeper_core::NextStep;
use minesweeper_model::Topic;
use yew::prelude::*;

use crate::{
    i18n::use_translator,
    store::use_dispatcher,
    ui::{Explained, Icon},
};

#[derive(Properties, PartialEq)]
pub struct NextStepButtonProps {
    pub step: NextStep,
}

/// Says what to do next, and under that why.
#[component]
pub fn NextStepButton(NextStepButtonProps { step }: &NextStepButtonProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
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
            <Explained {label} {note} />
            { Icon::Next.html() }
        </button>
    }
}

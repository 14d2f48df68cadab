//! The coach's panel, on the stage.
//!
//! A hint, a review, an exercise, a workout, a puzzle and an analysis each fill the same elements
//! with [`Parts`]. A screen reader only reads changes to a live region that was in the page already.

mod analysis;
mod exercise;
mod hint;
mod keypad;
mod pager;
mod parts;
mod puzzle;
mod review;
mod workout;

use std::rc::Rc;

use minesweeper_core::{CoachAction, Exercise, State, Story, Study, input::Handling};
use minesweeper_engine::Shape;
use minesweeper_model::{PuzzleId, Training};
use parts::Parts;
use yew::prelude::*;

use super::focus::use_card_focus;
use crate::{
    i18n::{Translator, use_translator},
    platform::page,
    store::{Dispatcher, use_dispatcher},
    ui::{Icon, IconButton, ReadOnArrival},
};

#[derive(Properties, PartialEq)]
pub struct CoachPanelProps {
    study: Option<Study>,
    story: Option<Story>,
    /// There is a story, but a pause hides it.
    hides_story: bool,
    has_rules: bool,
    can_show_odds: bool,
    wants_odds: bool,
    odds_are_estimates: bool,
    /// The board shows a lesson of the course, and none of that is left to do.
    has_finished_course: bool,
    handling: Handling,
    shape: Shape,
    awaits_hint: bool,
    can_play_hint: bool,
    offers_undo: bool,
    training: Rc<Training>,
}

impl CoachPanelProps {
    pub fn of(state: &State) -> Self {
        let lesson = state.table.exercise().and_then(Exercise::lesson);
        Self {
            study: state.table.study().cloned(),
            story: state.visible_story().cloned(),
            hides_story: state.story().is_some() && state.visible_story().is_none(),
            has_rules: !state.board().puzzle_rules().is_empty(),
            can_show_odds: state.can_show_odds(),
            wants_odds: state.coach.wants_odds(),
            odds_are_estimates: state.visible_odds().is_some_and(|odds| !odds.exact),
            has_finished_course: lesson.is_some_and(|lesson| lesson.shape() == Shape::Square)
                && state.records.progress().next_lesson().is_none(),
            handling: state.handling(),
            shape: state.board().size().shape(),
            offers_undo: state.review_offers_undo(),
            training: state.records.training().clone(),
            awaits_hint: state.coach.awaits_hint(),
            can_play_hint: state.can_play_hint(),
        }
    }
}

#[component]
pub fn CoachPanel(props: &CoachPanelProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let section = use_panel_focus(props.study.as_ref());
    let Parts { class, title, text, tools, actions } = parts(props, &t, &dispatcher);
    let is_playing_back =
        matches!(&props.study, Some(Study::Review(replay)) if replay.is_playing());
    html! {
        <section
            class={classes!("card", "coach", class)}
            ref={section}
            tabindex="-1"
            aria-label={t.text("coach-panel")}
            aria-describedby={props.has_rules.then_some("puzzle-rules")}
        >
            <div
                class="says"
                tabindex="0"
                aria-live={if is_playing_back { "off" } else { "polite" }}
                aria-atomic="true"
            >
                <ReadOnArrival>
                    if let Some(title) = title {
                        // Orca would say a page's title apart from its words, and as often after as before.
                        <h2 aria-live={props.story.is_some().then_some("off")}>
                            { title }
                            if props.odds_are_estimates {
                                <span class="error">{ " · " }{ t.text("odds-are-estimates") }</span>
                            }
                        </h2>
                    }
                    { text }
                    if let Some(shape) = shape_to_explain(props) {
                        <p class="note">{ t.shape_rule(shape) }</p>
                    }
                </ReadOnArrival>
            </div>
            { tools }
            <div class="actions">{ actions }</div>
        </section>
    }
}

fn parts(props: &CoachPanelProps, t: &Translator, dispatcher: &Dispatcher) -> Parts {
    let story = props.story.as_ref();
    match (&props.study, story) {
        (study, Some(story)) if story.is_hint() => {
            let wants_odds = props.can_show_odds.then_some(props.wants_odds);
            let parts = hint::parts(story, props.can_play_hint, wants_odds, t, dispatcher);
            match study {
                // The hint has found nothing, and may say that the mine total would help.
                Some(Study::Analysis(analysis))
                    if !hint::advises_moves(story) && !analysis.has_odds() =>
                {
                    Parts {
                        tools: analysis::mine_total(analysis, props.awaits_hint, t, dispatcher),
                        ..parts
                    }
                }
                _ => parts,
            }
        }
        (Some(Study::Review(replay)), _) => {
            review::parts(replay, story, props.offers_undo, t, dispatcher)
        }
        (Some(Study::Workout(shown)), _) => {
            workout::parts(shown, story, &props.training, t, dispatcher)
        }
        (Some(Study::Exercise(exercise)), _) => exercise::parts(
            exercise,
            story,
            props.has_finished_course,
            props.handling,
            t,
            dispatcher,
        ),
        (Some(Study::Analysis(analysis)), _) => {
            analysis::parts(analysis, props.wants_odds, props.awaits_hint, t, dispatcher)
        }
        (Some(Study::Puzzle(solving)), _) => puzzle::parts(solving, story, t, dispatcher),
        (None, _) if props.hides_story => Parts::saying(t.text("paused"), Html::default()),
        (None, _) => Parts {
            class: Some("slim"),
            text: t
                .text(if props.odds_are_estimates { "odds-estimated" } else { "odds-exact" })
                .into(),
            actions: html! {
                <IconButton
                    icon={Icon::Close}
                    label={t.text("hide-odds")}
                    onclick={dispatcher.on(CoachAction::ToggleOdds)}
                />
            },
            ..Parts::default()
        },
    }
}

/// The shape of the study's board, if nothing else in the panel says how its numbers count.
fn shape_to_explain(props: &CoachPanelProps) -> Option<Shape> {
    let study = props.study.as_ref().filter(|_| props.story.is_none())?;
    let is_needless = match study {
        Study::Exercise(exercise) => exercise.is_done(),
        Study::Puzzle(solving) => {
            matches!(solving.attempt().id(), PuzzleId::Campaign(_)) || solving.attempt().is_solved()
        }
        Study::Review(_) | Study::Analysis(_) | Study::Workout(_) => false,
    };
    Some(props.shape).filter(|&shape| shape != Shape::Square && !is_needless)
}

/// The panel takes the focus when a study begins. It also catches the focus when the button that
/// had it goes away.
#[hook]
fn use_panel_focus(study: Option<&Study>) -> NodeRef {
    let section = use_card_focus();
    let subject = study.map(|study| match study {
        Study::Exercise(exercise) => (Some(exercise.topic()), None),
        Study::Puzzle(solving) => (None, Some(solving.attempt().puzzle().clone())),
        Study::Review(_) | Study::Analysis(_) | Study::Workout(_) => (None, None),
    });
    use_effect_with((section.clone(), subject), |(section, subject)| {
        if subject.is_some() {
            page::focus(section.cast());
        }
    });
    let (panel, had_focus) = (section.clone(), page::holds_focus(section.get()));
    use_effect(move || {
        if had_focus && page::focused().is_none() {
            page::focus(panel.cast());
        }
    });
    section
}

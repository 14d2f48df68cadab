//! The panel during a puzzle.

use minesweeper_core::{CoachAction, PuzzleAction, ScreenAction, Sheet, Solving, Story};
use minesweeper_model::{PENCIL_GROUPS, Pencil, PuzzleResult};
use yew::prelude::*;

use super::{pager::Pager, parts::Parts};
use crate::{
    components::story_text,
    i18n::Translator,
    store::Dispatcher,
    ui::{Button, Icon, IconButton},
};

/// A story that is not a hint is the reason for a refusal.
pub fn parts(
    solving: &Solving,
    refusal: Option<&Story>,
    t: &Translator,
    dispatcher: &Dispatcher,
) -> Parts {
    match (solving.attempt().result(), refusal) {
        (Some(result), _) => solved(result, t, dispatcher),
        (None, Some(refusal)) => Parts {
            actions: html! {
                <>
                    <Pager />
                    <Button
                        class="primary"
                        label={t.text("got-it")}
                        onclick={dispatcher.on(CoachAction::Dismiss)}
                    />
                </>
            },
            ..Parts::saying(t.text("move-refused"), story_text(refusal, t))
        },
        (None, None) => under_way(solving, t, dispatcher),
    }
}

fn under_way(solving: &Solving, t: &Translator, dispatcher: &Dispatcher) -> Parts {
    let id = solving.attempt().id();
    // A small stage does without what is `general`.
    let (text, class) = match (solving.pencil(), t.puzzle_trick(id)) {
        (Some(Pencil::Group(_)), _) => (t.text("pencil-group-note"), "general"),
        (Some(_), _) => (t.text("pencil-note"), "general"),
        (None, Some(trick)) => (trick, "trick"),
        (None, None) => (t.puzzle_idea(solving.attempt()), "general"),
    };
    Parts {
        class: Some("puzzle"),
        tools: solving
            .pencil()
            .map(|pencil| pencil_groups(pencil, t, dispatcher))
            .unwrap_or_default(),
        actions: html! {
            <>
                <IconButton
                    icon={Icon::Undo}
                    label={t.text("undo")}
                    shortcut="U"
                    enabled={solving.can_undo()}
                    onclick={dispatcher.on(PuzzleAction::Undo)}
                />
                <IconButton
                    class="pencil"
                    icon={Icon::Pencil}
                    label={t.text("pencil")}
                    shortcut="P"
                    pressed={solving.pencil().is_some()}
                    onclick={dispatcher.on(PuzzleAction::TogglePencil)}
                />
                <IconButton
                    icon={Icon::Eraser}
                    label={t.text("clear-pencil")}
                    shortcut="C"
                    enabled={solving.pencilled().has_pencil_marks()}
                    onclick={dispatcher.on(PuzzleAction::ClearPencilMarks)}
                />
            </>
        },
        ..Parts::saying(t.puzzle_title(id), html! { <p {class}>{ text }</p> })
    }
}

fn pencil_groups(pencil: Pencil, t: &Translator, dispatcher: &Dispatcher) -> Html {
    html! {
        <div class="pencil-groups">
            <span aria-hidden="true">{ t.text("one-mine-among") }</span>
            for group in 0..PENCIL_GROUPS {
                <button
                    type="button"
                    data-group={group.to_string()}
                    aria-label={t.pencil_group(group)}
                    aria-pressed={(pencil == Pencil::Group(group)).to_string()}
                    onclick={dispatcher.on(PuzzleAction::TogglePencilGroup(group))}
                />
            }
        </div>
    }
}

fn solved(result: PuzzleResult, t: &Translator, dispatcher: &Dispatcher) -> Parts {
    let has_star = result == PuzzleResult::Star;
    let (icon, text) = match result {
        PuzzleResult::Star => (Icon::Star, t.text("star-note")),
        PuzzleResult::Solved => (Icon::Tick, t.text("no-star-note")),
    };
    Parts {
        class: Some("puzzle-solved"),
        text: html! {
            <>
                <i class={classes!("medal", has_star.then_some("star"))}>{ icon.html() }</i>
                <div>
                    <h2>{ t.text(if has_star { "puzzle-starred" } else { "puzzle-solved" }) }</h2>
                    <p>{ text }</p>
                </div>
            </>
        },
        actions: html! {
            <>
                <Button
                    label={t.text("all-puzzles")}
                    onclick={dispatcher.on(ScreenAction::OpenSheet(Sheet::Puzzles))}
                />
                <Pager />
                if has_star {
                    <IconButton
                        icon={Icon::Share}
                        label={t.text("share-puzzle")}
                        onclick={dispatcher.on(PuzzleAction::Share)}
                    />
                } else {
                    <Button
                        label={t.text("try-again")}
                        onclick={dispatcher.on(PuzzleAction::StartAgain)}
                    />
                }
            </>
        },
        ..Parts::default()
    }
}

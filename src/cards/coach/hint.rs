//! The panel during a hint.

use minesweeper_core::{CoachAction, Story, StoryKind};
use yew::prelude::*;

use super::{
    pager::Pager,
    parts::{OddsButton, Parts},
};
use crate::{
    components::story_text,
    i18n::Translator,
    store::Dispatcher,
    ui::{Button, Icon, IconButton},
};

/// `can_play` is false in an analysis, where the mines are unknown. `wants_odds` is `None` where
/// there are no odds.
pub fn parts(
    story: &Story,
    can_play: bool,
    wants_odds: Option<bool>,
    t: &Translator,
    dispatcher: &Dispatcher,
) -> Parts {
    let opens_cells = advises_moves(story);
    // Reading on comes before playing, for as long as there is more to read.
    let (class, label) = match story.index() {
        0 if story.pages().len() > 1 => ("primary", t.text("why")),
        _ if !can_play && !opens_cells => ("", t.text("hint-done")),
        _ if !can_play => ("", t.text("enter-found")),
        index if index + 1 < story.pages().len() => ("", t.text("play-it")),
        _ => ("primary", t.text("play-it")),
    };
    let title = story.page().title.as_ref().map_or_else(|| t.text("hint"), |title| t.phrase(title));
    Parts {
        actions: html! {
            <>
                // Otherwise the last button closes it.
                if can_play || opens_cells {
                    <IconButton
                        icon={Icon::Close}
                        label={t.text("close-hint")}
                        onclick={dispatcher.on(CoachAction::Dismiss)}
                    />
                }
                if let Some(pressed) = wants_odds {
                    <OddsButton {pressed} />
                }
                <Pager story={story.clone()} first=1 />
                <Button {class} {label} onclick={dispatcher.on(CoachAction::Hint)} />
            </>
        },
        ..Parts::saying(title, story_text(story, t))
    }
}

pub fn advises_moves(story: &Story) -> bool {
    matches!(story.kind(), StoryKind::Hint { moves, .. } if !moves.is_empty())
}

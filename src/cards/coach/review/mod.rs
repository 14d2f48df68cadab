//! The panel during a review: the verdict on the move, and at its end the summary.

mod par;
mod summary;

use minesweeper_core::{Replay, ReviewAction, Story};
use minesweeper_engine::Verdict;
use par::against_par;
use yew::prelude::*;

use super::{pager::Pager, parts::Parts};
use crate::{
    components::story_text,
    i18n::{Translator, dotted},
    store::Dispatcher,
    ui::{Button, Icon, IconButton},
};

/// With `offers_undo`, playing on takes back the move that has just lost.
pub fn parts(
    replay: &Replay,
    story: Option<&Story>,
    offers_undo: bool,
    t: &Translator,
    dispatcher: &Dispatcher,
) -> Parts {
    if let Some(par) = replay.par_on_show() {
        return par::parts(replay, par, t);
    }
    if replay.shows_summary() {
        return summary::parts(replay, t, dispatcher);
    }
    let shown = replay.moves_shown();
    let text = match story {
        Some(story) => story_text(story, t),
        None if shown == 0 => html! { <p>{ tally(replay.verdicts(), t) }</p> },
        None if replay.verdicts().get(shown) == Some(&Verdict::Wasted) => {
            html! { <p>{ t.text("wasted-note") }</p> }
        }
        None => Html::default(),
    };
    let (label, way_on) = match offers_undo {
        true => (t.text("undo"), ReviewAction::Undo),
        false => (t.text("play-on"), ReviewAction::PlayOn(shown)),
    };
    Parts {
        class: Some("reviewing"),
        actions: html! {
            <>
                <IconButton
                    icon={Icon::Chart}
                    label={t.text("summary")}
                    onclick={dispatcher.on(ReviewAction::Seek(replay.move_count()))}
                />
                { retry(t, dispatcher) }
                <Pager story={story.cloned()} />
                <Button {label} onclick={dispatcher.on(way_on)} />
            </>
        },
        ..Parts::saying(t.moment(replay), text)
    }
}

fn retry(t: &Translator, dispatcher: &Dispatcher) -> Html {
    let onclick = dispatcher.on(ReviewAction::PlayOn(0));
    html! { <IconButton icon={Icon::Restart} label={t.text("retry")} {onclick} /> }
}

/// Who played, how it ended, how fast, and whether with help.
fn headline(replay: &Replay, t: &Translator) -> String {
    let (stats, undone) = (replay.stats(), replay.attempt().undone_at.len());
    dotted([
        replay.recording().map(|recording| recording.player.clone()),
        replay.attempt().outcome().map(|outcome| t.outcome(outcome)),
        Some(t.seconds(stats.time_ms)),
        Some(format!("{} {}", t.text("speed"), t.ratio_if_known(stats.bbbv_per_second()))),
        replay.attempt().help.is_given().then(|| t.text("assisted")),
        (undone > 0).then(|| t.format("strip-undone", [("mines", undone.into())])),
    ])
}

/// The game in one sentence. A flag opens nothing, so a guessed one is not counted as a guess.
fn tally(verdicts: &[Verdict], t: &Translator) -> String {
    if verdicts.is_empty() {
        return String::new();
    }
    let count = |is_counted: fn(&Verdict) -> bool| {
        verdicts.iter().filter(|verdict| is_counted(verdict)).count().into()
    };
    let judged = t.format(
        "tally",
        [
            ("proved", count(|verdict| matches!(verdict, Verdict::Proved))),
            ("needless", count(|verdict| matches!(verdict, Verdict::NeedlessGuess { .. }))),
            ("forced", count(|verdict| matches!(verdict, Verdict::ForcedGuess { .. }))),
            (
                "mistakes",
                count(|verdict| matches!(verdict, Verdict::Mistake | Verdict::MisledChord)),
            ),
            ("wasted", count(|verdict| matches!(verdict, Verdict::Wasted))),
        ],
    );
    match verdicts.iter().filter(|&&verdict| verdict == Verdict::Unjudged).count() {
        0 => judged,
        moves => {
            judged
                + &t.text("coach-sentence-gap")
                + &t.format("tally-unjudged", [("moves", moves.into())])
        }
    }
}

//! The panel during a review: the verdict on the move, and the ways through the game.

mod par;
mod playback;

use minesweeper_core::{Judgement, Replay, Story};
use minesweeper_engine::Verdict;
use par::AgainstPar;
use playback::{Timeline, Transport};
use yew::prelude::*;

use super::{pager::Pager, parts::Parts};
use crate::{
    components::page_text,
    i18n::{Translator, dotted},
};

pub fn parts(replay: &Replay, story: Option<&Story>, t: &Translator) -> Parts {
    if let Some(par) = replay.par_on_show() {
        return par::parts(replay, par, t);
    }
    let (title, shown) = (title(replay, t), replay.moves_shown());
    let text = match story {
        Some(story) => page_text(story.page(), t),
        None if shown == 0 || replay.is_at_end() => html! {
            <>
                <p class="headline">{ headline(replay, t) }</p>
                <AgainstPar replay={replay.clone()} />
                <p>{ tally(replay.verdicts(), t) }</p>
            </>
        },
        None if replay.verdicts().get(shown) == Some(&Verdict::Wasted) => {
            html! { <p>{ t.text("wasted-note") }</p> }
        }
        None => Html::default(),
    };
    Parts {
        class: Some("reviewing"),
        tools: html! {
            <div class="scrubber">
                <Timeline replay={replay.clone()} title={title.clone()} />
                <Pager story={story.cloned()} />
            </div>
        },
        actions: html! { <Transport replay={replay.clone()} /> },
        ..Parts::saying(title, text)
    }
}

fn title(replay: &Replay, t: &Translator) -> String {
    let shown = replay.moves_shown();
    let verdict = match (replay.verdicts().get(shown), replay.attempt().outcome()) {
        (Some(&verdict), _) => verdict_name(verdict, t),
        (None, Some(outcome)) if replay.is_at_end() => return t.outcome(outcome),
        _ if *replay.judgement() == Judgement::Awaited => t.text("judging"),
        _ => t.text("verdict-failed"),
    };
    let (nth, moves) = (shown + 1, replay.move_count());
    let title = t.format(
        "move-of",
        [("move", nth.into()), ("moves", moves.into()), ("verdict", verdict.into())],
    );
    if !replay.is_hesitation(shown) {
        return title;
    }
    let seconds = t.decimal(f64::from(replay.thinking_ms()) / 1000.0, 1);
    t.format("after-pause", [("title", title.into()), ("seconds", seconds.into())])
}

fn verdict_name(verdict: Verdict, t: &Translator) -> String {
    t.text(match verdict {
        Verdict::FirstMove => "verdict-first-move",
        Verdict::Proved => "verdict-proved",
        Verdict::NeedlessGuess { .. } => "verdict-needless-guess",
        Verdict::ForcedGuess { .. } => "verdict-forced-guess",
        Verdict::GuessedFlag => "verdict-guessed-flag",
        Verdict::Mistake | Verdict::MisledChord => "verdict-mistake",
        Verdict::Wasted => "verdict-wasted",
        Verdict::Unjudged => "verdict-unjudged",
    })
}

/// Who played, how fast, and whether with help.
fn headline(replay: &Replay, t: &Translator) -> String {
    let (stats, undone) = (replay.stats(), replay.attempt().undone_at.len());
    dotted([
        replay.recording().map(|recording| recording.player.clone()),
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

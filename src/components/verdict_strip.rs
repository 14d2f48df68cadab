//! A won game's verdicts at a glance, on screen and as text to share.

use minesweeper_core::{Segment, Strip};
use yew::prelude::*;

use crate::i18n::{Translator, dotted};

pub fn verdict_strip(strip: &Strip, t: &Translator) -> Html {
    let name = |segment| match segment {
        Segment::Proved => "proved",
        Segment::Unjudged => "unjudged",
        Segment::UnprovedFlag => "unproved-flag",
        Segment::ForcedGuess => "forced-guess",
        Segment::NeedlessGuess => "needless-guess",
        Segment::UndoneMine => "undone-mine",
    };
    html! {
        <>
            <span class="strip" aria-hidden="true">
                for &segment in &strip.segments {
                    <i data-verdict={name(segment)} />
                }
            </span>
            <span class="strip-summary">{ summary(strip, t) }</span>
        </>
    }
}

/// A line of emoji and a line of words. Each verdict has a shape as well as a colour.
pub fn strip_as_text(strip: &Strip, t: &Translator) -> String {
    let emoji = strip.segments.iter().map(|segment| match segment {
        Segment::Proved => '🟩',
        Segment::Unjudged => '⬜',
        Segment::UnprovedFlag => '🚩',
        Segment::ForcedGuess => '🟡',
        Segment::NeedlessGuess => '🔶',
        Segment::UndoneMine => '💥',
    });
    format!("{}\n{}", emoji.collect::<String>(), summary(strip, t))
}

fn summary(strip: &Strip, t: &Translator) -> String {
    let (needless, forced) = (strip.needless_guesses, strip.forced_guesses);
    match strip.worst() {
        None => t.text("strip-one-click"),
        Some(Segment::Proved) => t.text("strip-proved"),
        Some(Segment::Unjudged) => t.text("strip-unjudged"),
        Some(Segment::UnprovedFlag) => t.text("strip-cells-proved"),
        Some(Segment::ForcedGuess | Segment::NeedlessGuess | Segment::UndoneMine) => dotted([
            (strip.undone_mines > 0)
                .then(|| t.format("strip-undone", [("mines", strip.undone_mines.into())])),
            (needless > 0).then(|| t.format("strip-needless", [("guesses", needless.into())])),
            (forced > 0).then(|| t.format("strip-forced", [("guesses", forced.into())])),
            strip.has_unjudged.then(|| t.text("strip-unjudged")),
        ]),
    }
}

//! The panel during a review: the verdict, the timeline and its buttons.

use minesweeper_engine::Verdict;
use yew::prelude::*;

use super::{
    Parts, says,
    story::{pager, words},
};
use crate::{
    components::{
        Props,
        icon::Icon,
        tag::{On, group, tag},
        widgets::{button, icon_button, input, input_of, paragraph, pressable, tool_button},
    },
    i18n::{Language, Msg, decimal, dotted, ratio},
    state::{Action, CoachAction, Reviewing, SPEEDS, Story},
};

/// Key moments nearer than this share of the timeline share a tick.
const TICKS: usize = 100;

pub fn review(replay: &Reviewing, story: Option<&Story>, props: &Props) -> Parts {
    let (language, at) = (props.state.language(), replay.at());
    let title = title(replay, language);
    let text = match story {
        Some(story) => words(story.page(), language),
        None if at == 0 || at == replay.end() => group([
            paragraph("headline", &headline(replay, language)),
            paragraph("", &tally(replay, language)),
        ]),
        None if replay.verdict() == Some(Verdict::Wasted) => {
            paragraph("", props.text(Msg::WastedWhy))
        }
        None => Html::default(),
    };
    let onward = |label, action| button("button primary", props.text(label), props.coaches(action));
    let actions = group([
        pager(story, 0, props),
        button("button", props.text(Msg::Retry), props.coaches(CoachAction::PlayOn(0))),
        match replay.shown.status().is_over() {
            _ if props.state.would_undo() => onward(Msg::Undo, CoachAction::Undo),
            false => onward(Msg::PlayOn, CoachAction::PlayOn(at)),
            true => Html::default(),
        },
    ]);
    let tools = group([timeline(replay, &title, props), transport(replay, props)]);
    Parts { tools, actions, ..says(&title, text, props) }
}

fn title(replay: &Reviewing, language: Language) -> String {
    let (at, end) = (replay.at(), replay.end());
    let verdict = match (replay.verdict(), replay.of.outcome()) {
        (Some(verdict), _) => language.verdict(verdict),
        (None, Some(outcome)) if at == end => return language.outcome(outcome).into(),
        _ => language.text(Msg::Judging),
    };
    let title = language.fill(Msg::MoveOf, &[&(at + 1), &end, &verdict]);
    if !replay.is_hesitation(at) {
        return title;
    }
    language.fill(Msg::AfterPause, &[&title, &decimal(f64::from(replay.pause_ms()) / 1000.0, 1)])
}

/// Who played, and how fast.
fn headline(Reviewing { guest, stats, .. }: &Reviewing, language: Language) -> String {
    dotted(&[
        guest.as_ref().map(|guest| &*guest.player),
        Some(&language.seconds(stats.time_ms)),
        Some(&format!("{} {}", language.text(Msg::Speed), ratio(stats.bbbv_per_second()))),
    ])
}

/// The game in one sentence.
fn tally(replay: &Reviewing, language: Language) -> String {
    let Some(review) = &replay.review else { return String::new() };
    let [mut proved, mut needless, mut forced, mut mistakes, mut wasted] = [0_usize; 5];
    for verdict in &review.verdicts {
        match verdict {
            Verdict::Proved => proved += 1,
            Verdict::NeedlessGuess { .. } | Verdict::GuessedFlag => needless += 1,
            Verdict::ForcedGuess { .. } => forced += 1,
            Verdict::Mistake | Verdict::MisledChord => mistakes += 1,
            Verdict::Wasted => wasted += 1,
            Verdict::FirstMove | Verdict::Unjudged => {}
        }
    }
    language.fill(Msg::Tally, &[&proved, &needless, &forced, &mistakes, &wasted])
}

fn timeline(replay: &Reviewing, title: &str, props: &Props) -> Html {
    let (end, mut last, mut ticks) = (replay.end(), None, tag("div").state("aria-hidden", true));
    for at in replay.key_moments() {
        let spec = match replay.verdict_on(at) {
            Some(Verdict::Mistake | Verdict::MisledChord) => "i mistake",
            Some(verdict) if verdict.is_key() => "i guess",
            _ => "i pause",
        };
        let tick = (spec, at * TICKS / end);
        if last.replace(tick) != Some(tick) {
            let left = decimal(100.0 * at as f64 / end as f64, 2);
            ticks = ticks.with(tag(spec).attr("style", format!("left:{left}%")));
        }
    }
    let seek = props.dispatch.callback().reform(|event: Event| {
        Action::Coach(CoachAction::Seek(input_of(&event).value_as_number() as usize))
    });
    let slider = input("range")
        .attr("max", end.to_string())
        .value(replay.at().to_string())
        .attr("aria-label", props.text(Msg::Timeline))
        .attr("aria-valuetext", title.to_owned())
        .on(On::Input, seek);
    tag("div timeline").with(ticks).with(slider).end()
}

fn transport(replay: &Reviewing, props: &Props) -> Html {
    let (at, end) = (replay.at(), replay.end());
    let seek = |icon, msg, to: usize| {
        tool_button(icon, props.text(msg), to != at, props.coaches(CoachAction::Seek(to)))
    };
    let (icon, msg) = if replay.playing {
        (Icon::Pause, Msg::PauseReplay)
    } else {
        (Icon::Play, Msg::PlayReplay)
    };
    let speed = SPEEDS[replay.speed];
    let speed = if speed == 1 { "½×".into() } else { format!("{}×", speed / 2) };
    let speed = pressable("button round", props.coaches(CoachAction::NextSpeed))
        .attr("aria-label", props.state.language().fill(Msg::ReplaySpeed, &[&speed]))
        .text(&speed);
    tag("div transport")
        .child(seek(
            Icon::First,
            Msg::PreviousKey,
            replay.key_moments().rfind(|&key| key < at).unwrap_or(0),
        ))
        .child(seek(Icon::Back, Msg::PreviousMove, at.saturating_sub(1)))
        .child(icon_button(
            icon,
            props.text(msg),
            props.coaches(CoachAction::SetPlaying(!replay.playing)),
        ))
        .child(seek(Icon::Forward, Msg::NextMove, (at + 1).min(end)))
        .child(seek(
            Icon::Last,
            Msg::NextKey,
            replay.key_moments().find(|&key| key > at).unwrap_or(end),
        ))
        .with(speed)
        .end()
}

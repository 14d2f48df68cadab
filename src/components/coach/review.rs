//! The panel during a review: the verdict, the timeline and its buttons.

use gloo_timers::callback::Timeout;
use minesweeper_engine::Verdict;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    Panel, Parts,
    story::{pager, words},
};
use crate::{
    components::{
        Dispatch,
        icon::Icon,
        widgets::{button, icon_button, paragraph, tool_button},
    },
    i18n::{Msg, decimal},
    state::{Action, CoachAction, Replay, SPEEDS, Story},
};

/// Key moments nearer than this share of the timeline share a tick.
const TICKS: usize = 100;

impl Panel<'_> {
    pub(super) fn review(&self, replay: &Replay, story: Option<&Story>) -> Parts {
        let (language, at, end) = (self.language, replay.at(), replay.end());
        let verdict = match (replay.verdict(), replay.of.outcome()) {
            (Some(verdict), _) => language.verdict(verdict),
            (None, Some(outcome)) if at == end => language.outcome(outcome),
            _ => language.text(Msg::Judging),
        };
        let mut title = if at < end {
            language.fill(Msg::MoveOf, &[&(at + 1), &end, &verdict])
        } else {
            verdict.into()
        };
        if replay.is_hesitation(at) {
            title = language.fill(
                Msg::AfterPause,
                &[&title, &decimal(f64::from(replay.pause_ms()) / 1000.0, 1)],
            );
        }
        let text = match story {
            Some(story) => words(story.page(), language),
            None if at == 0 || at == end => paragraph("", &self.tally(replay)),
            None if replay.verdict() == Some(Verdict::Wasted) => {
                paragraph("", language.text(Msg::WastedWhy))
            }
            None => Html::default(),
        };
        let (label, action) = if self.state.would_undo() {
            (Msg::Undo, CoachAction::Undo)
        } else {
            (Msg::PlayOn, CoachAction::PlayOn(at))
        };
        let can_play_on = self.state.would_undo() || !replay.shown.status().is_over();
        Parts {
            title: self.heading(&title),
            text,
            tools: html! { <>{ self.timeline(replay, &title) }{ self.transport(replay) }</> },
            actions: html! {
                <>
                    { story.map_or_else(|| html! { <div class="pager" /> }, |story| pager(self, story, 0)) }
                    { button("button", language.text(Msg::Retry), self.on(CoachAction::PlayOn(0))) }
                    if can_play_on {
                        { button("button primary", language.text(label), self.on(action)) }
                    }
                </>
            },
        }
    }

    /// The game in one sentence.
    fn tally(&self, replay: &Replay) -> String {
        let Some(review) = &replay.review else { return String::new() };
        let count = |test: fn(&Verdict) -> bool| {
            review.verdicts.iter().filter(|verdict| test(verdict)).count()
        };
        let counts = [
            count(|verdict| matches!(verdict, Verdict::Proved)),
            count(|verdict| {
                matches!(verdict, Verdict::NeedlessGuess { .. } | Verdict::GuessedFlag)
            }),
            count(|verdict| matches!(verdict, Verdict::ForcedGuess { .. })),
            count(|verdict| matches!(verdict, Verdict::Mistake | Verdict::MisledChord)),
            count(|verdict| matches!(verdict, Verdict::Wasted)),
        ];
        self.language.fill(Msg::Tally, &counts.each_ref().map(|count| count as _))
    }

    fn timeline(&self, replay: &Replay, title: &str) -> Html {
        let (end, mut last) = (replay.end(), None);
        let ticks = replay.key_moments().filter_map(|at| {
            let class = match replay.review.as_ref()?.verdicts[at] {
                Verdict::Mistake | Verdict::MisledChord => "mistake",
                verdict if verdict.is_key() => "guess",
                _ => "pause",
            };
            let tick = Some((class, at * TICKS / end));
            (std::mem::replace(&mut last, tick) != tick).then(|| html! {
                <i {class} style={format!("left:{}%", decimal(100.0 * at as f64 / end as f64, 2))} />
            })
        });
        let oninput = self.dispatch.callback().reform(|event: InputEvent| {
            Action::Coach(CoachAction::Seek(
                event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize,
            ))
        });
        html! {
            <div class="timeline">
                <div aria-hidden="true">{ for ticks }</div>
                <input
                    type="range"
                    max={end.to_string()}
                    value={replay.at().to_string()}
                    aria-label={self.language.text(Msg::Timeline)}
                    aria-valuetext={title.to_owned()}
                    {oninput}
                />
                if replay.playing {
                    <Metronome
                        at={replay.at()}
                        wait_ms={replay.wait_ms()}
                        dispatch={self.dispatch.clone()}
                    />
                }
            </div>
        }
    }

    fn transport(&self, replay: &Replay) -> Html {
        let (language, at, end) = (self.language, replay.at(), replay.end());
        let seek = |icon, msg, to: usize| {
            tool_button(icon, language.text(msg), to != at, self.on(CoachAction::Seek(to)))
        };
        let (icon, msg) = if replay.playing {
            (Icon::Pause, Msg::PauseReplay)
        } else {
            (Icon::Play, Msg::PlayReplay)
        };
        let speed = SPEEDS[replay.speed];
        let speed = if speed == 1 { "½×".into() } else { format!("{}×", speed / 2) };
        html! {
            <div class="transport">
                { seek(Icon::First, Msg::PreviousKey, replay.key_moments().rfind(|&key| key < at).unwrap_or(0)) }
                { seek(Icon::Back, Msg::PreviousMove, at.saturating_sub(1)) }
                { icon_button(icon, language.text(msg), self.on(CoachAction::SetPlaying(!replay.playing))) }
                { seek(Icon::Forward, Msg::NextMove, (at + 1).min(end)) }
                { seek(Icon::Last, Msg::NextKey, replay.key_moments().find(|&key| key > at).unwrap_or(end)) }
                <button
                    type="button"
                    class="button round"
                    aria-label={language.fill(Msg::ReplaySpeed, &[&speed])}
                    onclick={self.on(CoachAction::NextSpeed)}
                >
                    { speed.clone() }
                </button>
            </div>
        }
    }
}

#[derive(Properties, PartialEq, Clone)]
struct Beat {
    at: usize,
    wait_ms: u32,
    dispatch: Dispatch,
}

/// Plays a replay's next move when it is due.
#[component]
fn Metronome(beat: &Beat) -> Html {
    use_effect_with(beat.clone(), |Beat { wait_ms, dispatch, .. }| {
        let dispatch = dispatch.clone();
        let timer =
            Timeout::new(*wait_ms, move || dispatch.send(Action::Coach(CoachAction::Advance)));
        || drop(timer)
    });
    Html::default()
}

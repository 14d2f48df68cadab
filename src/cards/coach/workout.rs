//! The panel during a drill or a run, and its result.

use minesweeper_core::{CoachAction, Story, WorkingOut, WorkoutAction};
use minesweeper_model::{Setting, Training, Workout, statistics::median};
use yew::prelude::*;

use super::{pager::Pager, parts::Parts};
use crate::{
    components::story_text,
    i18n::{Translator, dotted},
    store::Dispatcher,
    ui::{Button, Icon, IconButton, Switch},
};

const LAST_ANSWERS: usize = 8;
/// A reaction time is set beside the median of this many drills before it.
const EARLIER_DRILLS: usize = 5;
const CHARTED_DRILLS: usize = 12;

pub fn parts(
    shown: &WorkingOut,
    story: Option<&Story>,
    training: &Training,
    t: &Translator,
    dispatcher: &Dispatcher,
) -> Parts {
    let workout = shown.workout();
    let parts = match shown.shown_miss().zip(story) {
        Some((nth, story)) => miss(nth, workout.misses().len(), story, t, dispatcher),
        None if workout.is_over() => result(workout, training, t, dispatcher),
        None if workout.answered() == 0 => start(workout, training, t, dispatcher),
        None => under_way(workout, training, t),
    };
    Parts { class: Some("teaching workout"), ..parts }
}

fn start(workout: &Workout, training: &Training, t: &Translator, dispatcher: &Dispatcher) -> Parts {
    let rules = match (workout.is_timed, workout.drill) {
        (false, _) => t.format("untimed-rules", [("positions", workout.length().into())]),
        (true, Some(_)) => t.text("drill-rules"),
        (true, None) => t.text("run-rules"),
    };
    let text = html! {
        <>
            <p>{ t.text("find-safe-cell") }</p>
            <p class="instruction">{ rules }{ " " }<b>{ targets(workout, training, t) }</b></p>
        </>
    };
    let onchange = dispatcher.callback(Setting::WorkoutClock);
    Parts {
        tools: html! { <Switch label={t.text("workout-clock")} checked={workout.is_timed} {onchange} /> },
        ..Parts::saying(t.workout(workout), text)
    }
}

/// The announcer reads out each answer, so the score is outside the live region.
fn under_way(workout: &Workout, training: &Training, t: &Translator) -> Parts {
    let (answered, misses) = (workout.answered(), workout.misses());
    let is_miss = |nth| misses.iter().any(|&(missed, _)| missed == nth);
    let percent_left = match workout.is_timed {
        true => (100 * workout.left_ms() / workout.limit_ms()) as usize,
        false => 100 - 100 * answered / workout.length(),
    };
    let has_lost_time = workout.is_timed && workout.drill.is_none() && is_miss(answered - 1);
    let tools = html! {
        <div class="scoreboard">
            <b id="score">{ workout.score() }</b>
            <small>{ targets(workout, training, t) }</small>
            <p class="error">
                if has_lost_time {
                    { format!("−{}", t.whole_seconds(Workout::PENALTY_MS)) }
                }
            </p>
            <span class="track"><i style={format!("width:{percent_left}%")} /></span>
            <span class="answers-so-far" aria-hidden="true">
                for nth in answered.saturating_sub(LAST_ANSWERS)..answered {
                    <i class={is_miss(nth).then_some("miss")}>
                        { if is_miss(nth) { Icon::Close } else { Icon::Tick }.html() }
                    </i>
                }
            </span>
        </div>
    };
    Parts { tools, ..Parts::saying(t.workout(workout), Html::default()) }
}

fn targets(workout: &Workout, training: &Training, t: &Translator) -> String {
    dotted([
        workout
            .to_beat
            .filter(|_| workout.is_timed)
            .map(|score| t.format("friends-score", [("score", score.into())])),
        training
            .best_beside(workout)
            .map(|score| t.format("best-score", [("score", score.into())])),
        training.is_practice(workout).then(|| t.text("practice")),
    ])
}

fn result(
    workout: &Workout,
    training: &Training,
    t: &Translator,
    dispatcher: &Dispatcher,
) -> Parts {
    let (score, misses) = (workout.score(), workout.misses().len());
    let is_best = training.best_beside(workout).is_some_and(|best| best < score)
        && !training.is_practice(workout);
    let text = html! {
        <div class="scoreboard">
            <b id="score">{ score }</b>{ " " }
            if is_best {
                <p class="badge gold">{ t.text("new-best") }</p>
            }
            <small>{ targets(workout, training, t) }</small>
            { reaction(workout, training, t).unwrap_or_default() }
        </div>
    };
    let title = t.format("workout-over", [("name", t.workout(workout).into())]);
    let actions = html! {
        <>
            if misses > 0 {
                <Button
                    label={t.format("see-misses", [("misses", misses.into())])}
                    onclick={dispatcher.on(WorkoutAction::ShowMiss(Some(0)))}
                />
            }
            if workout.drill.is_none() {
                <Button label={t.text("practise-again")} onclick={dispatcher.on(WorkoutAction::Practise)} />
            }
        </>
    };
    Parts { actions, ..Parts::saying(title, text) }
}

/// A drill's reaction time, beside those of the drills before it.
fn reaction(workout: &Workout, training: &Training, t: &Translator) -> Option<Html> {
    let (own_ms, all) = (workout.reaction_ms()?, training.reactions_ms(workout.drill?));
    let earlier = all.iter().copied().rev().skip(1).take(EARLIER_DRILLS).collect();
    let before = median(earlier).map(|ms| t.format("time-before", [("time", t.tenths(ms).into())]));
    let charted = &all[all.len().saturating_sub(CHARTED_DRILLS)..];
    let slowest_ms = charted.iter().copied().fold(1, u32::max);
    Some(html! {
        <>
            <p class="instruction">
                { dotted([Some(t.format("reaction", [("time", t.tenths(own_ms).into())])), before]) }
            </p>
            if charted.len() > 1 {
                <span class="reactions" aria-hidden="true">
                    for ms in charted {
                        <i style={format!("height:{}%", 100 * u64::from(*ms) / u64::from(slowest_ms))} />
                    }
                </span>
            }
        </>
    })
}

fn miss(
    nth: usize,
    misses: usize,
    story: &Story,
    t: &Translator,
    dispatcher: &Dispatcher,
) -> Parts {
    let title = t.format("miss-of", [("nth", (nth + 1).into()), ("misses", misses.into())]);
    let actions = html! {
        <>
            <IconButton icon={Icon::Close} label={t.text("close")} onclick={dispatcher.on(CoachAction::Dismiss)} />
            <Pager story={story.clone()} />
            if nth + 1 < misses {
                <Button label={t.text("next-miss")} onclick={dispatcher.on(WorkoutAction::ShowMiss(Some(nth + 1)))} />
            }
        </>
    };
    Parts { actions, ..Parts::saying(title, story_text(story, t)) }
}

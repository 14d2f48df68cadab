//! What a review opens on: the one thing to work on, and where the time went.

use minesweeper_core::{
    CoachAction, Judgement, Lens, Replay, ReviewAction, ScreenAction, Sheet, WorkoutAction,
};
use minesweeper_engine::{Diagnosis, Habit, Pattern, Status, Verdict};
use minesweeper_model::Topic;
use yew::prelude::*;

use super::{against_par, headline, retry, tally};
use crate::{
    cards::coach::parts::Parts,
    i18n::Translator,
    store::Dispatcher,
    ui::{Button, Icon, IconButton, explained},
};

pub fn parts(replay: &Replay, t: &Translator, dispatcher: &Dispatcher) -> Parts {
    let (game, diagnosis) = (replay.attempt(), replay.diagnosis());
    let (sentence, buttons) =
        diagnosis.map(|found| advice(replay, found, t, dispatcher)).unwrap_or_default();
    let open = |sheet| dispatcher.on(ScreenAction::OpenSheet(sheet));
    Parts {
        class: Some("summary"),
        tools: html! {
            <div class="findings">
                { diagnosis.map(|found| lenses(found, replay.lens(), t, dispatcher)).unwrap_or_default() }
                { against_par(replay, t, dispatcher) }
                <p class="note roomy">{ tally(replay.verdicts(), t) }</p>
                if game.category().is_some() {
                    <button type="button" class="against-par roomy" onclick={open(Sheet::Level(game.category()))}>
                        { t.text("last-games") }<span class="onward">{ Icon::Next.html() }</span>
                    </button>
                }
            </div>
        },
        actions: html! {
            // These wait for the advice, whose buttons would take their place under a finger.
            if diagnosis.is_some() || *replay.judgement() != Judgement::Awaited {
                { buttons }
                { retry(t, dispatcher) }
                <IconButton
                    icon={Icon::Table}
                    class="open-figures"
                    label={t.text("game-figures")}
                    onclick={open(Sheet::Game(game.id, game.category()))}
                />
            }
        },
        ..Parts::saying(headline(replay, t), html! { <p class="advice">{ sentence }</p> })
    }
}

/// A sentence about the habit on show, or else about the one thing to work on, with its buttons.
fn advice(
    replay: &Replay,
    found: &Diagnosis,
    t: &Translator,
    dispatcher: &Dispatcher,
) -> (String, Html) {
    let chosen = if let Lens::Habit(habit) = replay.lens() { Some(habit) } else { None };
    let is_lost = replay.attempt().status() == Status::Lost;
    let may_have_been_avoidable = is_lost
        && !matches!(
            replay.verdicts().last(),
            Some(Verdict::ForcedGuess { .. } | Verdict::FirstMove | Verdict::Unjudged)
        );
    let button = |class: &'static str, label: String, onclick| html! { <Button {class} {label} {onclick} /> };
    let run = || button("primary", t.text("try-run"), dispatcher.on(WorkoutAction::OpenRun(None)));
    let Some(habit) = chosen.or(found.advice()) else {
        if !may_have_been_avoidable {
            return (t.text("advice-none"), run());
        }
        let last_move = dispatcher.on(ReviewAction::Seek(replay.move_count() - 1));
        return (t.text("advice-last-move"), button("primary", t.text("show-me"), last_move));
    };
    // Both other habits come of not reading a number as it stands.
    let drilled =
        if habit == Habit::Stalls { found.costliest_reasoning() } else { Some(Pattern::OneNumber) };
    let drill = drilled.map(|pattern| {
        button(
            "primary",
            t.text("drill-it"),
            dispatcher.on(CoachAction::Practise(Topic::Drill(pattern))),
        )
    });
    let show = button("", t.text("show-me"), dispatcher.on(ReviewAction::SeekWorst(habit)));
    (sentence(habit, found, t), html! { <>{ drill.unwrap_or_default() }{ show }</> })
}

fn sentence(habit: Habit, found: &Diagnosis, t: &Translator) -> String {
    let time = t.tenths(found.ms_of(habit)).into();
    match (habit, found.costliest_reasoning()) {
        (Habit::UnusedFlags, _) => t.format(
            "advice-unused-flags",
            [("time", time), ("flags", found.unused_flags.len().into())],
        ),
        (Habit::LongTrips, _) => t.format("advice-long-trips", [("time", time)]),
        (Habit::Stalls, None) => t.format("advice-guesses", [("time", time)]),
        (Habit::Stalls, Some(Pattern::OneNumber)) => t.format("advice-searching", [("time", time)]),
        (Habit::Stalls, Some(pattern)) => {
            t.format("advice-pattern", [("time", time), ("pattern", t.pattern(pattern).into())])
        }
    }
}

/// The parts of the time, as a bar and as buttons that show each on the board.
fn lenses(found: &Diagnosis, chosen: Lens, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let habits = || Habit::ALL.into_iter().filter(|&habit| found.ms_of(habit) > 0);
    let lens = |lens: Lens, class: &'static str, label: String, note: String| {
        let onclick = dispatcher.on(ReviewAction::LookThrough(if lens == chosen {
            Lens::Time
        } else {
            lens
        }));
        html! {
            <button type="button" {class} aria-pressed={(lens == chosen).to_string()} {onclick}>
                { explained(label, note) }
            </button>
        }
    };
    let part = |class: &'static str, ms: u32| html! { <i {class} style={format!("flex:{ms}")} /> };
    html! {
        <>
            <div class="time-parts" aria-hidden="true">
                { part("steady", found.steady_ms()) }
                { for habits().map(|habit| part(habit.name(), found.ms_of(habit))) }
            </div>
            <div class="lenses">
                { lens(Lens::Path, "steady", t.tenths(found.steady_ms()), t.text("steady-play")) }
                for habit in habits() {
                    { lens(Lens::Habit(habit), habit.name(), t.tenths(found.ms_of(habit)), t.habit(habit)) }
                }
            </div>
        </>
    }
}

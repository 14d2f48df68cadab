use minesweeper_core::{CoachAction, ReviewAction, ScreenAction, Sheet, State};
use minesweeper_engine::{Lesson, Loss, Verdict, whole_percent};
use minesweeper_model::Topic;
use yew::prelude::*;

use crate::{
    components::page_text,
    i18n::Translator,
    store::Dispatcher,
    ui::{Button, Icon, IconButton},
};

#[derive(Clone, PartialEq)]
pub struct LossCard {
    /// The solver gives this a moment after the game has ended.
    loss: Option<Loss>,
    lesson: Option<Lesson>,
    /// The position waits among the player's mistakes.
    is_kept: bool,
    /// It is today's board, and clearing it would still add to the streak.
    can_keep_streak: bool,
    /// The time of the friend who was raced.
    friend_ms: Option<u32>,
    figures: Sheet,
}

impl LossCard {
    pub fn of(state: &State) -> Self {
        let (current, progress) = (state.games.current(), state.records.progress());
        let loss = state.results.loss(current.id);
        Self {
            loss: loss.cloned(),
            lesson: loss.and_then(|loss| loss.lesson).map(|lesson| progress.lesson_towards(lesson)),
            is_kept: progress.is_mistake_waiting(current.id),
            can_keep_streak: current.origin.day() == Some(state.today)
                && !state.records.dailies().is_finished(state.today),
            friend_ms: current.friends_time(),
            figures: Sheet::Game(current.id, current.category()),
        }
    }
}

pub fn loss_card(card: &LossCard, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let LossCard { loss, lesson, is_kept, can_keep_streak, friend_ms, figures } = card;
    let loss = loss.as_ref();
    let cause = loss.and_then(|loss| cause(loss.verdict, t));
    html! {
        <>
            <div class="why" aria-live="polite">
                <h2>{ cause.unwrap_or_else(|| t.text("lost")) }</h2>
                if let Some(reason) = loss.and_then(|loss| loss.reason.as_ref()) {
                    { page_text(reason, None, t) }
                }
                if let Some(ms) = *friend_ms {
                    <p class="winner">{ t.format("friend-wins", [("time", t.seconds(ms).into())]) }</p>
                }
                if *can_keep_streak {
                    <p class="note kept">{ t.text("streak-waits") }</p>
                } else if *is_kept {
                    <p class="note kept">{ t.text("mistake-kept") }</p>
                }
            </div>
            <div class="actions">
                <Button
                    class="show-me"
                    label={t.text("show-me")}
                    onclick={dispatcher.on(ReviewAction::ShowLastMove)}
                />
                if let Some(topic) = lesson.map(Topic::Lesson) {
                    <Button
                        class="lesson"
                        icon={Icon::Cap}
                        label={t.text("learn-this")}
                        onclick={dispatcher.on(CoachAction::Practise(topic))}
                    />
                }
                <IconButton
                    class="figures"
                    icon={Icon::Chart}
                    label={t.text("game-figures")}
                    onclick={dispatcher.on(ScreenAction::OpenSheet(*figures))}
                />
            </div>
        </>
    }
}

fn cause(verdict: Verdict, t: &Translator) -> Option<String> {
    Some(match verdict {
        Verdict::Mistake => t.text("lost-provable"),
        Verdict::MisledChord => t.text("lost-misled"),
        Verdict::NeedlessGuess { .. } => t.text("lost-needless"),
        Verdict::ForcedGuess { risk, least } => match [risk, least].map(whole_percent) {
            [risk, least] if risk == least => t.format("lost-unlucky", [("risk", risk.into())]),
            [risk, least] => {
                t.format("lost-forced", [("risk", risk.into()), ("least", least.into())])
            }
        },
        _ => return None,
    })
}

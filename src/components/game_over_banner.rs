//! The result of a finished game.

use std::rc::Rc;

use minesweeper_core::{GameAction, ScreenAction, Sheet, State};
use minesweeper_engine::{Game, Stats, Status, Verdict, whole_percent};
use minesweeper_model::Origin;
use yew::prelude::*;

use super::after_game::{AfterGame, AfterGameButton};
use crate::{
    i18n::{Translator, use_translator},
    store::use_dispatcher,
    ui::{Button, Icon},
};

#[derive(Properties, PartialEq)]
pub struct GameOverBannerProps {
    game: Rc<Game>,
    /// The verdict on the losing move, once the solver has given it.
    loss: Option<Verdict>,
    badge: Option<Badge>,
    is_daily: bool,
    /// The sheet with all the game's figures.
    figures: Sheet,
    after_game: AfterGame,
}

/// What a win is worth.
#[derive(Clone, Copy, PartialEq)]
enum Badge {
    Assisted,
    Beat { time_ms: u32 },
    DidNotBeat { time_ms: u32 },
    Streak { days: usize },
    Place(usize),
}

impl GameOverBannerProps {
    /// Returns `None` unless a finished game is on the board.
    pub fn of(state: &State) -> Option<Self> {
        let (current, after_game) = (state.games.current(), AfterGame::of(state)?);
        Some(Self {
            game: current.game.clone(),
            loss: state.coach.verdict_on_loss(current.id),
            badge: Badge::of(state),
            is_daily: current.origin.day().is_some(),
            figures: Sheet::Game(current.id, current.category()),
            after_game,
        })
    }
}

#[component]
pub fn GameOverBanner(props: &GameOverBannerProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let stats = use_memo(props.game.clone(), |game| game.stats().unwrap_or_default());
    let is_won = props.game.status() == Status::Won;
    let title = t.text(if is_won { "won" } else { "lost" });
    let cause = props.loss.and_then(|verdict| cause_of_loss(verdict, &t));
    html! {
        <section class={classes!("banner", if is_won { "won" } else { "lost" })} aria-label={title.clone()}>
            <div class="result">
                <h2 aria-live="polite">
                    { cause.unwrap_or(title) }
                    if let Some(badge) = props.badge {
                        { " " }
                        <span class={classes!("place", badge.is_gold().then_some("best"))}>{ badge.text(&t) }</span>
                    }
                </h2>
                <button
                    type="button"
                    class="figures"
                    title={t.text("game-figures")}
                    aria-haspopup="dialog"
                    onclick={dispatcher.on(ScreenAction::OpenSheet(props.figures))}
                >
                    <span>
                        for figure in main_figures(&stats, is_won, &t) {
                            <span>{ figure }{ " " }</span>
                        }
                    </span>
                    { Icon::Next.html() }
                </button>
            </div>
            <AfterGameButton next={props.after_game} />
            <Button
                class="primary"
                label={t.text(if props.is_daily { "practise-again" } else { "play-again" })}
                onclick={dispatcher.on(GameAction::PlayAgain)}
            />
        </section>
    }
}

fn main_figures(stats: &Stats, is_won: bool, t: &Translator) -> [String; 3] {
    let progress = match is_won {
        true => format!("{} {}", t.text("speed"), t.ratio_if_known(stats.bbbv_per_second())),
        false => format!("{} {}/{}", t.text("bbbv"), stats.solved_bbbv, stats.bbbv),
    };
    let efficiency = format!("{} {}", t.text("efficiency"), t.percent_if_known(stats.efficiency()));
    [t.seconds(stats.time_ms), progress, efficiency]
}

fn cause_of_loss(verdict: Verdict, t: &Translator) -> Option<String> {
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

impl Badge {
    fn of(state: &State) -> Option<Self> {
        let current = state.games.current();
        Some(match current.origin {
            _ if current.status() != Status::Won => return None,
            _ if current.standing.is_assisted() => Self::Assisted,
            Origin::Challenge(time_ms) => match time_ms? {
                time_ms if current.game.time_ms() < time_ms => Self::Beat { time_ms },
                time_ms => Self::DidNotBeat { time_ms },
            },
            Origin::Daily(_) => {
                match state.records.dailies().streak_reached_on(current.counted_day()?) {
                    0 => return None,
                    days => Self::Streak { days },
                }
            }
            Origin::Own => Self::Place(state.records.best_times().place(current.id)?),
        })
    }

    fn is_gold(self) -> bool {
        matches!(self, Self::Beat { .. } | Self::Streak { .. } | Self::Place(1))
    }

    fn text(self, t: &Translator) -> String {
        match self {
            Self::Assisted => t.text("assisted"),
            Self::Beat { time_ms } => t.format("beaten", [("time", t.seconds(time_ms).into())]),
            Self::DidNotBeat { time_ms } => {
                t.format("to-beat", [("time", t.seconds(time_ms).into())])
            }
            Self::Streak { days } => t.format("day-streak", [("days", days.into())]),
            Self::Place(place) => t.place(place),
        }
    }
}

//! A speed player's figures, beside a desktop's board.
//!
//! While a game is under way they come from the clicks and the open cells alone. 3BV would tell
//! something of the covered cells, so it waits for the end.

use std::rc::Rc;

use minesweeper_core::{ScreenAction, Sheet, State, games_of};
use minesweeper_engine::{Game, Status};
use minesweeper_model::{Category, Summary, personal_bests::current_streak};
use yew::prelude::*;

use crate::{
    i18n::{NO_FIGURE, use_translator},
    store::use_dispatcher,
    ui::{Icon, pair},
};

const LAST_GAMES: usize = 10;

#[derive(Properties, PartialEq)]
pub struct FiguresPanelProps {
    game: Rc<Game>,
    category: Option<Category>,
    played: Rc<Vec<Summary>>,
}

impl FiguresPanelProps {
    /// Returns `None` if the coach needs the room, or the player has not asked for such figures.
    pub fn of(state: &State) -> Option<Self> {
        let (current, played) = (state.games.current(), state.history.summaries.games()?);
        (state.shows_speed_figures() && !state.is_coach_open()).then(|| Self {
            game: current.game.clone(),
            category: current.dealt_as(),
            played: played.clone(),
        })
    }
}

#[component]
pub fn FiguresPanel(FiguresPanelProps { game, category, played }: &FiguresPanelProps) -> Html {
    let t = use_translator();
    let (clicks, time_ms) = (game.clicks(), game.time_ms());
    let rate = (time_ms > 0).then(|| 1000.0 * f64::from(clicks) / f64::from(time_ms));
    html! {
        <section class="card panel" aria-label={t.text("this-game")}>
            <dl>
                { pair(t.text("clicks"), t.count(clicks as usize)) }
                { pair(t.text("clicks-a-second"), t.ratio_if_known(rate)) }
                { pair(t.text("cleared"), t.share_cleared(game)) }
            </dl>
            <AtTheEnd game={game.status().is_over().then(|| game.clone())} />
            if let Some(category) = *category {
                <LastGames {category} {played} />
            }
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct AtTheEndProps {
    game: Option<Rc<Game>>,
}

/// The places are kept during a game, so that nothing moves when it ends.
#[component]
fn AtTheEnd(AtTheEndProps { game }: &AtTheEndProps) -> Html {
    let t = use_translator();
    let stats = game.as_ref().and_then(|game| game.stats());
    let is_lost = game.as_ref().is_some_and(|game| game.status() == Status::Lost);
    let bbbv = match stats {
        Some(stats) if is_lost => {
            format!("{}/{}", t.count(stats.solved_bbbv.into()), t.count(stats.bbbv.into()))
        }
        Some(stats) => t.count(stats.bbbv.into()),
        None => NO_FIGURE.into(),
    };
    let speed = t.ratio_if_known(stats.and_then(|stats| stats.bbbv_per_second()));
    let (name, value) = if is_lost {
        let estimate = stats.and_then(|stats| stats.estimated_time_ms());
        (
            t.text("estimated-time-short"),
            estimate.map_or(NO_FIGURE.into(), |ms| t.tenths(ms as u32)),
        )
    } else {
        (t.text("efficiency"), t.percent_if_known(stats.and_then(|stats| stats.efficiency())))
    };
    html! {
        <dl>
            { pair(t.text("bbbv"), bbbv) }
            { pair(t.text("speed"), speed) }
            { pair(name, value) }
        </dl>
    }
}

#[derive(Properties, PartialEq)]
struct LastGamesProps {
    category: Category,
    played: Rc<Vec<Summary>>,
}

#[component]
fn LastGames(&LastGamesProps { category, ref played }: &LastGamesProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let games = games_of(played, Some(category));
    let onclick = dispatcher.on(ScreenAction::OpenSheet(Sheet::Level(Some(category))));
    html! {
        <button type="button" class="last-games" aria-haspopup="dialog" {onclick}>
            <span>{ t.text("streak") }{ " " }<b>{ t.count(current_streak(&games)) }</b></span>
            for game in &games[games.len().saturating_sub(LAST_GAMES)..] {
                <i
                    class={game.outcome.is_win().then_some("won")}
                    title={format!("{} {}", t.outcome(game.outcome), t.seconds(game.time_ms))}
                    aria-hidden="true"
                >
                    { if game.outcome.is_win() { Icon::Tick } else { Icon::Close }.html() }
                </i>
            }
        </button>
    }
}

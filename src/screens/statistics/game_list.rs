use minesweeper_core::{ReviewAction, ScreenAction, Sheet};
use minesweeper_model::{
    LuckyLimit, Summary,
    game_list::{Arrangement, Filter, Order, arrange},
};
use strum::VariantArray;
use yew::prelude::*;

use crate::{
    i18n::{Translator, dotted},
    store::Dispatcher,
    ui::{Button, Icon, IconButton, select},
};

const GAMES_AT_FIRST: usize = 10;
const MORE_GAMES: usize = 50;

/// The games come oldest first, and the list has been asked to show more `extensions` times. A list
/// of several levels has no `lucky_limit`, and each of its rows names its level.
pub fn game_list(
    games: &[Summary],
    arrangement: Arrangement,
    extensions: usize,
    lucky_limit: Option<LuckyLimit>,
    t: &Translator,
    dispatcher: &Dispatcher,
) -> Html {
    let rearrange = dispatcher.callback(ScreenAction::ArrangeGames);
    let Arrangement { filter, order } = arrangement;
    let listed = GAMES_AT_FIRST + extensions * MORE_GAMES;
    let show_more = dispatcher.on(ScreenAction::ListMoreGames);
    let filters = Filter::VARIANTS.iter().map(|&filter| (filter, filter_name(filter, t)));
    let orders = Order::VARIANTS.iter().map(|&order| (order, order_name(order, t)));
    let arranged = arrange(games, arrangement);
    html! {
        <>
            if games.len() > 1 || filter != Filter::All {
                <div class="arrange">
                    { select(
                        t.text("filter"),
                        Vec::from_iter(filters),
                        filter,
                        rearrange.reform(move |filter| Arrangement { filter, order }),
                    ) }
                    { select(
                        t.text("order"),
                        Vec::from_iter(orders),
                        order,
                        rearrange.reform(move |order| Arrangement { filter, order }),
                    ) }
                </div>
            }
            <div class="games">
                for game in arranged.iter().take(listed) {
                    { row(game, order, lucky_limit, t, dispatcher) }
                }
                if arranged.is_empty() {
                    <p class="note">{ t.text("no-such-games") }</p>
                }
                if arranged.len() > listed {
                    <Button class="wide" label={t.text("show-more")} onclick={show_more} />
                }
            </div>
        </>
    }
}

/// It ends with the figure that the list is sorted by.
fn row(
    game: &Summary,
    order: Order,
    lucky_limit: Option<LuckyLimit>,
    t: &Translator,
    dispatcher: &Dispatcher,
) -> Html {
    let time = t.seconds(game.time_ms);
    let sorted_by = match order {
        _ if !game.is_timed_win() => None,
        Order::Latest | Order::Time => None,
        Order::Speed => Some(t.ratio_if_known(game.speed())),
        Order::Efficiency => Some(t.percent_if_known(game.efficiency())),
        Order::Bbbv => Some(t.count(game.solved_bbbv.into())),
    };
    let level = match game.category() {
        Some(category) => t.level(category.level),
        None => t.size_and_shape(game.size),
    };
    let details = dotted([
        sorted_by.is_some().then(|| time.clone()),
        Some(t.date(game.date)),
        (order != Order::Bbbv && game.is_timed_win())
            .then(|| format!("{} {}", t.text("bbbv"), t.count(game.solved_bbbv.into()))),
        t.standing(game.standing),
        lucky_limit.is_none().then_some(level),
        (game.outcome.is_win() && game.is_without_flags()).then(|| t.text("no-flags")),
        lucky_limit.is_some_and(|lucky_limit| lucky_limit.was_lucky(game)).then(|| t.text("lucky")),
    ]);
    html! {
        <div class="rows">
            <button
                type="button"
                onclick={dispatcher.on(ScreenAction::OpenSheet(Sheet::Game(game.id, game.category())))}
            >
                <span>
                    <b class={game.outcome.is_win().then_some("win")}>{ t.outcome(game.outcome) }</b>
                    { " " }<small>{ details }</small>
                </span>
                { " " }{ sorted_by.unwrap_or(time) }
            </button>
            <IconButton
                icon={Icon::Play}
                label={t.text("play-replay")}
                onclick={dispatcher.on(ReviewAction::Watch(game.id, game.category()))}
            />
        </div>
    }
}

fn filter_name(filter: Filter, t: &Translator) -> String {
    t.text(match filter {
        Filter::All => "all-games",
        Filter::Wins => "wins",
        Filter::WinsWithoutFlags => "no-flag-wins",
        Filter::Losses => "losses",
    })
}

fn order_name(order: Order, t: &Translator) -> String {
    t.text(match order {
        Order::Latest => "date",
        Order::Time => "time",
        Order::Speed => "speed",
        Order::Efficiency => "efficiency",
        Order::Bbbv => "bbbv",
    })
}

//! The six records of one level and mode.

use minesweeper_core::{ScreenAction, Sheet};
use minesweeper_model::{
    LuckyLimit, Summary,
    personal_bests::{PersonalBests, Record},
};
use yew::prelude::*;

use crate::{
    i18n::{NO_FIGURE, Translator},
    store::Dispatcher,
    ui::pair,
};

pub fn records(
    games: &[Summary],
    lucky_limit: LuckyLimit,
    t: &Translator,
    dispatcher: &Dispatcher,
) -> Html {
    let bests = PersonalBests::of(games);
    // Some older wins have yet to be read, so the records that count clicks are not known.
    let is_reading = games.iter().any(Summary::lacks_clicks);
    let open = |game: &Summary| {
        dispatcher.on(ScreenAction::OpenSheet(Sheet::Game(game.id, game.category())))
    };
    let of_game = |record, game: Option<Summary>, figure: &dyn Fn(&Summary) -> String| {
        let is_time = matches!(record, Record::Time | Record::NoFlagTime);
        let value = match game {
            _ if is_reading && matches!(record, Record::NoFlagTime | Record::Efficiency) => {
                html! { <small>{ t.text("not-read-yet") }</small> }
            }
            Some(game) => html! {
                <button
                    type="button"
                    aria-haspopup="dialog"
                    onclick={open(&game)}
                >
                    { figure(&game) }
                    if is_time && lucky_limit.was_lucky(&game) {
                        { " " }<small class="lucky">{ t.text("lucky") }</small>
                    }
                </button>
            },
            None => NO_FIGURE.into(),
        };
        pair(t.record(record), value)
    };
    let time = |game: &Summary| t.seconds(game.time_ms);
    html! {
        <>
            <dl class="tiles records">
                { of_game(Record::Time, bests.time, &time) }
                { of_game(Record::NoFlagTime, bests.no_flag_time, &time) }
                { of_game(Record::Speed, bests.speed, &|game| t.ratio_if_known(game.speed())) }
                { of_game(Record::Efficiency, bests.efficiency, &|game| {
                    t.percent_if_known(game.efficiency())
                }) }
                { pair(t.record(Record::Streak), t.count(bests.streak)) }
                { pair(t.record(Record::Mastery), t.count(bests.mastery)) }
            </dl>
            <p class="note">{ t.format("records-note", [("bbbv", lucky_limit.0.into())]) }</p>
        </>
    }
}

//! The six records of one level and mode.

use minesweeper_core::{ScreenAction, Sheet};
use minesweeper_model::{
    LuckyLimit, Summary,
    personal_bests::{PersonalBests, Record},
};
use yew::prelude::*;

use crate::{
    i18n::{NO_FIGURE, use_translator},
    store::use_dispatcher,
    ui::Pair,
};

#[derive(Properties, PartialEq)]
pub struct RecordsProps {
    pub bests: PersonalBests,
    pub lucky_limit: LuckyLimit,
    /// Some older wins have yet to be read, so the records that count clicks are not known.
    pub is_reading: bool,
}

#[component]
pub fn Records(&RecordsProps { bests, lucky_limit, is_reading }: &RecordsProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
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
        html! { <Pair name={t.record(record)} {value} /> }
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
                <Pair name={t.record(Record::Streak)} value={t.count(bests.streak)} />
                <Pair name={t.record(Record::Mastery)} value={t.count(bests.mastery)} />
            </dl>
            <p class="note">{ t.format("records-note", [("bbbv", lucky_limit.0.into())]) }</p>
        </>
    }
}

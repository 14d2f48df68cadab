use std::rc::Rc;

use minesweeper_core::{ScreenAction, Sheet};
use minesweeper_model::Summary;
use yew::prelude::*;

use crate::{
    i18n::{dotted, use_translator},
    store::use_dispatcher,
    ui::{Button, Icon},
};

const GAMES_AT_FIRST: usize = 10;
const MORE_GAMES: usize = 50;

#[derive(Properties, PartialEq)]
pub struct GameListProps {
    /// They come oldest first, and are listed latest first.
    pub games: Rc<Vec<Summary>>,
    /// The games are not all of one level, so each row names its own.
    pub names_levels: bool,
}

#[component]
pub fn GameList(GameListProps { games, names_levels }: &GameListProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let listed = use_state_eq(|| GAMES_AT_FIRST);
    use_effect_with(games.clone(), {
        let listed = listed.setter();
        move |_| listed.set(GAMES_AT_FIRST)
    });
    let show_more = {
        let listed = listed.clone();
        move |_| listed.set(*listed + MORE_GAMES)
    };
    let row = |game: &Summary| {
        let standing = t.standing(game.standing);
        let level = names_levels.then(|| match game.category() {
            Some(category) => t.level(category.level),
            None => t.size(game.size),
        });
        html! {
            <button
                type="button"
                onclick={dispatcher.on(ScreenAction::OpenSheet(Sheet::Game(game.id, game.category())))}
            >
                <span>
                    <b class={game.outcome.is_win().then_some("win")}>{ t.outcome(game.outcome) }</b>
                    { " " }
                    <small>{ dotted([Some(t.date(game.date)), standing, level]) }</small>
                </span>
                { " " }{ t.seconds(game.time_ms) }
                { Icon::Next.html() }
            </button>
        }
    };
    html! {
        <div class="rows games">
            { for games.iter().rev().take(*listed).map(row) }
            if games.len() > *listed {
                <Button label={t.text("show-more")} onclick={show_more} />
            }
        </div>
    }
}

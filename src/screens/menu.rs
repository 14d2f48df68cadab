//! What can be done with this game, and the way to every other sheet.

use minesweeper_core::{CoachAction, GameAction, PuzzleAction, ScreenAction, Sheet, State};
use minesweeper_model::{Day, GameId, Setting};
use yew::prelude::*;

use crate::{
    i18n::use_translator,
    platform::offline,
    store::use_dispatcher,
    ui::{Icon, MenuItem, Switch},
};

#[derive(Properties, PartialEq)]
pub struct MenuProps {
    /// The game that was left last.
    latest: Option<GameId>,
    games_on_shelf: usize,
    can_show_odds: bool,
    shows_odds: bool,
    /// The odds would make the game in play an assisted one.
    odds_cost_standing: bool,
    /// The sheet that shares the game in play, once it has mines.
    share: Option<Sheet>,
    /// On a small screen a result hides the level's button.
    shows_result: bool,
    is_puzzle: bool,
    easy_steps: bool,
    today: Day,
}

impl MenuProps {
    pub fn of(state: &State) -> Self {
        let (current, shows_game) = (state.games.current(), state.table.shows_game());
        let can_share = shows_game && current.game.layout().is_some();
        Self {
            latest: state.games.shelf().iter().max_by_key(|game| game.date).map(|game| game.id),
            games_on_shelf: state.games.shelf().len(),
            can_show_odds: state.can_show_odds(),
            shows_odds: state.coach.wants_odds(),
            odds_cost_standing: shows_game && !current.help.is_given(),
            share: can_share.then(|| Sheet::Share(current.id, current.category())),
            shows_result: state.shows_result(),
            is_puzzle: state.table.puzzle().is_some(),
            easy_steps: state.settings.easy_steps,
            today: state.today,
        }
    }
}

#[component]
pub fn Menu(props: &MenuProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let link = |icon, sheet| {
        html! {
            <MenuItem
                {icon}
                label={t.sheet_title(sheet)}
                onclick={dispatcher.on(ScreenAction::OpenSheet(sheet))}
            />
        }
    };
    let odds_note = if props.is_puzzle {
        Some(t.text("odds-cost-star"))
    } else {
        props.odds_cost_standing.then(|| t.text("odds-note"))
    };
    html! {
        <>
            <div class="menu this-game">
                if let Some(latest) = props.latest {
                    <MenuItem
                        icon={Icon::Undo}
                        label={t.text("take-back-last")}
                        onclick={dispatcher.on(GameAction::TakeBack(latest))}
                    />
                }
                if props.games_on_shelf > 1 {
                    { link(Icon::Stack, Sheet::Shelf) }
                }
                if props.can_show_odds {
                    <MenuItem
                        icon={Icon::Percent}
                        label={t.text(if props.shows_odds { "hide-odds" } else { "odds" })}
                        note={odds_note}
                        onclick={dispatcher.on(CoachAction::ToggleOdds)}
                    />
                }
                if let Some(sheet) = props.share {
                    { link(Icon::Share, sheet) }
                }
                if props.shows_result {
                    { link(Icon::Restart, Sheet::NewGame) }
                }
                if props.is_puzzle { <MenuItem icon={Icon::Restart}
                        label={t.text("start-again")}
                        onclick={dispatcher.on(PuzzleAction::StartAgain)}
                    />
                    <MenuItem
                        icon={Icon::Share}
                        label={t.text("share-puzzle")}
                        onclick={dispatcher.on(PuzzleAction::Share)}
                    />
                    <Switch
                        label={t.text("easy-steps")}
                        note={t.text("easy-steps-note")}
                        checked={props.easy_steps}
                        onchange={dispatcher.callback(Setting::EasySteps)}
                    />
                }
            </div>
            <div class="menu screens">
                { link(Icon::Calendar, Sheet::Daily(props.today)) }
                { link(Icon::Puzzle, Sheet::Puzzles) }
                { link(Icon::Cap, Sheet::Learn) }
                { link(Icon::Chart, Sheet::Statistics) }
                { link(Icon::Folder, Sheet::Files) }
                { link(Icon::Sliders, Sheet::Settings) }
                { link(Icon::Question, Sheet::Help) }
                if offline::can_install() {
                    <MenuItem
                        icon={Icon::Install}
                        label={t.text("install")}
                        onclick={dispatcher.on(ScreenAction::Install)}
                    />
                }
            </div>
        </>
    }
}

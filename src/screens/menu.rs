//! What can be done with this game, and the way to every other sheet.

use minesweeper_core::{CoachAction, GameAction, PuzzleAction, ScreenAction, Sheet, State};
use minesweeper_model::Setting;
use yew::prelude::*;

use crate::{
    i18n::Translator,
    platform::offline,
    store::Dispatcher,
    ui::{Icon, MenuItem, Switch},
};

pub fn menu(state: &State, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let (current, shelf) = (state.games.current(), state.games.shelf());
    let (shows_game, is_puzzle) = (state.table.shows_game(), state.table.puzzle().is_some());
    let link = |icon, sheet| {
        html! {
            <MenuItem
                {icon}
                label={t.sheet_title(sheet)}
                onclick={dispatcher.on(ScreenAction::OpenSheet(sheet))}
            />
        }
    };
    let odds_note = if is_puzzle {
        Some(t.text("odds-cost-star"))
    } else {
        // The odds would make the game in play an assisted one.
        (shows_game && !current.help.is_given()).then(|| t.text("odds-note"))
    };
    html! {
        <>
            <div class="menu this-game">
                if let Some(latest) = shelf.iter().max_by_key(|game| game.date) {
                    <MenuItem
                        icon={Icon::Undo}
                        label={t.text("take-back-last")}
                        onclick={dispatcher.on(GameAction::TakeBack(latest.id))}
                    />
                }
                if shelf.len() > 1 {
                    { link(Icon::Stack, Sheet::Shelf) }
                }
                if state.can_show_odds() {
                    <MenuItem
                        icon={Icon::Percent}
                        label={t.text(if state.coach.wants_odds() { "hide-odds" } else { "odds" })}
                        note={odds_note}
                        onclick={dispatcher.on(CoachAction::ToggleOdds)}
                    />
                }
                if shows_game && current.game.layout().is_some() {
                    { link(Icon::Share, Sheet::Share(current.id, current.category())) }
                }
                // On a small screen a result hides the level's button.
                if state.shows_result() {
                    { link(Icon::Restart, Sheet::NewGame) }
                }
                if is_puzzle {
                    <MenuItem
                        icon={Icon::Restart}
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
                        checked={state.settings.easy_steps}
                        onchange={dispatcher.callback(Setting::EasySteps)}
                    />
                }
            </div>
            <div class="menu screens">
                { link(Icon::Calendar, Sheet::Daily(state.today)) }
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

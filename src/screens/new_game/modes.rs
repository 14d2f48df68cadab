//! The mode, in one line that unfolds into its choices.

use minesweeper_core::{GameAction, State};
use minesweeper_engine::Difficulty;
use minesweeper_model::{Mode, Setting};
use yew::prelude::*;

use crate::{
    i18n::{Translator, dotted},
    store::Dispatcher,
    ui::{Fold, Switch, segments},
};

pub fn mode_choice(state: &State, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let (mode, difficulty) = (state.next_category().mode, state.settings.difficulty);
    let note = t.text(match (mode, difficulty) {
        (Mode::Random, _) => "random-note",
        (Mode::Classic, _) => "classic-start-note",
        (Mode::Fair, _) => "fair-note",
        (Mode::NoGuess, Difficulty::Gentle) => "gentle-note",
        (Mode::NoGuess, Difficulty::Any) => "no-guess-note",
        (Mode::NoGuess, Difficulty::Tough) => "tough-note",
    });
    let has_difficulty = mode == Mode::NoGuess && difficulty != Difficulty::Any;
    let title = dotted([Some(t.mode(mode)), has_difficulty.then(|| t.difficulty(difficulty))]);
    let modes = [Mode::NoGuess, Mode::Fair, Mode::Random].map(|mode| (mode, t.mode(mode))).to_vec();
    let starts =
        vec![(Mode::Random, t.text("start-opening")), (Mode::Classic, t.text("mode-classic"))];
    let choose_mode = dispatcher.callback(GameAction::ChooseMode);
    html! {
        <Fold class="dealing-choice" {title} {note}>
            <h3>{ t.text("mode") }</h3>
            { segments(
                t.text("mode"),
                modes,
                if mode == Mode::Classic { Mode::Random } else { mode },
                choose_mode.clone(),
            ) }
            // Each mode fills the second row, so nothing moves under the finger.
            if mode == Mode::NoGuess {
                <h3>{ t.text("reasoning") }</h3>
                { segments(
                    t.text("reasoning"),
                    Difficulty::ALL.map(|option| (option, t.difficulty(option))).to_vec(),
                    difficulty,
                    dispatcher.callback(Setting::Difficulty),
                ) }
            } else if mode == Mode::Fair {
                <h3>{ t.mode(mode) }</h3>
                <p class="mode-rule">{ t.text("fair-rule") }</p>
            } else {
                <h3>{ t.text("first-cell") }</h3>
                { segments(t.text("first-cell"), starts, mode, choose_mode) }
            }
            // The setting is offered once there is a best time to race.
            if !state.is_newcomer() {
                <Switch
                    label={t.text("race-best")}
                    note={t.text("race-best-note")}
                    checked={state.settings.race_best}
                    onchange={dispatcher.callback(Setting::RaceBest)}
                />
            }
        </Fold>
    }
}

//! The mode, in one line that unfolds into its choices.

use minesweeper_core::{GameAction, State};
use minesweeper_engine::Difficulty;
use minesweeper_model::{Mode, Setting};
use yew::prelude::*;

use crate::{
    i18n::{dotted, use_translator},
    store::use_dispatcher,
    ui::{Fold, Segments, Switch},
};

#[derive(Clone, Properties, PartialEq)]
pub struct ModeChoiceProps {
    mode: Mode,
    difficulty: Difficulty,
    /// The setting is offered once there is a best time to race.
    race_best: Option<bool>,
}

impl ModeChoiceProps {
    pub fn of(state: &State) -> Self {
        Self {
            mode: state.next_category().mode,
            difficulty: state.settings.difficulty,
            race_best: (!state.is_newcomer()).then_some(state.settings.race_best),
        }
    }
}

#[component]
pub fn ModeChoice(&ModeChoiceProps { mode, difficulty, race_best }: &ModeChoiceProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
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
            <Segments<Mode>
                label={t.text("mode")}
                options={modes}
                chosen={if mode == Mode::Classic { Mode::Random } else { mode }}
                onchange={&choose_mode}
            />
            // Each mode fills the second row, so nothing moves under the finger.
            if mode == Mode::NoGuess {
                <h3>{ t.text("reasoning") }</h3>
                <Segments<Difficulty>
                    label={t.text("reasoning")}
                    options={Difficulty::ALL.map(|option| (option, t.difficulty(option))).to_vec()}
                    chosen={difficulty}
                    onchange={dispatcher.callback(Setting::Difficulty)}
                />
            } else if mode == Mode::Fair {
                <h3>{ t.mode(mode) }</h3>
                <p class="mode-rule">{ t.text("fair-rule") }</p>
            } else {
                <h3>{ t.text("first-cell") }</h3>
                <Segments<Mode> label={t.text("first-cell")} options={starts} chosen={mode} onchange={choose_mode} />
            }
            if let Some(checked) = race_best {
                <Switch
                    label={t.text("race-best")}
                    note={t.text("race-best-note")}
                    {checked}
                    onchange={dispatcher.callback(Setting::RaceBest)}
                />
            }
        </Fold>
    }
}

//! Choosing a mode and a level.

mod custom_level;
mod levels;
mod shapes;

pub use custom_level::{CustomLevel, CustomLevelProps};
use levels::LevelCards;
use minesweeper_core::{GameAction, ScreenAction, Sheet, State};
use minesweeper_engine::{Difficulty, Level, Preset, Shape};
use minesweeper_model::{Category, Mode, Setting};
use shapes::OtherShapes;
pub use shapes::{ShapeSheet, ShapeSheetProps};
use yew::prelude::*;

use crate::{
    i18n::use_translator,
    store::use_dispatcher,
    ui::{Icon, MenuItem, Segments, Switch},
};

const OWN: &[Preset] = &[Preset::Easy, Preset::Medium, Preset::Hard, Preset::Evil];
const UPRIGHT: &[Preset] = &[Preset::Pocket, Preset::Tall, Preset::Tower];
const CLASSIC: &[Preset] =
    &[Preset::Beginner, Preset::Intermediate, Preset::Expert, Preset::OldBeginner];

#[derive(Properties, PartialEq)]
pub struct NewGameProps {
    category: Category,
    difficulty: Difficulty,
    custom_level: Option<Level>,
    /// The setting is offered once there is a best time to race.
    race_best: Option<bool>,
}

impl NewGameProps {
    pub fn of(state: &State) -> Self {
        Self {
            category: state.next_category(),
            difficulty: state.settings.difficulty,
            custom_level: state
                .settings
                .custom_level
                .filter(|level| level.size().shape() == Shape::Square),
            race_best: (!state.is_newcomer()).then_some(state.settings.race_best),
        }
    }
}

#[component]
pub fn NewGame(props: &NewGameProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let (Category { level, mode }, difficulty) = (props.category, props.difficulty);
    let note = t.text(match (mode, difficulty) {
        (Mode::Random, _) => "random-note",
        (Mode::Classic, _) => "classic-start-note",
        (Mode::Fair, _) => "fair-note",
        (Mode::NoGuess, Difficulty::Gentle) => "gentle-note",
        (Mode::NoGuess, Difficulty::Any) => "no-guess-note",
        (Mode::NoGuess, Difficulty::Tough) => "tough-note",
    });
    let modes = [Mode::NoGuess, Mode::Fair, Mode::Random].map(|mode| (mode, t.mode(mode))).to_vec();
    let starts =
        vec![(Mode::Random, t.text("start-opening")), (Mode::Classic, t.text("mode-classic"))];
    let shape = level.size().shape();
    let choose_mode = dispatcher.callback(GameAction::ChooseMode);
    html! {
        <>
            <div class="dealing-choice">
                <Segments<Mode>
                    label={t.text("mode")}
                    options={modes}
                    chosen={if mode == Mode::Classic { Mode::Random } else { mode }}
                    onchange={&choose_mode}
                />
                // Each mode fills the second row, so nothing moves under the finger.
                if mode == Mode::NoGuess {
                    <Segments<Difficulty>
                        label={t.text("reasoning")}
                        options={Difficulty::ALL.map(|option| (option, t.difficulty(option))).to_vec()}
                        chosen={difficulty}
                        onchange={dispatcher.callback(Setting::Difficulty)}
                    />
                } else if mode == Mode::Fair {
                    <p class="mode-rule">{ t.text("fair-rule") }</p>
                } else {
                    <Segments<Mode>
                        label={t.text("first-cell")}
                        options={starts}
                        chosen={mode}
                        onchange={choose_mode}
                    />
                }
                <p class="note">{ note }</p>
            </div>
            if shape != Shape::Square {
                <h3>{ t.shape(shape) }</h3>
                <LevelCards presets={Preset::of_shape(shape)} current={level} />
                <OtherShapes />
                <h3>{ t.shape(Shape::Square) }</h3>
            }
            <LevelCards presets={OWN} current={level} />
            <h3>{ t.text("upright-levels") }</h3>
            <LevelCards presets={UPRIGHT} current={level} />
            <h3>{ t.text("classic-levels") }</h3>
            <LevelCards presets={CLASSIC} current={level} />
            if shape == Shape::Square {
                <h3>{ t.text("other-shapes") }</h3>
                <OtherShapes />
            }
            <div class="menu aside">
                <MenuItem
                    icon={Icon::Sliders}
                    label={t.text("custom-level")}
                    note={props.custom_level.map(|level| t.level(level))}
                    onclick={dispatcher.on(ScreenAction::OpenSheet(Sheet::CustomLevel(Shape::Square)))}
                />
            </div>
            if let Some(checked) = props.race_best {
                <Switch
                    label={t.text("race-best")}
                    note={t.text("race-best-note")}
                    {checked}
                    onchange={dispatcher.callback(Setting::RaceBest)}
                />
            }
        </>
    }
}

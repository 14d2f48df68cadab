//! Choosing a mode and a level.

mod custom_level;

pub use custom_level::{CustomLevel, CustomLevelProps};
use minesweeper_core::{GameAction, ScreenAction, Sheet, State};
use minesweeper_engine::{Difficulty, Level, Preset};
use minesweeper_model::{Category, Dealing, Setting};
use yew::prelude::*;

use crate::{
    components::ModePicker,
    i18n::use_translator,
    store::use_dispatcher,
    ui::{Icon, MenuItem, Segments},
};

const OWN: &[Preset] = &[Preset::Easy, Preset::Medium, Preset::Hard, Preset::Evil];
const UPRIGHT: &[Preset] = &[Preset::Pocket, Preset::Tall, Preset::Tower];
const CLASSIC: &[Preset] = &[Preset::Beginner, Preset::Intermediate, Preset::Expert];

#[derive(Properties, PartialEq)]
pub struct NewGameProps {
    category: Category,
    difficulty: Difficulty,
    custom_level: Option<Level>,
}

impl NewGameProps {
    pub fn of(state: &State) -> Self {
        Self {
            category: state.next_category(),
            difficulty: state.settings.difficulty,
            custom_level: state.settings.custom_level,
        }
    }
}

#[component]
pub fn NewGame(props: &NewGameProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let (Category { level, dealing }, difficulty) = (props.category, props.difficulty);
    let note = t.text(match (dealing, difficulty) {
        (Dealing::Random, _) => "random-note",
        (_, Difficulty::Gentle) => "gentle-note",
        (_, Difficulty::Any) => "no-guess-note",
        (_, Difficulty::Tough) => "tough-note",
    });
    html! {
        <>
            <div class="dealing-choice">
                <ModePicker
                    chosen={dealing}
                    onchange={dispatcher.callback(GameAction::ChooseMode)}
                />
                // It is disabled and not removed, so that nothing moves under the finger.
                <fieldset disabled={dealing == Dealing::Random}>
                    <Segments<Difficulty>
                        label={t.text("reasoning")}
                        options={Difficulty::ALL.map(|option| (option, t.difficulty(option))).to_vec()}
                        chosen={difficulty}
                        onchange={dispatcher.callback(Setting::Difficulty)}
                    />
                </fieldset>
                <p class="note">{ note }</p>
            </div>
            <LevelCards presets={OWN} current={level} />
            <h3>{ t.text("upright-levels") }</h3>
            <LevelCards presets={UPRIGHT} current={level} />
            <h3>{ t.text("classic-levels") }</h3>
            <LevelCards presets={CLASSIC} current={level} />
            <div class="menu aside">
                <MenuItem
                    icon={Icon::Sliders}
                    label={t.text("custom-level")}
                    note={props.custom_level.map(|level| t.level(level))}
                    onclick={dispatcher.on(ScreenAction::OpenSheet(Sheet::CustomLevel))}
                />
            </div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct LevelCardsProps {
    presets: &'static [Preset],
    current: Level,
}

#[component]
fn LevelCards(&LevelCardsProps { presets, current }: &LevelCardsProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    html! {
        <div class="levels">
            for level in presets.iter().map(|preset| preset.level()) {
                <button
                    type="button"
                    aria-current={(level == current).to_string()}
                    onclick={dispatcher.on(GameAction::ChooseLevel(level))}
                >
                    <b>{ t.level(level) }</b>{ " " }
                    <span>{ t.size(level.size()) }</span>{ " " }
                    <span>{ t.mine_count(level.mines()) }</span>
                </button>
            }
        </div>
    }
}

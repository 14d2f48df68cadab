//! Choosing a mode and a level.

mod custom_level;

use custom_level::CustomLevel;
use minesweeper_core::{GameAction, ScreenAction, Sheet, State};
use minesweeper_engine::{Difficulty, Level, Preset};
use minesweeper_model::{Category, DailyResult, Day, Dealing, Setting};
use yew::prelude::*;

use crate::{
    components::ModePicker,
    i18n::use_translator,
    store::use_dispatcher,
    ui::{Fold, Icon, MenuItem, Segments},
};

/// The presets before this one are our own, and the rest are the classic three.
const FIRST_CLASSIC: usize = 4;

#[derive(Properties, PartialEq)]
pub struct NewGameProps {
    category: Category,
    difficulty: Difficulty,
    today: Day,
    daily_result: Option<DailyResult>,
}

impl NewGameProps {
    pub fn of(state: &State) -> Self {
        Self {
            category: state.next_category(),
            difficulty: state.settings.difficulty,
            today: state.today,
            daily_result: state.records.dailies().of(state.today),
        }
    }
}

#[component]
pub fn NewGame(props: &NewGameProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let (Category { level, dealing }, difficulty) = (props.category, props.difficulty);
    let (own, classic) = Preset::ALL.split_at(FIRST_CLASSIC);
    let note = t.text(match (dealing, difficulty) {
        (Dealing::Random, _) => "random-note",
        (_, Difficulty::Gentle) => "gentle-note",
        (_, Difficulty::Any) => "no-guess-note",
        (_, Difficulty::Tough) => "tough-note",
    });
    html! {
        <>
            <div class="dealing-choice">
                <ModePicker chosen={dealing} onchange={dispatcher.callback(GameAction::ChooseMode)} />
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
            <LevelCards presets={own} current={level} />
            <h3>{ t.text("classic-levels") }</h3>
            <LevelCards presets={classic} current={level} />
            <div class="menu aside">
                <MenuItem
                    icon={Icon::Calendar}
                    label={t.text("daily-board")}
                    note={t.daily_result(props.daily_result)}
                    onclick={dispatcher.on(ScreenAction::OpenSheet(Sheet::Daily(props.today)))}
                />
            </div>
            <Fold title={t.text("level-custom")} open={level.preset().is_none()}>
                <CustomLevel initial={level} />
            </Fold>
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

use minesweeper_core::{ScreenAction, Sheet, State, Study};
use minesweeper_engine::{Level, Preset, Shape};
use minesweeper_model::{Day, Mode, Origin, PuzzleId, Rule, Standing};
use yew::prelude::*;

use crate::{
    i18n::{Translator, use_translator},
    platform::renders,
    store::use_dispatcher,
    ui::{Icon, explained},
};

/// What is on the board, as far as the level button says it.
#[derive(Clone, Copy, PartialEq)]
pub enum BoardKind {
    Game { origin: Origin, standing: Standing, preset: Option<Preset>, mode: Mode },
    Review,
    Exercise,
    DailyRun(Day),
    Analysis,
    Puzzle(PuzzleId),
}

impl BoardKind {
    pub fn of(state: &State) -> Self {
        let current = state.games.current();
        match state.table.study() {
            Some(Study::Review(_)) => Self::Review,
            Some(Study::Exercise(_)) => Self::Exercise,
            Some(Study::Workout(shown)) => Day::of_run_seed(shown.workout().seed)
                .filter(|&day| day <= state.today)
                .map_or(Self::Exercise, Self::DailyRun),
            Some(Study::Analysis(_)) => Self::Analysis,
            Some(Study::Puzzle(solving)) => Self::Puzzle(solving.attempt().id()),
            None => Self::Game {
                origin: current.origin,
                standing: current.standing(),
                preset: current.game.level().and_then(Level::preset),
                mode: current.mode,
            },
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct LevelButtonProps {
    pub board: BoardKind,
    pub shape: Shape,
}

/// Names what is on the board, and leads to others of its kind.
#[component]
pub fn LevelButton(&LevelButtonProps { board, shape }: &LevelButtonProps) -> Html {
    renders::count("LevelButton");
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let sheet = match board {
        BoardKind::Game { .. } => Sheet::NewGame,
        BoardKind::Review => Sheet::Statistics,
        BoardKind::Exercise => Sheet::Learn,
        BoardKind::Analysis => Sheet::AnyBoard,
        BoardKind::Puzzle(PuzzleId::Campaign(_)) => Sheet::Puzzles,
        BoardKind::DailyRun(day) | BoardKind::Puzzle(PuzzleId::Daily(day)) => Sheet::Daily(day),
        BoardKind::Puzzle(PuzzleId::Endless(_)) => Sheet::EndlessPuzzles,
    };
    let (name, detail) = name_and_detail(board, &t);
    let name = t.on_shape(shape, name);
    let is_assisted =
        matches!(board, BoardKind::Game { standing, .. } if standing.help().is_given());
    // There is room for one note. A screen reader hears both.
    let notes: Vec<_> = is_assisted.then(|| t.text("assisted")).into_iter().chain(detail).collect();
    let spoken = (sheet == Sheet::NewGame).then(|| {
        let level = format!("{name} {}", notes.join(" "));
        t.format("change-level", [("level", level.trim().to_owned().into())])
    });
    html! {
        <button
            type="button"
            class="button level"
            aria-label={spoken}
            aria-haspopup="dialog"
            onclick={dispatcher.on(ScreenAction::OpenSheet(sheet))}
        >
            { explained(name, notes.first().cloned()) }
            { Icon::More.html() }
        </button>
    }
}

fn name_and_detail(board: BoardKind, t: &Translator) -> (String, Option<String>) {
    // On a given board, only a rule is left of the mode.
    let rule = |mode: Mode| (mode.rule() != Rule::Usual).then(|| t.mode(mode));
    match board {
        BoardKind::Review => (t.text("review"), None),
        BoardKind::Exercise => (t.text("learn"), None),
        BoardKind::DailyRun(day) => (t.text("run"), Some(day.to_string())),
        BoardKind::Analysis => (t.text("analysis"), None),
        BoardKind::Puzzle(PuzzleId::Campaign(id)) => (t.text("puzzle"), Some(id.to_string())),
        BoardKind::Puzzle(PuzzleId::Daily(day)) => (t.text("puzzle"), Some(day.to_string())),
        BoardKind::Puzzle(PuzzleId::Endless(tier)) => (t.text("puzzle"), Some(t.tier_number(tier))),
        BoardKind::Game { origin, standing, preset, mode } => match origin {
            Origin::Daily(_) if standing.is_practice() => {
                (t.text("daily"), Some(t.text("practice")))
            }
            Origin::Daily(day) => (t.text("daily"), Some(day.to_string())),
            Origin::Challenge(time_ms) => {
                (t.text("challenge"), rule(mode).or(time_ms.map(|ms| t.seconds(ms))))
            }
            Origin::Own if standing.is_practice() => (t.text("practice"), rule(mode)),
            Origin::Own => (t.preset(preset), Some(t.mode(mode))),
        },
    }
}

//! The bar under the thumb: the level, the dig/flag switch, hint, mute and menu.

use minesweeper_core::{CoachAction, GameAction, ScreenAction, Sheet, State, Study};
use minesweeper_engine::{Level, Preset};
use minesweeper_model::{Dealing, Origin, Setting, Standing};
use yew::prelude::*;

use super::after_game::{AfterGame, AfterGameButton};
use crate::{
    i18n::{Translator, use_translator},
    store::use_dispatcher,
    ui::{Explained, Icon, IconButton},
};

#[derive(Properties, PartialEq)]
pub struct ControlsProps {
    board: BoardKind,
    flag_mode: bool,
    after_game: Option<AfterGame>,
    can_hint: bool,
    has_sound: bool,
}

/// What is on the board, as far as the level button says it.
#[derive(Clone, Copy, PartialEq)]
enum BoardKind {
    Game { origin: Origin, standing: Standing, preset: Option<Preset>, dealing: Dealing },
    Exercise,
    Analysis,
}

impl ControlsProps {
    pub fn of(state: &State) -> Self {
        let current = state.games.current();
        Self {
            board: match state.coach.study() {
                Some(Study::Exercise(_)) => BoardKind::Exercise,
                Some(Study::Analysis(_)) => BoardKind::Analysis,
                Some(Study::Review(_)) | None => BoardKind::Game {
                    origin: current.origin,
                    standing: current.standing,
                    preset: current.game.level().and_then(Level::preset),
                    dealing: current.dealing,
                },
            },
            flag_mode: state.flag_mode(),
            after_game: AfterGame::of(state),
            can_hint: state.can_hint(),
            has_sound: state.settings.sound,
        }
    }
}

#[component]
pub fn Controls(props: &ControlsProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    html! {
        <footer class="controls">
            <LevelButton board={props.board} />
            <button
                type="button"
                class="mode"
                role="switch"
                aria-checked={props.flag_mode.to_string()}
                aria-label={t.text("flag-mode")}
                onclick={dispatcher.on(GameAction::ToggleFlagMode)}
            >
                <span title={t.text("dig")}>{ Icon::Dig.html() }</span>
                <span title={t.text("flag")}>{ Icon::Flag.html() }</span>
            </button>
            if let Some(next) = props.after_game {
                <AfterGameButton {next} />
            }
            <div class="more">
                <IconButton
                    icon={Icon::Bulb}
                    label={t.text("hint")}
                    enabled={props.can_hint}
                    onclick={dispatcher.on(CoachAction::Hint)}
                />
                <IconButton
                    icon={if props.has_sound { Icon::Sound } else { Icon::Muted }}
                    label={t.text("mute")}
                    pressed={!props.has_sound}
                    onclick={dispatcher.on(Setting::Sound(!props.has_sound))}
                />
                <IconButton
                    icon={Icon::Menu}
                    label={t.text("menu")}
                    onclick={dispatcher.on(ScreenAction::OpenSheet(Sheet::Menu))}
                />
            </div>
        </footer>
    }
}

#[derive(Properties, PartialEq)]
struct LevelButtonProps {
    board: BoardKind,
}

/// Names what is on the board, and leads to others of its kind.
#[component]
fn LevelButton(&LevelButtonProps { board }: &LevelButtonProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let sheet = match board {
        BoardKind::Game { .. } => Sheet::NewGame,
        BoardKind::Exercise => Sheet::Learn,
        BoardKind::Analysis => Sheet::OpenFile,
    };
    let (name, detail) = name_and_detail(board, &t);
    let is_assisted = matches!(board, BoardKind::Game { standing, .. } if standing.is_assisted());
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
            <Explained label={name} note={notes.first().cloned()} />
            { Icon::More.html() }
        </button>
    }
}

fn name_and_detail(board: BoardKind, t: &Translator) -> (String, Option<String>) {
    match board {
        BoardKind::Exercise => (t.text("learn"), None),
        BoardKind::Analysis => (t.text("analysis"), None),
        BoardKind::Game { origin, standing, preset, dealing } => match origin {
            Origin::Daily(_) if standing.is_practice() => {
                (t.text("daily"), Some(t.text("practice")))
            }
            Origin::Daily(day) => (t.text("daily"), Some(day.to_string())),
            Origin::Challenge(time_ms) => (t.text("challenge"), time_ms.map(|ms| t.seconds(ms))),
            Origin::Own if standing.is_practice() => (t.text("practice"), None),
            Origin::Own => (t.preset(preset), Some(t.dealing(dealing))),
        },
    }
}

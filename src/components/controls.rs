//! The bar under the thumb: level, dig/flag switch, hint, mute and menu.

use yew::prelude::*;

use super::{
    Dispatch,
    icon::Icon,
    widgets::{aria, button, icon_button, toggle_button, tool_button},
};
use crate::{
    i18n::{Language, Msg},
    state::{Action, CoachAction, Settings, Sheet, State},
};

#[derive(Clone, Copy, PartialEq)]
pub struct LevelButton {
    name: &'static str,
    /// The mode and the standing, where they apply. The later is the one on show.
    notes: [Option<&'static str>; 2],
    opens: Sheet,
}

/// In an exercise it leads to the other exercises.
pub fn level_button(state: &State) -> LevelButton {
    let (attempt, language) = (&state.attempt, state.language());
    if state.coach.exercise().is_some() {
        return LevelButton {
            name: language.text(Msg::Learn),
            notes: [None; 2],
            opens: Sheet::Learn,
        };
    }
    let name = match attempt.game.level().and_then(|level| level.preset()) {
        _ if attempt.standing.is_practice() => language.text(Msg::Practice),
        Some(preset) => language.preset(preset),
        None => language.text(Msg::Custom),
    };
    let notes = [
        (!attempt.standing.is_practice()).then(|| language.dealing(attempt.dealing)),
        attempt.standing.is_assisted().then(|| language.text(Msg::Assisted)),
    ];
    LevelButton { name, notes, opens: Sheet::NewGame }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub level: LevelButton,
    pub can_hint: bool,
    /// The game has been lost, and its banner is up.
    pub lost: bool,
    pub flag_mode: bool,
    pub settings: Settings,
    pub language: Language,
    pub dispatch: Dispatch,
}

#[component]
pub fn Controls(
    &Props { level, can_hint, lost, flag_mode, settings, language, ref dispatch }: &Props,
) -> Html {
    let side = |icon: Icon, msg| html! { <span title={language.text(msg)}>{ icon.html() }</span> };
    let open_menu = dispatch.on_click(Action::OpenSheet(Sheet::Menu));
    let toggle_sound = Action::ChangeSettings(Settings { sound: !settings.sound, ..settings });
    let LevelButton { name: level, notes, opens } = level;
    let name = notes.iter().rev().flatten().fold(level.to_owned(), |name, note| name + " " + note);
    let sound = if settings.sound { Icon::Sound } else { Icon::Muted };
    html! {
        <footer class="controls">
            <button
                type="button"
                class="button level"
                aria-label={(opens == Sheet::NewGame).then(|| language.fill(Msg::ChangeLevel, &[&name]))}
                aria-haspopup="dialog"
                onclick={dispatch.on_click(Action::OpenSheet(opens))}
            >
                <span>
                    { level }
                    if let Some(note) = notes[1].or(notes[0]) { { " " }<small>{ note }</small> }
                </span>
                { Icon::More.html() }
            </button>
            <button
                type="button"
                class="mode"
                role="switch"
                aria-checked={aria(flag_mode)}
                aria-label={language.text(Msg::FlagMode)}
                onclick={dispatch.on_click(Action::ToggleFlagMode)}
            >
                { side(Icon::Dig, Msg::Dig) }
                { side(Icon::Flag, Msg::Flag) }
            </button>
            // For a banner that has no room for it.
            if lost {
                { button("button show-me", language.text(Msg::ShowMe), dispatch.on_click(Action::Coach(CoachAction::ShowMe))) }
            }
            <div
                class="more"
            >
                { tool_button(Icon::Bulb, language.text(Msg::Hint), can_hint, dispatch.on_click(Action::Coach(CoachAction::Hint))) }
                { toggle_button(sound, language.text(Msg::Mute), !settings.sound, dispatch.on_click(toggle_sound)) }
                { icon_button(Icon::Menu, language.text(Msg::Menu), open_menu) }
            </div>
        </footer>
    }
}

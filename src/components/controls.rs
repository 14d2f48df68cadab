//! The bar under the thumb: level, dig/flag switch, mute and menu.

use yew::prelude::*;

use super::{
    Dispatch,
    icon::Icon,
    widgets::{aria, icon_button},
};
use crate::{
    i18n::{Language, Msg},
    state::{Action, Settings, Sheet},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub level: &'static str,
    pub dealing: Option<&'static str>,
    pub flag_mode: bool,
    pub settings: Settings,
    pub language: Language,
    pub dispatch: Dispatch,
}

#[component]
pub fn Controls(
    &Props { level, dealing, flag_mode, settings, language, ref dispatch }: &Props,
) -> Html {
    let side = |icon: Icon, msg| html! { <span title={language.text(msg)}>{ icon.html() }</span> };
    let open_menu = dispatch.on_click(Action::OpenSheet(Sheet::Menu));
    let toggle_sound = Action::ChangeSettings(Settings { sound: !settings.sound, ..settings });
    let name = dealing.map_or(level.into(), |dealing| format!("{level} {dealing}"));
    html! {
        <footer class="controls">
            <button
                type="button"
                class="button level"
                aria-label={language.fill(Msg::ChangeLevel, &[&name])}
                aria-haspopup="dialog"
                onclick={dispatch.on_click(Action::OpenSheet(Sheet::NewGame))}
            >
                <span>
                    { level }
                    if let Some(dealing) = dealing { { " " }<small>{ dealing }</small> }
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
            <div class="more">
                <button
                    type="button"
                    class="button round"
                    aria-pressed={aria(!settings.sound)}
                    aria-label={language.text(Msg::Mute)}
                    title={language.text(Msg::Mute)}
                    onclick={dispatch.on_click(toggle_sound)}
                >
                    { if settings.sound { Icon::Sound } else { Icon::Muted }.html() }
                </button>
                { icon_button(Icon::Menu, language.text(Msg::Menu), open_menu) }
            </div>
        </footer>
    }
}

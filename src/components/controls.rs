//! The bar under the thumb: level, dig/flag switch, hint, mute and menu.

use yew::prelude::*;

use super::{
    Dispatch,
    after_game::AfterGame,
    icon::Icon,
    tag::tag,
    widgets::{explained, icon_button, pressable, toggle_button, tool_button},
};
use crate::{
    i18n::{Language, Msg},
    state::{Action, CoachAction, Origin, Settings, Sheet, State, Study},
};

#[derive(Clone, PartialEq)]
pub struct LevelButton {
    name: &'static str,
    /// What kind of game it is, and its standing, where they apply. The later is the one on show.
    notes: [Option<AttrValue>; 2],
    opens: Sheet,
}

/// In a study it leads to others of its kind.
pub fn level_button(state: &State) -> LevelButton {
    let (attempt, language) = (&state.attempt, state.language());
    let plain = |msg, opens| LevelButton { name: language.text(msg), notes: [None, None], opens };
    match state.coach.study {
        Some(Study::Exercise(_)) => return plain(Msg::Learn, Sheet::Learn),
        Some(Study::Analysis(_)) => return plain(Msg::Analysis, Sheet::Open),
        _ => {}
    }
    let is_practice = attempt.standing.is_practice();
    let (name, kind) = match attempt.origin {
        Origin::Daily(_) if is_practice => {
            (language.text(Msg::Daily), Some(language.text(Msg::Practice).into()))
        }
        Origin::Daily(day) => (language.text(Msg::Daily), Some(day.to_string().into())),
        Origin::Challenge(time_ms) => {
            (language.text(Msg::Challenge), time_ms.map(|ms| language.seconds(ms).into()))
        }
        Origin::Own if is_practice => (language.text(Msg::Practice), None),
        Origin::Own => {
            let preset = attempt.game.level().and_then(|level| level.preset());
            let name = preset.map_or(language.text(Msg::Custom), |preset| language.preset(preset));
            (name, Some(language.dealing(attempt.dealing).into()))
        }
    };
    let assisted = attempt.standing.is_assisted().then(|| language.text(Msg::Assisted).into());
    LevelButton { name, notes: [kind, assisted], opens: Sheet::NewGame }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub level: LevelButton,
    pub can_hint: bool,
    pub after_game: Option<AfterGame>,
    pub flag_mode: bool,
    pub settings: Settings,
    pub language: Language,
    pub dispatch: Dispatch,
}

#[component]
pub fn Controls(
    &Props { ref level, can_hint, after_game, flag_mode, settings, language, ref dispatch }: &Props,
) -> Html {
    let side = |icon: Icon, msg| tag("span").attr("title", language.text(msg)).child(icon.html());
    let switch = pressable("mode", dispatch.on_click(Action::ToggleFlagMode))
        .attr("role", "switch")
        .state("aria-checked", flag_mode)
        .attr("aria-label", language.text(Msg::FlagMode))
        .with(side(Icon::Dig, Msg::Dig))
        .with(side(Icon::Flag, Msg::Flag));
    let hint = dispatch.on_click(Action::Coach(CoachAction::Hint));
    let sound = if settings.sound { Icon::Sound } else { Icon::Muted };
    let mute =
        dispatch.on_click(Action::ChangeSettings(Settings { sound: !settings.sound, ..settings }));
    let open_menu = dispatch.on_click(Action::OpenSheet(Sheet::Menu));
    let more = tag("div more")
        .child(tool_button(Icon::Bulb, language.text(Msg::Hint), can_hint, hint))
        .child(toggle_button(sound, language.text(Msg::Mute), !settings.sound, mute))
        .child(icon_button(Icon::Menu, language.text(Msg::Menu), open_menu));
    tag("footer controls")
        .child(level.html(language, dispatch))
        .with(switch)
        .maybe(after_game.map(|next| next.html(language, dispatch)))
        .with(more)
        .end()
}

impl LevelButton {
    fn html(&self, language: Language, dispatch: &Dispatch) -> Html {
        let notes = || self.notes.iter().rev().flatten();
        let name = notes().fold(self.name.to_owned(), |name, note| name + " " + note);
        let label =
            (self.opens == Sheet::NewGame).then(|| language.fill(Msg::ChangeLevel, &[&name]));
        pressable("button level", dispatch.on_click(Action::OpenSheet(self.opens)))
            .attr_if("aria-label", label)
            .attr("aria-haspopup", "dialog")
            .child(explained(self.name, notes().next().map(|note| &**note)))
            .child(Icon::More.html())
            .end()
    }
}

//! Mines left, the new-game and pause buttons, and the time.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{
    Dispatch,
    icon::Icon,
    tag::{group, tag},
    widgets::{icon_button, pressable, tool_button},
};
use crate::{
    i18n::{Language, Msg},
    platform,
    state::{Action, Clock, CoachAction, Sheet},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub mines_left: i32,
    pub clock: Clock,
    pub paused: bool,
    /// A review, an exercise or an analysis is on the board.
    pub studying: bool,
    /// Those of the game under review.
    pub figures: Option<Sheet>,
    pub language: Language,
    pub dispatch: Dispatch,
}

#[component]
pub fn Header(
    &Props { mines_left, clock, paused, studying, figures, language, ref dispatch }: &Props,
) -> Html {
    let (class, icon, label, action) = match studying {
        true => (
            "button new-game leave",
            Icon::Back,
            Msg::BackToGame,
            Action::Coach(CoachAction::Leave),
        ),
        false => ("button new-game", Icon::Restart, Msg::NewGame, Action::NewGame),
    };
    // Keyed, so that leaving a study does not leave the focus on "New game".
    let main = pressable(class, dispatch.on_click(action))
        .key(studying.into())
        .attr("title", language.text(label))
        .child(icon.html())
        .with(tag("span").text(language.text(label)));

    let (icon, label) = if paused { (Icon::Play, Msg::Resume) } else { (Icon::Pause, Msg::Pause) };
    let pause = (!studying).then(|| {
        let toggle = dispatch.on_click(Action::SetPaused(!paused));
        tool_button(icon, language.text(label), paused || clock.is_running(), toggle)
    });
    let figures = figures.map(|sheet| {
        let open = dispatch.on_click(Action::OpenSheet(sheet));
        icon_button(Icon::Chart, language.text(Msg::GameFigures), open)
    });
    tag("header header")
        .with(tag("h1 unseen").text(language.text(Msg::Title)))
        .child(counter(language.text(Msg::MinesLeft), "mines-left", mines_left.into()))
        .with(tag("div middle").child(group([main.end()])).maybe(pause).maybe(figures))
        .child(counter(language.text(Msg::Time), "timer", html! { <Seconds {clock} /> }))
        .end()
}

fn counter(label: &str, id: &'static str, value: Html) -> Html {
    let value = tag("b").attr("id", id).child(value);
    tag("p counter").with(tag("span").text(label)).text(" ").with(value).end()
}

#[derive(Properties, PartialEq)]
struct SecondsProps {
    clock: Clock,
}

/// Ticks by itself, so that a passing second renders nothing else.
#[component]
fn Seconds(&SecondsProps { clock }: &SecondsProps) -> Html {
    let elapsed_ms = clock.elapsed_ms(platform::clock::now());
    let redraw = use_force_update();
    use_effect(move || {
        let tick = clock
            .is_running()
            .then(|| Timeout::new(1000 - elapsed_ms % 1000, move || redraw.force_update()));
        || drop(tick)
    });
    Html::from(elapsed_ms / 1000)
}

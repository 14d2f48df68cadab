//! The rules and the controls. Those of the device in use are unfolded.

use minesweeper_core::input::{Device, Handling, Press};
use minesweeper_engine::Shape;
use yew::prelude::*;

use crate::{
    i18n::{Translator, use_translator},
    platform::page::{self, matches_media},
    ui::{Fold, Pair},
};

#[derive(Properties, PartialEq)]
pub struct HelpProps {
    /// The shape of the board on show.
    pub shape: Shape,
    pub handling: Handling,
}

#[component]
pub fn Help(&HelpProps { shape, handling }: &HelpProps) -> Html {
    let t = use_translator();
    let is_by_touch = page::device() == Device::Touch;
    html! {
        <>
            <ol class="rules">
                <li>{ t.text("help-goal") }</li>
                <li>{ t.shape_rule(shape) }</li>
                if handling.allows_flags {
                    <li>{ t.text("help-flags") }</li>
                }
                <li>{ t.text("help-no-guess") }</li>
            </ol>
            <p class="unseen">{ t.text("help-by-ear") }</p>
            if matches_media("(any-pointer: coarse)") {
                <Fold title={t.text("help-touch")} open={is_by_touch}>
                    { touch(handling, &t) }
                </Fold>
            }
            if !is_by_touch || matches_media("(any-pointer: fine)") {
                <Fold title={t.text("help-mouse")} open={!is_by_touch}>
                    { mouse(handling, &t) }
                </Fold>
            }
            <Fold title={t.text("help-keyboard")} open={!is_by_touch}>{ keyboard(handling, &t) }</Fold>
        </>
    }
}

fn touch(handling: Handling, t: &Translator) -> Html {
    html! {
        <dl class="pairs">
            { moves(handling, Device::Touch, t) }
            if handling.allows_flags {
                <Pair name={t.text("help-do-swap")} value={t.text("help-by-switch")} />
            }
            <Pair name={t.text("help-do-pan")} value={t.text("help-by-drag")} />
            <Pair name={t.text("help-do-zoom")} value={t.text("help-by-pinch")} />
        </dl>
    }
}

fn mouse(handling: Handling, t: &Translator) -> Html {
    html! {
        <dl class="pairs">
            { moves(handling, Device::Mouse, t) }
            <Pair name={t.text("help-do-pan")} value={t.text("help-by-wheel")} />
            <Pair name={t.text("cell-size")} value={t.text("help-by-ctrl-wheel")} />
        </dl>
    }
}

/// How to open, flag and chord just now.
fn moves(handling: Handling, device: Device, t: &Translator) -> Html {
    let on_cell = |press| {
        t.text(match press {
            Press::Tap => "help-by-tap",
            Press::Hold => "help-by-hold",
            Press::Click => "help-by-click",
            Press::RightClick => "help-by-right-click",
            Press::BothButtons => "help-by-both-buttons",
        })
    };
    let on_number = |press| match press {
        Press::Tap => t.text("help-by-tap-number"),
        Press::Hold => t.text("help-by-hold-number"),
        Press::Click => t.text("help-by-click-number"),
        Press::RightClick | Press::BothButtons => on_cell(press),
    };
    let open =
        handling.press_to_open(device).map_or_else(|| t.text("help-by-dig-and-click"), on_cell);
    html! {
        <>
            <Pair name={t.text("help-do-open")} value={open} />
            if let Some(press) = handling.press_to_flag(device) {
                <Pair name={t.text("help-do-flag")} value={on_cell(press)} />
            }
            if let Some(press) = handling.press_to_chord(device) {
                <Pair name={t.text("help-do-chord")} value={on_number(press)} />
            }
        </>
    }
}

fn keyboard(handling: Handling, t: &Translator) -> Html {
    let keys = |keys: &[&str]| html! { for key in keys { <kbd>{ key.to_string() }</kbd> } };
    let (home, end, ctrl) = (t.text("key-home"), t.text("key-end"), t.text("key-ctrl"));
    let corners = keys(&[&format!("{ctrl}+{home}"), &format!("{ctrl}+{end}")]);
    let enter_or_space = keys(&[&t.text("key-enter"), &t.text("key-space")]);
    html! {
        <dl class="pairs">
            <Pair name={t.text("help-do-step")} value={keys(&["←", "↑", "↓", "→"])} />
            <Pair name={t.text("help-do-row-ends")} value={keys(&[&home, &end])} />
            <Pair name={t.text("help-do-corners")} value={corners} />
            <Pair name={t.text("help-do-open-or-chord")} value={enter_or_space.clone()} />
            if handling.allows_flags {
                <Pair name={t.text("help-do-flag")} value={keys(&["F"])} />
            }
            <Pair name={t.text("help-do-read-neighbours")} value={keys(&["S"])} />
            <Pair name={t.text("survey-next-number")} value={keys(&["J"])} />
            <Pair name={t.text("survey-row")} value={keys(&["R"])} />
            <Pair name={t.text("survey-counters")} value={keys(&["T"])} />
            <Pair name={t.text("cell-size")} value={keys(&["+", "−", "0"])} />
            <Pair name={t.text("hint")} value={keys(&["H"])} />
            <Pair name={t.text("previous-step")} value={keys(&[","])} />
            <Pair name={t.text("next-step")} value={keys(&["."])} />
            <Pair name={t.text("odds")} value={keys(&["O"])} />
            <Pair name={t.text("help-do-undo")} value={keys(&["U"])} />
            <Pair name={t.text("help-do-pencil")} value={keys(&["P", "C"])} />
            <Pair name={t.text("new-game")} value={keys(&["N", "F2"])} />
            <Pair name={t.text("help-do-again")} value={enter_or_space} />
            <Pair name={t.text("help-do-classic-level")} value={keys(&["1", "2", "3"])} />
            <Pair name={t.text("pause")} value={keys(&["P"])} />
            <Pair name={t.text("mute")} value={keys(&["M"])} />
            <Pair name={t.text("help")} value={keys(&["?", "F1"])} />
        </dl>
    }
}

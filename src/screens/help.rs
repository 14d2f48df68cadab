//! The rules and the controls. Those of the device in use are unfolded.

use minesweeper_core::{
    State,
    input::{Handling, InputDevice, Press},
};
use yew::prelude::*;

use crate::{
    i18n::Translator,
    platform::page::{self, matches_media},
    ui::{Fold, pair},
};

pub fn help(state: &State, t: &Translator) -> Html {
    let (shape, handling) = (state.board().size().shape(), state.handling());
    let is_by_touch = page::device() == InputDevice::Touch;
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
                    { touch(handling, t) }
                </Fold>
            }
            if !is_by_touch || matches_media("(any-pointer: fine)") {
                <Fold title={t.text("help-mouse")} open={!is_by_touch}>
                    { mouse(handling, t) }
                </Fold>
            }
            <Fold title={t.text("help-keyboard")} open={!is_by_touch}>{ keyboard(handling, t) }</Fold>
        </>
    }
}

fn touch(handling: Handling, t: &Translator) -> Html {
    html! {
        <dl class="pairs">
            { moves(handling, InputDevice::Touch, t) }
            if handling.allows_flags {
                { pair(t.text("help-do-swap"), t.text("help-by-switch")) }
            }
            { pair(t.text("help-do-pan"), t.text("help-by-drag")) }
            { pair(t.text("help-do-zoom"), t.text("help-by-pinch")) }
        </dl>
    }
}

fn mouse(handling: Handling, t: &Translator) -> Html {
    html! {
        <dl class="pairs">
            { moves(handling, InputDevice::Mouse, t) }
            { pair(t.text("help-do-pan"), t.text("help-by-wheel")) }
            { pair(t.text("cell-size"), t.text("help-by-ctrl-wheel")) }
        </dl>
    }
}

/// How to open, flag and chord just now.
fn moves(handling: Handling, device: InputDevice, t: &Translator) -> Html {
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
            { pair(t.text("help-do-open"), open) }
            if let Some(press) = handling.press_to_flag(device) {
                { pair(t.text("help-do-flag"), on_cell(press)) }
            }
            if let Some(press) = handling.press_to_chord(device) {
                { pair(t.text("help-do-chord"), on_number(press)) }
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
            { pair(t.text("help-do-step"), keys(&["←", "↑", "↓", "→"])) }
            { pair(t.text("help-do-row-ends"), keys(&[&home, &end])) }
            { pair(t.text("help-do-corners"), corners) }
            { pair(t.text("help-do-open-or-chord"), enter_or_space.clone()) }
            if handling.allows_flags {
                { pair(t.text("help-do-flag"), keys(&["F"])) }
            }
            { pair(t.text("help-do-read-neighbours"), keys(&["S"])) }
            { pair(t.text("survey-next-number"), keys(&["J"])) }
            { pair(t.text("survey-row"), keys(&["R"])) }
            { pair(t.text("survey-counters"), keys(&["T"])) }
            { pair(t.text("cell-size"), keys(&["+", "−", "0"])) }
            { pair(t.text("hint"), keys(&["H"])) }
            { pair(t.text("previous-step"), keys(&[","])) }
            { pair(t.text("next-step"), keys(&["."])) }
            { pair(t.text("odds"), keys(&["O"])) }
            { pair(t.text("help-do-undo"), keys(&["U"])) }
            { pair(t.text("help-do-pencil"), keys(&["P", "C"])) }
            { pair(t.text("new-game"), keys(&["N", "F2"])) }
            { pair(t.text("help-do-again"), enter_or_space) }
            { pair(t.text("help-do-classic-level"), keys(&["1", "2", "3"])) }
            { pair(t.text("pause"), keys(&["P"])) }
            { pair(t.text("mute"), keys(&["M"])) }
            { pair(t.text("help"), keys(&["?", "F1"])) }
        </dl>
    }
}

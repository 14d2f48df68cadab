//! The rules, and the controls, with those of the device in use unfolded.

use yew::prelude::*;

use super::Props;
use crate::{
    components::widgets::fold,
    i18n::Msg::{self, *},
    platform::page,
};

const KEYS: &[(Msg, &[&str])] = &[
    (DoStep, &["←", "↑", "↓", "→"]),
    (DoRowEnds, &["Home", "End"]),
    (DoCorners, &["Ctrl+Home", "Ctrl+End"]),
    (DoOpenOrChord, &["Enter", "Space"]),
    (DoFlag, &["F"]),
    (DoReadNeighbours, &["S"]),
    (DoZoom, &["+", "−", "0"]),
    (Hint, &["H"]),
    (PreviousStep, &[","]),
    (NextStep, &["."]),
    (Odds, &["O"]),
    (DoUndo, &["U"]),
    (NewGame, &["N", "F2"]),
    (Pause, &["P"]),
    (Mute, &["M"]),
    (Help, &["?", "F1"]),
];

pub fn help(Props { state, .. }: &Props) -> Html {
    let language = state.language();
    let row = |what: Msg, how: Html| {
        html! { <div><dt>{ language.text(what) }</dt><dd>{ how }</dd></div> }
    };
    let list = |rows: Html| html! { <dl class="pairs">{ rows }</dl> };
    let worded = |rows: &[(Msg, Msg)]| {
        list(rows.iter().map(|&(what, how)| row(what, language.text(how).into())).collect())
    };
    let keys = KEYS.iter().map(|&(what, keys)| {
        row(what, keys.iter().map(|&key| html! { <kbd>{ key }</kbd> }).collect())
    });

    let (touch_chord, mouse_chord) = if state.settings.one_click_chord {
        (ByTapNumber, ByClickNumber)
    } else {
        (ByHoldNumber, ByBothButtons)
    };
    let touch = [
        (DoOpen, ByTap),
        (DoFlag, ByHold),
        (DoChord, touch_chord),
        (DoSwap, BySwitch),
        (DoPan, ByDrag),
        (DoZoom, ByPinch),
    ];
    let mouse = [
        (DoOpen, ByClick),
        (DoFlag, ByRightClick),
        (DoChord, mouse_chord),
        (DoPan, ByWheel),
        (DoZoom, ByCtrlWheel),
    ];
    let rules = [HelpGoal, HelpNumbers, HelpFlags, HelpNoGuess]
        .map(|msg| html! { <li>{ language.text(msg) }</li> });
    let by_touch = page::matches_media("(pointer: coarse)");
    html! {
        <>
            <ol class="rules">{ for rules }</ol>
            if page::matches_media("(any-pointer: coarse)") {
                { fold(language.text(Touch), by_touch, worded(&touch)) }
            }
            if !by_touch || page::matches_media("(any-pointer: fine)") {
                { fold(language.text(Mouse), !by_touch, worded(&mouse)) }
            }
            { fold(language.text(Keyboard), !by_touch, list(keys.collect())) }
        </>
    }
}

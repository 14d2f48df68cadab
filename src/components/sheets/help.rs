//! The rules, and the controls, with those of the device in use unfolded.

use yew::Html;

use crate::{
    components::{
        Props,
        tag::{list, tag},
        widgets::{fold, pair},
    },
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

pub fn help(props: &Props) -> Html {
    let worded = |title, open, rows: &[(Msg, Msg)]| {
        let mut rows =
            rows.iter().map(|&(what, how)| pair(props.text(what).into(), props.text(how).into()));
        fold(props.text(title), open, tag("dl pairs").child(list(&mut rows)).end())
    };
    let keys = KEYS.iter().fold(tag("dl pairs"), |rows, &(what, keys)| {
        let keys = list(&mut keys.iter().map(|key| tag("kbd").text(key).end()));
        rows.child(pair(props.text(what).into(), keys))
    });

    let (touch_chord, mouse_chord) = if props.state.settings.one_click_chord {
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
    let rules = [HelpGoal, HelpNumbers, HelpFlags, HelpNoGuess];
    let by_touch = page::matches_media("(pointer: coarse)");
    let has_mouse = !by_touch || page::matches_media("(any-pointer: fine)");
    tag("div")
        .with(
            rules
                .iter()
                .fold(tag("ol rules"), |rules, &rule| rules.with(tag("li").text(props.text(rule)))),
        )
        .maybe(
            page::matches_media("(any-pointer: coarse)").then(|| worded(Touch, by_touch, &touch)),
        )
        .maybe(has_mouse.then(|| worded(Mouse, !by_touch, &mouse)))
        .child(fold(props.text(Keyboard), !by_touch, keys.end()))
        .end()
}

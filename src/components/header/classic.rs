//! The classic theme's face and LED counters.

use minesweeper_core::GameAction;
use minesweeper_engine::Status;
use yew::prelude::*;

use crate::{i18n::use_translator, store::use_dispatcher};

/// The width of one digit in the LEDs' picture.
const DIGIT_WIDTH: usize = 14;
/// The seven bars of a digit, each with the symbols that light it.
const BARS: [(&str, &str); 7] = [
    ("M5 3h4", "02356789"),
    ("M3 5v5", "045689"),
    ("M11 5v5", "01234789"),
    ("M5 12h4", "2345689-"),
    ("M3 14v5", "0268"),
    ("M11 14v5", "013456789"),
    ("M5 21h4", "0235689"),
];

/// A number in three digits, or as many more as it needs.
pub fn leds(number: i64) -> Html {
    let symbols = format!("{number:03}");
    let view_box = format!("0 0 {} 24", symbols.len() * DIGIT_WIDTH);
    html! {
        <svg class="leds" viewBox={view_box} aria-hidden="true">
            for (place, symbol) in symbols.chars().enumerate() {
                <g transform={format!("translate({})", place * DIGIT_WIDTH)}>
                    for (bar, lit_by) in BARS {
                        <path d={bar} class={lit_by.contains(symbol).then_some("lit")} />
                    }
                </g>
            }
        </svg>
    }
}

#[derive(Properties, PartialEq)]
pub struct FaceProps {
    pub status: Status,
}

/// Starts a new game. It holds its breath while a cell is pressed.
#[component]
pub fn Face(&FaceProps { status }: &FaceProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let (smile, frown) = ("M7.5 14.5q4.5 4.5 9 0", "M8 17.5q4-4 8 0");
    let features = match status {
        Status::Won => html! {
            <>
                <path class="shades" d="M2.5 8.5h19M5.5 9h5c0 4-5 4-5 0M13.5 9h5c0 4-5 4-5 0" />
                <path d={smile} />
            </>
        },
        Status::Lost => html! {
            <>
                <path d="M7 7.5l3 3m0-3l-3 3M14 7.5l3 3m0-3l-3 3" />
                <path d={frown} />
            </>
        },
        _ => html! {
            <>
                <path class="eyes" d="M8.5 9.5h.01M15.5 9.5h.01" />
                <path class="smile" d={smile} />
                <circle class="gasp" cx="12" cy="16" r="2" />
            </>
        },
    };
    html! {
        <button
            type="button"
            class="button round face"
            aria-label={t.text("face")}
            onclick={dispatcher.on(GameAction::NewGame)}
        >
            <svg viewBox="0 0 24 24" aria-hidden="true">
                <circle class="head" cx="12" cy="12" r="10.5" />
                { features }
            </svg>
        </button>
    }
}

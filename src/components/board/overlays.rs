//! What is drawn over the cells: the cut-off edges, the hold's ring, the end and the zoom buttons.

use yew::prelude::*;

use crate::{
    components::{icon::Icon, widgets::tool_button},
    i18n::{Language, Msg},
    input::{Point, Viewport, Zoom},
};

const CONFETTI: u8 = 28;

fn place(at: Point) -> String {
    format!("left:{}px;top:{}px", at.x as i32, at.y as i32)
}

pub fn edges(viewport: Viewport) -> Html {
    let sides =
        ["edge top", "edge right", "edge bottom", "edge left"].into_iter().zip(viewport.cut_off());
    sides.map(|(class, cut_off)| html! { <div {class} hidden={!cut_off} /> }).collect()
}

pub fn ring(at: Point, hold_ms: u16) -> Html {
    html! {
        <svg
            class="ring"
            viewBox="0 0 100 100"
            style={format!("{};--hold:{hold_ms}ms", place(at))}
            aria-hidden="true"
        >
            <circle cx="50" cy="50" r="44" />
            <circle cx="50" cy="50" r="44" pathLength="1" />
        </svg>
    }
}

pub fn blast(at: Point) -> Html {
    html! { <div class="blast" style={place(at)} /> }
}

pub fn confetti() -> Html {
    // The golden angle spreads the pieces evenly, and a squared reach keeps them out of a spiral.
    let piece = |n: u8| {
        let n = u32::from(n);
        html! {
            <i style={format!("--angle:{}deg;--reach:{}", n * 137 % 360, 30 + n * n * 13 % 71)} />
        }
    };
    html! { <div class="confetti">{ for (0..CONFETTI).map(piece) }</div> }
}

#[derive(Properties, PartialEq)]
pub struct ZoomProps {
    pub can_zoom_in: bool,
    pub can_zoom_out: bool,
    pub can_fit: bool,
    pub language: Language,
    pub on_zoom: Callback<Zoom>,
}

#[component]
pub fn ZoomButtons(props: &ZoomProps) -> Html {
    let button = |zoom, icon, msg, of_use| {
        tool_button(icon, props.language.text(msg), of_use, props.on_zoom.reform(move |_| zoom))
    };
    html! {
        <div class="zoom" oncontextmenu={|event: MouseEvent| event.prevent_default()}>
            { button(Zoom::Out, Icon::Minus, Msg::ZoomOut, props.can_zoom_out) }
            { button(Zoom::In, Icon::Plus, Msg::ZoomIn, props.can_zoom_in) }
            { button(Zoom::Fit, Icon::Fit, Msg::ZoomFit, props.can_fit) }
        </div>
    }
}

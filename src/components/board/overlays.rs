//! What is drawn over the cells: the cut-off edges, the hold's ring, the end and the zoom buttons.

use yew::prelude::*;

use crate::{
    components::{
        icon::Icon,
        tag::{On, list, tag},
        widgets::tool_button,
    },
    i18n::{Language, Msg},
    input::{Point, Viewport, Zoom},
};

const CONFETTI: u32 = 28;

fn place(at: Point) -> String {
    format!("left:{}px;top:{}px", at.x as i32, at.y as i32)
}

pub fn edges(viewport: Viewport) -> Html {
    let sides = ["div edge top", "div edge right", "div edge bottom", "div edge left"];
    let cut_off = viewport.cut_off();
    list(&mut (0..4).map(|side| tag(sides[side]).flag("hidden", !cut_off[side]).end()))
}

pub fn ring(at: Point, hold_ms: u16) -> Html {
    let circle = || tag("circle").attr("cx", "50").attr("cy", "50").attr("r", "44");
    tag("svg ring")
        .attr("viewBox", "0 0 100 100")
        .attr("style", format!("{};--hold:{hold_ms}ms", place(at)))
        .state("aria-hidden", true)
        .with(circle())
        .with(circle().attr("pathLength", "1"))
        .end()
}

pub fn blast(at: Point) -> Html {
    tag("div blast").attr("style", place(at)).end()
}

pub fn confetti() -> Html {
    // The golden angle spreads the pieces evenly, and a squared reach keeps them out of a spiral.
    let piece = |n: u32| {
        let style = format!("--angle:{}deg;--reach:{}", n * 137 % 360, 30 + n * n * 13 % 71);
        tag("i").attr("style", style).end()
    };
    tag("div confetti").child(list(&mut (0..CONFETTI).map(piece))).end()
}

pub fn zoom_buttons(viewport: Viewport, language: Language, on_zoom: &Callback<Zoom>) -> Html {
    let button = |zoom, icon, msg, of_use| {
        tool_button(icon, language.text(msg), of_use, on_zoom.reform(move |_| zoom))
    };
    tag("div zoom")
        .on(On::ContextMenu, Callback::from(|event: Event| event.prevent_default()))
        .child(button(Zoom::Out, Icon::Minus, Msg::ZoomOut, viewport.can_zoom_out()))
        .child(button(Zoom::In, Icon::Plus, Msg::ZoomIn, viewport.can_zoom_in()))
        .child(button(Zoom::Fit, Icon::Fit, Msg::ZoomFit, viewport.can_fit()))
        .end()
}

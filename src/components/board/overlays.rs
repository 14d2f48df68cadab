//! What is drawn over the cells: the cut-off edges, the hold's ring, the end of a game and the
//! zoom buttons.

use minesweeper_core::{
    BoardStatus, BoardView,
    input::{Input, Point, Viewport, Zoom},
};
use minesweeper_engine::{Effect, Move, Side};
use yew::prelude::*;

use crate::{
    i18n::use_translator,
    ui::{Icon, IconButton},
};

const CONFETTI: u32 = 28;

pub fn cut_off_sides(viewport: Viewport) -> Vec<Side> {
    Side::ALL.into_iter().filter(|&side| viewport.is_cut_off(side)).collect()
}

#[derive(Properties, PartialEq)]
pub struct EdgesProps {
    pub cut_off: Vec<Side>,
    pub oninput: Callback<Input>,
}

/// Shades each edge beyond which the board goes on. Its arrow is no tab stop, since the arrow keys
/// pan already.
#[component]
pub fn Edges(EdgesProps { cut_off, oninput }: &EdgesProps) -> Html {
    let t = use_translator();
    let edge = |side: Side| {
        let title = match side {
            Side::Top => t.text("pan-up"),
            Side::Right => t.text("pan-right"),
            Side::Bottom => t.text("pan-down"),
            Side::Left => t.text("pan-left"),
        };
        html! {
            <div
                class={classes!("edge", side.name())}
                hidden={!cut_off.contains(&side)}
                aria-hidden="true"
            >
                <i {title} onclick={oninput.reform(move |_| Input::PanToward(side))} />
            </div>
        }
    };
    Side::ALL.into_iter().map(edge).collect()
}

#[derive(Properties, PartialEq)]
pub struct ZoomButtonsProps {
    pub can_zoom_out: bool,
    pub can_zoom_in: bool,
    pub can_fit: bool,
    pub oninput: Callback<Input>,
}

#[component]
pub fn ZoomButtons(props: &ZoomButtonsProps) -> Html {
    let t = use_translator();
    let on = |zoom| props.oninput.reform(move |_| Input::ZoomButton(zoom));
    html! {
        <div class="zoom" oncontextmenu={|event: MouseEvent| event.prevent_default()}>
            <IconButton
                icon={Icon::Minus}
                label={t.text("zoom-out")}
                enabled={props.can_zoom_out}
                onclick={on(Zoom::Out)}
            />
            <IconButton
                icon={Icon::Plus}
                label={t.text("zoom-in")}
                enabled={props.can_zoom_in}
                onclick={on(Zoom::In)}
            />
            <IconButton
                icon={Icon::Fit}
                label={t.text("zoom-fit")}
                enabled={props.can_fit}
                onclick={on(Zoom::Fit)}
            />
        </div>
    }
}

pub fn hold_ring(at: Point, hold_ms: u16) -> Html {
    html! {
        <svg
            class="ring"
            viewBox="0 0 100 100"
            style={format!("{};--hold:{hold_ms}ms", placed(at))}
            aria-hidden="true"
        >
            <circle cx="50" cy="50" r="44" />
            <circle cx="50" cy="50" r="44" pathLength="1" />
        </svg>
    }
}

/// The animation that follows a game's last move.
pub fn end_of_game(view: &BoardView, viewport: Viewport) -> Html {
    match view.last_event.played() {
        Some((Move { cell: Some(cell), .. }, Effect::Exploded)) => {
            html! { <div class="blast" style={placed(viewport.centre_of(cell))} /> }
        }
        Some((_, Effect::Opened(_))) if view.status == BoardStatus::Won => confetti(),
        _ => Html::default(),
    }
}

/// The golden angle spreads the pieces evenly, and a squared reach keeps them out of a spiral.
fn confetti() -> Html {
    html! {
        <div class="confetti">
            for n in 0..CONFETTI {
                <i
                    style={format!("--angle:{}deg;--reach:{}", n * 137 % 360, 30 + n * n * 13 % 71)}
                />
            }
        </div>
    }
}

fn placed(at: Point) -> String {
    format!("left:{}px;top:{}px", at.x as i32, at.y as i32)
}

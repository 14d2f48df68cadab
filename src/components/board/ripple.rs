//! The covers of an opening flip away, outward from the click.
//!
//! The cells have changed already; their old covers are drawn over them on a canvas. A CSS
//! animation for each cell costs several times the move itself.

use std::{f64::consts::TAU, rc::Rc};

use minesweeper_core::input::{Lattice, Point};
use minesweeper_engine::{Coord, Shape};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};
use yew::prelude::*;

use crate::platform::{clock, page};

/// In milliseconds: the wait for each cell of distance, and the flip itself.
const OPENING: (f64, f64) = (16.0, 110.0);
const DETONATION: (f64, f64) = (32.0, 240.0);
/// Further cells than this flip together, so that a large opening ends soon.
const MAX_DISTANCE: f64 = 24.0;
/// Canvas pixels to a cell, and between two covers. Moving covers need not be sharp, and a small
/// canvas is quick to make.
const CELL: f64 = 16.0;
const GAP: f64 = 1.0;

/// One cover, on its way out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cover {
    /// Its top left corner, in cells.
    corner: Point,
    distance: f64,
    is_mine: bool,
}

impl Cover {
    pub fn new(lattice: Lattice, origin: Coord, cell: Coord, is_mine: bool) -> Self {
        let (right, down) = lattice.board.offset(origin, cell);
        let apart = Point::new(right.into(), down.into());
        let corner = lattice.centre(lattice.slot(cell)) - Point::new(0.5, 0.5);
        Self { corner, distance: apart.length().min(MAX_DISTANCE), is_mine }
    }

    /// How far the cover has turned, from 0 when it lies flat to 1 when it is gone.
    fn turned(self, elapsed_ms: f64) -> f64 {
        let (wait, flip) = if self.is_mine { DETONATION } else { OPENING };
        ((elapsed_ms - (self.distance - 1.0) * wait) / flip).clamp(0.0, 1.0)
    }
}

#[derive(Properties, PartialEq)]
pub struct RippleProps {
    pub covers: Rc<[Cover]>,
    /// The size that the board's cells are laid out at.
    pub cell: f64,
    pub shape: Shape,
}

pub struct Ripple {
    canvas: NodeRef,
    /// The box around the covers, in cells.
    corner: Point,
    size: Point,
    start_ms: Option<f64>,
    is_running: bool,
}

impl Component for Ripple {
    /// The time of a frame.
    type Message = f64;
    type Properties = RippleProps;

    fn create(context: &Context<Self>) -> Self {
        let corners = || context.props().covers.iter().map(|cover| cover.corner);
        let corner = corners().reduce(Point::min).unwrap_or_default();
        let size = corners().fold(corner, Point::max) - corner + Point::new(1.0, 1.0);
        let is_running = !page::prefers_reduced_motion();
        let ripple = Self { canvas: NodeRef::default(), corner, size, start_ms: None, is_running };
        ripple.ask_for_frame(context);
        ripple
    }

    fn update(&mut self, context: &Context<Self>, time: f64) -> bool {
        let (covers, elapsed_ms) =
            (&context.props().covers, time - *self.start_ms.get_or_insert(time));
        self.is_running = covers.iter().any(|cover| cover.turned(elapsed_ms) < 1.0)
            && self.draw(covers, context.props().shape, elapsed_ms).is_some();
        self.ask_for_frame(context);
        !self.is_running
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let whole =
            |point: Point, unit: f64| [point.x, point.y].map(|cells| (cells * unit).round() as u32);
        let ([left, top], [width, height]) =
            (whole(self.corner, context.props().cell), whole(self.size, context.props().cell));
        let [columns, rows] = whole(self.size, CELL);
        let style = format!("left:{left}px;top:{top}px;width:{width}px;height:{height}px");
        html! {
            if self.is_running {
                <canvas
                    class="ripple"
                    ref={&self.canvas}
                    aria-hidden="true"
                    {style}
                    width={columns.to_string()}
                    height={rows.to_string()}
                />
            }
        }
    }
}

impl Ripple {
    fn ask_for_frame(&self, context: &Context<Self>) {
        if self.is_running {
            clock::on_next_frame(context.link().callback(|time| time));
        }
    }

    fn draw(&self, covers: &[Cover], shape: Shape, elapsed_ms: f64) -> Option<()> {
        let canvas = self.canvas.cast::<HtmlCanvasElement>()?;
        let brush: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        let theme = page::window().get_computed_style(&canvas).ok()??;
        brush.clear_rect(0.0, 0.0, self.size.x * CELL, self.size.y * CELL);

        // A mine's cover flashes as it goes.
        for (colour, flashing) in [("--covered", false), ("--danger", true)] {
            brush.set_fill_style_str(&theme.get_property_value(colour).ok()?);
            for cover in covers {
                let turned = cover.turned(elapsed_ms);
                if turned < 1.0 && flashing == (cover.is_mine && turned > 0.0) {
                    let (at, side) = ((cover.corner - self.corner) * CELL, CELL - GAP);
                    let height = side * (1.0 - turned * turned);
                    let (x, y) = (at.x + CELL / 2.0, at.y + CELL / 2.0);
                    if shape == Shape::Hex {
                        // It is gone too soon for its corners to be missed.
                        brush.begin_path();
                        brush.ellipse(x, y, side / 2.0, height / 2.0, 0.0, 0.0, TAU).ok()?;
                        brush.fill();
                    } else {
                        brush.fill_rect(x - side / 2.0, y - height / 2.0, side, height);
                    }
                }
            }
        }
        Some(())
    }
}

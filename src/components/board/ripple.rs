//! The covers of an opening flip away, outward from the click.
//!
//! The cells have changed already; their old covers are drawn over them on a canvas. A CSS
//! animation for each cell costs several times the move itself.

use std::rc::Rc;

use minesweeper_engine::Coord;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};
use yew::prelude::*;

use crate::{
    components::tag::tag,
    input::{Point, Slot},
    platform::{clock, page},
};

/// Milliseconds: the wait for each cell of distance, and the flip itself.
const OPENING: (f64, f64) = (16.0, 110.0);
const DETONATION: (f64, f64) = (32.0, 240.0);
/// Further cells than this flip together, so that no ripple outstays its welcome.
const MAX_DISTANCE: f64 = 24.0;
/// Canvas pixels to a cell, and between two covers. Moving covers need not be sharp.
const CELL: f64 = 32.0;
const GAP: f64 = 2.0;

/// One cover, on its way out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lid {
    slot: Slot,
    distance: f64,
    mine: bool,
}

impl Lid {
    pub fn new(slot: Slot, origin: Coord, cell: Coord, mine: bool) -> Self {
        let apart = Point::new(origin.x.abs_diff(cell.x).into(), origin.y.abs_diff(cell.y).into());
        Self { slot, distance: apart.length().min(MAX_DISTANCE), mine }
    }

    /// From 0, lying flat, to 1, gone.
    fn turned(self, elapsed_ms: f64) -> f64 {
        let (wait, flip) = if self.mine { DETONATION } else { OPENING };
        ((elapsed_ms - (self.distance - 1.0) * wait) / flip).clamp(0.0, 1.0)
    }

    fn corner(self) -> Point {
        Point::new(self.slot.column.into(), self.slot.row.into())
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lids: Rc<[Lid]>,
    /// The size that the board's cells are laid out at.
    pub cell: f64,
}

pub struct Ripple {
    canvas: NodeRef,
    /// The box around the lids, in cells.
    corner: Point,
    size: Point,
    started: Option<f64>,
    running: bool,
}

impl Component for Ripple {
    type Message = f64;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let corners = || context.props().lids.iter().map(|lid| lid.corner());
        let corner = corners().reduce(Point::min).unwrap_or_default();
        let size = corners().fold(corner, Point::max) - corner + Point::new(1.0, 1.0);
        let running = !page::prefers_reduced_motion();
        let ripple = Self { canvas: NodeRef::default(), corner, size, started: None, running };
        ripple.carry_on(context);
        ripple
    }

    fn update(&mut self, context: &Context<Self>, time: f64) -> bool {
        let (lids, elapsed_ms) = (&context.props().lids, time - *self.started.get_or_insert(time));
        self.running = lids.iter().any(|lid| lid.turned(elapsed_ms) < 1.0)
            && self.draw(lids, elapsed_ms).is_some();
        self.carry_on(context);
        !self.running
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let whole =
            |point: Point, unit: f64| [point.x, point.y].map(|cells| (cells * unit).round() as u32);
        let ([left, top], [width, height]) =
            (whole(self.corner, context.props().cell), whole(self.size, context.props().cell));
        let [columns, rows] = whole(self.size, CELL);
        let style = format!("left:{left}px;top:{top}px;width:{width}px;height:{height}px");
        let canvas =
            tag("canvas ripple").node(&self.canvas).state("aria-hidden", true).attr("style", style);
        let canvas = canvas.attr("width", columns.to_string()).attr("height", rows.to_string());
        if self.running { canvas.end() } else { Html::default() }
    }
}

impl Ripple {
    fn carry_on(&self, context: &Context<Self>) {
        if self.running {
            clock::on_next_frame(context.link().callback(|time| time));
        }
    }

    fn draw(&self, lids: &[Lid], elapsed_ms: f64) -> Option<()> {
        let canvas = self.canvas.cast::<HtmlCanvasElement>()?;
        let brush: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        let theme = page::window().get_computed_style(&canvas).ok()??;
        brush.clear_rect(0.0, 0.0, self.size.x * CELL, self.size.y * CELL);

        // A mine's cover flashes as it goes.
        for (colour, flashing) in [("--covered", false), ("--danger", true)] {
            brush.set_fill_style_str(&theme.get_property_value(colour).ok()?);
            for lid in lids {
                let turned = lid.turned(elapsed_ms);
                if turned < 1.0 && flashing == (lid.mine && turned > 0.0) {
                    let (at, side) = ((lid.corner() - self.corner) * CELL, CELL - GAP);
                    let height = side * (1.0 - turned * turned);
                    brush.fill_rect(at.x + GAP / 2.0, at.y + (CELL - height) / 2.0, side, height);
                }
            }
        }
        Some(())
    }
}

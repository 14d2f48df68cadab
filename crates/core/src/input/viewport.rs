//! Which part of the board is on screen, how large, and which way round.

use std::ops::Range;

use minesweeper_engine::{Coord, Side};
use minesweeper_model::Camera;

use super::{Lattice, Point, Slot};

/// The smallest target that WCAG 2.2 allows. A board that needs smaller cells pans instead.
const MIN_FITTED_CELL: f64 = 24.0;
/// Cells that would be smaller than this take the margin's room. `--small-cell` is the same.
const SMALL_CELL: f64 = 26.0;
/// The style sheets give a board less room than this wherever smaller cells look better.
const MAX_FITTED_CELL: f64 = 72.0;
/// The cell size of a board that pans. One that fits at this size is not worth turning either.
pub(super) const PANNING_CELL: f64 = 32.0;
const MIN_ZOOMED_CELL: f64 = 10.0;
const MAX_ZOOMED_CELL: f64 = 96.0;
/// `--board-margin` in the style sheets is the same.
const MARGIN: f64 = 8.0;
/// Room under the board for the zoom buttons, so that no cell is stuck behind them.
const TOOLS_ROOM: f64 = 64.0;
/// Boards up to this area are in the page whole, which suits screen readers.
const WHOLE_BOARD_CELLS: usize = 1000;
/// Zooming out stops before more cells than this are on screen.
const MAX_SHOWN_CELLS: usize = 2500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    lattice: Lattice,
    screen: Point,
    /// The size that the player wants the cells to rest at, whatever the room.
    chosen_cell: Option<f64>,
    cell: f64,
    /// Where the board's top left corner is on the screen.
    origin: Point,
    /// How far a torus has been dragged towards rolling by another cell.
    pull: Point,
}

impl Viewport {
    pub fn new(lattice: Lattice, screen: Point) -> Self {
        let (origin, pull) = Default::default();
        Self { lattice, screen, chosen_cell: None, cell: 0.0, origin, pull }.at_rest()
    }

    fn at_rest(mut self) -> Self {
        self.screen = self.screen.max(Point::new(1.0, 1.0));
        self.cell = self.resting_cell();
        self.centre_on(self.lattice.extent() * 0.5);
        self
    }

    /// Gives the cells this size, or with `None` the size that suits the screen. The spot at
    /// `about` stays where it is, or else the one in the middle.
    pub fn choose_cell(&mut self, size: Option<f64>, about: Option<Point>) {
        let about = about.unwrap_or(self.screen * 0.5);
        let spot = self.in_cells(about);
        self.chosen_cell = size;
        self.cell = self.resting_cell();
        let (low, high) = self.bounds();
        self.origin = (about - spot * self.cell).within(low, high);
    }

    pub fn chosen_cell(self) -> Option<f64> {
        self.chosen_cell
    }

    /// The same part of the board on a screen of another size. With `keeps_scale`, a panel that
    /// takes a side of the screen makes the board pan, and not shrink.
    pub fn resized(self, screen: Point, keeps_scale: bool) -> Self {
        let mut view = Self { screen, ..self }.at_rest();
        let is_for_panel = keeps_scale && (screen.x == self.screen.x || screen.y == self.screen.y);
        if is_for_panel || self.cell != self.resting_cell() {
            view.cell = self.cell.max(view.min_cell());
        }
        view.centre_on(self.in_cells(self.screen * 0.5));
        view
    }

    pub fn turned(self, turned: bool) -> Self {
        let mut view = self;
        view.lattice.turned = turned;
        view = view.at_rest();
        view.restore(self.camera());
        view
    }

    pub fn camera(self) -> Camera {
        let Point { x, y } = self.in_cells(self.screen * 0.5);
        Camera {
            board: self.lattice.board,
            zoom: Some(self.cell).filter(|&cell| cell != self.resting_cell()),
            corner: self.lattice.corner,
            centre: if self.lattice.turned { [y, x] } else { [x, y] },
        }
    }

    /// Looks where `camera` looked, if that was at a board of this size.
    pub fn restore(&mut self, Camera { board, zoom, centre: [x, y], corner }: Camera) {
        if board == self.lattice.board {
            if self.lattice.is_torus() && board.contains(corner) {
                self.lattice.corner = corner;
            }
            self.cell = zoom.map_or(self.cell, |cell| self.allowed_cell(cell));
            self.centre_on(if self.lattice.turned { Point::new(y, x) } else { Point::new(x, y) });
        }
    }

    pub fn lattice(self) -> Lattice {
        self.lattice
    }

    pub fn cell_size(self) -> f64 {
        self.cell
    }

    /// On a whole pixel, so that cells stay crisp.
    pub fn origin(self) -> Point {
        Point::new(self.origin.x.round(), self.origin.y.round())
    }

    /// The cell that is drawn at `point`.
    pub fn cell_at(self, point: Point) -> Option<Coord> {
        let is_on_screen =
            (0.0..self.screen.x).contains(&point.x) && (0.0..self.screen.y).contains(&point.y);
        let at = point - self.origin();
        let slot = self.lattice.slot_at(Point::new(at.x / self.cell, at.y / self.cell));
        slot.filter(|_| is_on_screen).map(|slot| self.lattice.coord(slot))
    }

    pub fn centre_of(self, cell: Coord) -> Point {
        self.origin() + self.lattice.centre(self.lattice.slot(cell)) * self.cell
    }

    /// The columns and the rows that belong in the page.
    pub fn window(self) -> (Range<u8>, Range<u8>) {
        let (first, last) = if self.lattice.board.area() > WHOLE_BOARD_CELLS {
            let pixel = Point::new(1.0, 1.0);
            self.lattice
                .slots_within(self.in_cells(pixel * -1.0), self.in_cells(self.screen + pixel))
        } else {
            (Slot::default(), self.lattice.last_slot())
        };
        (first.column..last.column + 1, first.row..last.row + 1)
    }

    /// Whether the board goes on past this side of the screen.
    pub fn is_cut_off(self, side: Side) -> bool {
        let (start, end) = (self.origin(), self.origin() + self.extent() - self.screen);
        match side {
            Side::Top => start.y < -1.0,
            Side::Right => end.x > 1.0,
            Side::Bottom => end.y > 1.0,
            Side::Left => start.x < -1.0,
        }
    }

    /// Whether `cell` lies in the left half of the screen, and whether in the lower half.
    pub fn halves_of(self, cell: Coord) -> (bool, bool) {
        let (at, middle) = (self.centre_of(cell), self.screen * 0.5);
        (at.x < middle.x, at.y > middle.y)
    }

    /// Whether the view can be moved or zoomed out, so that the zoom buttons are of use.
    pub fn is_movable(self) -> bool {
        !self.fits() || self.can_zoom_out()
    }

    pub fn can_zoom_in(self) -> bool {
        self.cell < MAX_ZOOMED_CELL
    }

    pub fn can_zoom_out(self) -> bool {
        self.cell > self.min_cell()
    }

    pub fn can_fit(self) -> bool {
        let mut fitted = self;
        fitted.fit();
        (fitted.cell, fitted.origin()) != (self.cell, self.origin())
    }

    /// Whether a pinch has left the board past its bounds.
    pub fn is_stretched(self) -> bool {
        self.stretch() != Point::default()
    }

    /// Brings a stretched board this `share` of the way back, and all the way once it is near.
    pub fn spring_back(&mut self, share: f64) {
        let (low, high) = self.bounds();
        self.origin = self.origin - self.stretch() * share;
        if self.stretch().length() < 1.0 {
            self.origin = self.origin.within(low, high);
        }
    }

    fn stretch(self) -> Point {
        let (low, high) = self.bounds();
        self.origin - self.origin.within(low, high)
    }

    /// Pans, and on a torus goes on by rolling it, a whole cell at a time.
    pub fn drag(&mut self, by: Point) {
        let from = self.origin;
        self.pan(by);
        if self.lattice.is_torus() {
            self.pull = self.pull + by - (self.origin - from);
            let cells =
                Point::new((self.pull.x / self.cell).round(), (self.pull.y / self.cell).round());
            self.pull = self.pull - cells * self.cell;
            self.lattice.roll(cells.x as i32, cells.y as i32);
        }
    }

    /// Forgets the part of a cell that the last drag left over, so that slips do not add up.
    pub fn let_go(&mut self) {
        self.pull = Point::default();
    }

    /// Rolls a torus as little as it takes for no edge to run between `cells`.
    pub fn bring_together(&mut self, cells: &[Coord]) {
        self.lattice.bring_together(cells);
    }

    /// A pinch may leave the board past its bounds. Panning from there only brings it back.
    pub fn pan(&mut self, by: Point) {
        let (low, high) = self.bounds();
        self.origin = (self.origin + by).within(low.min(self.origin), high.max(self.origin));
    }

    /// Brings half a screen more into view on this side.
    pub fn pan_toward(&mut self, side: Side) {
        let Point { x, y } = self.screen * 0.5;
        self.pan(match side {
            Side::Top => Point::new(0.0, y),
            Side::Right => Point::new(-x, 0.0),
            Side::Bottom => Point::new(0.0, -y),
            Side::Left => Point::new(x, 0.0),
        });
    }

    /// Scales the board, and carries the spot that was at `from` to `to`.
    pub fn pinch(&mut self, from: Point, to: Point, scale: f64) {
        let spot = self.in_cells(from);
        self.cell = self.allowed_cell(self.cell * scale);
        let (low, high) = self.bounds();
        let slack = self.screen * if self.is_movable() { 0.4 } else { 0.0 };
        self.origin = (to - spot * self.cell).within(low - slack, high + slack);
    }

    /// Scales the board about the middle of the screen.
    pub fn zoom(&mut self, scale: f64) {
        let centre = self.in_cells(self.screen * 0.5);
        self.cell = self.allowed_cell((self.cell * scale).round());
        self.centre_on(centre);
    }

    /// Shows the whole board, or as much of it as can be drawn smoothly.
    pub fn fit(&mut self) {
        self.zoom(0.0);
    }

    /// Pans just far enough to show `cell` and its neighbours.
    pub fn show(&mut self, cell: Coord) {
        let reach = Point::new(1.5, 1.5) * self.cell + Point::new(MARGIN, MARGIN);
        let far = self.screen - reach - Point::new(0.0, TOOLS_ROOM);
        let middle = (reach + far) * 0.5;
        let at = self.centre_of(cell);
        self.pan(at.within(reach.min(middle), far.max(middle)) - at);
    }

    /// After a jump to another part of the board, the cells all around say where that is.
    pub fn centre_if_out_of_view(&mut self, cell: Coord) {
        let at = self.centre_of(cell);
        if at.within(Point::default(), self.screen) != at {
            self.centre_on(self.in_cells(at));
        }
    }

    fn extent(self) -> Point {
        self.lattice.extent() * self.cell
    }

    fn in_cells(self, point: Point) -> Point {
        (point - self.origin) * (1.0 / self.cell)
    }

    fn cell_to_fill(self, room: Point) -> f64 {
        let cells = self.lattice.extent();
        (room.x / cells.x).min(room.y / cells.y).floor()
    }

    fn fits(self) -> bool {
        self.cell_to_fill(self.screen) >= self.chosen_cell.unwrap_or(MIN_FITTED_CELL)
    }

    fn resting_cell(self) -> f64 {
        let room = self.screen - Point::new(MARGIN, MARGIN) * 2.0;
        match (self.chosen_cell, self.fits()) {
            (Some(chosen), true) => chosen,
            (Some(chosen), false) => chosen.max(self.smooth_cell()),
            (None, true) => self
                .cell_to_fill(self.screen)
                .min(SMALL_CELL)
                .max(self.cell_to_fill(room))
                .min(MAX_FITTED_CELL),
            (None, false) => PANNING_CELL,
        }
    }

    fn allowed_cell(self, cell: f64) -> f64 {
        cell.min(MAX_ZOOMED_CELL).max(self.min_cell())
    }

    fn min_cell(self) -> f64 {
        if self.fits() {
            return self.resting_cell();
        }
        let whole = self.cell_to_fill(self.screen - Point::new(2.0 * MARGIN, MARGIN + TOOLS_ROOM));
        whole.max(self.smooth_cell()).clamp(MIN_ZOOMED_CELL, self.resting_cell())
    }

    /// The smallest cell at which few enough are on screen to be drawn smoothly.
    fn smooth_cell(self) -> f64 {
        if self.lattice.board.area() <= MAX_SHOWN_CELLS {
            return 0.0;
        }
        (self.screen.x * self.screen.y / MAX_SHOWN_CELLS as f64).sqrt().ceil().min(PANNING_CELL)
    }

    /// The least and the greatest origin. They meet on an axis along which the board fits.
    fn bounds(self) -> (Point, Point) {
        let below = if self.is_movable() { TOOLS_ROOM } else { MARGIN };
        let high = Point::new(MARGIN, MARGIN);
        let low = self.screen - self.extent() - Point::new(MARGIN, below);
        let centred = (low + high) * 0.5;
        if self.is_movable() { (low.min(centred), high.max(centred)) } else { (centred, centred) }
    }

    fn centre_on(&mut self, cells: Point) {
        let (low, high) = self.bounds();
        self.origin = (self.screen * 0.5 - cells * self.cell).within(low, high);
    }
}

#[cfg(test)]
mod tests;

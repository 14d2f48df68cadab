//! The size of the cells. Keys and the wheel change the setting, and the buttons only the view.

use minesweeper_model::CellSize;

use super::{Controller, Point, Zoom};
use crate::GameAction;

const ZOOM_STEP: f64 = 1.25;
/// `+` and `-` go through the cell sizes that are multiples of this.
const KEY_STEP: f64 = 4.0;
/// Scrolling this many pixels with Ctrl held scales the board by e.
const WHEEL_ZOOM_DISTANCE: f64 = 120.0;
/// One notch of a wheel is far longer than one step of a trackpad's pinch.
const WHEEL_ZOOM_LIMIT: f64 = 25.0;

impl Controller {
    /// Follows the setting, when that was changed by other means than the board's own input.
    pub fn set_cell_size(&mut self, size: Option<CellSize>) {
        if self.viewport.chosen_cell() != size.map(pixels) {
            self.choose_cell_size(size, None);
            self.laid_out_cell = self.viewport.cell_size();
        }
    }

    /// Zooms out to the whole board, or back to the size at which its cells rest.
    pub fn show_whole(&mut self, shows_whole: bool) {
        self.viewport.choose_cell(self.viewport.chosen_cell(), None);
        if shows_whole {
            self.viewport.fit();
        }
        self.laid_out_cell = self.viewport.cell_size();
    }

    pub(super) fn zoom_button(&mut self, zoom: Zoom) {
        self.glide = None;
        match zoom {
            Zoom::In => self.viewport.zoom(ZOOM_STEP),
            Zoom::Out => self.viewport.zoom(1.0 / ZOOM_STEP),
            Zoom::Fit => self.viewport.fit(),
        }
    }

    pub(super) fn wheel(&mut self, at: Point, by: Point, zoom: bool) -> Option<GameAction> {
        self.glide = None;
        if !zoom {
            let before = self.viewport.lattice();
            self.viewport.drag(by * -1.0);
            // Another cell is under the pointer now.
            if self.viewport.lattice() != before {
                self.interrupt();
            }
            self.attended = self.pointed_cell();
            return None;
        }
        let distance = by.y.clamp(-WHEEL_ZOOM_LIMIT, WHEEL_ZOOM_LIMIT);
        let scale = (-distance / WHEEL_ZOOM_DISTANCE).exp();
        let wanted = (self.viewport.cell_size() + self.wheel_remainder) * scale;
        self.wheel_remainder = wanted - wanted.round();
        self.resize_cells_toward(wanted.round(), Some(at))
    }

    /// A pinch can have left the cells beyond the setting's range, and a step must not go backwards.
    fn resize_cells_toward(&mut self, wanted: f64, about: Option<Point>) -> Option<GameAction> {
        let (size, now) = (CellSize::nearest(wanted), self.viewport.cell_size());
        let goes_that_way = (pixels(size) - now) * (wanted - now) > 0.0;
        goes_that_way.then(|| self.choose_cell_size(Some(size), about))
    }

    fn choose_cell_size(&mut self, size: Option<CellSize>, about: Option<Point>) -> GameAction {
        self.interrupt();
        self.viewport.choose_cell(size.map(pixels), about);
        GameAction::SetCellSize(size)
    }

    pub(super) fn zoom_key(&mut self, zoom: Zoom) -> Option<GameAction> {
        let now = self.viewport.cell_size();
        match zoom {
            Zoom::In => self.resize_cells_toward(((now / KEY_STEP).floor() + 1.0) * KEY_STEP, None),
            Zoom::Out => self.resize_cells_toward(((now / KEY_STEP).ceil() - 1.0) * KEY_STEP, None),
            Zoom::Fit if self.viewport.chosen_cell().is_some() => {
                Some(self.choose_cell_size(None, None))
            }
            Zoom::Fit => {
                self.viewport.fit();
                None
            }
        }
    }
}

pub(super) fn pixels(size: CellSize) -> f64 {
    size.pixels().into()
}

//! The board's one state machine: every input goes in, and clicks and an appearance come out.

mod mouse;
mod survey;
mod types;
mod zoom;

use minesweeper_engine::{Board, Button, Click, Coord, Mouse, MoveKind, Shape, Size, Sunk, Tile};
use minesweeper_model::{Camera, CellSize};
pub use types::{Appearance, Buttons, Handling, Input, Situation};

use super::{
    BoardKey, FingerEvent, Lattice, Point, Viewport, Zoom,
    glide::Glide,
    keys::Step,
    touch::{Gesture, Touch},
};
use crate::GameAction;

/// A tap that slips this little counts for the cell it landed on, even across that cell's edge.
const JITTER: f64 = 4.0;
/// A board that was pinched past its edge comes back by this share of the way in each frame.
const SPRING_BACK_SHARE: f64 = 0.25;

pub struct Controller {
    viewport: Viewport,
    laid_out_cell: f64,
    cursor: Coord,
    /// Keys act under the mouse from when it moves until an arrow key is used. The cursor goes there
    /// only once a key is pressed, because moving the focus is a fifth of the cost of a move.
    mouse_leads: bool,
    touch: Touch,
    glide: Option<Glide>,
    mouse: Mouse,
    held: Buttons,
    /// What the held left button stands for, given the keys that were down when it was pressed.
    left_as: Button,
    /// The buttons went down beside the board, as when bringing the window to the front.
    began_outside: bool,
    pointer: Point,
    /// Where the mouse's buttons went down, or where it was last while it drags a torus.
    grip: Point,
    is_dragging: bool,
    /// The cell that was last pointed at, pressed or reached by a key.
    attended: Option<Coord>,
    /// A screen reader has activated the number at the cursor, and is offered its cells.
    offers_neighbours: bool,
    /// The part of a pixel that the wheel has yet to add to the cell size.
    wheel_remainder: f64,
}

impl Controller {
    pub fn new(
        board: &Board,
        turned: bool,
        screen: Point,
        cell_size: Option<CellSize>,
        camera: Option<Camera>,
    ) -> Self {
        let mut viewport = Viewport::new(Lattice::of(board, turned), screen);
        viewport.choose_cell(cell_size.map(zoom::pixels), None);
        if let Some(camera) = camera {
            viewport.restore(camera);
        }
        // On a board that pans, the first Tab should not throw the view into a corner.
        let middle = viewport.cell_at(screen * 0.5).filter(|_| viewport.is_movable());
        Self {
            viewport,
            laid_out_cell: viewport.cell_size(),
            cursor: middle.unwrap_or_default(),
            mouse_leads: false,
            touch: Touch::default(),
            glide: None,
            mouse: Mouse::default(),
            held: Buttons::default(),
            left_as: Button::Left,
            began_outside: false,
            pointer: Point::default(),
            grip: Point::default(),
            is_dragging: false,
            attended: None,
            offers_neighbours: false,
            wheel_remainder: 0.0,
        }
    }

    pub fn appearance(&self, board: &Board) -> Appearance {
        let cell_at = |point| self.viewport.cell_at(point).filter(|_| !board.status().is_over());
        let press = self.touch.press();
        let by_finger = press.and_then(|(at, _)| cell_at(at));
        Appearance {
            viewport: self.viewport,
            laid_out_cell: self.laid_out_cell,
            cursor: off_holes(self.cursor, board),
            sunk: cell_at(self.pointer).zip(self.mouse.sunk()).or(by_finger.zip(Some(Sunk::Cell))),
            lit_by: self.attended.filter(|&cell| {
                let size = board.size();
                (size.shape() != Shape::Square || !board.puzzle_rules().is_empty())
                    && size.contains(cell)
                    && board.shows_number(cell)
            }),
            hold: press.filter(|_| by_finger.is_some()),
            offers_neighbours: self.offers_neighbours,
        }
    }

    pub fn size(&self) -> Size {
        self.viewport.lattice().board
    }

    /// The cell that the keys have reached.
    pub fn cursor(&self) -> Coord {
        self.cursor
    }

    /// The cell under the mouse, while that is where keys act.
    pub fn pointed_cell(&self) -> Option<Coord> {
        self.viewport.cell_at(self.pointer).filter(|_| self.mouse_leads)
    }

    /// Whether the board moves by itself, and so needs an [`Input::Frame`] for each frame.
    pub fn is_gliding(&self) -> bool {
        self.glide.is_some() || self.is_springing_back()
    }

    fn is_springing_back(&self) -> bool {
        self.viewport.is_stretched() && !self.touch.is_down()
    }

    /// Forgets every press, and brings the board to rest.
    pub fn interrupt(&mut self) {
        (self.mouse, self.touch, self.glide, self.is_dragging) = Default::default();
        self.viewport.spring_back(1.0);
    }

    /// Shows columns as rows, or rows as rows again. The cursor and the view keep their cells.
    pub fn turn(&mut self, turned: bool) {
        self.interrupt();
        self.viewport = self.viewport.turned(turned);
        self.laid_out_cell = self.viewport.cell_size();
    }

    /// Puts the tab stop on `cell`, as for a board that is to be started there.
    pub fn start_at(&mut self, cell: Coord) {
        self.cursor = cell;
    }

    /// Pans to show `cells`, and if they do not all fit, the last.
    pub fn show(&mut self, cells: impl Iterator<Item = Coord>) {
        self.glide = None;
        let mut cells = cells.peekable();
        if let Some(&first) = cells.peek() {
            self.viewport.centre_if_out_of_view(first);
        }
        cells.for_each(|cell| self.viewport.show(cell));
    }

    /// Rolls a torus so that no edge runs between `cells`.
    pub fn bring_together(&mut self, cells: &[Coord]) {
        self.viewport.bring_together(cells);
    }

    pub fn feed(&mut self, input: Input, situation: Situation) -> Vec<GameAction> {
        let mut actions = Vec::new();
        match input {
            Input::Finger { id, event, at, time } => {
                actions.extend(self.finger(id, event, at, time, situation))
            }
            Input::HoldElapsed => {
                actions.extend(
                    self.touch.hold_elapsed().and_then(|hold| self.gesture(hold, 0.0, situation)),
                );
            }
            Input::AnotherFinger => self.touch.abandon_press(),
            Input::MouseButtons { at, held } => actions = self.buttons(at, held, situation),
            Input::MouseMoved { at, any_held } => {
                // A browser reports a move when the page changes under a resting mouse, too.
                self.mouse_leads |= at != self.pointer;
                self.pointer = at;
                // The release went elsewhere, such as to Firefox's Shift+right-click menu.
                if !any_held {
                    (self.mouse, self.held, self.is_dragging) = Default::default();
                }
                self.drag_by_mouse();
                if self.mouse_leads {
                    self.attended = self.pointed_cell().filter(|_| !self.is_dragging);
                }
            }
            Input::MouseLeft => {
                self.attended = self.attended.filter(|_| !self.mouse_leads);
                self.mouse_leads = false;
            }
            Input::Interrupted => self.interrupt(),
            Input::Wheel { at, by, zoom } => actions.extend(self.wheel(at, by, zoom)),
            Input::ZoomButton(zoom) => self.zoom_button(zoom),
            Input::Key(key) => actions.extend(self.key(key, situation)),
            // The page can still hold the cells of a larger board, as when a sheet gives the focus back.
            Input::Focused { cell, .. } | Input::Activated(cell)
                if !situation.board.size().contains(cell) => {}
            Input::Focused { cell, show } => {
                self.offers_neighbours = false;
                // Tab or a screen reader has moved on.
                self.mouse_leads &= !show || cell == self.cursor;
                if show && cell != self.cursor {
                    self.attended = Some(cell);
                }
                // Focus that only comes back, as from a sheet, leaves the view where it was.
                if std::mem::replace(&mut self.cursor, cell) != cell && show {
                    self.viewport.show(cell);
                }
            }
            Input::Activated(cell) => actions = self.activate(cell, situation),
            Input::PanToward(side) => {
                self.glide = None;
                self.viewport.pan_toward(side);
            }
            Input::Frame(time) => self.frame(time),
            Input::Resized(screen) => {
                let resized = self.viewport.resized(screen, situation.handling.keeps_scale);
                // Another cell is under the pointer now.
                if resized != self.viewport {
                    self.interrupt();
                }
                self.viewport = resized;
            }
        }
        if !self.touch.is_pinching() {
            self.laid_out_cell = self.viewport.cell_size();
        }
        actions
    }

    fn finger(
        &mut self,
        id: i32,
        event: FingerEvent,
        at: Point,
        time: f64,
        situation: Situation,
    ) -> Option<GameAction> {
        let gesture = self.touch.feed(id, event, at, time, situation.handling.hold_ms.into());
        // A finger that catches a gliding board means to stop it.
        if matches!(event, FingerEvent::Down { .. }) && self.glide.take().is_some() {
            self.touch.abandon_press();
        }
        if matches!(event, FingerEvent::Down { .. }) {
            self.viewport.let_go();
        }
        let pressed = self.touch.press().and_then(|(at, _)| self.viewport.cell_at(at));
        let (board, is_down) = (situation.board, matches!(event, FingerEvent::Down { .. }));
        let number = pressed.filter(|&cell| board.shows_number(cell));
        // Far cells are hard to find, so they stay lit while they are played.
        let stays_lit = board.has_far_reach() || !board.puzzle_rules().is_empty() && !is_down;
        self.attended = number.or(self.attended.filter(|_| stays_lit));
        self.gesture(gesture?, time, situation)
    }

    fn gesture(&mut self, gesture: Gesture, time: f64, situation: Situation) -> Option<GameAction> {
        match gesture {
            Gesture::Tap { landed, lifted } => {
                let cell = self.viewport.cell_at(landed)?;
                let stayed = self.viewport.cell_at(lifted) == Some(cell);
                return (stayed || (lifted - landed).length() <= JITTER)
                    .then(|| tap(cell, situation));
            }
            Gesture::Hold(at) => return Some(hold(self.viewport.cell_at(at)?, situation)),
            Gesture::Pan(by) => self.viewport.drag(by),
            Gesture::Pinch { from, to, scale } => self.viewport.pinch(from, to, scale),
            Gesture::Flick(velocity) => {
                self.glide = Glide::start(velocity, time).filter(|_| self.viewport.is_movable());
            }
        }
        None
    }

    fn frame(&mut self, time: f64) {
        if self.is_springing_back() {
            self.viewport.spring_back(SPRING_BACK_SHARE);
        }
        let Some(glide) = &mut self.glide else { return };
        let (before, by) = (self.viewport, glide.advance(time));
        self.viewport.pan(by);
        let blocked = by.length() > 0.0 && self.viewport == before;
        if blocked || !glide.is_moving() {
            self.glide = None;
        }
    }

    fn key(&mut self, key: BoardKey, situation: Situation) -> Option<GameAction> {
        self.glide = None;
        self.offers_neighbours = false;
        let pointed = self.pointed_cell();
        self.cursor = pointed.unwrap_or(off_holes(self.cursor, situation.board));
        let view = &mut self.viewport;
        let action = match key {
            BoardKey::Step(step) => {
                self.mouse_leads = false;
                self.cursor = step.over_holes(self.cursor, view.lattice(), situation.board);
                if step != Step::NONE {
                    view.bring_together(&Vec::from_iter(
                        situation.board.size().neighbours(self.cursor),
                    ));
                }
                None
            }
            // Nobody means to play a cell that they cannot see, so this press only shows it.
            BoardKey::Open | BoardKey::Flag
                if pointed.is_none() && view.cell_at(view.centre_of(self.cursor)).is_none() =>
            {
                None
            }
            BoardKey::Open => Some(open(self.cursor, situation)),
            BoardKey::Flag => Some(GameAction::Click(Click::Right, Some(self.cursor))),
            BoardKey::Survey(survey) => self.survey(survey, situation.board),
            BoardKey::Zoom(zoom) => return self.zoom_key(zoom),
        };
        self.attended = Some(self.cursor);
        // Panning would take the board from under the mouse.
        if !self.mouse_leads {
            self.viewport.show(self.cursor);
        }
        action
    }
}

/// In flag mode a tap on a number still chords.
fn tap(cell: Coord, situation: Situation) -> GameAction {
    let flags = situation.handling.flag_mode && situation.board.tile(cell).can_mark();
    GameAction::Click(if flags { Click::Right } else { Click::Left }, Some(cell))
}

/// A number cannot be flagged, so holding one chords in either mode.
fn hold(cell: Coord, situation: Situation) -> GameAction {
    let Handling { flag_mode, allows_flags, .. } = situation.handling;
    if flag_mode
        || !allows_flags && situation.board.tile(cell).can_open()
        || is_number(cell, situation)
    {
        open(cell, situation)
    } else {
        GameAction::Click(Click::Right, Some(cell))
    }
}

/// With one-click chording off, fingers and keys still need a way to chord.
fn open(cell: Coord, situation: Situation) -> GameAction {
    let left_click = situation.handling.rules.interpret(situation.board, Click::Left, Some(cell));
    let does_nothing = is_number(cell, situation) && left_click.kind == MoveKind::Reveal;
    GameAction::Click(if does_nothing { Click::Chord } else { Click::Left }, Some(cell))
}

/// `cell`, or if that is a hole, the first cell of the board.
fn off_holes(cell: Coord, board: &Board) -> Coord {
    let is_hole = |cell| board.size().contains(cell) && board.tile(cell) == Tile::Hole;
    let first = || board.size().cells().find(|&cell| !is_hole(cell));
    if is_hole(cell) { first().unwrap_or(cell) } else { cell }
}

fn is_number(cell: Coord, situation: Situation) -> bool {
    matches!(situation.board.tile(cell), Tile::Open(1..))
}

#[cfg(test)]
mod tests;

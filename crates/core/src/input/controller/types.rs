//! What goes into the controller, and what comes out.

use minesweeper_engine::{Board, Coord, Rules, Side, Sunk};
use minesweeper_model::Settings;

use crate::input::{BoardKey, FingerEvent, Point, Viewport, Zoom};

/// The mouse buttons that are held, and the keys with them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons {
    pub left: bool,
    pub right: bool,
    pub middle: bool,
    pub ctrl: bool,
    pub shift: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Finger {
        id: i32,
        event: FingerEvent,
        at: Point,
        time: f64,
    },
    HoldElapsed,
    /// A second finger landed, perhaps off the board.
    AnotherFinger,
    /// A mouse button went down or up.
    MouseButtons {
        at: Point,
        held: Buttons,
    },
    MouseMoved {
        at: Point,
        any_held: bool,
    },
    MouseLeft,
    /// The browser took the pointer or the window lost the focus.
    Interrupted,
    Wheel {
        at: Point,
        by: Point,
        zoom: bool,
    },
    Key(BoardKey),
    ZoomButton(Zoom),
    /// A cell took the focus. `show` is set unless a pointer put it there.
    Focused {
        cell: Coord,
        show: bool,
    },
    /// A screen reader or a switch device activated a cell.
    Activated(Coord),
    /// The arrow at an edge of the screen was pressed.
    PanToward(Side),
    Frame(f64),
    Resized(Point),
}

/// How the board takes input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    /// A tap plants a flag, and a hold opens a cell.
    pub flag_mode: bool,
    /// Without flags, a hold opens a cell as a tap does.
    pub allows_flags: bool,
    pub hold_ms: u16,
    pub rules: Rules,
    /// Keys may act on the board while the focus is elsewhere.
    pub keys_everywhere: bool,
    /// A panel may take some of the board's room, and the cells must then keep their size.
    pub keeps_scale: bool,
}

impl Handling {
    /// How a fresh game takes input under these settings.
    pub fn of(settings: &Settings) -> Self {
        Self {
            flag_mode: false,
            allows_flags: !settings.no_flags,
            hold_ms: settings.hold_ms.ms(),
            rules: settings.rules(),
            keys_everywhere: settings.letter_shortcuts,
            keeps_scale: false,
        }
    }
}

/// What the controller needs to know of the app.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub board: &'a Board,
    pub handling: Handling,
}

/// All that the controller adds to the picture. The board is drawn again only when it changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appearance {
    pub viewport: Viewport,
    /// The cell size that the page is laid out for. A pinch only scales that, which is far cheaper.
    pub laid_out_cell: f64,
    /// The cell that holds the tab stop.
    pub cursor: Coord,
    pub sunk: Option<(Coord, Sunk)>,
    /// The number whose cells are lit up. On squares, everybody knows which those are.
    pub lit_by: Option<Coord>,
    /// Where a hold is under way, and since when.
    pub hold: Option<(Point, f64)>,
    /// The cells of the cursor's number are listed as buttons, for a screen reader.
    pub offers_neighbours: bool,
}

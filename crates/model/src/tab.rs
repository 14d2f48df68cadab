//! What one tab remembers across a reload. Losing any of it costs only convenience, so these
//! formats have no migrations: a value that a release cannot read is passed over.

use std::rc::Rc;

use base64ct::{Base64, Encoding};
use minesweeper_engine::{Coord, Game, Page, Size};
use serde::{Deserialize, Serialize};

use crate::{
    Attempt, Draft, FinishedRace, GameId, Help, Mode, PuzzleAttempt, Recording, Snapshot, Topic,
    Workout,
    messages::{decode_request, encode_request},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TabState {
    /// The game in play, which `paused`, `camera` and `next_mode` are about.
    pub game: Option<GameId>,
    pub paused: bool,
    /// The games in which a tap plants a flag.
    pub flag_mode_games: Vec<GameId>,
    pub camera: Option<Camera>,
    /// How the boards on the shelf were left.
    pub other_cameras: Vec<(GameId, Camera)>,
    /// A mode that was chosen after that game was dealt.
    pub next_mode: Option<Mode>,
    /// The move that the review on show has reached.
    pub review_move: usize,
    pub study_flag_mode: bool,
}

/// How a board is panned and zoomed, in terms that fit any screen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    pub board: Size,
    /// The size of a cell in pixels, unless it is the size that the screen gives by itself.
    pub zoom: Option<f64>,
    /// The spot in the middle of the screen, as x and y in cells.
    pub centre: [f64; 2],
    /// The cell that a torus has been rolled to have at its top left.
    #[serde(default)]
    pub corner: Coord,
}

/// What a tap supposes of a cell, while a puzzle's pencil is taken up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pencil {
    Safe,
    Mine,
    /// It is one of this group, which holds one mine.
    Group(u8),
}

/// What was on the board in place of the game. A change here must raise the messages' `VERSION`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SavedStudy {
    Review { attempt: Attempt, recording: Option<Rc<Recording>> },
    Exercise { topic: Topic, game: Rc<Game>, teaching: Rc<[Page]>, page: usize, help: Help },
    Analysis(Rc<Draft>),
    Puzzle { attempt: PuzzleAttempt, earlier: Rc<Vec<Snapshot>>, pencil: Option<Pencil> },
    Race(FinishedRace),
    Workout(Workout),
}

/// A study is stored as the workers' messages are sent, which keeps a long replay small.
impl SavedStudy {
    pub fn to_text(&self) -> String {
        Base64::encode_string(&encode_request(self))
    }

    /// Returns `None` for a study from another release.
    pub fn from_text(text: &str) -> Option<Self> {
        decode_request(&Base64::decode_vec(text).ok()?)
    }
}

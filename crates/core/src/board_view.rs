//! What the board draws. It is the same kind of thing for a game, a review and a lesson.

use std::rc::Rc;

use minesweeper_engine::{Coord, Game, Mark, Status};
use minesweeper_model::{
    Camera, GameId, Recording,
    messages::solver::{CellOdds, Contradiction},
};

use crate::{Analysis, LastEvent, Replay, State, input::Handling};

/// Nothing is tapped in a review, so up to this many cells, small cells are better than panning.
const LARGEST_FITTED_REVIEW: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub game: Rc<Game>,
    pub status: BoardStatus,
    /// The marked cells. Of two marks on one cell, the later holds.
    pub marks: Vec<(Coord, Mark)>,
    /// The cells that the coach calls A, B and C.
    pub lettered: Vec<Coord>,
    pub odds: Option<Rc<CellOdds>>,
    /// The cell that stays pressed while its board is dealt.
    pub pressed: Option<Coord>,
    pub last_event: LastEvent,
    pub pointer_path: Option<PointerPath>,
    /// Where to look when this board first appears.
    pub camera: Option<Camera>,
    /// The whole board should be in view, however small its cells.
    pub fits_whole: bool,
    pub handling: Handling,
    /// When this changes, a press that began before must play nothing.
    pub scope: PressScope,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardStatus {
    Ready,
    Dealing,
    Playing,
    /// Every cell is drawn covered.
    Paused,
    Won,
    Lost,
}

/// A press plays nothing on the next board, behind a sheet, or across a pause or a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PressScope {
    game: GameId,
    is_paused: bool,
    is_dealing: bool,
    layers: usize,
}

/// Where somebody's pointer went, up to the move that is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct PointerPath {
    pub recording: Rc<Recording>,
    pub moves_shown: usize,
    pub last_move_ms: u32,
    pub next_move_ms: u32,
    pub is_at_end: bool,
    /// How long the pointer takes to reach the next move. It is 0 while playback is stopped.
    pub travel_ms: u32,
}

impl BoardView {
    pub fn of(state: &State) -> Self {
        let (game, deal, replay) = (state.shown_game(), state.deal(), state.coach.replay());
        let is_review_size = game.size().area() <= LARGEST_FITTED_REVIEW;
        Self {
            game: game.clone(),
            status: match game.status() {
                Status::Ready if deal.is_some() => BoardStatus::Dealing,
                Status::Ready => BoardStatus::Ready,
                Status::Playing if state.is_covered() => BoardStatus::Paused,
                Status::Playing => BoardStatus::Playing,
                Status::Won => BoardStatus::Won,
                Status::Lost => BoardStatus::Lost,
            },
            marks: marks(state),
            lettered: state.visible_story().map_or(Vec::new(), |story| story.slide().named.clone()),
            odds: state.visible_odds().cloned(),
            pressed: deal.map(|deal| deal.first),
            last_event: state.screen.last_event(),
            pointer_path: replay.and_then(PointerPath::of),
            camera: state.games.camera().filter(|_| state.coach.study().is_none()),
            fits_whole: replay.is_some() && is_review_size,
            handling: Handling {
                flag_mode: state.flag_mode(),
                hold_ms: state.settings.hold_ms.ms(),
                rules: state.settings.rules(),
                keys_everywhere: state.settings.letter_shortcuts,
                panel_open: state.coach.is_open(),
            },
            scope: PressScope {
                game: state.games.current().id,
                is_paused: state.is_paused(),
                is_dealing: deal.is_some(),
                layers: state.layers(),
            },
        }
    }
}

fn marks(state: &State) -> Vec<(Coord, Mark)> {
    if let Some(story) = state.visible_story() {
        return story.slide().marks.clone();
    }
    let contradiction = state.coach.analysis().and_then(Analysis::contradiction);
    if let Some(Contradiction::Numbers(cells)) = contradiction {
        return cells.iter().map(|&cell| (cell, Mark::Wrong)).collect();
    }
    let current = state.games.current();
    let mark = match state.coach.replay() {
        Some(replay) => replay.next_move().and_then(|next| next.played.cell).zip(Some(Mark::Ring)),
        None if state.coach.study().is_none() && current.status() == Status::Ready => {
            current.start.zip(Some(Mark::Safe))
        }
        None => None,
    };
    mark.into_iter().collect()
}

impl PointerPath {
    fn of(replay: &Replay) -> Option<Self> {
        Some(Self {
            recording: replay.recording()?.clone(),
            moves_shown: replay.moves_shown(),
            last_move_ms: replay.position().time_ms(),
            next_move_ms: replay.time_ms(),
            is_at_end: replay.is_at_end(),
            travel_ms: if replay.is_playing() { replay.wait_ms() } else { 0 },
        })
    }
}

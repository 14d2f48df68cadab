//! What the board draws. It is the same kind of thing for a game, a review and a lesson.

use std::rc::Rc;

use minesweeper_engine::{Board, Coord, Label, Mark, Page, Place, Shape, Status, Tile};
use minesweeper_model::{Camera, CellSize, GameId, Recording, messages::solver::CellOdds};

use crate::{
    Analysis, Arrival, Exercise, LastEvent, Outline, Replay, State, Story, StoryKind, TimeMap,
    input::Handling,
};

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub board: Rc<Board>,
    /// An analysis may lack one.
    pub has_mine_total: bool,
    pub arrival: Arrival,
    pub status: BoardStatus,
    /// The marked cells. Of two marks on one cell, the later holds.
    pub marks: Vec<(Coord, Mark)>,
    /// The view pans to the marked cells, if they are out of sight.
    pub follows_marks: bool,
    /// A torus rolls so that no edge runs between them. That is for a proof, and not a lesson.
    pub rolls_to_marks: bool,
    /// The cells that the ringed numbers count, in a first lesson or where that is not plain. Or else
    /// those of the `pressed_count`.
    /// In an analysis, they are the cells that the keypad will change.
    pub lit: Vec<Coord>,
    /// The row, column or colour whose count the player has pressed.
    pub pressed_count: Option<Place>,
    /// What the coach calls by letters.
    pub labels: Vec<Label>,
    pub outlines: Vec<Outline>,
    /// The cell at which a given board is to be started, until it has been.
    pub start: Option<Coord>,
    pub odds: Option<Rc<CellOdds>>,
    /// The cell that stays pressed while its board is dealt, or its move is ruled on.
    pub pressed: Option<Coord>,
    pub last_event: LastEvent,
    pub pointer_path: Option<PointerPath>,
    pub time_map: Option<Rc<TimeMap>>,
    /// The whole board is to be in view, however small that makes its cells.
    pub shows_whole: bool,
    /// Where to look when this board first appears.
    pub camera: Option<Camera>,
    /// The name under which a change of the view is kept, if it is.
    pub camera_key: Option<GameId>,
    pub cell_size: Option<CellSize>,
    pub fades_numbers: bool,
    /// The coach or a tip has a panel, which may have the focus.
    pub has_panel: bool,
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
    board: u32,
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

    /// How long the pointer takes to reach the next move. It is 0 while playback is stopped.
    pub travel_ms: u32,
}

impl BoardView {
    pub fn of(state: &State) -> Self {
        let (board, deal, replay) = (state.board(), state.deal(), state.table.replay());
        let is_check = state.table.analysis().is_some_and(Analysis::is_being_checked);
        let camera_key = state.table.shows_game().then(|| state.games.current().id);
        let is_lighting = state.visible_story().is_none() && !board.status().is_over();
        let pressed_count =
            state.table.puzzle().filter(|_| is_lighting).and_then(|solving| solving.lit);
        Self {
            board: board.clone().into(),
            has_mine_total: state.mines_left().is_some(),
            arrival: state.table.arrival(),
            status: match board.status() {
                Status::Ready if deal.is_some() => BoardStatus::Dealing,
                Status::Ready => BoardStatus::Ready,
                Status::Playing if state.is_covered() => BoardStatus::Paused,
                Status::Playing => BoardStatus::Playing,
                Status::Won => BoardStatus::Won,
                Status::Lost => BoardStatus::Lost,
            },
            marks: marks(state),
            follows_marks: state.visible_story().is_some()
                || reason_of_loss(state).is_none() && state.way().follows_marks(),
            rolls_to_marks: replay.is_some_and(|replay| !replay.shows_par())
                || state.visible_story().is_some_and(Story::is_hint),
            lit: pressed_count.map_or_else(|| counted_cells(state), |place| board.cells_of(place)),
            pressed_count,
            start: state.start_cell(),
            labels: page(state).map_or(Vec::new(), |page| page.named.clone()),
            outlines: Outline::all(page(state), state),
            odds: state.visible_odds().cloned(),
            pressed: deal.map(|deal| deal.first).or(state.table.ruling.cell()),
            last_event: state.screen.last_event(),
            pointer_path: replay.and_then(PointerPath::of),
            time_map: replay.and_then(Replay::time_map).cloned(),
            shows_whole: replay.is_some_and(Replay::shows_summary) || is_check,
            camera: camera_key.and(state.games.camera()),
            camera_key,
            cell_size: state.settings.cell_size,
            // A lesson speaks of numbers that are finished, too.
            fades_numbers: state.settings.fade_numbers
                && state.table.exercise().and_then(Exercise::guided_lesson).is_none()
                && !is_check
                && board.status() != Status::Won,
            has_panel: state.is_coach_open() || state.shows_flag_tip(),

            handling: state.handling(),
            scope: PressScope::of(state),
        }
    }

    pub fn is_faded(&self, cell: Coord) -> bool {
        self.fades_numbers && is_finished_number(&self.board, cell)
    }
}

/// Whether `cell` is a number that has all its flags, and nothing left to open beside it. Only
/// the flags are asked, so this tells nothing of the mines.
pub fn is_finished_number(board: &Board, cell: Coord) -> bool {
    let Some(counts) = board.counts_at(cell).filter(|counts| counts.most > 0) else { return false };
    let mut flags = 0;
    for next in board.counted_by(cell) {
        match board.tile(next) {
            Tile::Open(_) | Tile::Blank | Tile::Hole => {}
            Tile::Flag | Tile::WrongFlag => flags += 1,
            _ => return false,
        }
    }
    counts.allows(flags)
}

fn page(state: &State) -> Option<&Page> {
    state.visible_story().map(Story::page).or_else(|| reason_of_loss(state))
}

/// A hint marks the cells that it speaks of, and after its first page that is enough, unless they
/// lie far from their numbers.
fn counted_cells(state: &State) -> Vec<Coord> {
    if let Some(analysis) = state.table.analysis().filter(|it| it.selected().is_some()) {
        return if analysis.changes_alike() { analysis.alike() } else { Vec::new() };
    }
    let board = state.board();
    let is_guided = state.table.exercise().and_then(Exercise::guided_lesson).is_some();
    let is_wanted = |story: &&Story| match story.kind() {
        StoryKind::Teaching => is_guided,
        // Groups are outlined, and light would only blur them.
        _ if !story.page().groups.is_empty() => false,
        _ if board.has_far_reach() => true,
        StoryKind::Hint { .. } => story.index() == 0 && board.size().shape() != Shape::Square,
        StoryKind::Reason => false,
    };
    let marks =
        state.visible_story().filter(is_wanted).into_iter().flat_map(|story| &story.page().marks);
    let is_number = |&&(cell, mark): &&(Coord, Mark)| {
        matches!(mark, Mark::Ring | Mark::Wrong) && board.tile(cell).is_open()
    };
    marks.filter(is_number).flat_map(|&(number, _)| board.counted_by(number)).collect()
}

fn reason_of_loss(state: &State) -> Option<&Page> {
    let loss = state.results.loss(state.games.current().id);
    loss.filter(|_| state.table.shows_game())?.reason.as_ref()
}

fn marks(state: &State) -> Vec<(Coord, Mark)> {
    let Some(page) = page(state) else { return state.way().marks() };
    // A lesson's teaching stays while its cells are opened.
    let still_holds = |&(cell, mark): &(Coord, Mark)| {
        matches!(mark, Mark::Ring | Mark::Wrong) || !state.board().tile(cell).is_open()
    };
    page.marks.iter().copied().filter(still_holds).collect()
}

impl PressScope {
    pub fn of(state: &State) -> Self {
        Self {
            board: state.table.arrival().serial,
            is_paused: state.is_paused(),
            is_dealing: state.deal().is_some(),
            layers: state.layers(),
        }
    }
}

impl PointerPath {
    fn of(replay: &Replay) -> Option<Self> {
        Some(Self {
            recording: replay
                .recording()
                .filter(|_| !replay.shows_par() && !replay.is_at_end())?
                .clone(),
            moves_shown: replay.moves_shown(),
            last_move_ms: replay.position().time_ms(),
            next_move_ms: replay.time_ms(),

            travel_ms: if replay.is_playing() { replay.wait_ms() } else { 0 },
        })
    }
}

//! Tells a screen reader what has just happened on the board.

use minesweeper_core::{BoardEvent, BoardView, OutlineKind, State};
use minesweeper_engine::{
    Board, Coord, Effect, Mark, Move, MoveKind, Place, PuzzleRule, Shape, Status, Tile,
};
use yew::prelude::*;

use super::{board::Annotations, game_over_banner::Badge};
use crate::i18n::{Translator, use_translator};

#[derive(Properties, PartialEq)]
pub struct AnnouncerProps {
    view: BoardView,
    /// The board shows a game that has ended, and not a study.
    shows_result: bool,
    time_ms: u32,
    shows_speed_figures: bool,
    badge: Option<Badge>,
    /// The board's place among the best times.
    place: Option<usize>,
    /// The score of a drill or a run.
    score: usize,
}

impl AnnouncerProps {
    pub fn of(state: &State, view: BoardView) -> Self {
        Self {
            view,
            shows_result: state.shows_result(),
            time_ms: state.games.current().game.time_ms(),
            shows_speed_figures: state.shows_speed_figures(),
            badge: Badge::of(state),
            score: state.table.working_out().map_or(0, |shown| shown.workout().score()),
            place: state.records.best_times().place(state.games.current().id),
        }
    }
}

#[component]
pub fn Announcer(props: &AnnouncerProps) -> Html {
    let (t, last_event) = (use_translator(), props.view.last_event);
    // The words are chosen once, or a later mark on the board would have them said again.
    let text = use_memo((last_event, t), |(_, t)| announcement(props, t));
    // The key makes a new element for each event, so that the same words twice are said twice.
    html! {
        <div class="unseen" role="status">
            <p key={last_event.serial}>{ text.as_str() }</p>
        </div>
    }
}

fn announcement(props: &AnnouncerProps, t: &Translator) -> String {
    let (view, board) = (&props.view, &props.view.board);
    match view.last_event.event {
        Some(BoardEvent::Played(..)) if props.shows_result => result(props, t),
        Some(BoardEvent::Entered(cell)) => t.cell_place(t.tile(board.tile(cell)), cell),
        Some(BoardEvent::Played(Move { cell: Some(cell), .. }, _)) if !view.has_mine_total => {
            t.tile(board.tile(cell))
        }
        Some(BoardEvent::Played(played, effect)) => effect_of_move(board, played, effect, t),
        Some(BoardEvent::NewGame) => {
            t.format("said-new-game", [("board", t.board(board, true).into())])
        }
        Some(BoardEvent::NeighboursRead { cell, turned }) => neighbours(view, cell, turned, t),
        Some(BoardEvent::Pencilled(Some(is_mine))) => supposition(view, is_mine, t),
        Some(BoardEvent::Grouped(group)) => t.pencil_group(group),
        Some(BoardEvent::Pencilled(None) | BoardEvent::PencilMarksCleared) => {
            t.text("said-rubbed-out")
        }
        Some(BoardEvent::Answered { is_right: true }) => {
            t.format("said-right", [("score", props.score.into())])
        }
        Some(BoardEvent::Answered { is_right: false }) => t.text("said-wrong"),
        Some(BoardEvent::Undone) => t.text("said-undone"),
        Some(BoardEvent::Paused) => t.text("paused"),
        Some(BoardEvent::Resumed) => t.text("said-resumed"),
        // The coach's panel gives the reason for a refusal, and a workout's result.
        Some(BoardEvent::Refused(_) | BoardEvent::WorkoutOver) | None => String::new(),
    }
}

fn result(props: &AnnouncerProps, t: &Translator) -> String {
    let board = &props.view.board;
    let title = match board.status() {
        Status::Won => Badge::title_of_win(props.badge, t),
        _ => t.text("lost"),
    };
    let worth = props.place.map(|place| t.place(place));
    let worth = worth.or_else(|| props.badge.map(|badge| badge.text(t))).unwrap_or_default();
    let time = if props.shows_speed_figures {
        t.seconds(props.time_ms)
    } else {
        t.whole_seconds(props.time_ms)
    };
    format!("{title} {time} {worth}")
}

/// The pencil mark, and the numbers that the marks now contradict.
fn supposition(view: &BoardView, is_mine: bool, t: &Translator) -> String {
    let mut text = t.mark(if is_mine { Mark::SupposedMine } else { Mark::SupposedSafe });
    for &(cell, mark) in view.marks.iter().filter(|&&(_, mark)| mark == Mark::Wrong) {
        text.extend([" ", &t.cell_place(t.mark(mark), cell)]);
    }
    for outline in &view.outlines {
        if let OutlineKind::Broken(place) = outline.kind {
            text += &format!(" {}: {}.", t.mark(Mark::Wrong), t.area(place));
        }
    }
    text
}

fn effect_of_move(board: &Board, played: Move, effect: Effect, t: &Translator) -> String {
    let Some(cell) = played.cell else { return String::new() };
    let (tile, mines) = (board.tile(cell), board.mines_left());
    let lies = board.has_rule(PuzzleRule::Liar);
    let has_more_to_open = !lies && board.counted_by(cell).any(|next| board.tile(next).can_open());
    match (effect, played.kind) {
        (Effect::Opened(1), MoveKind::Reveal) => {
            t.format("said-opened-one", [("tile", t.shown_tile(tile, lies).into())])
        }
        (Effect::Opened(cells), _) => t.format("said-opened", [("cells", cells.into())]),
        (Effect::Marked(_), MoveKind::Unmark) => {
            t.format("said-unmarked", [("mines", mines.into())])
        }
        (Effect::Marked(_), MoveKind::Question) => {
            t.format("said-question", [("mines", mines.into())])
        }
        (Effect::Marked(_), _) => t.format("said-flagged", [("mines", mines.into())]),
        // Its notice is an alert already.
        (_, MoveKind::RefusedFlag) => String::new(),
        (_, MoveKind::Reveal) if tile == Tile::Flag => t.text("said-flag-in-the-way"),
        (_, MoveKind::Chord) if has_more_to_open => t.text("said-no-chord"),
        _ => t.text("said-nothing"),
    }
}

/// The directions are those of the screen and the arrow keys, also when the board is turned.
fn neighbours(view: &BoardView, cell: Coord, turned: bool, t: &Translator) -> String {
    let (size, annotations) = (view.board.size(), Annotations::of(view));
    let on_screen = |next: Coord| {
        let (right, down) = match size.offset(cell, next) {
            // Those above and below a hexagon lie half a cell to one side.
            (0, down) if size.shape() == Shape::Hex => (1 - 2 * i16::from(cell.y % 2), down),
            offset => offset,
        };
        (if turned { (right, down) } else { (down, right) }, next)
    };
    let mut cells =
        Vec::from_iter(view.board.cells_of(Place::Cell(cell)).into_iter().map(on_screen));
    tiny_sort::stable::sort_by_key(&mut cells, |&(place, _)| place);
    let say = |((down, right), next)| {
        let direction = direction(right, down, t);
        let tile = annotations.at(next).spoken_after(
            t.shown_tile(view.board.tile(next), view.board.has_rule(PuzzleRule::Liar)),
            t,
        );
        t.format("said-neighbour", [("direction", direction.into()), ("tile", tile.into())]) + " "
    };
    cells.into_iter().map(say).collect()
}

fn direction(right: i16, down: i16, t: &Translator) -> String {
    if right.abs().max(down.abs()) > 1 {
        return match (right, down) {
            (0, _) | (_, 0) => {
                t.format("direction-far", [("direction", direction(right / 2, down / 2, t).into())])
            }
            _ => knights_move(right, down, t),
        };
    }
    t.text(match (right, down) {
        (-1, -1) => "direction-above-left",
        (0, -1) => "direction-above",
        (1, -1) => "direction-above-right",
        (-1, 0) => "direction-left",
        (1, 0) => "direction-right",
        (-1, 1) => "direction-below-left",
        (0, 1) => "direction-below",
        _ => "direction-below-right",
    })
}

fn knights_move(right: i16, down: i16, t: &Translator) -> String {
    let (way, side) =
        (if down < 0 { "up" } else { "down" }, if right < 0 { "left" } else { "right" });
    let (rows, columns) = (down.unsigned_abs(), right.unsigned_abs());
    t.format(
        "direction-leap",
        [
            ("rows", rows.into()),
            ("way", way.into()),
            ("columns", columns.into()),
            ("side", side.into()),
        ],
    )
}

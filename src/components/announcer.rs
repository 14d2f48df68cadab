//! Tells a screen reader what has just happened on the board.

use minesweeper_core::{BoardEvent, BoardView, OutlineKind, State, Survey};
use minesweeper_engine::{Board, Coord, Effect, Mark, Move, MoveKind, PuzzleRule, Status, Tile};
use yew::prelude::*;

use super::{board::survey, game_over_banner::Badge};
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
    let last_board = use_mut_ref(|| props.view.board.clone());
    let before = last_board.replace(props.view.board.clone());
    let text = use_memo((last_event, t), |(_, t)| {
        let has_opened_many =
            matches!(last_event.played(), Some((_, Effect::Opened(2..)))) && !props.shows_result;
        let place =
            has_opened_many.then(|| where_it_opened(&before, &props.view.board, t)).flatten();
        place.into_iter().fold(announcement(props, t), |said, place| format!("{said} {place}"))
    });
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
        Some(BoardEvent::Surveyed { survey, cell, turned, time_ms }) => match survey {
            Survey::Neighbours => survey::neighbours(view, cell, turned, t),
            Survey::Row => survey::row(view, cell, turned, t),
            Survey::Counters => survey::counters(view, time_ms, t),
            Survey::NextNumber => t.text("said-no-other-number"),
        },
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

/// The rows and columns that the cells which have opened since `before` lie in.
fn where_it_opened(before: &Board, board: &Board, t: &Translator) -> Option<String> {
    let cells = board.size().cells().filter(|_| before.size() == board.size());
    let opened = cells.filter(|&cell| board.tile(cell).is_open() && !before.tile(cell).is_open());
    let [left, top, right, bottom] =
        opened.map(|Coord { x, y }| [x, y, x, y]).reduce(|all, one| {
            [all[0].min(one[0]), all[1].min(one[1]), all[2].max(one[2]), all[3].max(one[3])]
        })?;
    let [first, last] =
        [Coord::new(left, top), Coord::new(right, bottom)].map(|cell| t.row_and_column(cell));
    Some(t.format("said-between", [("first", first.into()), ("last", last.into())]))
}

//! Tells a screen reader what has just happened on the board.

use std::rc::Rc;

use minesweeper_core::{BoardEvent, LastEvent, State};
use minesweeper_engine::{Coord, Effect, Game, Mark, Move, MoveKind, Shape, Status, Tile};
use yew::prelude::*;

use crate::i18n::{Translator, use_translator};

#[derive(Properties, PartialEq)]
pub struct AnnouncerProps {
    last_event: LastEvent,
    game: Rc<Game>,
    /// The board shows a game that has ended, and not a study.
    shows_result: bool,
    /// The game's place among the best times.
    place: Option<usize>,
}

impl AnnouncerProps {
    pub fn of(state: &State) -> Self {
        let current = state.games.current();
        Self {
            last_event: state.screen.last_event(),
            game: state.shown_game().clone(),
            shows_result: state.shows_result(),
            place: state.records.best_times().place(current.id),
        }
    }
}

#[component]
pub fn Announcer(props: &AnnouncerProps) -> Html {
    let (t, game) = (use_translator(), &props.game);
    let text = match props.last_event.event {
        Some(BoardEvent::Played(..)) if props.shows_result => result(game, props.place, &t),
        Some(BoardEvent::Played(played, effect)) => effect_of_move(game, played, effect, &t),
        Some(BoardEvent::NewGame) => t.format("said-new-game", [("board", t.board(game).into())]),
        Some(BoardEvent::NeighboursRead { cell, turned }) => neighbours(game, cell, turned, &t),
        Some(BoardEvent::Pencilled(Some(true))) => t.mark(Mark::SupposedMine),
        Some(BoardEvent::Pencilled(Some(false))) => t.mark(Mark::SupposedSafe),
        Some(BoardEvent::Pencilled(None) | BoardEvent::PencilMarksCleared) => {
            t.text("said-rubbed-out")
        }
        Some(BoardEvent::Undone) => t.text("said-undone"),
        Some(BoardEvent::Paused) => t.text("paused"),
        Some(BoardEvent::Resumed) => t.text("said-resumed"),
        // The coach's panel gives the reason for a refusal.
        Some(BoardEvent::Refused(_)) | None => String::new(),
    };
    // The key makes a new element for each event, so that the same words twice are said twice.
    html! {
        <div class="unseen" role="status">
            <p key={props.last_event.serial}>{ text }</p>
        </div>
    }
}

fn result(game: &Game, place: Option<usize>, t: &Translator) -> String {
    let title = t.text(if game.status() == Status::Won { "won" } else { "lost" });
    let place = place.map(|place| t.place(place)).unwrap_or_default();
    format!("{title} {} {place}", t.seconds(game.time_ms()))
}

fn effect_of_move(game: &Game, played: Move, effect: Effect, t: &Translator) -> String {
    let Some(cell) = played.cell else { return String::new() };
    let (tile, mines) = (game.tile(cell), game.mines_left());
    let has_more_to_open = game.size().neighbours(cell).any(|next| game.tile(next).can_open());
    match (effect, played.kind) {
        (Effect::Opened(1), MoveKind::Reveal) => {
            t.format("said-opened-one", [("tile", t.tile_at(game, cell).into())])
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
fn neighbours(game: &Game, cell: Coord, turned: bool, t: &Translator) -> String {
    let size = game.size();
    let on_screen = |next: Coord| {
        let (right, down) = match size.offset(cell, next) {
            // Those above and below a hexagon lie half a cell to one side.
            (0, down) if size.shape() == Shape::Hex => (1 - 2 * i16::from(cell.y % 2), down),
            offset => offset,
        };
        (if turned { (right, down) } else { (down, right) }, next)
    };
    let mut cells = Vec::from_iter(size.neighbours(cell).map(on_screen));
    cells.sort_by_key(|&(place, _)| place);
    let say = |((down, right), next)| {
        let (direction, tile) = (direction(right, down, t), t.tile_at(game, next));
        t.format("said-neighbour", [("direction", direction.into()), ("tile", tile.into())]) + " "
    };
    cells.into_iter().map(say).collect()
}

fn direction(right: i16, down: i16, t: &Translator) -> String {
    if right.abs() > 1 || down.abs() > 1 {
        return knights_move(right, down, t);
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

//! Tells a screen reader what has just happened on the board.

use std::rc::Rc;

use minesweeper_core::{BoardEvent, LastEvent, State};
use minesweeper_engine::{Coord, Effect, Game, Mark, Move, MoveKind, Status, Tile};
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
    let directions = [
        (-1, -1, t.text("direction-above-left")),
        (0, -1, t.text("direction-above")),
        (1, -1, t.text("direction-above-right")),
        (-1, 0, t.text("direction-left")),
        (1, 0, t.text("direction-right")),
        (-1, 1, t.text("direction-below-left")),
        (0, 1, t.text("direction-below")),
        (1, 1, t.text("direction-below-right")),
    ];
    let say = |(right, down, direction): (i8, i8, String)| {
        let (dx, dy) = if turned { (down, right) } else { (right, down) };
        let next = Coord::new(cell.x.checked_add_signed(dx)?, cell.y.checked_add_signed(dy)?);
        let tile = game.size().contains(next).then(|| t.tile_at(game, next))?;
        Some(
            t.format("said-neighbour", [("direction", direction.into()), ("tile", tile.into())])
                + " ",
        )
    };
    directions.into_iter().filter_map(say).collect()
}

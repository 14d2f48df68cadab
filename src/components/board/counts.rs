//! The counts of a puzzle's rows, columns and colours. Each is a button that lights its cells.

use minesweeper_core::{
    BoardView, OutlineKind, PuzzleAction,
    input::{COUNTS, Lattice, Point, Slot},
};
use minesweeper_engine::{Label, Place, Tile};
use yew::prelude::*;

use super::survey;
use crate::{i18n::Translator, store::Dispatcher};

/// The colours' counts are this many cells apart.
const COLOUR_PITCH: f64 = 1.7;

/// They lie outside the surface that takes the board's presses, and `style` moves them with the board.
pub fn counts(
    view: &BoardView,
    lattice: Lattice,
    style: String,
    t: &Translator,
    dispatcher: &Dispatcher,
) -> Html {
    let counts = view.board.puzzle().map(|puzzle| puzzle.shown_counts()).unwrap_or_default();
    if counts.is_empty() {
        return Html::default();
    }
    let colours = counts.iter().filter(|(place, _)| matches!(place, Place::Colour(_))).count();
    let button = |&(place, count): &(Place, u8)| {
        let [flags, covered] =
            [Tile::Flag, Tile::Covered].map(|tile| survey::cells_with(&view.board, place, tile));
        let mark = view.outlines.iter().find_map(|outline| match outline.kind {
            OutlineKind::Clue(own) if own == place => Some("ring"),
            OutlineKind::Broken(own) if own == place => Some("wrong"),
            _ => None,
        });
        let is_used_up = covered == 0 && flags == usize::from(count) && mark.is_none();
        let Point { x, y } = middle(place, lattice, colours);
        html! {
            <button
                type="button"
                style={format!("--x:{x:.3};--y:{y:.3}")}
                data-colour={if let Place::Colour(colour) = place { Some(colour.to_string()) } else { None }}
                data-mark={mark}
                data-letter={view.labels.iter().copied().find(|label| label.place == place).map(Label::letter)}
                data-faded={is_used_up.then_some("")}
                aria-label={survey::count(&view.board, place, t)}
                aria-pressed={(view.pressed_count == Some(place)).to_string()}
                onclick={dispatcher.on(PuzzleAction::ToggleLight(place))}
            >
                { count }
            </button>
        }
    };
    html! { <div class="counts"><div {style}>{ for counts.iter().map(button) }</div></div> }
}

fn middle(place: Place, lattice: Lattice, colours: usize) -> Point {
    let cell = |column, row| lattice.centre(Slot { column, row });
    match place {
        Place::Row(row) => Point::new(COUNTS / 2.0, cell(0, row).y),
        Place::Column(column) => Point::new(cell(column, 0).x, COUNTS / 2.0),
        Place::Colour(colour) => {
            let across = (cell(0, 0).x + lattice.centre(lattice.last_slot()).x) / 2.0;
            let from_middle = f64::from(colour) - (colours - 1) as f64 / 2.0;
            Point::new(across + from_middle * COLOUR_PITCH, lattice.extent().y - 0.4 * COUNTS)
        }
        Place::Cell(_) | Place::Block(_) | Place::Board => Point::default(),
    }
}

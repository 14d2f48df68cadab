//! The shapes other than the square: the way to them, and a sheet for each.

use minesweeper_core::input::Lattice;
use minesweeper_core::{CoachAction, PuzzleAction, ScreenAction, Sheet, State};
use minesweeper_engine::{CampaignId, Coord, Lesson, Preset, Shape, Size};
use minesweeper_model::Topic;
use yew::prelude::*;

use super::levels::{level_cards, levels_of};
use crate::{
    i18n::Translator,
    store::Dispatcher,
    ui::{Icon, MenuItem},
};

pub fn other_shapes(t: &Translator, dispatcher: &Dispatcher) -> Html {
    html! {
        <div class="shapes">
            for &shape in &Shape::ALL[1..] {
                <button type="button" onclick={dispatcher.on(ScreenAction::OpenSheet(Sheet::Shape(shape)))}>
                    { picture(shape) }
                    <b>{ t.shape(shape) }</b>
                </button>
            }
        </div>
    }
}

pub fn shape_sheet(state: &State, shape: Shape, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let current = state.next_category().level;
    let chapter = || CampaignId::all().filter(|id| id.shape() == shape);
    let unsolved = chapter().find(|&id| state.records.puzzles().campaign_result(id).is_none());
    let next_puzzle = unsolved.or_else(|| chapter().next());
    html! {
        <>
            <div class="about-shape">{ picture(shape) }<p>{ t.shape_rule(shape) }</p></div>
            { level_cards(&levels_of(Preset::of_shape(shape)), current, t, dispatcher) }
            <div class="menu aside">
                <MenuItem
                    icon={Icon::Sliders}
                    label={t.text("custom-level")}
                    onclick={dispatcher.on(ScreenAction::OpenSheet(Sheet::CustomLevel(shape)))}
                />
                for &lesson in Lesson::of_shape(shape) {
                    <MenuItem
                        icon={Icon::Cap}
                        label={t.text("learn-this")}
                        onclick={dispatcher.on(CoachAction::Practise(Topic::Lesson(lesson)))}
                    />
                }
                if let Some(id) = next_puzzle {
                    <MenuItem
                        icon={Icon::Puzzle}
                        label={t.text("puzzles")}
                        note={t.format("next-topic", [("topic", id.to_string().into())])}
                        onclick={dispatcher.on(PuzzleAction::Open(id))}
                    />
                }
            </div>
        </>
    }
}

/// A number and the cells that it counts, on a board of 5 by 5. On a torus it stands at an edge.
fn picture(shape: Shape) -> Html {
    let squares = Size::new(5, 5).expect("no side is 0");
    let size = squares.with_shape(shape).unwrap_or(squares);
    let number = Coord::new(if shape == Shape::Torus { 0 } else { 2 }, 2);
    // The picture has no room for a torus's rim.
    let lattice = Lattice::new(if shape == Shape::Hex { size } else { squares }, false);
    let dot = |cell| {
        let at = lattice.centre(lattice.slot(cell));
        let class =
            size.touches(number, cell).then_some(if cell == number { "number" } else { "counted" });
        html! {
            <rect
                {class}
                x={format!("{:.2}", at.x - 0.43)}
                y={format!("{:.2}", at.y - 0.43)}
                width="0.86"
                height="0.86"
                rx={if shape == Shape::Hex { "0.43" } else { "0.18" }}
            />
        }
    };
    let extent = lattice.extent();
    html! {
        <svg class="shape-picture" viewBox={format!("0 0 {} {}", extent.x, extent.y)} aria-hidden="true">
            { for size.cells().map(dot) }
        </svg>
    }
}

//! The rows of cells that are in the page.

use std::rc::Rc;

use minesweeper_core::{
    BoardStatus, BoardView,
    input::{Appearance, Lattice, Point},
};
use minesweeper_engine::Place;
use minesweeper_surface::status_name;
use yew::prelude::*;

use super::scene::Scene;
use crate::{
    components::cell::{Cell, CellView, Pose},
    i18n::{Translator, use_translator},
    platform::renders,
};

const WAVE_MS_PER_ROW: u32 = 25;
/// On a taller board several waves start together, so that the celebration stays short.
const WAVE_ROWS: u8 = 30;

pub fn grid(view: &BoardView, scene: &Scene, appearance: Appearance, t: &Translator) -> Html {
    let Appearance { viewport, laid_out_cell, .. } = appearance;
    let lattice = scene.lattice().unwrap_or(viewport.lattice());
    let (last, Point { x: width, y: height }) = (lattice.last_slot(), lattice.extent());
    let (columns, rows) = (last.column + 1, last.row + 1);
    // Turning the board puts other cells in the same rows, so those rows get other keys.
    let first_key = if lattice.turned { 256 } else { 0 };
    // A row keeps its number, and so its key, while a torus rolls.
    let row = |cells: &Rc<[CellView]>| {
        let row = lattice.unrolled().slot(cells.first()?.cell).row;
        Some(
            html! { <Row key={first_key + usize::from(row)} {row} {lattice} cells={cells.clone()} /> },
        )
    };
    html! {
        <div
            class={classes!("board", (view.status == BoardStatus::Won).then_some("cleared"))}
            role="grid"
            style={format!("--cell:{laid_out_cell:.3}px;--columns:{width};--rows:{height}")}
            data-shape={view.board.size().shape().name()}
            data-rules={view.board.puzzle().map(|puzzle| puzzle.rules().joined(" "))}
            data-status={status_name(view.status)}
            aria-label={t.board(&view.board, view.has_mine_total)}
            aria-rowcount={rows.to_string()}
            aria-colcount={columns.to_string()}
        >
            { for scene.rows().iter().filter_map(row) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    row: u8,
    lattice: Lattice,
    cells: Rc<[CellView]>,
}

#[component]
fn Row(RowProps { row, lattice, cells }: &RowProps) -> Html {
    renders::count("Row");
    let t = use_translator();
    let first = cells.iter().find(|cell| cell.pose != Pose::Stray).unwrap_or(&cells[0]);
    let Point { x, y } = lattice.centre(lattice.slot(first.cell)) - Point::new(0.5, 0.5);
    // The flags of a board that is cleared take their row's delay, which makes a wave.
    let delay_ms = u32::from(row % WAVE_ROWS) * WAVE_MS_PER_ROW;
    let style = format!(
        "top:calc({y}*var(--cell));left:calc({x}*var(--cell));animation-delay:{delay_ms}ms"
    );
    // On its way into the board, Orca reads the whole of a row that has no name.
    let name = cells.iter().find(|cell| cell.has_tab_stop).map(|cursor| {
        t.area(if lattice.turned {
            Place::Column(cursor.cell.x)
        } else {
            Place::Row(cursor.cell.y)
        })
    });
    html! {
        <div role="row" class="row" {style} aria-rowindex={(row + 1).to_string()} aria-label={name}>
            for view in cells.iter().copied() {
                <Cell key={view.column} {view} translator={t.clone()} />
            }
        </div>
    }
}

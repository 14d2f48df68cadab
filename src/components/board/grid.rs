//! The rows of cells that are in the page.

use std::rc::Rc;

use minesweeper_core::{BoardStatus, BoardView, input::Appearance};
use yew::prelude::*;

use super::scene::Scene;
use crate::{
    components::cell::{Cell, CellView, Pose},
    i18n::{Translator, use_translator},
};

pub fn grid(view: &BoardView, scene: &Scene, appearance: Appearance, t: &Translator) -> Html {
    let Appearance { viewport, laid_out_cell, .. } = appearance;
    let last = viewport.last_slot();
    let (columns, rows) = (last.column + 1, last.row + 1);
    let status = match view.status {
        BoardStatus::Ready => "ready",
        BoardStatus::Dealing => "dealing",
        BoardStatus::Playing => "playing",
        BoardStatus::Paused => "paused",
        BoardStatus::Won => "won",
        BoardStatus::Lost => "lost",
    };
    // Turning the board puts other cells in the same rows, so those rows get other keys.
    let first_key = if viewport.is_turned() { 256 } else { 0 };
    html! {
        <div
            class="board"
            role="grid"
            style={format!("--cell:{laid_out_cell:.3}px;--columns:{columns};--rows:{rows}")}
            data-status={status}
            aria-label={t.board(&view.game)}
            aria-rowcount={rows.to_string()}
            aria-colcount={columns.to_string()}
        >
            for (row, cells) in scene.rows() {
                <Row key={first_key + usize::from(*row)} row={*row} cells={cells.clone()} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    row: u8,
    cells: Rc<[CellView]>,
}

#[component]
fn Row(RowProps { row, cells }: &RowProps) -> Html {
    let t = use_translator();
    let first = cells.iter().find(|cell| cell.pose != Pose::Stray).map_or(0, |cell| cell.column);
    let style = format!("top:calc({row}*var(--cell));left:calc({first}*var(--cell))");
    html! {
        <div role="row" class="row" {style} aria-rowindex={(row + 1).to_string()}>
            for view in cells.iter().copied() {
                <Cell key={view.column} {view} translator={t.clone()} />
            }
        </div>
    }
}

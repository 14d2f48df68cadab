//! The rows of cells that are in the page.

use std::rc::Rc;

use minesweeper_core::{BoardStatus, BoardView, input::Appearance};
use yew::prelude::*;

use super::scene::Scene;
use crate::{
    components::cell::{Cell, CellView, Pose},
    i18n::{Translator, use_translator},
};

const WAVE_MS_PER_ROW: u32 = 25;
/// On a taller board several waves start together, so that the celebration stays short.
const WAVE_ROWS: u8 = 30;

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
    let first_key = if scene.is_turned() { 256 } else { 0 };
    html! {
        <div
            class={classes!("board", (view.status == BoardStatus::Won).then_some("cleared"))}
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
    // The flags of a board that is cleared take their row's delay, which makes a wave.
    let delay_ms = u32::from(row % WAVE_ROWS) * WAVE_MS_PER_ROW;
    let style = format!(
        "top:calc({row}*var(--cell));left:calc({first}*var(--cell));animation-delay:{delay_ms}ms"
    );
    html! {
        <div role="row" class="row" {style} aria-rowindex={(row + 1).to_string()}>
            for view in cells.iter().copied() {
                <Cell key={view.column} {view} translator={t.clone()} />
            }
        </div>
    }
}

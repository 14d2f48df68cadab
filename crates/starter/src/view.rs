//! Sets the marks on the elements that `index.html` and `first-board.js` have drawn.

use gloo_utils::document;
use minesweeper_core::{BoardStatus, input::Appearance, is_finished_number};
use minesweeper_engine::{Board, Status};
use minesweeper_surface::{digit_or_sign, is_sunk, state_name, status_name};
use wasm_bindgen::JsCast;
use web_sys::Element;

pub struct View {
    carrier: Element,
    grid: Element,
    /// Row by row.
    cells: Vec<Element>,
    mines_left: Element,
    timer: Element,
}

impl View {
    pub fn find() -> Self {
        let all = |selector| {
            let nodes = document().query_selector_all(selector).expect("it is a selector");
            Vec::from_iter((0..nodes.length()).filter_map(|at| nodes.get(at)?.dyn_into().ok()))
        };
        let one = |selector| all(selector).pop().expect("index.html has it");
        Self {
            carrier: one(".carrier"),
            grid: one(".board"),
            cells: all(".cell"),
            mines_left: one("#mines-left"),
            timer: one("#timer"),
        }
    }

    pub fn show(&self, board: &Board, Appearance { viewport, sunk, .. }: Appearance) {
        let (origin, cell_size) = (viewport.origin(), viewport.cell_size() as u32);
        let (x, y) = (origin.x as i32, origin.y as i32);
        let position = format!("--cell:{cell_size}px;margin:0;transform:translate({x}px,{y}px)");
        mark(&self.carrier, "style", Some(&position));

        let status = match board.status() {
            Status::Ready => BoardStatus::Ready,
            Status::Playing => BoardStatus::Playing,
            Status::Won => BoardStatus::Won,
            Status::Lost => BoardStatus::Lost,
        };
        let is_won = status == BoardStatus::Won;
        mark(&self.grid, "data-status", Some(status_name(status)));
        mark(&self.grid, "class", Some(if is_won { "board cleared" } else { "board" }));
        for (cell, element) in board.size().cells().zip(&self.cells) {
            let tile = board.tile(cell);
            mark(element, "data-state", Some(state_name(tile)));
            mark(element, "data-faded", (!is_won && is_finished_number(board, cell)).then_some(""));
            mark(element, "data-pose", is_sunk(board.size(), cell, tile, sunk).then_some("sunk"));
            write(element, digit_or_sign(tile).unwrap_or_default());
        }
        write(&self.mines_left, &board.mines_left().to_string());
    }

    pub fn show_time(&self, time_ms: u32) {
        write(&self.timer, &(time_ms / 1000).to_string());
    }
}

fn mark(element: &Element, name: &str, value: Option<&str>) {
    if element.get_attribute(name).as_deref() != value {
        let _ = match value {
            Some(value) => element.set_attribute(name, value),
            None => element.remove_attribute(name),
        };
    }
}

fn write(element: &Element, text: &str) {
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}

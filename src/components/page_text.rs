//! What the coach says on one page.

use minesweeper_engine::{Label, Page, Place};
use yew::prelude::*;

use crate::i18n::Translator;

/// A screen reader is told where this many marked cells are, beside those that have letters.
const MOST_MARKS_READ: usize = 8;

/// The text, with each `[A]` drawn as its letter is on the board.
pub fn page_text(page: &Page, t: &Translator) -> Html {
    let lines: Vec<_> = page.lines.iter().map(|line| t.phrase(line)).collect();
    let text = lines.join(&t.text("coach-sentence-gap"));
    html! {
        <p>
            for (index, piece) in text.split(['[', ']']).enumerate() {
                if index % 2 == 0 {
                    { piece }
                } else {
                    <b class="letter">{ page.label(piece).map(Label::letter) }</b>
                }
            }
            <span class="unseen">{ where_the_cells_are(page, &text, t) }</span>
        </p>
    }
}

fn where_the_cells_are(page: &Page, text: &str, t: &Translator) -> String {
    let mut said = String::new();
    let mut say = |what: String, place| {
        said.push(' ');
        said += &match place {
            Place::Cell(cell) => t.cell_place(what, cell),
            _ => format!("{what}: {}.", t.area(place)),
        };
    };
    for (slot, label) in ('A'..).zip(&page.named) {
        if text.contains(&format!("[{slot}]")) {
            say(label.letter(), label.place);
        }
    }
    let is_unnamed = |place| page.named.iter().all(|label| label.place != place);
    let marked = page.marks.iter().rev().filter(|&&(cell, _)| is_unnamed(Place::Cell(cell)));
    for &(cell, mark) in marked.take(MOST_MARKS_READ) {
        say(t.mark(mark), Place::Cell(cell));
    }
    said
}

//! What the coach says on one page.

use minesweeper_engine::Page;
use yew::prelude::*;

use crate::i18n::Translator;

/// A screen reader is told where this many marked cells are, beside those that have letters.
const MOST_MARKS_READ: usize = 8;

/// The text, with each `[A]` drawn as that letter is on the board.
pub fn page_text(page: &Page, t: &Translator) -> Html {
    let lines: Vec<_> = page.lines.iter().map(|line| t.phrase(line)).collect();
    let text = lines.join(&t.text("coach-sentence-gap"));
    html! {
        <p>
            for (index, piece) in text.split(['[', ']']).enumerate() {
                if index % 2 == 0 {
                    { piece }
                } else {
                    <b class="letter">{ piece }</b>
                }
            }
            <span class="unseen">{ where_the_cells_are(page, &text, t) }</span>
        </p>
    }
}

fn where_the_cells_are(page: &Page, text: &str, t: &Translator) -> String {
    let lettered = Page::LETTERS
        .iter()
        .zip(&page.named)
        .filter(|(letter, _)| text.contains(&format!("[{letter}]")));
    let marked = page
        .marks
        .iter()
        .rev()
        .filter(|(cell, _)| !page.named.contains(cell))
        .take(MOST_MARKS_READ);
    let place = |(what, cell)| format!(" {}", t.cell_place(what, cell));
    let lettered = lettered.map(|(letter, &cell)| (letter.to_string(), cell));
    lettered.chain(marked.map(|&(cell, mark)| (t.mark(mark), cell))).map(place).collect()
}

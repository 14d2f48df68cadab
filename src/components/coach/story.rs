//! A page's words, and the buttons that turn it.

use minesweeper_engine::Page;
use yew::Html;

use crate::{
    components::{Props, icon::Icon, tag::tag, widgets::tool_button},
    i18n::{Language, Msg},
    state::{CoachAction, Story},
};

/// A screen reader hears each letter's cell once, and where the proved cells are.
const MOST_CELLS_READ: usize = 8;

/// The text, with each named cell's letter drawn as it is on the board.
pub fn words(page: &Page, language: Language) -> Html {
    let (mut words, mut letters) = (tag("p"), String::new());
    for (index, piece) in page.text.split(['[', ']']).enumerate() {
        words = if index % 2 == 0 {
            words.text(piece)
        } else {
            letters.push_str(piece);
            words.with(tag("b letter").text(piece))
        };
    }
    let mut heard = String::new();
    for (letter, &cell) in Page::LETTERS.iter().zip(&page.named) {
        if letters.chars().any(|used| used == *letter) {
            heard = heard + " " + &language.place_of(letter, cell);
        }
    }
    let marked = page.marks.iter().rev().filter(|(cell, _)| !page.named.contains(cell));
    for &(cell, mark) in marked.take(MOST_CELLS_READ) {
        heard = heard + " " + &language.place_of(&language.mark(mark), cell);
    }
    words.with(tag("span unseen").text(&heard)).end()
}

/// Turns among the pages from `first` on. With none to turn, it only fills the row.
pub fn pager(story: Option<&Story>, first: usize, props: &Props) -> Html {
    let (at, pages) = story.map_or((0, 0), |story| (story.at, story.pages.len()));
    if at < first || pages < first + 2 {
        return tag("div pager").end();
    }
    let turn = |icon, msg, to: usize| {
        tool_button(icon, props.text(msg), to != at, props.coaches(CoachAction::TurnTo(to)))
    };
    tag("div pager")
        .child(turn(Icon::Back, Msg::PreviousStep, at.max(first + 1) - 1))
        .with(tag("span").text(&format!("{}/{}", at + 1 - first, pages - first)))
        .child(turn(Icon::Forward, Msg::NextStep, (at + 1).min(pages - 1)))
        .end()
}

//! A page's words, and the buttons that turn it.

use minesweeper_engine::Page;
use yew::prelude::*;

use super::Panel;
use crate::{
    components::{icon::Icon, widgets::tool_button},
    i18n::{Language, Msg},
    state::{CoachAction, Story},
};

/// A screen reader hears each letter's cell once, and where the proved cells are.
const MOST_CELLS_READ: usize = 8;

/// The text, with each named cell's letter drawn as it is on the board.
pub fn words(page: &Page, language: Language) -> Html {
    let piece = |(index, piece): (usize, &str)| {
        if index % 2 == 0 {
            piece.into()
        } else {
            html! { <b class="letter">{ piece }</b> }
        }
    };
    let is_named = |letter: &char| page.text.contains(&format!("[{letter}]"));
    let named = Page::LETTERS.iter().zip(&page.named).filter(|(letter, _)| is_named(letter));
    let named = named.map(|(letter, &cell)| language.place_of(&letter, cell));
    let marked = page
        .marks
        .iter()
        .rev()
        .filter(|(cell, _)| !page.named.contains(cell))
        .take(MOST_CELLS_READ);
    let marked = marked.map(|&(cell, mark)| language.place_of(&language.mark(mark), cell));
    html! {
        <p>
            { for page.text.split(['[', ']']).enumerate().map(piece) }
            <span class="unseen">
                { named.chain(marked).flat_map(|said| [" ".into(), said]).collect::<String>() }
            </span>
        </p>
    }
}

/// Turns among the pages from `first` on.
pub(super) fn pager(panel: &Panel, story: &Story, first: usize) -> Html {
    let (at, pages) = (story.at, story.pages.len());
    if at < first || pages - first < 2 {
        return html! { <div class="pager" /> };
    }
    let turn = |icon, msg, to: usize| {
        tool_button(icon, panel.language.text(msg), to != at, panel.on(CoachAction::TurnTo(to)))
    };
    html! {
        <div class="pager">
            { turn(Icon::Back, Msg::PreviousStep, at.max(first + 1) - 1) }
            <span>{ format!("{}/{}", at + 1 - first, pages - first) }</span>
            { turn(Icon::Forward, Msg::NextStep, (at + 1).min(pages - 1)) }
        </div>
    }
}

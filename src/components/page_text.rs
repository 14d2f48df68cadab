//! What the coach says on one page.

use minesweeper_core::Story;
use minesweeper_engine::{Coord, Label, Mark, Page, Place};
use yew::prelude::*;

use crate::i18n::Translator;

/// Of cells that have the same mark, a screen reader is told where this many are, and how many more.
const MOST_CELLS_READ: usize = 8;
const MARKS: [Mark; 7] = [
    Mark::Wrong,
    Mark::Ring,
    Mark::Group,
    Mark::SupposedMine,
    Mark::SupposedSafe,
    Mark::Mine,
    Mark::Safe,
];

/// The page that `story` has come to. A screen reader is not told again what the page before has shown.
pub fn story_text(story: &Story, t: &Translator) -> Html {
    page_text(story.page(), story.index().checked_sub(1).map(|index| &story.pages()[index]), t)
}

/// The text, with each `[A]` drawn as its letter is on the board.
pub fn page_text(page: &Page, before: Option<&Page>, t: &Translator) -> Html {
    let lines: Vec<_> = page.lines.iter().map(|line| t.phrase(line)).collect();
    let text = lines.join(&t.text("coach-sentence-gap"));
    html! {
        <p>
            <span class="unseen">{ what_the_letters_are(page, before, t) }</span>
            for (index, piece) in text.split(['[', ']']).enumerate() {
                if index % 2 == 0 {
                    { piece }
                } else {
                    <b class="letter">{ page.label(piece).map(Label::letter) }</b>
                }
            }
            <span class="unseen">{ what_is_marked(page, before, t) }</span>
        </p>
    }
}

fn what_the_letters_are(page: &Page, before: Option<&Page>, t: &Translator) -> String {
    let new =
        page.named.iter().filter(|label| before.is_none_or(|before| !before.named.contains(label)));
    let say = |label: &Label| {
        t.format(
            "said-letter",
            [("letter", label.letter().into()), ("place", t.area(label.place).into())],
        ) + " "
    };
    new.map(say).collect()
}

fn what_is_marked(page: &Page, before: Option<&Page>, t: &Translator) -> String {
    let is_unnamed = |place| page.named.iter().all(|label| label.place != place);
    let mut said = String::new();
    for mark in MARKS {
        let is_new = |&&(cell, own): &&(Coord, Mark)| {
            own == mark
                && is_unnamed(Place::Cell(cell))
                && before.is_none_or(|before| !before.marks.contains(&(cell, own)))
        };
        said += &listed(
            t.mark(mark),
            page.marks.iter().filter(is_new).map(|&(cell, _)| Place::Cell(cell)).collect(),
            t,
        );
    }
    said += &listed(
        t.text("mark-outlined"),
        page.areas.iter().copied().filter(|&area| is_unnamed(area)).collect(),
        t,
    );
    for group in page.groups.iter().take(MOST_CELLS_READ) {
        let name = t.format("mark-term", [("count", group.count.into())]);
        said += &listed(name, group.cells.iter().copied().map(Place::Cell).collect(), t);
    }
    said
}

/// A sentence that says where `what` is, unless it is nowhere.
fn listed(what: String, places: Vec<Place>, t: &Translator) -> String {
    let mut names = Vec::new();
    for name in places.iter().take(MOST_CELLS_READ).map(|&place| t.area(place)) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    if let more @ 1.. = places.len().saturating_sub(MOST_CELLS_READ) {
        names.push(t.format("said-more", [("cells", more.into())]));
    }
    if names.is_empty() { String::new() } else { format!(" {what}: {}.", names.join("; ")) }
}

//! One cell: a single element with no listeners and no style of its own, as there are thousands.

use minesweeper_engine::{Coord, Mark, Page, Tile};
use yew::prelude::*;

use crate::i18n::{Language, Msg, digit};

/// All that one cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    pub cell: Coord,
    pub column: u8,
    pub tile: Tile,
    pub pose: Pose,
    pub note: Note,
    /// It holds the board's tab stop.
    pub cursor: bool,
}

/// What the coach adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub mark: Option<Mark>,
    /// A place in [`Page::LETTERS`].
    pub letter: Option<u8>,
    /// The chance of a mine in percent, and whether that is exact.
    pub odds: Option<(u8, bool)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Resting,
    Sunk,
    /// The last move opened or flagged it.
    Fresh,
    Refusing,
    /// An exercise turned the move down.
    Shaking,
    /// It is out of view, and in the page only to keep the focus.
    Stray,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub face: Face,
    pub language: Language,
}

/// A struct, because a function component's hooks cost time that shows in a large opening.
pub struct Cell {
    /// `data-x`, `data-y` and `aria-colindex`. A cell's key keeps them the same for life.
    place: [AttrValue; 3],
}

impl Component for Cell {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let Face { cell, column, .. } = context.props().face;
        Self { place: [cell.x, cell.y, column + 1].map(|number| number.to_string().into()) }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let &Props { face: Face { cell, tile, pose, note, cursor, .. }, language } =
            context.props();
        let [x, y, column] = &self.place;
        // Not a class, which Yew would take apart and join again for every cell.
        let pose = match pose {
            Pose::Resting => None,
            Pose::Sunk => Some("sunk"),
            Pose::Fresh => Some("fresh"),
            Pose::Refusing => Some("refusing"),
            Pose::Shaking => Some("shaking"),
            Pose::Stray => Some("stray"),
        };
        let (state, text) = match tile {
            Tile::Covered => ("covered", None),
            Tile::Flag => ("flag", None),
            Tile::Question => ("question", Some("?")),
            Tile::Open(number) => (digit(number), (number > 0).then(|| digit(number))),
            Tile::Mine => ("mine", None),
            Tile::Exploded => ("exploded", None),
            Tile::WrongFlag => ("wrong-flag", None),
        };
        let letter = note
            .letter
            .and_then(|place| Page::LETTERS.get(usize::from(place)))
            .map(char::to_string);
        let mut label = language.cell(tile, cell);
        let odds = note.odds.map(|(percent, exact)| {
            language.fill(if exact { Msg::CellOdds } else { Msg::CellOddsAbout }, &[&percent])
        });
        for said in [letter.as_deref(), note.mark.map(|mark| language.mark(mark)), odds.as_deref()]
            .into_iter()
            .flatten()
        {
            label.extend([", ", said]);
        }
        html! {
            <div
                role="gridcell"
                class="cell"
                data-pose={pose}
                data-x={x}
                data-y={y}
                data-state={state}
                tabindex={if cursor { "0" } else { "-1" }}
                aria-colindex={column}
                data-mark={note.mark.map(mark_name)}
                data-letter={letter}
                data-odds={note.odds.map(|(percent, exact)| format!("{}{percent}", if exact || percent % 100 == 0 { "" } else { "~" }))}
                aria-label={label}
            >
                { text.map(|text| Html::from(AttrValue::Static(text))).unwrap_or_default() }
            </div>
        }
    }
}

fn mark_name(mark: Mark) -> &'static str {
    match mark {
        Mark::Ring => "ring",
        Mark::Group => "group",
        Mark::Safe => "safe",
        Mark::Mine => "mine",
        Mark::SupposedSafe => "safe supposed",
        Mark::SupposedMine => "mine supposed",
        Mark::Wrong => "wrong",
    }
}

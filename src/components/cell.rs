//! One cell: a single element with no listeners and no style of its own, as there are thousands.

use minesweeper_engine::{Coord, Tile};
use yew::prelude::*;

use crate::i18n::{Language, digit};

/// All that one cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    pub cell: Coord,
    pub column: u8,
    pub tile: Tile,
    pub pose: Pose,
    /// It holds the board's tab stop.
    pub cursor: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Resting,
    Sunk,
    /// The last move opened or flagged it.
    Fresh,
    Refusing,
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
        let &Props { face: Face { cell, tile, pose, cursor, .. }, language } = context.props();
        let [x, y, column] = &self.place;
        let class = match pose {
            Pose::Resting => "cell",
            Pose::Sunk => "cell sunk",
            Pose::Fresh => "cell fresh",
            Pose::Refusing => "cell refusing",
            Pose::Stray => "cell stray",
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
        html! {
            <div
                role="gridcell"
                {class}
                data-x={x}
                data-y={y}
                data-state={state}
                tabindex={if cursor { "0" } else { "-1" }}
                aria-colindex={column}
                aria-label={language.cell(tile, cell)}
            >
                { for text.map(AttrValue::Static) }
            </div>
        }
    }
}

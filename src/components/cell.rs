//! One cell: a single element with no listeners, because there can be thousands.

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
    /// It came to show `tile` by a move, and turns over after this many steps of the ripple.
    pub ripple: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Resting,
    Sunk,
    Refusing,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub face: Face,
    pub language: Language,
}

/// A struct, because a function component's hooks cost time that shows in a large opening.
pub struct Cell;

impl Component for Cell {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let &Props { face: Face { cell, column, tile, pose, cursor, ripple }, language } =
            context.props();
        let class = match (pose, ripple) {
            (Pose::Sunk, _) => "cell sunk",
            (Pose::Refusing, _) => "cell refusing",
            (Pose::Resting, Some(_)) => "cell fresh",
            (Pose::Resting, None) => "cell",
        };
        let style = match ripple {
            Some(steps @ 1..) => format!("--column:{column};--ripple:{steps}"),
            _ => format!("--column:{column}"),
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
                {style}
                data-x={cell.x.to_string()}
                data-y={cell.y.to_string()}
                data-state={state}
                tabindex={if cursor { "0" } else { "-1" }}
                aria-colindex={(column + 1).to_string()}
                aria-label={language.cell(tile, cell)}
            >
                {for text}
            </div>
        }
    }
}

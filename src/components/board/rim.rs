//! Small copies of the cells that lie across each edge of a torus. They take no clicks.

use std::rc::Rc;

use minesweeper_core::input::{Lattice, RIM};
use minesweeper_engine::{Board, Coord, Tile};
use yew::prelude::*;

/// The side of a copy, in cells.
const SIDE: f64 = 0.5;

#[derive(Properties, PartialEq)]
pub struct RimProps {
    pub board: Rc<Board>,
    pub lattice: Lattice,
    pub is_paused: bool,
    /// The number whose cells are lit up.
    pub lit_by: Option<Coord>,
}

/// It is a few SVG elements, however long the edges are.
#[component]
pub fn Rim(&RimProps { ref board, lattice, is_paused, lit_by }: &RimProps) -> Html {
    let [mut covered, mut flags, mut mines, mut lit] = [const { String::new() }; 4];
    let [mut xs, mut ys, mut digits] = [const { String::new() }; 3];
    for (cell, x, y) in copies(lattice) {
        let square = format!("M{:.2} {:.2}h{SIDE}v{SIDE}h-{SIDE}z", x - SIDE / 2.0, y - SIDE / 2.0);
        if lit_by.is_some_and(|number| number != cell && board.size().touches(number, cell)) {
            lit += &square;
        }
        match if is_paused { Tile::Covered } else { board.tile(cell) } {
            Tile::Covered | Tile::Question => covered += &square,
            Tile::Flag | Tile::WrongFlag => flags += &square,
            Tile::Mine | Tile::Exploded => mines += &square,
            Tile::Open(0) | Tile::Hole => {}
            tile @ (Tile::Open(_) | Tile::Blank) => {
                xs += &format!("{x:.2} ");
                ys += &format!("{:.2} ", y + 0.15);
                digits.push(if let Tile::Open(number) = tile {
                    char::from(b'0' + number)
                } else {
                    '-'
                });
            }
        }
    }
    let extent = lattice.extent();
    html! {
        <svg class="rim" viewBox={format!("0 0 {} {}", extent.x, extent.y)} aria-hidden="true">
            <path d={covered} />
            <path class="flagged" d={flags} />
            <path class="mines" d={mines} />
            <path class="lit" d={lit} />
            <text x={xs} y={ys}>{ digits }</text>
        </svg>
    }
}

/// Each cell that the rim shows, with the middle of its copy.
fn copies(lattice: Lattice) -> impl Iterator<Item = (Coord, f64, f64)> {
    let last = lattice.last_slot();
    let (columns, rows) = (i32::from(last.column) + 1, i32::from(last.row) + 1);
    let middle = |place: i32, count: i32| {
        (RIM + f64::from(place) + 0.5).clamp(RIM / 2.0, f64::from(count) + 1.5 * RIM)
    };
    let above_and_below = (-1..=columns).flat_map(move |column| [(column, -1), (column, rows)]);
    let beside = (0..rows).flat_map(move |row| [(-1, row), (columns, row)]);
    above_and_below.chain(beside).map(move |(column, row)| {
        (lattice.coord_around(column, row), middle(column, columns), middle(row, rows))
    })
}

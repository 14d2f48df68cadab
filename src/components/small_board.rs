//! A picture of a position, in a few SVG elements however many cells it has.

use minesweeper_engine::{Board, Coord, Game, Shape, Size, Tile};
use yew::prelude::*;

/// On a larger board the numbers would be too small to read.
const MOST_NUMBERED_CELLS: usize = 1000;
const MOST_TILES: u8 = 15;

pub fn small_board(game: &Game) -> Html {
    let size = game.size();
    let (width, height) = (width_of(size).to_string(), size.height().to_string());
    let is_flag = |tile| matches!(tile, Tile::Flag | Tile::WrongFlag);
    let last_move = game.moves().last().and_then(|last| last.played.cell);
    html! {
        <svg class={classes!("small-board", size.shape().name())} viewBox={format!("0 0 {width} {height}")} aria-hidden="true">
            <rect {width} {height} rx="0.2" />
            <path d={lines_over(game, |tile| !tile.is_open())} />
            <path class="flagged" d={lines_over(game, is_flag)} />
            <path class="exploded" d={lines_over(game, |tile| tile == Tile::Exploded)} />
            if size.area() <= MOST_NUMBERED_CELLS {
                { numbers(game) }
            }
            if let Some(cell) = last_move {
                <circle cx={(left_of(size, cell) + 0.5).to_string()} cy={format!("{}.5", cell.y)} r="0.45" />
            }
        </svg>
    }
}

/// The same with no numbers or flags, for a list of puzzles.
pub fn thumbnail(board: &Board) -> Html {
    let size = board.size();
    html! {
        <svg
            class={classes!("thumbnail", size.shape().name())}
            viewBox={format!("0 0 {} {}", width_of(size), size.height())}
            aria-hidden="true"
        >
            <path class="ground" d={lines_over(board, Tile::is_open)} />
            <path d={lines_over(board, Tile::can_mark)} />
        </svg>
    }
}

/// A board's proportions, at a tile for every two cells each way.
pub fn size_picture(size: Size) -> Html {
    let [width, height] =
        [size.width(), size.height()].map(|side| side.div_ceil(2).min(MOST_TILES));
    let rows: String = (0..height).map(|y| format!("M0 {y}.5h{width}")).collect();
    html! {
        <svg
            class="thumbnail size-picture"
            style={format!("--across:{width};--down:{height}")}
            viewBox={format!("0 0 {width} {height}")}
            aria-hidden="true"
        >
            <path d={rows} />
        </svg>
    }
}

fn width_of(size: Size) -> f64 {
    left_of(size, Coord::new(size.width(), 1))
}

fn left_of(size: Size, Coord { x, y }: Coord) -> f64 {
    f64::from(x) + if size.shape() == Shape::Hex && y % 2 == 1 { 0.5 } else { 0.0 }
}

/// A line along each run of wanted cells in a row. The style sheet's dashes make squares of it.
fn lines_over(board: &Board, is_wanted: impl Fn(Tile) -> bool) -> String {
    let cells: Vec<_> = board.size().cells().filter(|&cell| is_wanted(board.tile(cell))).collect();
    let runs = cells.chunk_by(|one, next| one.y == next.y && one.x + 1 == next.x);
    runs.map(|run| format!("M{} {}.5h{}", left_of(board.size(), run[0]), run[0].y, run.len()))
        .collect()
}

/// One `<text>` places each of its characters by a list.
fn numbers(game: &Game) -> Html {
    let (mut xs, mut ys, mut digits) = (String::new(), String::new(), String::new());
    for cell in game.size().cells() {
        if let Tile::Open(number @ 1..) = game.tile(cell) {
            xs += &format!("{} ", left_of(game.size(), cell) + 0.5);
            ys += &format!("{}.75 ", cell.y);
            digits += &number.to_string();
        }
    }
    html! { <text x={xs} y={ys}>{ digits }</text> }
}

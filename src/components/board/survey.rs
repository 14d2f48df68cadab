//! What a player who cannot see the board is told of it on request.

use minesweeper_core::{BoardView, input::Lattice};
use minesweeper_engine::{Board, Coord, Place, PuzzleRule, Shape, Tile};

use super::Annotations;
use crate::i18n::Translator;

/// What a number still needs, by the flags beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surroundings {
    flags: u8,
    covered: u8,
}

impl Surroundings {
    /// It is `None` unless `cell` is a number with a cell that is not open.
    pub fn of(board: &Board, cell: Coord) -> Option<Self> {
        if !board.shows_number(cell) {
            return None;
        }
        let (mut flags, mut covered) = (0, 0);
        for tile in board.counted_by(cell).map(|next| board.tile(next)) {
            flags += u8::from(tile == Tile::Flag);
            covered += u8::from(tile.can_open());
        }
        (flags + covered > 0).then_some(Self { flags, covered })
    }

    /// A number that `lies` does not tell what it needs.
    pub fn spoken(self, tile: Tile, lies: bool, t: &Translator) -> String {
        let Self { flags, covered } = self;
        match tile {
            Tile::Open(number) if !lies && number >= flags => t.format(
                "number-needs",
                [("need", (number - flags).into()), ("covered", covered.into())],
            ),
            _ => t.format("number-has", [("flags", flags.into()), ("covered", covered.into())]),
        }
    }
}

/// Each cell that a number at `cell` counts, with its direction. The directions are those of the screen
/// and the arrow keys, also when the board is turned.
pub fn directions(
    board: &Board,
    cell: Coord,
    turned: bool,
    t: &Translator,
) -> Vec<(String, Coord)> {
    let size = board.size();
    let on_screen = |next: Coord| {
        let (right, down) = match size.offset(cell, next) {
            // Those above and below a hexagon lie half a cell to one side.
            (0, down) if size.shape() == Shape::Hex => (1 - 2 * i16::from(cell.y % 2), down),
            offset => offset,
        };
        (if turned { (right, down) } else { (down, right) }, next)
    };
    let mut cells = Vec::from_iter(board.cells_of(Place::Cell(cell)).into_iter().map(on_screen));
    tiny_sort::stable::sort_by_key(&mut cells, |&(place, _)| place);
    cells.into_iter().map(|((down, right), next)| (direction(right, down, t), next)).collect()
}

/// The cell's neighbours, and then the counts of any row, column and colour that it is in.
pub fn neighbours(view: &BoardView, cell: Coord, turned: bool, t: &Translator) -> String {
    let (mut said, annotations) = (String::new(), Annotations::of(view));
    for (direction, next) in directions(&view.board, cell, turned, t) {
        let tile = shown(view, &annotations, next, t);
        said += &(t
            .format("said-neighbour", [("direction", direction.into()), ("tile", tile.into())])
            + " ");
    }
    let colour = annotations.at(cell).colour.map(Place::Colour);
    for place in [Place::Row(cell.y), Place::Column(cell.x)].into_iter().chain(colour) {
        said.extend(count(&view.board, place, t).map(|count| count + ". "));
    }
    said
}

/// The row on screen that `cell` is in, from the left. A run of cells that are alike is said once.
pub fn row(view: &BoardView, cell: Coord, turned: bool, t: &Translator) -> String {
    let (lattice, annotations) = (Lattice::new(view.board.size(), turned), Annotations::of(view));
    let in_row =
        view.board.size().cells().filter(|&next| lattice.slot(next).row == lattice.slot(cell).row);
    let tiles = Vec::from_iter(in_row.map(|next| shown(view, &annotations, next, t)));
    let line = if turned { Place::Column(cell.x) } else { Place::Row(cell.y) };
    let mut said = count(&view.board, line, t).unwrap_or_else(|| t.area(line));
    for run in tiles.chunk_by(|one, next| one == next) {
        said += ". ";
        said +=
            &t.format("said-run", [("tile", run[0].clone().into()), ("cells", run.len().into())]);
    }
    said + "."
}

pub fn counters(view: &BoardView, time_ms: Option<u32>, t: &Translator) -> String {
    if !view.has_mine_total {
        return t.board(&view.board, false);
    }
    let mines = t.format("said-mines-left", [("mines", view.board.mines_left().into())]);
    let time = time_ms.map(|ms| t.format("said-time", [("seconds", (ms / 1000).into())]));
    time.into_iter().fold(mines, |mines, time| format!("{time} {mines}"))
}

/// What a row, a column or a colour shows, if it shows a count.
pub fn count(board: &Board, place: Place, t: &Translator) -> Option<String> {
    let count = board.puzzle()?.shown_count(place)?;
    let [flags, covered] = [Tile::Flag, Tile::Covered].map(|tile| cells_with(board, place, tile));
    Some(t.format(
        "count-of-place",
        [
            ("place", t.area(place).into()),
            ("count", count.into()),
            ("flags", flags.into()),
            ("covered", covered.into()),
        ],
    ))
}

pub fn cells_with(board: &Board, place: Place, tile: Tile) -> usize {
    board.cells_of(place).into_iter().filter(|&cell| board.tile(cell) == tile).count()
}

fn shown(view: &BoardView, annotations: &Annotations, cell: Coord, t: &Translator) -> String {
    let tile = t.shown_tile(view.board.tile(cell), view.board.has_rule(PuzzleRule::Liar));
    annotations.at(cell).spoken_after(tile, t)
}

fn direction(right: i16, down: i16, t: &Translator) -> String {
    if right.abs().max(down.abs()) > 1 {
        return match (right, down) {
            (0, _) | (_, 0) => {
                t.format("direction-far", [("direction", direction(right / 2, down / 2, t).into())])
            }
            _ => knights_move(right, down, t),
        };
    }
    t.text(match (right, down) {
        (-1, -1) => "direction-above-left",
        (0, -1) => "direction-above",
        (1, -1) => "direction-above-right",
        (-1, 0) => "direction-left",
        (1, 0) => "direction-right",
        (-1, 1) => "direction-below-left",
        (0, 1) => "direction-below",
        _ => "direction-below-right",
    })
}

fn knights_move(right: i16, down: i16, t: &Translator) -> String {
    let (way, side) =
        (if down < 0 { "up" } else { "down" }, if right < 0 { "left" } else { "right" });
    let (rows, columns) = (down.unsigned_abs(), right.unsigned_abs());
    t.format(
        "direction-leap",
        [
            ("rows", rows.into()),
            ("way", way.into()),
            ("columns", columns.into()),
            ("side", side.into()),
        ],
    )
}

//! What is drawn across the cells: outlines with their tags, and the signs of a puzzle's colours.

use minesweeper_core::{
    BoardView, Outline, OutlineKind,
    input::{Lattice, Point},
};
use minesweeper_engine::{Coord, Label, Place, Shape};
use minesweeper_model::PENCIL_GROUPS;
use yew::prelude::*;

/// The picture is drawn in these parts of a cell.
const UNITS: i32 = 100;
/// A dot, a triangle and a square, so that colours differ by more than hue.
const SIGNS: [&str; 3] =
    ["m21 28a8 8 0 1 0 16 0a8 8 0 1 0-16 0", "m19 35h20l-10-17z", "m22 21h14v14h-14z"];

pub fn outlines(view: &BoardView, lattice: Lattice) -> Html {
    let mut signs = String::new();
    if let Some(puzzle) = view.board.puzzle() {
        for cell in view.board.size().cells() {
            if let Some(colour) = puzzle.colour(cell) {
                let (x, y) = middle(cell, lattice);
                signs += &format!("M{x} {y}{}", SIGNS[usize::from(colour)]);
            }
        }
    }
    if signs.is_empty() && view.outlines.is_empty() {
        return Html::default();
    }
    let Point { x: width, y: height } = lattice.extent() * f64::from(UNITS);
    html! {
        <svg class="outlines" viewBox={format!("0 0 {width} {height}")} aria-hidden="true">
            <path class="signs" d={signs} />
            { for view.outlines.iter().map(|one| outline(one, &view.labels, lattice)) }
        </svg>
    }
}

fn outline(Outline { cells, kind }: &Outline, labels: &[Label], lattice: Lattice) -> Html {
    let letter =
        |place| labels.iter().find(|label| label.place == place).map(|label| label.letter());
    // Each kind keeps its own distance from the cells' edges, so that outlines which meet can be told apart.
    let (class, group, inset, tag) = match *kind {
        OutlineKind::Clue(place @ Place::Block(_)) => ("clue", None, 3, letter(place)),
        OutlineKind::Clue(_) => ("clue", None, 0, None),
        OutlineKind::Broken(_) => ("broken", None, 0, None),
        OutlineKind::Term { nth, count } => {
            ("term", Some(nth % PENCIL_GROUPS), 9, Some(count.to_string()))
        }
        OutlineKind::Pencilled(group) => {
            ("pencilled", Some(group), 7 + 5 * i32::from(group), Some("1".into()))
        }
    };
    // A block's letter lies in its middle, and a count at a corner of its first cell.
    let (right, down) = match *kind {
        OutlineKind::Pencilled(group) => {
            [(-28, -28), (28, -28), (-28, 28), (28, 28)][usize::from(group)]
        }
        OutlineKind::Term { .. } => (-28, -28),
        _ => (50, 50),
    };
    let ((x, y), path) = (middle(cells[0], lattice), path_round(cells, inset, lattice));
    html! {
        <g {class} data-group={group.map(|group| group.to_string())}>
            <path class="ground" d={path.clone()} />
            <path d={path} />
            if let Some(tag) = tag {
                <g transform={format!("translate({} {})", x + right, y + down)}>
                    <circle r="21" />
                    <text y="11">{ tag }</text>
                </g>
            }
        </g>
    }
}

fn middle(cell: Coord, lattice: Lattice) -> (i32, i32) {
    let Point { x, y } = lattice.centre(lattice.slot(cell)) * f64::from(UNITS);
    (x.round() as i32, y.round() as i32)
}

/// A line along every side that has none of `cells` beyond it. Hexagons each get a circle.
fn path_round(cells: &[Coord], inset: i32, lattice: Lattice) -> String {
    let (middles, reach) =
        (Vec::from_iter(cells.iter().map(|&cell| middle(cell, lattice))), UNITS / 2 - inset);
    let mut path = String::new();
    for &(x, y) in &middles {
        if lattice.board.shape() == Shape::Hex {
            path += &format!("M{x} {}a{reach} {reach} 0 1 0 1 0z", y - reach);
            continue;
        }
        let has = |right: i32, down: i32| middles.contains(&(x + right * UNITS, y + down * UNITS));
        for (right, down) in [(0, -1), (1, 0), (0, 1), (-1, 0)]
            .into_iter()
            .filter(|&(right, down)| !has(right, down))
        {
            for (command, along_x, along_y) in [('M', down, -right), ('L', -down, right)] {
                // The side ends at an outer corner, runs on into the next cell's, or ends at an inner corner.
                let length = match (has(along_x, along_y), has(along_x + right, along_y + down)) {
                    (false, _) => reach,
                    (true, false) => UNITS / 2,
                    (true, true) => UNITS - reach,
                };
                path += &format!(
                    "{command}{} {}",
                    x + right * reach + along_x * length,
                    y + down * reach + along_y * length
                );
            }
        }
    }
    path
}

//! A game's time or its path, over its finished board.

use minesweeper_core::{TimeMap, input::Lattice};
use minesweeper_engine::Habit;
use yew::prelude::*;

/// The picture is drawn in these parts of a cell.
const UNITS: f64 = 20.0;

pub fn time_map(map: &TimeMap, lattice: Lattice) -> Html {
    let extent = lattice.extent() * UNITS;
    let at = |cell| {
        let centre = lattice.centre(lattice.slot(cell)) * UNITS;
        (centre.x as i32, centre.y as i32)
    };
    let (class, shapes) = match map {
        TimeMap::Path(cells) => {
            let points = String::from_iter(
                cells.iter().map(|&cell| at(cell)).map(|(x, y)| format!("{x},{y} ")),
            );
            (Some("steady"), html! { <polyline {points} /> })
        }
        TimeMap::Spots(habit, spots) => {
            let spot = |&(cell, heat): &(_, f32)| {
                let (x, y) = at(cell);
                html! { <circle cx={x.to_string()} cy={y.to_string()} r="10" style={format!("--heat:{}", (100.0 * heat) as u8)} /> }
            };
            (habit.map(Habit::name), spots.iter().map(spot).collect())
        }
    };
    html! {
        <svg class={classes!("time-map", class)} viewBox={format!("0 0 {} {}", extent.x, extent.y)} aria-hidden="true">
            { shapes }
        </svg>
    }
}

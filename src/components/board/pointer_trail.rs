//! Where the player's pointer went, in a replay from a file.

use std::fmt::Write;

use minesweeper_core::{PointerPath, input::Viewport};
use minesweeper_engine::Pointer;
use yew::prelude::*;

/// The path is drawn in these parts of a cell.
const UNITS: f32 = 20.0;
/// How far back the faint trail goes.
const TRAIL_MS: u32 = 2000;
const MOST_POINTS: usize = 3000;

/// The trail so far, and the way to the next move, which the pointer travels during playback.
pub fn pointer_trail(path: &PointerPath, viewport: Viewport) -> Html {
    let points = &path.recording.path;
    let until = |time_ms: u32| points.partition_point(|point| point.time_ms <= time_ms);
    let (from, to) = (until(path.last_move_ms).saturating_sub(1), until(path.next_move_ms));
    if path.moves_shown == 0 || to == 0 {
        return Html::default();
    }
    let trail_start =
        path.last_move_ms.checked_sub(TRAIL_MS).map_or(0, |start_ms| until(start_ms).min(from));
    let (last, turned) = (viewport.lattice().last_slot(), viewport.lattice().turned);
    let [width, height] = [last.column, last.row].map(|last| (u32::from(last) + 1) * UNITS as u32);
    let way = line(&points[from..to], turned);
    // The key makes a new element for each move, which starts its animation afresh.
    html! {
        <svg
            key={path.moves_shown}
            class="pointer-path"
            viewBox={format!("0 0 {width} {height}")}
            style={format!("--wait:{}ms", path.travel_ms)}
            aria-hidden="true"
        >
            <path class="trail" d={line(&points[trail_start..=from], turned)} pathLength="1" />
            <path class="way" d={way.clone()} pathLength="1" />
            <path class="pointer" d={way} pathLength="1" />
        </svg>
    }
}

/// The line ends in a step too small to see, because one of no length would show no pointer.
fn line(points: &[Pointer], turned: bool) -> String {
    let mut line = String::new();
    for point in points.iter().step_by(points.len() / MOST_POINTS + 1).chain(points.last()) {
        let [x, y] = [point.x, point.y].map(|cells| (cells * UNITS) as i32);
        let (x, y) = if turned { (y, x) } else { (x, y) };
        let _ = write!(line, "{}{x} {y}", if line.is_empty() { 'M' } else { 'L' });
    }
    line + "h.1"
}

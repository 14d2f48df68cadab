//! The pointer's path in a replay from a file.

use std::fmt::Write;

use minesweeper_engine::Pointer;
use yew::Html;

use crate::{
    components::tag::{group, tag},
    input::Viewport,
    state::Reviewing,
};

/// The path is drawn in these parts of a cell.
const UNITS: f32 = 20.0;
/// How far back the faint trail goes. At the end of a game it is the whole path.
const TRAIL_MS: u32 = 2000;
const MOST_POINTS: usize = 3000;

/// The way from the last move to the next, which the pointer travels while the replay plays.
pub fn pointer_path(reviewing: &Reviewing, viewport: Viewport) -> Html {
    let Some(path) = reviewing.guest.as_ref().map(|guest| &guest.path[..]) else {
        return Html::default();
    };
    let until = |time_ms: u32| path.partition_point(|point| point.time_ms <= time_ms);
    let (last_ms, to) = (reviewing.shown.time_ms(), until(reviewing.time_ms()));
    let from = until(last_ms).saturating_sub(1);
    let is_whole = reviewing.at() == reviewing.end() || last_ms < TRAIL_MS;
    let earliest = if is_whole { 0 } else { until(last_ms - TRAIL_MS).min(from) };
    if reviewing.at() == 0 || to == 0 {
        return Html::default();
    }
    let (last, turned) = (viewport.last_slot(), viewport.is_turned());
    let [columns, rows] = [last.column, last.row].map(|last| (u32::from(last) + 1) * UNITS as u32);
    let way = line(&path[from..to], turned);
    let part = |spec, line: String| tag(spec).attr("d", line).attr("pathLength", "1");
    let wait_ms = if reviewing.playing { reviewing.wait_ms() } else { 0 };
    // A new element for each move starts its animation afresh.
    let svg = tag("svg pointer-path")
        .key(reviewing.at())
        .attr("viewBox", format!("0 0 {columns} {rows}"))
        .attr("style", format!("--wait:{wait_ms}ms"))
        .state("aria-hidden", true)
        .with(part("path trail", line(&path[earliest..=from], turned)))
        .with(part("path way", way.clone()))
        .with(part("path pointer", way));
    group([svg.end()])
}

/// It ends in a step too small to see, because a line of no length would show no pointer.
fn line(points: &[Pointer], turned: bool) -> String {
    let mut line = String::new();
    for point in points.iter().step_by(points.len() / MOST_POINTS + 1).chain(points.last()) {
        let [x, y] = [point.x, point.y].map(|cells| (cells * UNITS) as i32);
        let (x, y) = if turned { (y, x) } else { (x, y) };
        let _ = write!(line, "{}{x} {y}", if line.is_empty() { 'M' } else { 'L' });
    }
    line + "h.1"
}

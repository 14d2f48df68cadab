//! A game's moves as the mouse events that any reader plays back to the same end.

use super::events::{Event, Replay};
use crate::{Button, Coord, MoveKind, Status, Tile};

/// Established readers take no other size.
pub const CELL_PX: u8 = 16;

/// An event, its time on the game's clock, and its pixel.
pub type Timed = (Event, u32, [i32; 2]);

/// Question marks become clicks that leave the same flags, and a number's flags a click each.
pub fn events(replay: &Replay) -> Vec<Timed> {
    use Event::{Both, Press, Release};
    let (size, cell_px) = (replay.game.size(), i32::from(CELL_PX));
    let outside = [size.width(), size.height()].map(|side| i32::from(side) * cell_px);
    let mut path = replay.path.iter().peekable();
    let (mut game, mut events) = (replay.game.rewound(0), Vec::<Timed>::new());

    for timed in replay.game.moves() {
        while let Some(point) =
            path.next_if(|point| point.time_ms <= timed.time_ms && game.status() != Status::Ready)
        {
            let pixel = [point.x, point.y].map(|cells| (cells * cell_px as f32).floor() as i32);
            let is_inside = (0..2).all(|axis| (0..outside[axis]).contains(&pixel[axis]));
            events.push((Event::Move, point.time_ms, if is_inside { pixel } else { outside }));
        }
        let cell = timed.played.cell;
        let near: Vec<Coord> =
            cell.into_iter().flat_map(|cell| size.neighbours(cell).chain([cell])).collect();
        let flags: Vec<bool> = near.iter().map(|&cell| game.tile(cell) == Tile::Flag).collect();
        game.play(timed.played, timed.time_ms);

        let mut click = |cell: Option<Coord>, steps: &[Event]| {
            // The pointer's own place is kept, if it is in the cell.
            let is_in = |cell: Coord, [x, y]: [i32; 2]| {
                [x / cell_px, y / cell_px] == [cell.x.into(), cell.y.into()]
            };
            let middle =
                |cell: Coord| [cell.x, cell.y].map(|at| i32::from(at) * cell_px + cell_px / 2);
            let pointer = events.last().map(|&(.., pixel)| pixel);
            let pixel = cell.map_or(outside, |cell| {
                pointer.filter(|&pixel| is_in(cell, pixel)).unwrap_or(middle(cell))
            });
            events.extend(steps.iter().map(|&event| (event, timed.time_ms, pixel)));
        };
        let [left, right] =
            [Button::Left, Button::Right].map(|button| [Press(button), Release(button)]);
        match timed.played.kind {
            MoveKind::Reveal => click(cell, &left),
            MoveKind::Chord => click(cell, &[left[0], Both, left[1], right[1]]),
            _ => {
                let changed = near
                    .iter()
                    .zip(flags)
                    .filter(|&(&cell, was)| was != (game.tile(cell) == Tile::Flag));
                let changed: Vec<_> = changed.map(|(&cell, _)| Some(cell)).collect();
                // A click that changes no flag still counts, so it is made off the board.
                let idle = changed.is_empty().then_some(None);
                changed.into_iter().chain(idle).for_each(|cell| click(cell, &right));
            }
        }
    }
    events
}

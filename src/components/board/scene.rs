//! Which cells are in the page and what each shows. A row that is unchanged stays the same `Rc`,
//! so the work of a render follows what changed and what is visible, not the board's size.

use std::{ops::Range, rc::Rc};

use minesweeper_engine::{Coord, Game, MoveKind, Sunk};

use crate::{
    components::cell::{Face, Pose},
    input::{Look, Point, Slot},
    state::Feedback,
};

/// When more cells than this change at once, one wave stands in for their own animations.
const MAX_RIPPLING: usize = 160;
const MAX_RIPPLE_STEPS: f64 = 24.0;

#[derive(Default)]
pub struct Scene {
    /// By row on screen, in order.
    pub rows: Vec<(u8, Rc<[Face]>)>,
}

impl Scene {
    /// Returns whether too many cells changed for each to be animated.
    pub fn update(&mut self, game: &Game, look: Look, feedback: Feedback) -> bool {
        let played = feedback.played().map(|(played, _)| played);
        let origin = played.and_then(|played| played.cell);
        let refused =
            origin.filter(|_| played.is_some_and(|played| played.kind == MoveKind::RefusedFlag));

        let shown = self.rows.iter().flat_map(|(_, faces)| faces.iter());
        let changed =
            |face: &&Face| game.size().contains(face.cell) && game.tile(face.cell) != face.tile;
        let too_many = origin.is_some() && shown.filter(changed).count() > MAX_RIPPLING;
        let origin = origin.filter(|_| !too_many);

        let face = |slot: Slot, before: Option<&Face>| {
            let cell = look.viewport.coord(slot);
            let tile = game.tile(cell);
            let pose = match look.sunk {
                Some((under, Sunk::Cell)) if tile.can_open() && under == cell => Pose::Sunk,
                Some((under, Sunk::Block)) if tile.can_open() && under.touches(cell) => Pose::Sunk,
                _ if refused == Some(cell) => Pose::Refusing,
                _ => Pose::Resting,
            };
            let ripple = match before.filter(|before| before.cell == cell) {
                Some(before) if before.tile == tile => before.ripple,
                Some(_) => origin.map(|origin| steps_between(origin, cell)),
                None => None,
            };
            Face { cell, column: slot.column, tile, pose, cursor: cell == look.cursor, ripple }
        };

        // The cursor's cell stays in the page wherever the view goes, and with it the focus.
        let (cursor, (columns, rows)) = (look.viewport.slot(look.cursor), look.viewport.window());
        let row = |row: u8| {
            let before = find(&self.rows, row, |(row, _)| *row).map(|(_, faces)| faces);
            let in_view = if rows.contains(&row) { columns.clone() } else { 0..0 };
            let faces: Vec<Face> = including(in_view, (row == cursor.row).then_some(cursor.column))
                .map(|column| {
                    face(
                        Slot { column, row },
                        before.and_then(|faces| find(faces, column, |face| face.column)),
                    )
                })
                .collect();
            (
                row,
                before
                    .filter(|before| before[..] == faces[..])
                    .cloned()
                    .unwrap_or_else(|| faces.into()),
            )
        };
        self.rows = including(rows.clone(), Some(cursor.row)).map(row).collect();
        too_many
    }
}

fn find<T>(sorted: &[T], wanted: u8, key: fn(&T) -> u8) -> Option<&T> {
    sorted.binary_search_by_key(&wanted, key).ok().map(|index| &sorted[index])
}

/// `range` and `extra`, in order.
fn including(range: Range<u8>, extra: Option<u8>) -> impl Iterator<Item = u8> {
    let (before, after) = (extra.filter(|&n| n < range.start), extra.filter(|&n| n >= range.end));
    before.into_iter().chain(range).chain(after)
}

fn steps_between(from: Coord, to: Coord) -> u8 {
    let apart = Point::new(from.x.abs_diff(to.x).into(), from.y.abs_diff(to.y).into());
    apart.length().round().min(MAX_RIPPLE_STEPS) as u8
}

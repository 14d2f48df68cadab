//! Which cells are in the page and what each shows. A row that is unchanged is not rendered
//! again, so the work of a render follows what changed and what is visible, not the board's size.

use std::{ops::Range, rc::Rc};

use minesweeper_engine::{Effect, Game, MoveKind, Sunk, Tile};

use super::{notes::Notes, ripple::Lid};
use crate::{
    components::cell::{Face, Pose},
    input::{Look, Slot},
    state::{Feedback, Happening, State},
};

/// A row gains and loses this many cells at a time. Rows take turns, so that a frame of panning
/// renders a few of them instead of all.
const STRIDE: u16 = 6;

#[derive(Default)]
pub struct Scene {
    /// By row on screen, in order.
    pub rows: Vec<(u8, Rc<[Face]>)>,
}

impl Scene {
    /// The cells that this scene shows covered and the last move has since uncovered.
    pub fn lids(&self, game: &Game, feedback: Feedback) -> Rc<[Lid]> {
        let origin = match feedback.played() {
            Some((played, Effect::Opened(_) | Effect::Exploded)) => played.cell,
            _ => None,
        };
        let Some(origin) = origin else { return Rc::default() };
        let mut lids = Vec::new();
        for &(row, ref faces) in &self.rows {
            for face in
                faces.iter().filter(|face| face.tile.can_open() && game.size().contains(face.cell))
            {
                let tile = game.tile(face.cell);
                if !tile.can_open() && face.cell != origin && face.pose != Pose::Stray {
                    lids.push(Lid::new(
                        Slot { column: face.column, row },
                        origin,
                        face.cell,
                        tile == Tile::Mine,
                    ));
                }
            }
        }
        lids.into()
    }

    pub fn update(&mut self, state: &State, look: Look) {
        let (game, feedback, paused) = (state.shown(), state.feedback, state.is_covered());
        let notes = Notes::of(state);
        let viewport = look.viewport;
        let face = |slot: Slot| {
            let cell = viewport.coord(slot);
            Face {
                cell,
                column: slot.column,
                // A stopped clock gives no time to think.
                tile: if paused { Tile::Covered } else { game.tile(cell) },
                pose: Pose::Resting,
                note: notes.at(cell, game.tile(cell)),
                cursor: cell == look.cursor,
            }
        };
        let sunk = state.deal().map(|(first, _)| (first, Sunk::Cell)).or(look.sunk);
        let pose = |Face { cell, tile, .. }: Face| match (sunk, feedback.played()) {
            (Some((under, Sunk::Cell)), _) if under == cell && tile.can_open() => Pose::Sunk,
            (Some((under, Sunk::Block)), _) if under.touches(cell) && tile.can_open() => Pose::Sunk,
            _ if matches!(feedback.happening, Some(Happening::Refused(played)) if played.cell == Some(cell)) => {
                Pose::Shaking
            }
            (_, Some((played, effect))) if played.cell == Some(cell) => match (played.kind, effect)
            {
                (MoveKind::RefusedFlag, _) => Pose::Refusing,
                (MoveKind::Reveal, Effect::Opened(_)) | (MoveKind::Flag, Effect::Marked(_)) => {
                    Pose::Fresh
                }
                _ => Pose::Resting,
            },
            _ => Pose::Resting,
        };

        let (cursor, (columns, rows)) = (viewport.slot(look.cursor), viewport.window());
        let row = |row: u8| {
            let shown = if rows.contains(&row) {
                strided(&columns, row, viewport.last_slot().column)
            } else {
                0..0
            };
            // The cursor's cell stays in the page wherever the view goes, and with it the focus.
            let faces = including(shown.clone(), (row == cursor.row).then_some(cursor.column)).map(
                |column| {
                    let face = face(Slot { column, row });
                    Face {
                        pose: if shown.contains(&column) { pose(face) } else { Pose::Stray },
                        ..face
                    }
                },
            );
            (row, faces.collect())
        };
        self.rows = including(rows.clone(), Some(cursor.row)).map(row).collect();
    }
}

/// `columns`, widened to this row's own multiples of the stride.
fn strided(columns: &Range<u8>, row: u8, last: u8) -> Range<u8> {
    let past = |column: u8| ((u16::from(column) + u16::from(row)) % STRIDE) as u8;
    let end = columns.end.saturating_add(STRIDE as u8 - 1 - past(columns.end));
    columns.start.saturating_sub(past(columns.start))..end.min(last + 1)
}

/// `range` and `extra`, in order.
fn including(range: Range<u8>, extra: Option<u8>) -> impl Iterator<Item = u8> {
    let (before, after) = (extra.filter(|&n| n < range.start), extra.filter(|&n| n >= range.end));
    before.into_iter().chain(range).chain(after)
}

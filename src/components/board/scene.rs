//! Which cells are in the page, and what each one shows. A row that is unchanged is not rendered
//! again, so the work of a render follows what changed and what is visible, not the board's size.

use std::{ops::Range, rc::Rc};

use minesweeper_core::{
    BoardEvent, BoardStatus, BoardView,
    input::{Appearance, Lattice, Slot},
};
use minesweeper_engine::{Coord, Effect, Move, MoveKind, Place, PuzzleRule, Size, Sunk, Tile};
use minesweeper_surface::is_sunk;

use super::{annotations::Annotations, ripple::Cover, survey::Surroundings};
use crate::components::cell::{CellView, Pose};

/// A row gains and loses this many cells at a time. Rows take turns, so that a frame of panning
/// renders a few of them instead of all.
const STRIDE: u16 = 6;

#[derive(Default)]
pub struct Scene {
    rows: Vec<Rc<[CellView]>>,
    /// The row or the column along which the cursor last moved.
    cursor_line: Option<Place>,
    /// What the rows were made from.
    source: Option<(BoardView, Appearance)>,
}

impl Scene {
    pub fn update(&mut self, view: &BoardView, appearance: Appearance) {
        let Appearance { viewport, cursor, sunk, lit_by, .. } = appearance;
        let (lattice, size) = (viewport.lattice(), view.board.size());
        let lit = lit_by
            .map_or_else(|| view.lit.clone(), |number| view.board.counted_by(number).collect());
        if let Some((_, before)) =
            self.source.as_ref().filter(|(_, before)| before.cursor != cursor)
        {
            self.cursor_line = match (before.cursor.x == cursor.x, before.cursor.y == cursor.y) {
                // Orca counts the rows on screen, which are the columns of a board that is turned.
                _ if lattice.turned => None,
                (true, _) => Some(Place::Column(cursor.x)),
                (_, true) => Some(Place::Row(cursor.y)),
                _ => None,
            };
        }
        let (annotations, cursor_line) = (Annotations::of(view), self.cursor_line);
        let sunk = view.pressed.map(|cell| (cell, Sunk::Cell)).or(sunk);
        let cell_view = |slot: Slot, is_in_view: bool| {
            let cell = lattice.coord(slot);
            let tile = if view.status == BoardStatus::Paused {
                Tile::Covered
            } else {
                view.board.tile(cell)
            };
            CellView {
                cell,
                column: lattice.unrolled().slot(cell).column,
                tile,
                pose: if is_in_view {
                    pose(size, cell, tile, sunk, view.last_event.event)
                } else {
                    Pose::Stray
                },
                is_faded: tile != Tile::Covered && view.is_faded(cell),
                surroundings: Surroundings::of(&view.board, cell)
                    .filter(|_| view.status == BoardStatus::Playing),
                lies: view.board.has_rule(PuzzleRule::Liar),
                is_lit: view.status != BoardStatus::Paused && lit.contains(&cell),
                annotation: annotations.at(cell),
                has_tab_stop: cell == cursor,
                reached_along: cursor_line.filter(|_| cell == cursor),
            }
        };

        // The cursor's cell stays in the page wherever the view goes, and with it the focus.
        let (cursor, (columns, rows)) = (lattice.slot(cursor), viewport.window());
        let row = |row: u8| {
            let in_view = match rows.contains(&row) {
                true => strided(&columns, row, lattice.last_slot().column),
                false => 0..0,
            };
            let columns = including(in_view.clone(), (row == cursor.row).then_some(cursor.column));
            columns
                .map(|column| cell_view(Slot { column, row }, in_view.contains(&column)))
                .collect()
        };
        let numbers = including(rows.clone(), Some(cursor.row));
        match self.rows_in_doubt(view, appearance) {
            Some(in_doubt) => {
                for (cells, number) in self.rows.iter_mut().zip(numbers) {
                    if in_doubt.contains(&number) {
                        *cells = row(number);
                    }
                }
            }
            None => self.rows = numbers.map(row).collect(),
        }
        self.source = Some((view.clone(), appearance));
    }

    /// The rows that a press or a move can have changed. Returns `None` if more has happened than that.
    fn rows_in_doubt(&self, view: &BoardView, appearance: Appearance) -> Option<Vec<u8>> {
        let (old_view, old_appearance) = self.source.as_ref()?;
        let moved = BoardView {
            board: old_view.board.clone(),
            last_event: old_view.last_event,
            ..view.clone()
        };
        let pressed =
            Appearance { sunk: old_appearance.sunk, hold: old_appearance.hold, ..appearance };
        // An opening can reach past the cells that are in the page, and fade a number at their edge.
        let may_reach_out = view.board.open_count() != old_view.board.open_count()
            && appearance.viewport.is_movable();
        let is_same_size = view.board.size() == old_view.board.size();
        if may_reach_out || !is_same_size || (&moved, &pressed) != (old_view, old_appearance) {
            return None;
        }
        let in_scene = self.rows.iter().flat_map(|cells| cells.iter());
        let is_stale = |shown: &&CellView| {
            shown.pose != Pose::Resting || shown.tile != view.board.tile(shown.cell)
        };
        let stale = in_scene.filter(is_stale).map(|shown| shown.cell);
        let played = match view.last_event.event {
            Some(BoardEvent::Played(played, _) | BoardEvent::Refused(played)) => played.cell,
            _ => None,
        };
        let cells = stale.chain(played).chain(appearance.sunk.map(|(cell, _)| cell));

        // A number fades, and a block sinks, by what is beside it.
        let lattice = appearance.viewport.lattice();
        let touched = cells.flat_map(|cell| view.board.counted_by(cell).chain([cell]));
        Some(touched.map(|cell| lattice.slot(cell).row).collect())
    }

    /// The lattice is `None` until the board's room has been measured.
    pub fn lattice(&self) -> Option<Lattice> {
        self.source.as_ref().map(|(_, appearance)| appearance.viewport.lattice())
    }

    /// Each row's cells, in the order in which they are on screen.
    pub fn rows(&self) -> &[Rc<[CellView]>] {
        &self.rows
    }

    /// The covers of the cells that are covered in this scene, and that the last move has opened.
    pub fn covers_taken_off(&self, view: &BoardView) -> Rc<[Cover]> {
        let Some((Move { cell: Some(origin), .. }, Effect::Opened(_) | Effect::Exploded)) =
            view.last_event.played()
        else {
            return Rc::default();
        };
        let Some(lattice) = self.lattice() else { return Rc::default() };
        let mut covers = Vec::new();
        for cells in &self.rows {
            for &CellView { cell, tile, pose, .. } in cells.iter() {
                let was_covered =
                    tile.can_open() && pose != Pose::Stray && view.board.size().contains(cell);
                if was_covered && cell != origin && !view.board.tile(cell).can_open() {
                    let is_mine = view.board.tile(cell) == Tile::Mine;
                    covers.push(Cover::new(lattice, origin, cell, is_mine));
                }
            }
        }
        covers.into()
    }
}

fn pose(
    size: Size,
    cell: Coord,
    tile: Tile,
    sunk: Option<(Coord, Sunk)>,
    event: Option<BoardEvent>,
) -> Pose {
    match event {
        _ if is_sunk(size, cell, tile, sunk) => Pose::Sunk,
        Some(BoardEvent::Refused(played)) if played.cell == Some(cell) => Pose::Shaking,
        Some(BoardEvent::Played(played, effect)) if played.cell == Some(cell) => {
            match (played.kind, effect) {
                (MoveKind::RefusedFlag, _) => Pose::Refusing,
                (MoveKind::Reveal, Effect::Opened(_)) | (MoveKind::Flag, Effect::Marked(_)) => {
                    Pose::Fresh
                }
                _ => Pose::Resting,
            }
        }
        _ => Pose::Resting,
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

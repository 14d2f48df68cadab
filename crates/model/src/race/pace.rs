use minesweeper_engine::{Board, Effect, Game, Layout};

use super::Ghost;

/// How much of its board a game or a ghost had cleared at each moment. It says nothing of where.
#[derive(Clone, Debug, PartialEq)]
pub struct Pace(Vec<Point>);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Point {
    time_ms: u32,
    open_cells: u16,
    percent_cleared: u8,
}

impl Pace {
    pub fn of(ghost: &Ghost, layout: &Layout) -> Self {
        let mut pace = Self::of_game(&ghost.game(layout));
        // Without its wrong flags, a ghost can clear the board sooner than its player did.
        if let Some(last) = pace.0.last_mut() {
            last.time_ms = ghost.time_ms();
        }
        pace
    }

    pub fn of_game(game: &Game) -> Self {
        let (mut replay, mut points) = (game.rewound(0), Vec::new());
        for timed in game.moves() {
            if let Effect::Opened(_) = replay.play(timed.played, 0) {
                points.push(Point {
                    time_ms: timed.time_ms,
                    open_cells: replay.open_count(),
                    percent_cleared: percent_cleared(&replay),
                });
            }
        }
        Self(points)
    }

    /// When the last cell was opened.
    pub fn end_ms(&self) -> u32 {
        self.0.last().map_or(0, |point| point.time_ms)
    }

    pub fn percent_cleared_at(&self, time_ms: u32) -> u8 {
        let passed = self.0.partition_point(|point| point.time_ms <= time_ms);
        self.0[..passed].last().map_or(0, |point| point.percent_cleared)
    }

    /// How far ahead a player is who has `open_cells` at `time_ms`: by the time until the ghost gets
    /// that far, or if negative, by the time since it went further.
    pub fn lead_ms(&self, open_cells: u16, time_ms: u32) -> i64 {
        let until = |cells: u16| {
            let point = self.0.get(self.0.partition_point(|point| point.open_cells < cells));
            point.map_or(0, |point| i64::from(point.time_ms) - i64::from(time_ms))
        };
        until(open_cells).max(0) + until(open_cells + 1).min(0)
    }
}

/// How much of the board is cleared. It is rounded down, so that only a win has 100%.
pub fn percent_cleared(game: &Board) -> u8 {
    let safe_cells = game.size().area() - usize::from(game.mines());
    (100 * usize::from(game.open_count())).checked_div(safe_cells).unwrap_or(0) as u8
}

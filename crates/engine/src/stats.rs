//! A game's figures, by Metasweeper's definitions. `docs/statistics.md` spells them out.

use crate::{Click, Effect, Game, Layout, MoveKind, Tile, grid::Grid, regions::Regions};

/// The figures of one game. A ratio is `None` where it would divide by zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// From the first reveal to the last move.
    pub time_ms: u32,
    /// 3BV: the fewest left clicks that clear the board.
    pub bbbv: u16,
    /// The part of the 3BV that was done.
    pub solved_bbbv: u16,
    /// Connected groups of zeros.
    pub openings: u16,
    /// Connected groups of numbers that touch no zero.
    pub islands: u16,
    /// Left clicks, useful or not.
    pub left: u32,
    /// Right clicks, useful or not.
    pub right: u32,
    /// Chords, useful or not.
    pub chords: u32,
    /// Left clicks on a safe covered cell, chords that opened something, and the first flag on
    /// each mine.
    pub effective: u32,
    /// Whether the player planted a flag.
    pub used_flags: bool,
}

impl Game {
    /// The game's figures so far, or `None` before the deal.
    pub fn stats(&self) -> Option<Stats> {
        let layout = self.layout()?;
        let regions = Regions::of(layout);
        Some(Stats {
            time_ms: self.time_ms(),
            bbbv: regions.bbbv,
            solved_bbbv: regions.solved(|cell| matches!(self.tile(cell), Tile::Open(_))),
            openings: regions.openings,
            islands: regions.islands,
            ..self.count_clicks(layout)
        })
    }

    fn count_clicks(&self, layout: &Layout) -> Stats {
        let (mut replay, mut stats) = (Game::with_layout(layout.clone()), Stats::default());
        let mut flagged = Grid::filled(layout.size(), 0_u32);
        // Cells are stamped with the round of counting, so that starting again clears nothing.
        let mut round = 1;
        for step in self.moves() {
            let (kind, cell) = (step.played.kind, step.played.cell);
            let effect = replay.play(step.played, step.time_ms);

            // The game says which of the clicks before the first reveal count.
            if replay.clicks() == 0 {
                (stats, round) = (Stats::default(), round + 1);
            }
            if replay.clicks() == stats.clicks() {
                continue;
            }
            match kind.click() {
                Click::Left => stats.left += 1,
                Click::Right => stats.right += 1,
                Click::Chord => stats.chords += 1,
            }
            let planted = matches!(
                (kind, effect),
                (MoveKind::Flag | MoveKind::FlagAround, Effect::Marked(_))
            );
            stats.used_flags |= planted;
            stats.effective += u32::from(match (kind, cell) {
                (MoveKind::Reveal, _) => matches!(effect, Effect::Opened(_)),
                (MoveKind::Chord | MoveKind::FlagAround, _) => effect != Effect::Nothing,
                (MoveKind::Flag, Some(cell)) if planted && layout.is_mine(cell) => {
                    std::mem::replace(&mut flagged[cell], round) != round
                }
                _ => false,
            });
        }
        stats
    }
}

fn ratio(part: impl Into<f64>, whole: impl Into<f64>) -> Option<f64> {
    let whole = whole.into();
    (whole > 0.0).then(|| part.into() / whole)
}

impl Stats {
    /// Left clicks, right clicks and chords together.
    pub fn clicks(&self) -> u32 {
        self.left + self.right + self.chords
    }

    /// Solved 3BV a second.
    pub fn bbbv_per_second(&self) -> Option<f64> {
        ratio(1000 * u32::from(self.solved_bbbv), self.time_ms)
    }

    /// Solved 3BV a click, also called IOE.
    pub fn efficiency(&self) -> Option<f64> {
        ratio(self.solved_bbbv, self.clicks())
    }

    /// The share of clicks that were effective.
    pub fn correctness(&self) -> Option<f64> {
        ratio(self.effective, self.clicks())
    }

    /// Solved 3BV an effective click.
    pub fn throughput(&self) -> Option<f64> {
        ratio(self.solved_bbbv, self.effective)
    }

    /// The time that the whole board would have taken at this pace.
    pub fn estimated_time_ms(&self) -> Option<f64> {
        ratio(f64::from(self.time_ms) * f64::from(self.bbbv), self.solved_bbbv)
    }
}

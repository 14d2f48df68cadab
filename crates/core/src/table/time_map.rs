//! A game's time, drawn on its finished board.

use minesweeper_engine::{Coord, Diagnosis, Game, Habit};

/// Only this many of the longest waits are drawn.
const MOST_SPOTS: usize = 200;
/// Full heat takes at least this many usual waits, so that a steady game stays cool.
const HOT_WAITS: u32 = 6;

/// What the finished board shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lens {
    #[default]
    Time,
    Path,
    Habit(Habit),
}

#[derive(Clone, Debug, PartialEq)]
pub enum TimeMap {
    /// Each place where time went, with its heat from 0 to 1. Without a habit, it is all the time.
    Spots(Option<Habit>, Vec<(Coord, f32)>),
    /// The cell of every move, in order.
    Path(Vec<Coord>),
}

impl TimeMap {
    pub(super) fn of(game: &Game, diagnosis: &Diagnosis, lens: Lens) -> Self {
        let moves = game.moves();
        let (habit, waits): (_, Vec<(usize, u32)>) = match lens {
            Lens::Path => {
                return Self::Path(moves.iter().filter_map(|timed| timed.played.cell).collect());
            }
            Lens::Time => {
                let beyond_pace = |nth: usize| {
                    (moves[nth].time_ms - moves[nth - 1].time_ms).saturating_sub(diagnosis.pace_ms)
                };
                (None, (1..moves.len()).map(|nth| (nth, beyond_pace(nth))).collect())
            }
            Lens::Habit(habit) => {
                let costs = diagnosis.costs.iter().filter(|cost| cost.habit == habit);
                (Some(habit), costs.map(|cost| (cost.before_move, cost.ms)).collect())
            }
        };
        let longest_ms = waits.iter().map(|&(_, ms)| ms).max().unwrap_or(0);
        let hottest_ms = longest_ms.max(if habit.is_some() {
            1
        } else {
            diagnosis.pace_ms.saturating_mul(HOT_WAITS)
        });
        let spot = |&(nth, ms): &(usize, u32)| {
            Some((moves[nth].played.cell?, ms as f32 / hottest_ms as f32))
        };
        let mut spots = Vec::from_iter(waits.iter().filter(|&&(_, ms)| ms > 0).filter_map(spot));
        tiny_sort::stable::sort_by(&mut spots, |one, other| other.1.total_cmp(&one.1));
        spots.truncate(MOST_SPOTS);
        Self::Spots(habit, spots)
    }
}

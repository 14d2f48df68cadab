//! Where a game's time went. `docs/solver.md` has the method.

mod flags;
mod pace;
mod waits;

use flags::FlagUse;
use pace::Pace;

use super::{Coach, Pattern};
use crate::{Coord, Game, Grade, Move, MoveKind, Position, Tile};

/// A part must reach this many percent of the time to be worth advice.
const ADVICE_PERCENT: u64 = 5;
/// A move this many cells away is a trip, and a cell this near was at hand.
const FAR: u16 = 7;
const NEAR: u16 = 2;

/// A way to lose time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Habit {
    /// Waits that are long for this player.
    Stalls,
    /// Flags that no chord used.
    UnusedFlags,
    /// Slow moves far away, while one number showed a safe cell close by.
    LongTrips,
}

impl Habit {
    /// Every habit.
    pub const ALL: [Self; 3] = [Self::Stalls, Self::UnusedFlags, Self::LongTrips];

    /// Its name in files, such as `unused_flags`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Stalls => "stalls",
            Self::UnusedFlags => "unused_flags",
            Self::LongTrips => "long_trips",
        }
    }
}

/// The time that a habit took before one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cost {
    /// The move's place among [`Game::moves`].
    pub before_move: usize,
    /// What took the time.
    pub habit: Habit,
    /// How much.
    pub ms: u32,
}

/// A wait that is long for this player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Stall {
    /// The place among [`Game::moves`] of the move that ended it.
    pub before_move: usize,
    /// That move's cell.
    pub cell: Coord,
    /// The time beyond the player's pace.
    pub ms: u32,
    /// The easiest reasoning that would have opened a cell, or `None` if it took a guess.
    pub needed: Option<Grade>,
    /// What players call that reasoning.
    pub pattern: Option<Pattern>,
}

/// A game's time, in parts that add up to it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Diagnosis {
    /// The game's time.
    pub time_ms: u32,
    /// The player's usual wait between two moves.
    pub pace_ms: u32,
    /// All the time that is not steady play, in the order of the moves.
    pub costs: Vec<Cost>,
    /// In order.
    pub stalls: Vec<Stall>,
    /// In the order in which they were planted.
    pub unused_flags: Vec<Coord>,
}

impl Diagnosis {
    /// The time that `habit` took in all.
    pub fn ms_of(&self, habit: Habit) -> u32 {
        self.costs.iter().filter(|cost| cost.habit == habit).map(|cost| cost.ms).sum()
    }

    /// The time that no habit took.
    pub fn steady_ms(&self) -> u32 {
        self.time_ms - self.costs.iter().map(|cost| cost.ms).sum::<u32>()
    }

    /// The reasoning whose stalls took the most time. `None` stands for a guess.
    pub fn costliest_reasoning(&self) -> Option<Pattern> {
        let total = |one: &&Stall| -> u32 {
            self.stalls
                .iter()
                .filter(|other| other.pattern == one.pattern)
                .map(|other| other.ms)
                .sum()
        };
        self.stalls.iter().max_by_key(total)?.pattern
    }

    /// The costliest habit, if it took a twentieth of the time.
    pub fn advice(&self) -> Option<Habit> {
        let worst = Habit::ALL.into_iter().rev().max_by_key(|&habit| self.ms_of(habit))?;
        let ms = u64::from(self.ms_of(worst));
        (ms > 0 && 100 * ms >= ADVICE_PERCENT * u64::from(self.time_ms)).then_some(worst)
    }
}

impl Coach {
    /// Splits the time of `game`, whether it was won, lost or left. It is judged by its own pace.
    pub fn diagnose(&mut self, game: &Game) -> Diagnosis {
        let (pace, flags) = (Pace::of(game), FlagUse::of(game));
        let (mut costs, mut stalls) = (Vec::new(), Vec::new());
        let mut before = game.rewound(0);
        // A click that changes nothing does not end a wait.
        let (mut last_ms, mut last_cell) = (0, None);
        for (index, timed) in game.moves().iter().enumerate() {
            let is_last = index + 1 == game.moves().len();
            let cell = timed.played.cell.filter(|_| is_last || pace.has_effect(index));
            if let Some(cell) = cell {
                let wait_ms = timed.time_ms - last_ms;
                let (mut left_ms, beyond_ms) = (wait_ms, wait_ms.saturating_sub(pace.usual_ms));
                if pace.is_stall(wait_ms) {
                    stalls.push(self.stall(&before, cell, beyond_ms));
                    costs.push(Cost { before_move: index, habit: Habit::Stalls, ms: beyond_ms });
                    left_ms -= beyond_ms;
                } else if wait_ms >= pace.slow_ms()
                    && !flags.was_in_vain(index)
                    && last_cell.is_some_and(|last| is_needless_trip(&before, last, cell))
                {
                    costs.push(Cost { before_move: index, habit: Habit::LongTrips, ms: beyond_ms });
                }
                if flags.was_in_vain(index) {
                    // Any more went into thinking, which the next move would have needed too.
                    let ms = left_ms.min(pace.slow_ms());
                    costs.push(Cost { before_move: index, habit: Habit::UnusedFlags, ms });
                }
                (last_ms, last_cell) = (timed.time_ms, Some(cell));
            }
            before.play(timed.played, timed.time_ms);
        }
        Diagnosis {
            time_ms: game.time_ms(),
            pace_ms: pace.usual_ms,
            costs,
            stalls,
            unused_flags: flags.unused_cells(),
        }
    }

    fn stall(&mut self, game: &Game, cell: Coord, ms: u32) -> Stall {
        let position = Position::of(game);
        let needed = self.solver.easiest_grade(&position);
        let pattern = needed.map(|grade| match grade {
            Grade::OneNumber => Pattern::OneNumber,
            Grade::TwoNumbers => self.pattern_of_pair(game, cell),
            Grade::Chain => Pattern::Chain,
            Grade::MineTotal => Pattern::Counting,
        });
        Stall { before_move: game.moves().len(), cell, ms, needed, pattern }
    }

    /// The name that a hint would have given. A right flag spares the steps that lead to it.
    fn pattern_of_pair(&mut self, game: &Game, near: Coord) -> Pattern {
        let is_mine = |&cell: &Coord| game.layout().is_some_and(|layout| layout.is_mine(cell));
        let flags = Vec::from_iter(game.flags().filter(is_mine));
        let hint = self.hint(&Position::of(game), &flags, Some(near)).ok().flatten();
        let steps = hint.map(|hint| hint.steps);
        let is_pair = |pattern: &Pattern| {
            !matches!(pattern, Pattern::OneNumber | Pattern::Chain | Pattern::Counting)
        };
        steps
            .iter()
            .flatten()
            .map(|step| step.pattern)
            .rfind(is_pair)
            .unwrap_or(Pattern::TwoNumbers)
    }
}

/// Whether `to` is far from `from`, though a number near `from` had all its flags and a cell to open.
fn is_needless_trip(game: &Game, from: Coord, to: Coord) -> bool {
    let size = game.size();
    let apart = |cell| {
        let (right, down) = size.offset(from, cell);
        right.unsigned_abs().max(down.unsigned_abs())
    };
    let has_work = |number| {
        matches!(game.tile(number), Tile::Open(_))
            && !game.would_open(Move::new(MoveKind::Chord, number)).is_empty()
    };
    apart(to) >= FAR && size.cells().any(|number| apart(number) <= NEAR && has_work(number))
}

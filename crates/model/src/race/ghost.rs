use minesweeper_engine::{Coord, Effect, Game, Layout, Move, MoveKind, Status};
use serde::{Deserialize, Serialize};

use super::Rival;

/// A ghost's clock has at most this many ticks, which keeps any Expert link under 2,000 characters.
const TICKS: u32 = 10_000;
const SHORTEST_TICK_MS: u32 = 10;

/// A won game, cut down to the moves that opened something.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ghost {
    pub(crate) time_ms: u32,
    pub(crate) steps: Vec<Step>,
    pub(crate) rival: Rival,
    /// Its mines, unless they are sure to be the player's.
    pub(crate) board: Option<Layout>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// The cell's number, counted row by row.
    pub cell: u16,
    pub is_chord: bool,
    /// The ticks since the step before.
    pub wait: u16,
}

impl Ghost {
    /// A longer game has no ghost, as that would be saved with every move of the race.
    pub const MOST_STEPS: usize = 4000;

    /// Returns `None` unless `game` is won, in no more than [`Self::MOST_STEPS`].
    pub fn of(game: &Game) -> Option<Self> {
        if game.status() != Status::Won {
            return None;
        }
        let (time_ms, width) = (game.time_ms(), u16::from(game.size().width()));
        let (mut replay, mut steps, mut last_tick) = (game.rewound(0), Vec::new(), 0);
        for timed in game.moves() {
            if let (Effect::Opened(_), Some(Coord { x, y })) =
                (replay.play(timed.played, 0), timed.played.cell)
            {
                let tick = (timed.time_ms / tick_ms(time_ms)) as u16;
                steps.push(Step {
                    cell: u16::from(y) * width + u16::from(x),
                    is_chord: timed.played.kind == MoveKind::Chord,
                    wait: tick - last_tick,
                });
                last_tick = tick;
            }
        }
        (steps.len() <= Self::MOST_STEPS).then(|| Self::of_friend(time_ms, steps))
    }

    pub(crate) fn of_friend(time_ms: u32, steps: Vec<Step>) -> Self {
        Self { time_ms, steps, rival: Rival::Friend, board: None }
    }

    /// The same ghost, which keeps to `layout` when the player's mines move in fair play.
    pub(crate) fn kept_on(self, layout: &Layout) -> Self {
        Self { board: Some(layout.clone()), ..self }
    }

    /// The ghost of the player's own win. It keeps its own mines, to be raced on other boards.
    pub fn of_own_best(game: &Game) -> Option<Self> {
        Some(Self { rival: Rival::OwnBest, board: game.layout().cloned(), ..Self::of(game)? })
    }

    pub fn time_ms(&self) -> u32 {
        self.time_ms
    }

    pub fn rival(&self) -> Rival {
        self.rival
    }

    /// The ghost's game, in a race in which the player has `layout`. It plants the flags that each
    /// chord needs, and passes over any step that does not fit the board.
    pub fn game(&self, layout: &Layout) -> Game {
        let layout = self.board.as_ref().unwrap_or(layout);
        let (size, mut game, mut now_ms) =
            (layout.size(), Game::with_layout(layout.clone()), 0_u32);
        for (index, step) in self.steps.iter().enumerate() {
            let wait_ms = u32::from(step.wait).saturating_mul(tick_ms(self.time_ms));
            let is_last = index + 1 == self.steps.len();
            now_ms =
                now_ms.saturating_add(if is_last { u32::MAX } else { wait_ms }).min(self.time_ms);

            let width = u16::from(size.width());
            let Ok(y) = u8::try_from(step.cell / width) else { continue };
            let cell = Coord::new((step.cell % width) as u8, y);
            if !size.contains(cell) || layout.is_mine(cell) {
                continue;
            }
            for mine in size.neighbours(cell).filter(|&next| step.is_chord && layout.is_mine(next))
            {
                if game.tile(mine).can_open() {
                    game.play(Move::new(MoveKind::Flag, mine), now_ms);
                }
            }
            let kind = if step.is_chord { MoveKind::Chord } else { MoveKind::Reveal };
            game.play(Move::new(kind, cell), now_ms);
        }
        game
    }
}

fn tick_ms(time_ms: u32) -> u32 {
    time_ms.div_ceil(TICKS).max(SHORTEST_TICK_MS)
}

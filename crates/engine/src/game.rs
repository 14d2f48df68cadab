//! A game: its layout, its timed moves, and the position that they lead to.

use std::ops::Deref;

use crate::{Board, Click, Coord, Effect, Layout, Level, Move, Size, Status, TimedMove};

/// One game, from before the deal to its end. It reads as the [`Board`] that its moves lead to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    moves: Vec<TimedMove>,
    progress: u32,
    clicks: u32,
}

impl Game {
    /// A game that is dealt at its first reveal: see [`Board::awaits_deal`].
    pub fn new(level: Level) -> Self {
        Self::covered(level.size(), level.mines(), None)
    }

    /// A game on a known layout. Nothing protects its first click.
    pub fn with_layout(layout: Layout) -> Self {
        Self::covered(layout.size(), layout.mines(), Some(layout))
    }

    fn covered(size: Size, mines: u16, layout: Option<Layout>) -> Self {
        Self {
            board: Board::covered(size, mines, layout),
            moves: Vec::new(),
            progress: 0,
            clicks: 0,
        }
    }

    /// The game as it stood after its first `moves` moves, on the same mines.
    pub fn rewound(&self, moves: usize) -> Self {
        let mut game = Self::covered(self.size(), self.mines(), self.layout().cloned());
        self.moves.iter().take(moves).for_each(|timed| _ = game.play(timed.played, timed.time_ms));
        game
    }

    /// Every move so far, those that changed nothing included.
    pub fn moves(&self) -> &[TimedMove] {
        &self.moves
    }

    /// The cell of the latest move that had one.
    pub fn last_cell(&self) -> Option<Coord> {
        self.moves.iter().rev().find_map(|timed| timed.played.cell)
    }

    /// How many moves have changed the board since the first reveal.
    pub fn moves_since_start(&self) -> u32 {
        self.progress
    }

    /// The clicks so far, useful or not. Before the first reveal, chords do not count, and taking
    /// the last mark away starts the count again.
    pub fn clicks(&self) -> u32 {
        self.clicks
    }

    /// The time of the last move, which for a finished game is the game's time.
    pub fn time_ms(&self) -> u32 {
        self.moves.last().map_or(0, |last| last.time_ms)
    }

    /// Lays the mines under whatever flags are already there.
    ///
    /// # Panics
    ///
    /// If the game has mines or open cells already, or the layout is for another level.
    #[track_caller]
    pub fn lay(&mut self, layout: Layout) {
        self.board.lay(layout);
    }

    /// Moves the mines of an unfinished game, for [fair play](crate::Solver::rule_fairly). Every
    /// move so far replays the same on the new layout, so the record needs nothing more.
    ///
    /// Returns `false`, and changes nothing, unless the layout fits all that is open.
    pub fn move_mines(&mut self, layout: Layout) -> bool {
        self.board.move_mines(layout)
    }

    /// Plays and records a move, `time_ms` after the first reveal. Time never runs backwards in
    /// the record. A finished game takes no moves, nor does one that [awaits its
    /// deal](Board::awaits_deal) for this move.
    pub fn play(&mut self, played: Move, time_ms: u32) -> Effect {
        if self.status().is_over() || self.awaits_deal(played).is_some() {
            return Effect::Nothing;
        }
        let started = self.status() == Status::Playing;
        let time_ms = if started { time_ms.max(self.time_ms()) } else { 0 };
        let played = Move { cell: played.cell.filter(|&c| self.size().contains(c)), ..played };
        self.moves.push(TimedMove { played, time_ms });

        let effect = self.board.play(played);
        self.progress += u32::from(started && effect != Effect::Nothing);
        self.clicks = match self.status() {
            Status::Ready if self.early_marks == 0 => 0,
            Status::Ready if played.kind.click() == Click::Chord => self.clicks,
            _ => self.clicks + 1,
        };
        effect
    }
}

impl Deref for Game {
    type Target = Board;

    fn deref(&self) -> &Board {
        &self.board
    }
}

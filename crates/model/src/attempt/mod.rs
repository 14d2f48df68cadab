//! One go at one board: the engine's game, with its time and what it counts for.

mod format;
mod id;
mod merge;
mod standing;

use std::rc::Rc;

pub use id::GameId;
use minesweeper_engine::{Coord, Effect, Game, Grade, Status, TimedMove};
use serde::{Deserialize, Serialize};
pub use standing::Standing;
use strum::VariantArray;

use crate::{BestTime, Category, Day, Ghost, Help, Mode, RaceResult, Rival, Rule, Timestamp};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub id: GameId,
    pub game: Rc<Game>,
    /// The time on the clock, which runs on between moves.
    pub time_ms: u32,
    pub mode: Mode,
    /// The hardest reasoning that a no-guess board needs.
    pub grade: Option<Grade>,
    /// The cell at which a given board is known to open safely.
    pub start: Option<Coord>,
    pub origin: Origin,
    /// The layout was given, so the player may have known it.
    pub is_practice: bool,
    pub help: Help,
    /// The player gave it up for a new game. It counts as a loss unless it is taken back.
    pub abandoned: bool,
    /// When it was last played, given up or taken back.
    pub date: Timestamp,
    /// The game that this one races.
    pub ghost: Option<Rc<Ghost>>,
    /// For each mine that was hit and undone, how many moves came before it.
    pub undone_at: Vec<usize>,
}

/// Whose board it is. On any but their own, players all start from the same cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Origin {
    Own,
    Daily(Day),
    /// A board from a friend, with their time if they won.
    Challenge(Option<u32>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub enum Outcome {
    Won,
    /// It counts as a win, but its time says nothing about the player.
    WonByFirstClick,
    Lost,
    /// It counts as a loss.
    Abandoned,
}

impl Origin {
    /// Links and storage write a challenge that has no time with a time of 0.
    pub fn challenge(time_ms: u32) -> Self {
        Self::Challenge((time_ms > 0).then_some(time_ms))
    }

    pub fn day(self) -> Option<Day> {
        if let Self::Daily(day) = self { Some(day) } else { None }
    }
}

impl Outcome {
    pub fn is_win(self) -> bool {
        matches!(self, Self::Won | Self::WonByFirstClick)
    }
}

impl Attempt {
    /// A go at `game`, as it stands, that sets no record.
    pub fn practice(id: GameId, game: Game, rule: Rule, date: Timestamp) -> Self {
        Self {
            id,
            time_ms: game.time_ms(),
            game: Rc::new(game),
            mode: rule.mode(),
            grade: None,
            start: None,
            origin: Origin::Own,
            is_practice: true,
            help: Help::None,
            abandoned: false,
            date,
            ghost: None,
            undone_at: Vec::new(),
        }
    }

    /// A game whose mines are dealt at the first click.
    pub fn ranked(id: GameId, Category { level, mode }: Category, date: Timestamp) -> Self {
        Self { mode, is_practice: false, ..Self::practice(id, Game::new(level), mode.rule(), date) }
    }

    /// The first go at a day's board. Like any no-guess board, it is dealt at the first click.
    pub fn daily(id: GameId, day: Day, date: Timestamp) -> Self {
        Self {
            mode: Mode::NoGuess,
            start: Some(day.start()),
            origin: Origin::Daily(day),
            is_practice: false,
            ..Self::practice(id, Game::new(day.level()), Rule::Usual, date)
        }
    }

    pub fn status(&self) -> Status {
        self.game.status()
    }

    pub fn rule(&self) -> Rule {
        self.mode.rule()
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.status() {
            Status::Won if self.game.moves_since_start() == 0 => Some(Outcome::WonByFirstClick),
            Status::Won => Some(Outcome::Won),
            Status::Lost => Some(Outcome::Lost),
            Status::Playing if self.abandoned => Some(Outcome::Abandoned),
            Status::Playing | Status::Ready => None,
        }
    }

    /// Whether the game is under way with real play in it. A first click alone is not real play,
    /// unless it has used up the day's attempt.
    pub fn has_progress(&self) -> bool {
        self.status() == Status::Playing
            && (self.game.moves_since_start() > 0 || self.counted_day().is_some())
    }

    /// Whether it was given up after its first click alone. That counts for nothing.
    pub fn is_false_start(&self) -> bool {
        self.outcome() == Some(Outcome::Abandoned) && !self.has_progress()
    }

    /// Whether it belongs in the history. A game that was given up after an undo is there already, as
    /// the loss that it went on from.
    pub fn is_for_history(&self) -> bool {
        self.status().is_over()
            || self.abandoned && self.has_progress() && self.undone_at.is_empty()
    }

    /// Whether the mines are laid and the game can still be played, so that seeing them is help.
    pub fn has_hidden_mines(&self) -> bool {
        self.game.layout().is_some() && !self.status().is_over()
    }

    /// The day whose first attempt this is.
    pub fn counted_day(&self) -> Option<Day> {
        self.origin.day().filter(|_| !self.is_practice)
    }

    /// The cell that the game was opened at, unless that was a mine, or else the marked start.
    pub fn first_cell(&self) -> Option<Coord> {
        let mut game = self.game.rewound(0);
        let opens = |timed: &&TimedMove| matches!(game.play(timed.played, 0), Effect::Opened(_));
        self.game.moves().iter().find(opens).and_then(|first| first.played.cell).or(self.start)
    }

    /// The level and mode of a board that was dealt for this player, and not given.
    pub fn dealt_as(&self) -> Option<Category> {
        let is_given = self.origin != Origin::Own || self.is_practice;
        let level = self.game.level().filter(|_| !is_given)?;
        Some(Category { level, mode: self.mode })
    }

    /// Whether the board was not dealt for this player: a daily board, a link's, or one met before.
    pub fn is_given(&self) -> bool {
        self.dealt_as().is_none()
    }

    /// The records that the game competes for, if any.
    pub fn category(&self) -> Option<Category> {
        self.dealt_as().filter(|_| !self.help.is_given())
    }

    /// The game's time as a candidate for the best times.
    pub fn best_time(&self) -> Option<BestTime> {
        let category = self.category().filter(|_| self.outcome() == Some(Outcome::Won))?;
        Some(BestTime { category, time_ms: self.game.time_ms(), date: self.date, id: self.id })
    }

    /// The time that a challenge on this board sets. Only a win without help sets one.
    pub fn time_to_beat(&self) -> Option<u32> {
        let earned = self.outcome() == Some(Outcome::Won) && !self.help.is_given();
        earned.then(|| self.game.time_ms())
    }

    /// Whom the game races, and their time. A link may bring a time with no ghost.
    pub fn rival(&self) -> Option<(Rival, u32)> {
        match (&self.ghost, self.origin) {
            _ if self.help.is_given() => None,
            (Some(ghost), _) => Some((ghost.rival(), ghost.time_ms())),
            (None, Origin::Challenge(time_ms)) => Some((Rival::Friend, time_ms?)),
            (None, _) => None,
        }
    }

    /// Whether it began as a race against a friend, even if help has ended that race since.
    pub fn is_against_a_friend(&self) -> bool {
        matches!(self.origin, Origin::Challenge(Some(_)))
            || self.ghost.as_ref().is_some_and(|ghost| ghost.rival() == Rival::Friend)
    }

    /// The time to beat, if the game races a friend.
    pub fn friends_time(&self) -> Option<u32> {
        self.rival().and_then(|(rival, time_ms)| (rival == Rival::Friend).then_some(time_ms))
    }

    pub fn race_result(&self) -> Option<RaceResult> {
        let (rival, rival_ms) = self.rival()?;
        Some(RaceResult { rival, rival_ms, own_ms: self.time_to_beat()? })
    }
}

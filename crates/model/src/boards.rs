//! The boards that the player has met, however they arrived.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use indexmap::IndexMap;
use litemap::LiteMap;
use minesweeper_engine::Game;
use serde::{Deserialize, Serialize};

use crate::{Attempt, Day, GameId, Merge, Timestamp, baseline::Counts, storage::Plain};

/// A board's name, which is the same on every device: a daily board's date, or a checksum of the mines.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BoardName(pub(crate) String);

impl BoardName {
    pub fn of(attempt: &Attempt) -> Self {
        attempt.origin.day().map_or_else(|| Self::of_mines(&attempt.game), Self::of_day)
    }

    pub fn of_day(day: Day) -> Self {
        Self(day.to_string())
    }

    pub fn of_mines(game: &Game) -> Self {
        let crc = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
        Self(format!("{:08x}", crc.checksum(&game.rewound(0).to_bytes())))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MetBoard {
    pub name: BoardName,
    /// The player's earliest game on it that was a challenge, or that they shared. A board that was
    /// only watched or practised has none.
    pub first_go: Option<(Timestamp, GameId)>,
    /// Whether the player has raced a friend on it, or been shown who won.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_raced: bool,
    /// The games that the player has sent as races, by their times.
    pub sent: IndexMap<u32, GameId>,
}

impl MetBoard {
    pub fn seen(name: BoardName) -> Self {
        Self { name, first_go: None, was_raced: false, sent: IndexMap::new() }
    }

    pub fn played(attempt: &Attempt) -> Self {
        Self {
            first_go: Some((attempt.date, attempt.id)),
            was_raced: attempt.is_against_a_friend(),
            ..Self::seen(BoardName::of(attempt))
        }
    }

    pub fn sent(attempt: &Attempt) -> Self {
        let sent = attempt.time_to_beat().map(|time_ms| (time_ms, attempt.id));
        Self { sent: sent.into_iter().collect(), ..Self::played(attempt) }
    }
}

impl Plain for MetBoard {}

impl Merge for MetBoard {
    fn merge(&mut self, other: &Self) {
        self.first_go = self.first_go.into_iter().chain(other.first_go).min();
        self.was_raced |= other.was_raced;
        for (&time_ms, &game) in &other.sent {
            let own = self.sent.entry(time_ms).or_insert(game);
            *own = game.min(*own);
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Boards(LiteMap<BoardName, MetBoard>);

impl Boards {
    pub fn add(&mut self, board: &MetBoard) {
        self.0.entry(board.name.clone()).or_insert_with(|| board.clone()).merge(board);
    }

    pub fn add_baseline(&mut self, counts: &Counts) {
        for (name, _) in counts.of_kind("seen:") {
            self.add(&MetBoard::seen(BoardName(name.into())));
        }
    }

    pub fn get(&self, name: &BoardName) -> Option<&MetBoard> {
        self.0.get(name)
    }

    /// The game that the player sent as a race on this board, with this time.
    pub fn sent(&self, name: &BoardName, time_ms: u32) -> Option<GameId> {
        self.get(name)?.sent.get(&time_ms).copied()
    }

    /// Whether an earlier go has raced a friend on this game's board, and so settled who won there.
    pub fn is_settled_before(&self, attempt: &Attempt) -> bool {
        self.get(&BoardName::of(attempt)).is_some_and(|board| {
            board.was_raced
                && board.first_go.is_some_and(|(date, id)| id != attempt.id && date <= attempt.date)
        })
    }

    pub fn has_seen(&self, game: &Game) -> bool {
        self.0.contains_key(&BoardName::of_mines(game))
    }

    /// The name of a game's board as it arrived. In fair play, its mines may have moved since.
    pub fn name_at_start(&self, attempt: &Attempt) -> BoardName {
        let own = BoardName::of(attempt);
        let is_its_go = |board: &&MetBoard| board.first_go.is_some_and(|(_, id)| id == attempt.id);
        let earliest = self.0.values().filter(is_its_go).min_by_key(|board| board.first_go);
        earliest.map_or(own, |board| board.name.clone())
    }
}

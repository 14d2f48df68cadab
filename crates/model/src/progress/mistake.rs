use crc::{CRC_64_XZ, Crc, NoTable};
use minesweeper_engine::Position;
use serde::{Deserialize, Serialize};

use crate::{Attempt, BoardName, GameId, Merge, Timestamp, baseline::Counts, storage::Plain};

/// A position in which logic could have saved a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// A checksum of the position, so that it is listed once however often it is lost.
    pub(crate) name: String,
    pub(super) game: GameId,
    /// The board's name, and the cell of the losing move.
    pub(super) mine: String,
    pub(super) is_solved: bool,
    /// When it was made, or last tried.
    pub(super) date: Timestamp,
}

impl Mistake {
    pub(super) fn of(lost: &Attempt) -> Option<Self> {
        let (last, earlier) = lost.game.moves().split_last()?;
        let position = Position::of(&lost.game.rewound(earlier.len()));
        let text = format!("{} {} {position}", lost.game.size().shape(), lost.game.mines());
        Some(Self {
            name: format!(
                "{:016x}",
                Crc::<u64, NoTable>::new(&CRC_64_XZ).checksum(text.as_bytes())
            ),
            game: lost.id,
            mine: format!("{}:{}", BoardName::of_mines(&lost.game).0, last.played.cell?),
            is_solved: false,
            date: lost.date,
        })
    }

    /// The baseline names a mistake by its game, and has only their order for a date.
    pub(super) fn all_in(counts: &Counts) -> impl Iterator<Item = Self> {
        counts.of_kind("mistake:").zip(0..).filter_map(|((name, count), place)| {
            Some(Self {
                name: name.into(),
                game: name.parse().ok()?,
                mine: String::new(),
                is_solved: count > 0,
                date: Timestamp::from_ms(place),
            })
        })
    }
}

impl Plain for Mistake {}

impl Merge for Mistake {
    fn merge(&mut self, other: &Self) {
        if (other.game, &other.mine) < (self.game, &self.mine) {
            (self.game, self.mine) = (other.game, other.mine.clone());
        }
        self.is_solved |= other.is_solved;
        self.date = self.date.max(other.date);
    }
}

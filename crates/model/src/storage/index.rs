//! The history's index: summaries packed into a few pages, because IndexedDB takes far longer to
//! hand over 50,000 small values than 64 large ones. It can always be rebuilt from the games.

use minesweeper_engine::{Shape, Size};
use strum::VariantArray;

use crate::{Clicks, Fault, GameId, Mode, Outcome, Standing, Summary};

/// A release that changes the pages also raises the database's version.
const VERSION: u8 = 2;
/// A row of version 2 begins with a row of version 1, and goes on with the clicks.
const FIRST_PART_BYTES: usize = 29;
const ROW_BYTES: usize = FIRST_PART_BYTES + 5;
/// A value that is stored as one byte. A code that has been released never changes.
trait Coded: VariantArray + Copy {
    fn code(self) -> u8;

    fn from_code(code: u8) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|value| value.code() == code)
    }
}

/// It shares its byte with the shape, so it must stay under 16.
impl Coded for Mode {
    fn code(self) -> u8 {
        match self {
            Self::Random => 0,
            Self::NoGuess => 1,
            Self::Classic => 2,
            Self::Fair => 3,
        }
    }
}

impl Coded for Standing {
    fn code(self) -> u8 {
        match self {
            Self::Ranked => 0,
            Self::Practice => 1,
            Self::Assisted => 2,
            Self::AssistedPractice => 3,
            Self::Daily => 4,
        }
    }
}

impl Coded for Outcome {
    fn code(self) -> u8 {
        match self {
            Self::Won => 0,
            Self::WonByFirstClick => 1,
            Self::Lost => 2,
            Self::Abandoned => 3,
        }
    }
}

/// The summaries of the games whose ids share a page number.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct IndexPage(pub Vec<Summary>);

impl IndexPage {
    pub const COUNT: u32 = 64;

    pub fn number_of(id: GameId) -> u32 {
        (id.0 % u64::from(Self::COUNT)) as u32
    }

    pub fn get(&self, id: GameId) -> Option<&Summary> {
        self.0.iter().find(|summary| summary.id == id)
    }

    /// Adds `summary`, in place of any other of the same game.
    pub fn insert(&mut self, summary: Summary) {
        match self.0.iter_mut().find(|listed| listed.id == summary.id) {
            Some(listed) => *listed = summary,
            None => self.0.push(summary),
        }
    }

    pub fn remove(&mut self, id: GameId) {
        self.0.retain(|summary| summary.id != id);
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = vec![VERSION];
        for game in &self.0 {
            bytes.extend(game.id.0.to_le_bytes());
            bytes.extend(game.date.ms().to_le_bytes());
            bytes.extend(game.time_ms.to_le_bytes());
            bytes.extend(game.mines.to_le_bytes());
            bytes.extend(game.solved_bbbv.to_le_bytes());
            bytes.extend([game.size.width(), game.size.height()]);
            bytes.push(game.size.shape().code() << 4 | game.mode.code());
            bytes.push(game.standing.code());
            bytes.push(game.outcome.code());
            bytes.extend(game.clicks.map_or(0, |clicks| clicks.count).to_le_bytes());
            bytes.push(game.clicks.map_or(0, |clicks| 1 + u8::from(clicks.used_flags)));
        }
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Fault> {
        let summaries = match bytes {
            [1, rows @ ..] => read_rows(rows, read_first_part),
            [VERSION, rows @ ..] => read_rows(rows, read_row),
            _ => None,
        };
        summaries.map(Self).ok_or(Fault::Damaged)
    }
}

fn read_rows<const N: usize>(
    bytes: &[u8],
    read: fn(&[u8; N]) -> Option<Summary>,
) -> Option<Vec<Summary>> {
    let (rows, []) = bytes.as_chunks() else { return None };
    rows.iter().map(read).collect()
}

fn read_row(row: &[u8; ROW_BYTES]) -> Option<Summary> {
    let count = u32::from_le_bytes(*row[FIRST_PART_BYTES..].first_chunk()?);
    let used_flags = *[None, Some(false), Some(true)].get(usize::from(*row.last()?))?;
    let clicks = used_flags.map(|used_flags| Clicks { count, used_flags });
    Some(Summary { clicks, ..read_first_part(row.first_chunk()?)? })
}

fn read_first_part(row: &[u8; FIRST_PART_BYTES]) -> Option<Summary> {
    let [.., width, height, shape_and_mode, standing, outcome] = *row;
    let (shape, mode) = (Shape::from_code(shape_and_mode >> 4)?, shape_and_mode & 0xf);
    Some(Summary {
        id: GameId(u64::from_le_bytes(*row.first_chunk()?)),
        date: u64::from_le_bytes(*row[8..].first_chunk()?).try_into().ok()?,
        time_ms: u32::from_le_bytes(*row[16..].first_chunk()?),
        mines: u16::from_le_bytes(*row[20..].first_chunk()?),
        solved_bbbv: u16::from_le_bytes(*row[22..].first_chunk()?),
        size: Size::new(width, height)?.with_shape(shape).ok()?,
        mode: Coded::from_code(mode)?,
        standing: Coded::from_code(standing)?,
        outcome: Coded::from_code(outcome)?,
        clicks: None,
    })
}

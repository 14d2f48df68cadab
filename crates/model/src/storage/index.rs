//! The history's index: summaries packed into a few pages, because IndexedDB takes far longer to
//! hand over 50,000 small values than 64 large ones. It can always be rebuilt from the games.

use minesweeper_engine::Size;

use crate::{Dealing, Fault, GameId, Outcome, Standing, Summary};

/// A release that changes the pages also raises the database's version.
const VERSION: u8 = 1;
const ROW_BYTES: usize = 29;
// Each value is stored as its place in its list, so add to the ends only.
const DEALINGS: &[Dealing] = &[Dealing::Random, Dealing::NoGuess];
const STANDINGS: &[Standing] = &[
    Standing::Ranked,
    Standing::Practice,
    Standing::Assisted,
    Standing::AssistedPractice,
    Standing::Daily,
];
const OUTCOMES: &[Outcome] =
    &[Outcome::Won, Outcome::WonByFirstClick, Outcome::Lost, Outcome::Abandoned];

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
            bytes.push(code(DEALINGS, game.dealing));
            bytes.push(code(STANDINGS, game.standing));
            bytes.push(code(OUTCOMES, game.outcome));
        }
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Fault> {
        let (rows, []) = bytes.strip_prefix(&[VERSION]).ok_or(Fault::Damaged)?.as_chunks() else {
            return Err(Fault::Damaged);
        };
        rows.iter().map(read_row).collect::<Option<_>>().map(Self).ok_or(Fault::Damaged)
    }
}

fn code<T: PartialEq>(list: &[T], value: T) -> u8 {
    list.iter().position(|item| *item == value).expect("every value is listed") as u8
}

fn read_row(row: &[u8; ROW_BYTES]) -> Option<Summary> {
    let [.., width, height, dealing, standing, outcome] = *row;
    Some(Summary {
        id: GameId(u64::from_le_bytes(*row.first_chunk()?)),
        date: u64::from_le_bytes(*row[8..].first_chunk()?).try_into().ok()?,
        time_ms: u32::from_le_bytes(*row[16..].first_chunk()?),
        mines: u16::from_le_bytes(*row[20..].first_chunk()?),
        solved_bbbv: u16::from_le_bytes(*row[22..].first_chunk()?),
        size: Size::new(width, height)?,
        dealing: *DEALINGS.get(usize::from(dealing))?,
        standing: *STANDINGS.get(usize::from(standing))?,
        outcome: *OUTCOMES.get(usize::from(outcome))?,
    })
}

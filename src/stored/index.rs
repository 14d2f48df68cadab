//! The history's index: summaries packed into a few pages, because IndexedDB takes far longer to
//! hand over 50,000 small values than 64 large ones. It can always be rebuilt from the games.

use minesweeper_engine::Size;

use crate::state::{Dealing, Fault, GameId, Outcome, Standing, Summary};

const VERSION: u8 = 1;
const PAGES: u64 = 64;
const ROW: usize = 29;
// Each is stored as its place in its list, so add to the ends only.
const DEALINGS: &[Dealing] = &[Dealing::Random, Dealing::NoGuess];
const STANDINGS: &[Standing] = &Standing::ALL;
const OUTCOMES: &[Outcome] =
    &[Outcome::Won, Outcome::WonByFirstClick, Outcome::Lost, Outcome::Abandoned];

/// The summaries whose ids share a page number.
#[derive(Debug, Default, PartialEq)]
pub struct Page(pub Vec<Summary>);

impl Page {
    pub const COUNT: usize = PAGES as usize;

    pub fn number_of(id: GameId) -> usize {
        (id.0 % PAGES) as usize
    }

    /// Returns whether `summary` was news.
    pub fn add(&mut self, summary: Summary) -> bool {
        match self.0.iter_mut().find(|filed| filed.id == summary.id) {
            Some(filed) if summary.supersedes(filed) => *filed = summary,
            Some(_) => return false,
            None => self.0.push(summary),
        }
        true
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        fn place<T: PartialEq>(list: &[T], value: T) -> u8 {
            list.iter().position(|item| *item == value).expect("every value is listed") as u8
        }
        let mut bytes = vec![VERSION];
        for game in &self.0 {
            bytes.extend(game.id.0.to_le_bytes());
            bytes.extend(game.date.to_le_bytes());
            bytes.extend(game.time_ms.to_le_bytes());
            bytes.extend(game.mines.to_le_bytes());
            bytes.extend(game.solved_bbbv.to_le_bytes());
            bytes.extend([game.size.width(), game.size.height()]);
            bytes.extend([
                place(DEALINGS, game.dealing),
                place(STANDINGS, game.standing),
                place(OUTCOMES, game.outcome),
            ]);
        }
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Fault> {
        match bytes.split_first().map(|(version, rows)| (*version, rows.as_chunks())) {
            Some((VERSION, (rows, []))) => {
                rows.iter().map(read_row).collect::<Option<_>>().map(Self).ok_or(Fault::Damaged)
            }
            // A release that changes the pages also raises the database's version.
            _ => Err(Fault::Damaged),
        }
    }
}

fn read_row(row: &[u8; ROW]) -> Option<Summary> {
    let [.., width, height, dealing, standing, outcome] = *row;
    Some(Summary {
        id: GameId(u64::from_le_bytes(*row.first_chunk()?)),
        date: super::check_date(u64::from_le_bytes(*row[8..].first_chunk()?)).ok()?,
        time_ms: u32::from_le_bytes(*row[16..].first_chunk()?),
        mines: u16::from_le_bytes(*row[20..].first_chunk()?),
        solved_bbbv: u16::from_le_bytes(*row[22..].first_chunk()?),
        size: Size::new(width, height)?,
        dealing: *DEALINGS.get(usize::from(dealing))?,
        standing: *STANDINGS.get(usize::from(standing))?,
        outcome: *OUTCOMES.get(usize::from(outcome))?,
    })
}

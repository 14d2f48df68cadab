//! One best time.

use minesweeper_engine::Level;
use serde::{Deserialize, Serialize};

use super::{Stored, as_text, check_date};
use crate::state::{Best, Category, Dealing, Fault, GameId};

#[derive(Serialize, Deserialize)]
pub struct Fields {
    #[serde(with = "as_text")]
    id: GameId,
    #[serde(with = "as_text")]
    level: Level,
    dealing: Dealing,
    time_ms: u32,
    date: u64,
}

impl Stored for Best {
    const VERSION: u32 = 1;
    type Fields = Fields;

    fn to_fields(&self) -> Fields {
        let Self { category: Category { level, dealing }, time_ms, date, id } = *self;
        Fields { id, level, dealing, time_ms, date }
    }

    fn from_fields(Fields { id, level, dealing, time_ms, date }: Fields) -> Result<Self, Fault> {
        Ok(Self { category: Category { level, dealing }, time_ms, date: check_date(date)?, id })
    }
}

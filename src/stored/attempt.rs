//! One game. The same text serves the game in progress, the history and backups.

use std::rc::Rc;

use base64::{Engine, prelude::BASE64_STANDARD};
use minesweeper_engine::{Coord, Game, Grade, RecordError, Status};
use serde::{Deserialize, Serialize};

use super::{Stored, as_text, check_date};
use crate::state::{Attempt, Clock, Dealing, Fault, GameId, Standing};

#[derive(Serialize, Deserialize)]
pub struct Fields {
    #[serde(with = "as_text")]
    id: GameId,
    date: u64,
    dealing: Dealing,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<Grade>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<(u8, u8)>,
    standing: Standing,
    abandoned: bool,
    time_ms: u32,
    record: String,
}

/// A running clock is stored as of its last stop, so stop it first.
impl Stored for Attempt {
    const VERSION: u32 = 1;
    type Fields = Fields;

    fn to_fields(&self) -> Fields {
        let Self { id, date, dealing, grade, start, standing, abandoned, clock, ref game } = *self;
        let start = start.map(|Coord { x, y }| (x, y));
        let record = BASE64_STANDARD.encode(game.to_bytes());
        Fields {
            id,
            date,
            dealing,
            grade,
            start,
            standing,
            abandoned,
            time_ms: clock.banked_ms(),
            record,
        }
    }

    fn from_fields(fields: Fields) -> Result<Self, Fault> {
        let Fields { id, date, dealing, grade, start, standing, abandoned, time_ms, record } =
            fields;
        let bytes = BASE64_STANDARD.decode(record).map_err(|_| Fault::Damaged)?;
        let game = Game::from_bytes(&bytes).map_err(|error| match error {
            RecordError::Newer => Fault::Newer,
            RecordError::Damaged => Fault::Damaged,
        })?;
        let start = start.map(|(x, y)| Coord::new(x, y));
        if start.is_some_and(|start| !game.size().contains(start)) {
            return Err(Fault::Damaged);
        }
        let playing = game.status() == Status::Playing;
        let clock =
            Clock::stopped_at(if playing { time_ms.max(game.time_ms()) } else { game.time_ms() });
        Ok(Self {
            id,
            date: check_date(date)?,
            dealing,
            grade,
            start,
            standing,
            abandoned: abandoned && playing,
            clock,
            game: Rc::new(game),
        })
    }
}

//! A game as it is stored. The same text serves the shelf, the history and backups.

use std::rc::Rc;

use base64ct::{Base64, Encoding};
use minesweeper_engine::{Coord, Game, Grade, Layout, RecordError, Shape, Status};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::{Attempt, GameId, Origin, Standing};
use crate::{
    Day, Fault, Ghost, Mode, Rival, Timestamp, link,
    storage::{Migration, Stored},
};

#[skip_serializing_none]
#[derive(Serialize, Deserialize)]
pub struct Fields {
    id: GameId,
    date: Timestamp,
    #[serde(rename = "dealing")]
    mode: Mode,
    grade: Option<Grade>,
    start: Option<[u8; 2]>,
    daily: Option<Day>,
    challenge_ms: Option<u32>,
    standing: Standing,
    abandoned: bool,
    time_ms: u32,
    /// The layout and the moves, in base64.
    record: String,
    /// The ghost of a race, as the `pace` of a link has it.
    ghost: Option<String>,
    /// The rows of the ghost's board, if that may be another one.
    ghost_board: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    undone_at: Vec<usize>,
}

impl Stored for Attempt {
    type Fields = Fields;

    /// Version 2 only adds modes and shapes.
    const MIGRATIONS: &[Migration] = &[|_| {}];

    fn to_fields(&self) -> Fields {
        Fields {
            id: self.id,
            date: self.date,
            mode: self.mode,
            grade: self.grade,
            start: self.start.map(|cell| [cell.x, cell.y]),
            daily: self.origin.day(),
            challenge_ms: match self.origin {
                Origin::Challenge(time_ms) => Some(time_ms.unwrap_or(0)),
                Origin::Own | Origin::Daily(_) => None,
            },
            standing: self.standing(),
            abandoned: self.abandoned,
            time_ms: self.time_ms,
            record: Base64::encode_string(&self.game.to_bytes()),
            undone_at: self.undone_at.clone(),
            ghost: self.ghost.as_deref().map(link::pace),
            ghost_board: self
                .ghost
                .as_ref()
                .and_then(|ghost| Some(ghost.board.as_ref()?.to_string())),
        }
    }

    fn from_fields(fields: Fields) -> Result<Self, Fault> {
        let game = read_record(&fields.record)?;
        let start = fields.start.map(|[x, y]| Coord::new(x, y));
        let starts_on_board = start.is_none_or(|cell| game.size().contains(cell));
        // A day's mines could not be laid on another level.
        let fits_its_day = fields
            .daily
            .is_none_or(|day| game.level() == Some(day.level()) && start == Some(day.start()));
        if !starts_on_board || !fits_its_day {
            return Err(Fault::Damaged);
        }

        let origin = match (fields.daily, fields.challenge_ms) {
            (Some(day), _) => Origin::Daily(day),
            (None, Some(time_ms)) => Origin::challenge(time_ms),
            (None, None) => Origin::Own,
        };
        let (shape, rows) = (game.size().shape(), fields.ghost_board);
        let is_playing = game.status() == Status::Playing;
        Ok(Self {
            id: fields.id,
            time_ms: game.time_ms().max(if is_playing { fields.time_ms } else { 0 }),
            game: Rc::new(game),
            mode: fields.mode,
            grade: fields.grade,
            start,
            origin,
            is_practice: fields.standing.is_practice(),
            help: fields.standing.help(),
            abandoned: fields.abandoned && is_playing,
            date: fields.date,
            undone_at: fields.undone_at,
            ghost: fields.ghost.and_then(|pace| read_ghost(&pace, rows, shape, origin)),
        })
    }
}

/// A damaged ghost does not cost the game.
fn read_ghost(pace: &str, rows: Option<String>, shape: Shape, origin: Origin) -> Option<Rc<Ghost>> {
    let rival = if origin == Origin::Own { Rival::OwnBest } else { Rival::Friend };
    let board = match rows {
        Some(rows) => Some(rows.parse::<Layout>().ok()?.with_shape(shape).ok()?),
        None => None,
    };
    Some(Rc::new(Ghost { rival, board, ..link::read_pace(pace).ok()? }))
}

fn read_record(record: &str) -> Result<Game, Fault> {
    let bytes = Base64::decode_vec(record).map_err(|_| Fault::Damaged)?;
    Game::from_bytes(&bytes).map_err(|error| match error {
        RecordError::Newer => Fault::Newer,
        _ => Fault::Damaged,
    })
}

//! One game. The same text serves the game in progress, the history and backups.

use std::rc::Rc;

use base64ct::{Base64, Encoding};
use minesweeper_engine::{Coord, Game, Grade, RecordError, Status};

use super::{Json, Object, Read, Stored};
use crate::state::{Attempt, Clock, Dealing, Fault, Origin, Standing};

/// A running clock is stored as of its last stop, so stop it first.
impl Stored for Attempt {
    const VERSION: u32 = 1;

    fn write_fields(&self, object: &mut Object) {
        object.text("id", &self.id).plain("date", &self.date).text("dealing", &self.dealing.name());
        if let Some(grade) = self.grade {
            object.text("grade", &grade.name());
        }
        if let Some(start) = self.start {
            object.plain("start", &format_args!("[{start}]"));
        }
        match self.origin {
            Origin::Own => &mut *object,
            Origin::Daily(day) => object.text("daily", &day),
            Origin::Challenge(time_ms) => object.plain("challenge_ms", &time_ms.unwrap_or(0)),
        }
        .text("standing", &self.standing.name())
        .plain("abandoned", &self.abandoned)
        .plain("time_ms", &self.clock.banked_ms())
        .plain("record", &format_args!("\"{}\"", Base64::encode_string(&self.game.to_bytes())));
    }

    fn read_fields(object: Json) -> Read<Self> {
        let game = read_game(object.get("record"))?;
        let playing = game.status() == Status::Playing;
        let time_ms: u32 = object.get("time_ms").number()?;
        let grade = object.get("grade").unless_null();
        let start = object.get("start").unless_null().map(|start| read_cell(start, &game));
        let attempt = Self {
            id: object.get("id").parsed()?,
            date: object.get("date").date()?,
            dealing: object.get("dealing").one_of(&Dealing::ALL, Dealing::name)?,
            grade: grade.map(|grade| grade.one_of(&Grade::ALL, Grade::name)).transpose()?,
            start: start.transpose()?,
            origin: read_origin(object)?,
            standing: object.get("standing").one_of(&Standing::ALL, Standing::name)?,
            abandoned: object.get("abandoned").flag()? && playing,
            clock: Clock::stopped_at(game.time_ms().max(if playing { time_ms } else { 0 })),
            game: Rc::new(game),
        };
        // The day's board could not be laid on any other.
        let fits = attempt.origin.day().is_none_or(|day| {
            (attempt.game.level(), attempt.start) == (Some(day.level()), Some(day.start()))
        });
        fits.then_some(attempt).ok_or(Fault::Damaged)
    }
}

fn read_game(record: Json) -> Read<Game> {
    let bytes = Base64::decode_vec(record.text()?).map_err(|_| Fault::Damaged)?;
    Game::from_bytes(&bytes).map_err(|error| match error {
        RecordError::Newer => Fault::Newer,
        _ => Fault::Damaged,
    })
}

fn read_cell(pair: Json, game: &Game) -> Read<Coord> {
    let [x, y] = pair.list()?[..] else { return Err(Fault::Damaged) };
    let cell = Coord::new(x.number()?, y.number()?);
    game.size().contains(cell).then_some(cell).ok_or(Fault::Damaged)
}

fn read_origin(object: Json) -> Read<Origin> {
    Ok(match ["daily", "challenge_ms"].map(|name| object.get(name).unless_null()) {
        [Some(day), _] => Origin::Daily(day.parsed()?),
        [_, Some(time_ms)] => Origin::challenge(time_ms.number()?),
        _ => Origin::Own,
    })
}

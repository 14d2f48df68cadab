//! Writes the workers' requests and reads their replies for `bench/wasm.js`, which then needs to
//! know nothing of their encoding. It answers a JSON list of [`Order`]s with a list of results.

use std::{error::Error, io};

use minesweeper_engine::{Coord, Difficulty, Level, Position};
use minesweeper_model::{
    Rule,
    messages::{
        Job, Reply, encode_request,
        files::OpenFile,
        reader::ReadPicture,
        solver::{DealNoGuess, FindHint, FindOdds, FindPar, Seen},
    },
};
use serde::Deserialize;
use serde_json::{Value, json};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The result of a reply is whether the worker did its job. The others give a request's bytes.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Order {
    Deal {
        level: Level,
        seed: u64,
    },
    Odds(Rows),
    Hint(Rows),
    Par {
        rows: Vec<String>,
    },
    OpenFile,
    ReadPicture,
    SolverReply(Vec<u8>),
    OpenFileReply(Vec<u8>),
    /// Its result is the position that was read, if one was.
    ReadPictureReply(Vec<u8>),
}

#[derive(Deserialize)]
struct Rows {
    rows: Vec<String>,
    mines: u16,
}

impl Rows {
    fn position(&self) -> Result<Position> {
        Ok(Position::read(&self.rows.join("\n"), Some(self.mines), None)?)
    }
}

fn request(job: impl Job) -> Value {
    json!(encode_request(&job.into_request()))
}

fn result(order: Order) -> Result<Value> {
    Ok(match order {
        Order::Deal { level, seed } => {
            let first = Coord::new(level.size().width() / 2, level.size().height() / 2);
            request(DealNoGuess { level, first, difficulty: Difficulty::Any, seed })
        }
        Order::Odds(rows) => request(FindOdds { position: rows.position()? }),
        Order::Hint(rows) => request(FindHint {
            seen: Seen::Position(rows.position()?),
            flags: Vec::new(),
            near: None,
            lesson: None,
            rule: Rule::Usual,
        }),
        Order::Par { rows } => request(FindPar { layout: rows.join("/").parse()? }),
        Order::OpenFile => request(OpenFile { name: String::new() }),
        Order::ReadPicture => request(ReadPicture { corners: None }),
        Order::ReadPictureReply(reply) => {
            match Reply::<<ReadPicture as Job>::Answer>::decode(&reply) {
                Some(Reply::Done(Ok((draft, _)))) => json!(draft.position.to_string()),
                _ => Value::Null,
            }
        }
        Order::SolverReply(reply) => json!(Reply::decode(&reply) == Some(Reply::Done(()))),
        Order::OpenFileReply(reply) => {
            let reply = Reply::<<OpenFile as Job>::Answer>::decode(&reply);
            json!(matches!(reply, Some(Reply::Done(Ok(_)))))
        }
    })
}

fn main() -> Result<()> {
    let orders: Vec<Order> = serde_json::from_reader(io::stdin().lock())?;
    let results: Value = orders.into_iter().map(result).collect::<Result<_>>()?;
    println!("{results}");
    Ok(())
}

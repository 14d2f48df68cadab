//! The backup file: one JSON object that holds the other formats as they are.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::Stored;
use crate::state::{Attempt, Best, Fault, Progress, Settings};

/// About 170,000 won Expert games.
pub const MAX_MEGABYTES: u32 = 256;
const FORMAT: &str = "minesweeper-backup";
const VERSION: u32 = 1;

/// Why a file was refused. Lines and items count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    TooLarge,
    Unreadable,
    Foreign,
    Cut,
    Broken {
        line: usize,
    },
    Newer,
    Settings,
    Progress,
    BestTime(usize),
    Game(usize),
    /// The file is sound, but could not be stored.
    Storage(Fault),
}

/// A backup whose games are yet to be checked, since that takes long enough to need pauses.
pub struct Backup<'a> {
    pub settings: Settings,
    pub progress: Progress,
    pub best_times: Vec<Best>,
    games: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
struct Fields<'a> {
    #[serde(default)]
    format: String,
    #[serde(default)]
    version: u32,
    #[serde(borrow)]
    settings: Option<&'a RawValue>,
    progress: Option<&'a RawValue>,
    best_times: Option<&'a RawValue>,
    games: Option<&'a RawValue>,
}

impl<'a> Backup<'a> {
    pub fn read(text: &'a str) -> Result<Self, BackupError> {
        // An editor or a messenger may have put a title or a code fence around it.
        let start = text.find('{').filter(|_| text.contains(FORMAT)).ok_or(BackupError::Foreign)?;
        let end = text.rfind('}').map_or(text.len(), |end| end.max(start) + 1);
        let fields: Fields = serde_json::from_str(&text[start..end]).map_err(|error| {
            let line = text[..start].matches('\n').count() + error.line();
            if error.is_eof() { BackupError::Cut } else { BackupError::Broken { line } }
        })?;
        if fields.format == FORMAT && fields.version > VERSION {
            return Err(BackupError::Newer);
        }
        let list =
            |raw: Option<&'a RawValue>| serde_json::from_str::<Vec<&RawValue>>(raw?.get()).ok();
        let (FORMAT, VERSION, Some(settings), Some(best_times), Some(games)) = (
            fields.format.as_str(),
            fields.version,
            fields.settings,
            list(fields.best_times),
            list(fields.games),
        ) else {
            return Err(BackupError::Foreign);
        };
        let best_times =
            best_times.into_iter().zip(1..).map(|(raw, nth)| item(raw, BackupError::BestTime(nth)));
        Ok(Self {
            settings: item(settings, BackupError::Settings)?,
            progress: fields
                .progress
                .map_or(Ok(Progress::default()), |raw| item(raw, BackupError::Progress))?,
            best_times: best_times.collect::<Result<_, _>>()?,
            games,
        })
    }

    /// Each game, with its stored text.
    pub fn games(&self) -> impl Iterator<Item = Result<(Attempt, &'a str), BackupError>> {
        self.games
            .iter()
            .zip(1..)
            .map(|(&raw, nth)| Ok((item(raw, BackupError::Game(nth))?, raw.get())))
    }
}

fn item<T: Stored>(raw: &RawValue, damaged: BackupError) -> Result<T, BackupError> {
    T::read(raw.get())
        .map_err(|fault| if fault == Fault::Newer { BackupError::Newer } else { damaged })
}

/// Writes a backup in pieces, so that the whole file is never in the wasm's memory.
pub struct BackupWriter {
    games: usize,
    /// Text that this release cannot read. It is kept for recovery, and an import passes over it.
    pub set_aside: Vec<String>,
}

impl BackupWriter {
    pub fn begin(settings: &Settings, progress: &Progress, best_times: &[Best]) -> (Self, String) {
        let best_times: Vec<_> = best_times.iter().map(Stored::write).collect();
        let head = format!(
            "{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\n\"settings\":{},\n\"progress\":{},\n\"best_times\":[\n{}\n],\n\"games\":[",
            settings.write(),
            progress.write(),
            best_times.join(",\n")
        );
        (Self { games: 0, set_aside: Vec::new() }, head)
    }

    /// Takes a game's stored text. One bad game must not make the whole backup unusable.
    pub fn game(&mut self, text: String) -> String {
        if Attempt::read(&text).is_err() {
            self.set_aside.push(text);
            return String::new();
        }
        self.games += 1;
        [if self.games > 1 { ",\n" } else { "\n" }, &text].concat()
    }

    /// The last piece, and how many games were written.
    pub fn end(self) -> (String, usize) {
        let set_aside = serde_json::to_string(&self.set_aside).expect("strings are plain data");
        (format!("\n],\n\"set_aside\":{set_aside}}}\n"), self.games)
    }
}

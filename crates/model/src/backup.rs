//! The backup file: one JSON object that holds the other formats as they are.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{error::Category, value::RawValue};

use crate::{
    BestTime, Fault, Settings,
    storage::{Entry, SettingsFile, Stored},
};

/// The largest backup that is read. It holds about 170,000 won Expert games.
pub const MAX_MEGABYTES: u32 = 256;
const FORMAT: &str = "minesweeper-backup";
const VERSION: u32 = 2;

/// All that a backup holds but its records and games, of which there may be too many to hold at once.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    pub settings: Settings,

    pub best_times: Vec<BestTime>,
}

/// Why a file was refused. Lines and items count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BackupError {
    TooLarge,
    Foreign,
    Cut,
    Broken { line: usize },
    Newer,
    Settings,
    Progress,
    Dailies,
    Puzzles,
    BestTime(usize),
    Game(usize),
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

/// The parts stay as text at first, because each has a version of its own.
#[derive(Deserialize)]
struct Parts<'a> {
    #[serde(borrow)]
    settings: Option<&'a RawValue>,
    #[serde(default)]
    records: IndexMap<String, &'a RawValue>,
    // Version 1 has these three records, and no others.
    progress: Option<&'a RawValue>,
    dailies: Option<&'a RawValue>,
    puzzles: Option<&'a RawValue>,
    best_times: Vec<&'a RawValue>,
    games: Vec<&'a RawValue>,
}

impl Backup {
    /// Reads a whole file, and hands each of its records and games to `visit`.
    pub fn read(text: &str, mut visit: impl FnMut(Entry)) -> Result<Self, BackupError> {
        let parts = read_parts(text)?;
        let settings = parts.settings.ok_or(BackupError::Settings)?;
        let settings: SettingsFile = read_part(settings, BackupError::Settings)?;
        let best_times = (parts.best_times.into_iter().zip(1..))
            .map(|(part, nth)| read_part(part, BackupError::BestTime(nth)));
        let backup = Self {
            settings: settings.settings(),
            best_times: best_times.collect::<Result<_, _>>()?,
        };
        let baseline =
            [("progress", parts.progress), ("dailies", parts.dailies), ("puzzles", parts.puzzles)];
        let baseline = baseline.into_iter().filter_map(|(key, part)| Some((key, part?)));
        for (key, part) in baseline.chain(parts.records.iter().map(|(key, &part)| (&**key, part))) {
            visit(read_record(key, part)?);
        }
        for (part, nth) in parts.games.into_iter().zip(1..) {
            visit(Entry::Game(read_part(part, BackupError::Game(nth))?));
        }
        Ok(backup)
    }

    /// Whether `text` is meant as a backup, sound or not.
    pub fn looks_like_backup(text: &str) -> bool {
        text.contains(FORMAT)
    }
}

fn read_parts(text: &str) -> Result<Parts<'_>, BackupError> {
    // An editor or a messenger may have put a title or a code fence around the object.
    let start =
        text.find('{').filter(|_| Backup::looks_like_backup(text)).ok_or(BackupError::Foreign)?;
    let end = text.rfind('}').map_or(text.len(), |end| end.max(start) + 1);
    let json = &text[start..end];
    let refusal = |error: serde_json::Error| match error.classify() {
        Category::Eof => BackupError::Cut,
        Category::Data => BackupError::Foreign,
        Category::Syntax | Category::Io => {
            BackupError::Broken { line: text[..start].matches('\n').count() + error.line() }
        }
    };
    let Header { format, version } = serde_json::from_str(json).map_err(refusal)?;
    match version {
        _ if format != FORMAT => Err(BackupError::Foreign),
        0 => Err(BackupError::Foreign),
        1..=VERSION => serde_json::from_str(json).map_err(refusal),
        _ => Err(BackupError::Newer),
    }
}

fn read_record(key: &str, part: &RawValue) -> Result<Entry, BackupError> {
    match Entry::from_json(key, part.get()) {
        Some(Ok(entry)) => Ok(entry),
        None | Some(Err(Fault::Newer)) => Err(BackupError::Newer),
        Some(Err(_)) if key.starts_with("dail") => Err(BackupError::Dailies),
        Some(Err(_)) if key.starts_with("puzzle") => Err(BackupError::Puzzles),
        Some(Err(_)) => Err(BackupError::Progress),
    }
}

fn read_part<T: Stored>(part: &RawValue, if_damaged: BackupError) -> Result<T, BackupError> {
    T::from_json(part.get())
        .map_err(|fault| if fault == Fault::Newer { BackupError::Newer } else { if_damaged })
}

/// Writes a backup in pieces, so that the whole file is never in the wasm's memory.
pub struct BackupWriter<Sink> {
    write: Sink,
    games: usize,
    set_aside: Vec<String>,
}

impl<Sink: FnMut(&str)> BackupWriter<Sink> {
    pub fn new(backup: &Backup, records: &[Entry], mut write: Sink) -> Self {
        let best_times: Vec<_> = backup.best_times.iter().map(Stored::to_json).collect();
        write(&format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\n"));
        write(&format!("\"settings\":{},\n", SettingsFile::of(&backup.settings).to_json()));
        write("\"records\":{");
        for (index, record) in records.iter().enumerate() {
            let comma = if index > 0 { "," } else { "" };
            let key = serde_json::to_string(&record.key()).expect("a string is plain data");
            write(&format!("{comma}\n{key}:{}", record.to_json()));
        }
        write("\n},\n");
        write(&format!("\"best_times\":[{}],\n\"games\":[", best_times.join(",")));
        Self { write, games: 0, set_aside: Vec::new() }
    }

    /// Adds the stored text of a game that is known to be sound.
    pub fn add_game(&mut self, json: &str) {
        let comma = if self.games > 0 { "," } else { "" };
        (self.write)(&format!("{comma}\n{json}"));
        self.games += 1;
    }

    /// Adds text that this release cannot read. It is kept for recovery, and an import passes
    /// over it, so that one bad game does not make the whole backup unusable.
    pub fn set_aside(&mut self, text: String) {
        self.set_aside.push(text);
    }

    /// Returns how many games were written.
    pub fn finish(mut self) -> usize {
        let set_aside = serde_json::to_string(&self.set_aside).expect("strings are plain data");
        (self.write)(&format!("\n],\n\"set_aside\":{set_aside}}}\n"));
        self.games
    }
}

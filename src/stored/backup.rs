//! The backup file: one JSON object that holds the other formats as they are.

use serde::{Deserialize, Serialize};

use super::{Json, Stored, check_version, json};
use crate::state::{Attempt, Best, Dailies, Fault, Progress, Settings, State};

/// About 170,000 won Expert games.
pub const MAX_MEGABYTES: u32 = 256;
const FORMAT: &str = "minesweeper-backup";
const VERSION: u32 = 1;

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
    BestTime(usize),
    Game(usize),
}

/// All that a backup holds but its games.
#[derive(Debug, PartialEq)]
pub struct Backup {
    pub settings: Settings,
    pub progress: Progress,
    pub dailies: Dailies,
    pub best_times: Vec<Best>,
}

impl Backup {
    /// Hands each game to `visit`, as there may be too many to hold at once.
    pub fn read(text: &str, visit: &mut dyn FnMut(Attempt)) -> Result<Self, BackupError> {
        let value = parse(text)?;
        let backup = Json::of(&value);
        let (Ok(FORMAT), version) = (backup.get("format").text(), check_version(backup, VERSION))
        else {
            return Err(BackupError::Foreign);
        };
        version.map_err(|fault| refusal(fault, BackupError::Foreign))?;
        let list = |name| backup.get(name).list().map_err(|_| BackupError::Foreign);

        let settings = item(backup.get("settings"), BackupError::Settings)?;
        let progress = backup.get("progress").unless_null();
        let progress =
            progress.map(|progress| item(progress, BackupError::Progress)).transpose()?;
        let dailies = backup.get("dailies").unless_null();
        let dailies = dailies.map(|dailies| item(dailies, BackupError::Dailies)).transpose()?;
        let mut best_times = Vec::new();
        for (best, nth) in list("best_times")?.into_iter().zip(1..) {
            best_times.push(item(best, BackupError::BestTime(nth))?);
        }
        for (game, nth) in list("games")?.into_iter().zip(1..) {
            visit(item(game, BackupError::Game(nth))?);
        }
        let (progress, dailies) = (progress.unwrap_or_default(), dailies.unwrap_or_default());
        Ok(Self { settings, progress, dailies, best_times })
    }

    /// Whether `text` is meant as a backup, sound or not.
    pub fn is_one(text: &str) -> bool {
        text.contains(FORMAT)
    }
}

fn parse(text: &str) -> Result<json::Value<'_>, BackupError> {
    // An editor or a messenger may have put a title or a code fence around it.
    let start = text.find('{').filter(|_| Backup::is_one(text)).ok_or(BackupError::Foreign)?;
    let end = text.rfind('}').map_or(text.len(), |end| end.max(start) + 1);
    json::parse(&text[start..end]).map_err(|place| match start + place {
        // All that is left may be the start of a `true` or a `false`.
        place if text.as_bytes()[place..end].iter().all(u8::is_ascii_lowercase) => BackupError::Cut,
        place => {
            let line = 1 + text.bytes().take(place).filter(|&byte| byte == b'\n').count();
            BackupError::Broken { line }
        }
    })
}

fn item<T: Stored>(object: Json, damaged: BackupError) -> Result<T, BackupError> {
    T::from_json(object).map_err(|fault| refusal(fault, damaged))
}

fn refusal(fault: Fault, damaged: BackupError) -> BackupError {
    if fault == Fault::Newer { BackupError::Newer } else { damaged }
}

/// Writes a backup in pieces, so that the whole file is never in the wasm's memory.
pub struct BackupWriter {
    games: usize,
    /// Text that this release cannot read. It is kept for recovery, and an import passes over it.
    pub set_aside: Vec<String>,
}

impl BackupWriter {
    pub fn begin(state: &State) -> (Self, String) {
        let head = format!(
            "{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\n\"settings\":{},\n\"progress\":{},\n\"dailies\":{},\n\"best_times\":{},\n\"games\":[",
            state.settings.write(),
            state.progress.write(),
            state.dailies.write(),
            json::list(&mut state.best_times.all().iter().map(Stored::write)),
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
        format!("{}\n{text}", if self.games > 1 { "," } else { "" })
    }

    /// The last piece, and how many games were written.
    pub fn end(self) -> (String, usize) {
        let set_aside = json::list(&mut self.set_aside.iter().map(|text| json::quoted(text)));
        (format!("\n],\n\"set_aside\":{set_aside}}}\n"), self.games)
    }
}

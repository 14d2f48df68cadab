//! Replays, boards and positions, in and out.

use minesweeper_engine::{
    Coord, Document, EvfMode, FileError, Format, Game, Phrase, Reading, Replay, Shape,
};
use minesweeper_model::{
    Attempt, Mode, Recording,
    backup::Backup,
    messages::files::{ExportFormat, Opened},
};

/// A file may give a name of any length.
const LONGEST_NAME: usize = 60;
/// A backup names its format within this many bytes of its start.
const BACKUP_HEAD_BYTES: usize = 400;

pub fn open_file(name: &str, file: &[u8]) -> Result<Opened, Phrase> {
    let extension = name.rsplit_once('.').map(|(_, extension)| extension);
    Ok(read(file, extension.and_then(Format::of_extension))?.1)
}

pub fn open_text(text: &str) -> Result<Opened, Phrase> {
    let rows = |opened: &Opened| match opened {
        Opened::Replay(game, _) => game.size().height(),
        Opened::Board { layout, .. } => layout.size().height(),
        Opened::Position { position, .. } => position.size().height(),
    };
    match read(text.as_bytes(), None)? {
        // Many a stray word or number on the clipboard would pass for one row.
        (Format::Text, opened) if rows(&opened) < 2 => Err(FileError::Foreign.phrase()),
        (_, opened) => Ok(opened),
    }
}

fn read(file: &[u8], suggested: Option<Format>) -> Result<(Format, Opened), Phrase> {
    let (head, ..) = encoding_rs::UTF_8.decode(&file[..file.len().min(BACKUP_HEAD_BYTES)]);
    if Backup::looks_like_backup(&head) {
        return Err(Phrase::new("file-is-backup", []));
    }
    let Reading { format, document, flags, .. } =
        Document::read(file, suggested, None).map_err(|error| error.phrase())?;
    Ok((format, opened(document, flags)))
}

fn opened(document: Document, flags: Vec<Coord>) -> Opened {
    match document {
        Document::Replay(Replay { game, player, path, .. }) => {
            let player = player.decoded().chars().take(LONGEST_NAME).collect();
            Opened::Replay(game, Recording { player, path })
        }
        Document::Board { layout, first } => {
            Opened::Board { start: first.filter(|&cell| !layout.is_mine(cell)), layout }
        }
        Document::Position(position) => Opened::Position { position, flags },
    }
}

/// There is a `recording` only for a replay from outside, of which the page knows no date.
pub fn export(
    format: ExportFormat,
    attempt: &Attempt,
    recording: Option<Recording>,
) -> Result<Vec<u8>, Phrase> {
    let ended_ms = recording.is_none().then_some(attempt.date.ms());
    let Recording { player, path } = recording.unwrap_or_default();
    let mut replay = Replay::from(Game::clone(&attempt.game));
    replay.path = path;
    let layout = attempt.game.layout();
    if format != ExportFormat::Text && attempt.game.size().shape() != Shape::Square {
        return Err(Phrase::new("file-squares-only", []));
    }
    let content = match format {
        ExportFormat::Evf => replay.to_evf(&player, evf_mode(attempt), ended_ms),
        ExportFormat::Rawvf => replay.to_rawvf(&player).map(Vec::from),
        ExportFormat::Mbf => layout.map(|layout| layout.to_mbf()),
        ExportFormat::Text => layout.map(|layout| layout.to_text(attempt.first_cell()).into()),
    };
    content.ok_or(FileError::Empty.phrase())
}

fn evf_mode(attempt: &Attempt) -> EvfMode {
    match attempt.mode {
        _ if attempt.is_practice => EvfMode::Replayed,
        Mode::NoGuess => EvfMode::NoGuess,
        Mode::Fair => EvfMode::Fair,
        Mode::Random | Mode::Classic => EvfMode::Standard,
    }
}

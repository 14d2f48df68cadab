//! Replays, boards and positions, in and out.

use minesweeper_engine::{
    Coord, Document, EvfMode, FileError, Format, Game, PastedGrid, PastedSymbol, Phrase, Reading,
    Replay, Shape,
    symbols::{Meaning, Total},
};
use minesweeper_model::{
    Attempt, Draft, Mode, Recording,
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
        Opened::Position(draft) => draft.position.size().height(),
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
    match Document::read(file, suggested, None) {
        Ok(Reading { format, document, flags, .. }) => Ok((format, opened(document, flags))),
        Err(error) => {
            let grid = PastedGrid::in_doubt(file).ok_or_else(|| error.phrase())?;
            Ok((Format::Text, Opened::Position(to_ask_about(&grid))))
        }
    }
}

/// The likeliest reading of a paste, with a question for each symbol that is in doubt.
fn to_ask_about(grid: &PastedGrid) -> Draft {
    let is_flag = |meaning: &Meaning| matches!(meaning, Meaning::Flag | Meaning::Mine);
    let mut draft = Draft::empty(grid.size);
    draft.symbols = grid.symbols.iter().map(|symbol| symbol.text.into()).collect();
    let mut flags_are_sure = true;
    for (cell, &look) in grid.size.cells().zip(&grid.cells) {
        let PastedSymbol { meaning, alternatives, .. } = &grid.symbols[look];
        draft.looks.push(look as u16);
        match *meaning {
            Meaning::Number(number) => draft.position.open(cell, number),
            _ if is_flag(meaning) => draft.flags.push(cell),
            _ => {}
        }
        if !alternatives.is_empty() {
            draft.asked.push(cell);
            flags_are_sure &= !is_flag(meaning) && !alternatives.iter().any(is_flag);
        }
    }
    draft.position.set_mines(match grid.total {
        Total::Mines(mines) => Some(mines),
        Total::Left(left) if flags_are_sure => left.checked_add(draft.flags.len() as u16),
        Total::Left(_) | Total::Unknown => None,
    });
    draft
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
        Document::Position(position) => Opened::Position(Draft::sure(position, flags)),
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

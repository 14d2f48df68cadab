//! Replays, boards and positions, in and out.

use minesweeper_engine::{Document, FileError, Format, Game, PositionError, Replay};

use super::{Answer, Export, Host, Opened};
use crate::{
    i18n::{Language, refusals},
    state::{Guest, Numbers},
    stored::Backup,
    worker::{Record, encode},
};

/// A file may give a name of any length.
const LONGEST_NAME: usize = 60;

pub fn open(name: &str, file: &[u8], language: Language, host: &Host) -> Vec<u8> {
    let start = String::from_utf8_lossy(&file[..file.len().min(200)]);
    if Backup::is_one(&start) {
        return encode(&Answer::NotOpened(refusals::backup(language)));
    }
    let suggested =
        name.rsplit_once('.').and_then(|(_, extension)| Format::of_extension(extension));
    let (read, has_total) = match Document::read(file, suggested, None) {
        Err(FileError::Position(PositionError::NoMineTotal)) => {
            (Document::read(file, suggested, Some(0)), false)
        }
        read => (read, true),
    };
    match read {
        // Many a stray word or number on the clipboard would pass for one row.
        Ok((Format::Text, document)) if name.is_empty() && document.size().height() < 2 => {
            encode(&Answer::NotOpened(&refusals::file(FileError::Foreign, language)))
        }
        Ok((_, document)) => encode(&Answer::Opened(opened(document, has_total, host))),
        Err(error) => encode(&Answer::NotOpened(&refusals::file(error, language))),
    }
}

fn opened(document: Document, has_total: bool, host: &Host) -> Opened {
    match document {
        Document::Replay(Replay { game, player, path, .. }) => {
            let player = player.text(|page, bytes| (host.decode)(page.label(), bytes));
            let guest = Guest { player: player.chars().take(LONGEST_NAME).collect(), path };
            Opened::Game { record: Record::of(&game), start: None, guest }
        }
        Document::Board { layout, first } => Opened::Game {
            start: first.filter(|&cell| !layout.is_mine(cell)),
            record: Record::of(&Game::with_layout(layout)),
            guest: Guest::default(),
        },
        Document::Position(position) => Opened::Position {
            numbers: Numbers::of(&position),
            mines: has_total.then(|| position.mines()),
        },
    }
}

pub fn export(format: Export, record: &Record, guest: Guest) -> Option<Vec<u8>> {
    let mut replay = Replay::from(record.game()?);
    replay.path = guest.path;
    match format {
        Export::Evf => replay.to_evf(&guest.player),
        Export::Rawvf => replay.to_rawvf(&guest.player).map(Vec::from),
        Export::Mbf => Some(replay.game.layout()?.to_mbf()),
        Export::Text => Some(replay.game.layout()?.to_text().into()),
    }
}

//! `sweep inspect`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use minesweeper_engine::{Document, Game, Replay, Status};
use serde::Serialize;

use crate::{
    documents, drawing, input,
    output::{Output, counted, harmless, mine_total},
    pictures::Seen,
};

/// Show what replays, boards and screenshots hold
///
/// It reads AVF, EVF, RMV, MVF, RAWVF, MBF, Tatham's game IDs, pasted grids, PNG and JPEG, whatever
/// their names. A replay's figures come from playing its events, not from its header.
#[derive(Args)]
#[command(after_help = "Example:\n  sweep inspect replays/*.avf --json")]
pub struct Inspect {
    /// A bad one is reported, and the rest are still read; - reads standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The mine total, for a position that does not give it
    #[arg(long)]
    mines: Option<u16>,
}

#[derive(Serialize)]
struct Inspected {
    file: String,
    format: &'static str,
    /// `replay`, `board` or `position`.
    kind: &'static str,
    width: u8,
    height: u8,
    /// A position may not give it.
    mines: Option<u16>,
    shape: &'static str,
    rows: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<[u8; 2]>,
    #[serde(flatten)]
    board: Option<Measures>,
    #[serde(flatten)]
    play: Option<Play>,
    #[serde(flatten)]
    seen: Option<Seen>,
}

#[derive(Serialize)]
struct Measures {
    bbbv: u16,
    openings: u16,
    islands: u16,
}

#[derive(Serialize)]
struct Play {
    outcome: &'static str,
    time_ms: u32,
    solved_bbbv: u16,
    left: u32,
    right: u32,
    double: u32,
    player: String,
}

impl Inspect {
    pub fn run(self, output: &mut Output) -> Result<()> {
        let progress = output.progress(self.files.len() as u64);
        for path in &self.files {
            match self.open(path) {
                Ok((inspected, document)) => {
                    output.result(&inspected, || for_people(&inspected, &document))?;
                }
                Err(error) => output.complain(&error),
            }
            progress.inc(1);
        }
        Ok(())
    }

    fn open(&self, path: &Path) -> Result<(Inspected, Document)> {
        let bytes = input::bytes(path)?;
        let Some(format) = minesweeper_reader::format_of(&bytes) else {
            let (format, document) = documents::read(&bytes, path, self.mines)?;
            return Ok((inspect(path, format.name(), &document), document));
        };
        let reading = minesweeper_reader::read_file(&bytes).with_context(|| input::name(path))?;
        let mut position = reading.position();
        position.set_mines(self.mines);
        let (seen, document) = (Some(Seen::of(&reading)), Document::Position(position));
        Ok((Inspected { seen, ..inspect(path, format, &document) }, document))
    }
}

fn inspect(path: &Path, format: &'static str, document: &Document) -> Inspected {
    let (kind, first, play) = match document {
        Document::Replay(replay) => ("replay", None, play(replay)),
        Document::Board { first, .. } => ("board", *first, None),
        Document::Position(_) => ("position", None, None),
    };
    let (size, mines, rows) = match (document, document.layout()) {
        (Document::Position(position), _) => {
            (position.size(), position.mines(), position.to_string())
        }
        (_, layout) => layout
            .map(|layout| (layout.size(), Some(layout.mines()), layout.to_string()))
            .expect("only a position has no mines"),
    };
    let stats = document.layout().and_then(|layout| Game::with_layout(layout.clone()).stats());
    Inspected {
        file: input::name(path),
        format,
        kind,
        width: size.width(),
        height: size.height(),
        mines,
        shape: size.shape().name(),
        rows: rows.split('/').map(String::from).collect(),
        first: first.map(|cell| [cell.x, cell.y]),
        board: stats.map(|stats| Measures {
            bbbv: stats.bbbv,
            openings: stats.openings,
            islands: stats.islands,
        }),
        play,
        seen: None,
    }
}

fn play(replay: &Replay) -> Option<Play> {
    let stats = replay.game.stats()?;
    Some(Play {
        outcome: match replay.game.status() {
            Status::Won => "won",
            Status::Lost => "lost",
            Status::Ready | Status::Playing => "unfinished",
        },
        time_ms: stats.time_ms,
        solved_bbbv: stats.solved_bbbv,
        left: stats.left,
        right: stats.right,
        double: stats.chords,
        player: replay.player.decoded(),
    })
}

fn for_people(inspected: &Inspected, document: &Document) -> String {
    let Inspected { file, format, kind, width, height, mines, .. } = inspected;
    let mut lines = vec![format!(
        "{}: {format} {kind}, {width}x{height}, {}{}",
        harmless(file),
        mine_total(*mines),
        drawing::shape_note(document.size())
    )];
    if let Some(Measures { bbbv, openings, islands }) = inspected.board {
        lines.push(format!(
            "3BV {bbbv}, {}, {}",
            counted(openings.into(), "opening"),
            counted(islands.into(), "island")
        ));
    }
    if let Some(Play { outcome, time_ms, solved_bbbv, left, right, double, player }) =
        &inspected.play
    {
        let seconds = f64::from(*time_ms) / 1000.0;
        lines.extend((!player.is_empty()).then(|| format!("Player: {player}")));
        lines.push(format!(
            "Result: {outcome} after {seconds:.3} s, with {solved_bbbv} of the 3BV solved"
        ));
        lines.push(format!("Clicks: {left} left, {right} right, {double} double"));
    }
    let seen = inspected.seen.as_ref();
    lines.extend(seen.map(Seen::notes).unwrap_or_default());
    let flag = |cell| seen?.has_flag(cell).then_some('F');
    lines.push(match document {
        Document::Position(position) => drawing::hint(position, flag),
        Document::Board { layout, first } => drawing::layout(layout, *first),
        Document::Replay(_) => {
            document.layout().map(|layout| drawing::layout(layout, None)).unwrap_or_default()
        }
    });
    lines.join("\n")
}

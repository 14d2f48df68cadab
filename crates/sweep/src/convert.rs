//! `sweep convert`.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use minesweeper_engine::{Document, EvfMode, Format};
use serde_json::json;

use crate::{
    arguments::Misuse,
    documents, input,
    output::{Output, harmless},
    whole_file,
};

/// Write a replay or a board in another format
///
/// A replay becomes .evf or .rawvf, and a replay or a board becomes .mbf or .txt. Rankings take
/// files only from the programs that they have approved, so do not count on uploading these.
#[derive(Args)]
#[command(after_help = "Example:\n  sweep convert game.avf game.evf")]
pub struct Convert {
    /// Any file that `inspect` reads; - reads standard input
    #[arg(value_name = "IN")]
    from: PathBuf,
    /// Its extension gives the format. A file of that name is replaced
    #[arg(value_name = "OUT")]
    to: PathBuf,
}

impl Convert {
    pub fn run(self, output: &mut Output) -> Result<()> {
        let Some(format @ (Format::Evf | Format::Rawvf | Format::Mbf | Format::Text)) =
            documents::format_of(&self.to)
        else {
            bail!(Misuse(format!("{} must end in .evf, .rawvf, .mbf or .txt", self.to.display())));
        };
        // Such a name promises another program's grid.
        if self.to.extension().is_some_and(|extension| {
            format == Format::Text && !extension.eq_ignore_ascii_case("txt")
        }) {
            bail!(Misuse("a board as text must end in .txt".into()));
        } else if fs::canonicalize(&self.from)
            .is_ok_and(|from| fs::canonicalize(&self.to).is_ok_and(|to| to == from))
        {
            bail!(Misuse("IN and OUT are the same file".into()));
        }
        let (_, document) = documents::open(&self.from, None)?;
        let shape = document.size().shape();
        ensure!(
            format.holds(shape),
            "{} holds only squares, and not a {shape} board; write a .txt",
            format.name()
        );
        let bytes = match (&document, format) {
            (Document::Replay(replay), Format::Evf) => {
                replay.to_evf(&replay.player.decoded(), EvfMode::Standard, None)
            }
            (Document::Replay(replay), Format::Rawvf) => {
                replay.to_rawvf(&replay.player.decoded()).map(Vec::from)
            }
            (Document::Board { layout, first }, Format::Text) => {
                Some(layout.to_text(*first).into())
            }
            (_, Format::Mbf) => document.layout().map(|layout| layout.to_mbf()),
            (_, Format::Text) => document.layout().map(|layout| layout.to_text(None).into()),
            _ => None,
        };
        let lacks = if document.layout().is_some() {
            "is a board, with no moves"
        } else {
            "is a position, with no mines"
        };
        let bytes = bytes.with_context(|| {
            format!("{} {lacks} to write as {}", input::name(&self.from), format.name())
        })?;
        let file = self.to.display().to_string();
        ensure!(
            bytes.len() <= Document::MOST_BYTES,
            "{file} was not written: as {} it would be over the limit of {} MB, and could not be \
             read back",
            format.name(),
            Document::MOST_BYTES / 1_000_000
        );
        whole_file::write(&self.to, &bytes).with_context(|| format!("cannot write {file}"))?;
        let written = json!({ "file": file, "format": format.name(), "bytes": bytes.len() });
        Ok(output
            .result(&written, || format!("Wrote {} as {}.\n", harmless(&file), format.name()))?)
    }
}

//! Results on standard output, and errors and progress on standard error.

use std::io::{self, BufWriter, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice, adapter::strip_str};
use indicatif::{ProgressBar, ProgressStyle};
use minesweeper_engine::is_unprintable;
use serde::Serialize;

pub struct Output {
    json: bool,
    coloured: bool,
    to_terminal: bool,
    stdout: BufWriter<io::Stdout>,
    progress: ProgressBar,
    printed: bool,
    complained: bool,
}

impl Output {
    pub fn new(json: bool) -> Self {
        Self {
            json,
            coloured: AutoStream::choice(&io::stdout()) != ColorChoice::Never,
            to_terminal: io::stdout().is_terminal(),
            stdout: BufWriter::new(io::stdout()),
            progress: ProgressBar::hidden(),
            printed: false,
            complained: false,
        }
    }

    /// A bar that shows on a terminal only, and clears itself at the end.
    pub fn progress(&mut self, length: u64) -> ProgressBar {
        let style = ProgressStyle::with_template("{bar:40} {percent}%, {eta} left");
        self.progress = ProgressBar::new(length).with_style(style.expect("the template is valid"));
        self.progress.clone()
    }

    /// Prints one result, as JSON or as a paragraph.
    pub fn result(
        &mut self,
        fields: &impl Serialize,
        text: impl FnOnce() -> String,
    ) -> io::Result<()> {
        let mut text = match (self.json, self.coloured) {
            (true, _) => harmless_json(&serde_json::to_string(fields)?) + "\n",
            (false, true) => text(),
            (false, false) => strip_str(&text()).to_string(),
        };
        if std::mem::replace(&mut self.printed, true) && !self.json {
            text.insert(0, '\n');
        }
        self.stdout.write_all(text.as_bytes())?;
        if self.to_terminal { self.progress.suspend(|| self.stdout.flush()) } else { Ok(()) }
    }

    /// Reports an error, which makes the exit status 1.
    pub fn complain(&mut self, error: &anyhow::Error) {
        self.complained = true;
        let _ = self
            .progress
            .suspend(|| writeln!(io::stderr(), "error: {}", harmless(&format!("{error:#}"))));
    }

    pub fn has_complained(&self) -> bool {
        self.complained
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush()
    }
}

/// Text from a file or an argument, with nothing in it that a terminal would obey.
pub fn harmless(text: &str) -> String {
    text.replace(is_unprintable, "\u{fffd}")
}

/// The same JSON value, with escapes for what a terminal would obey. `serde_json` escapes only the
/// controls below U+0020.
fn harmless_json(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for symbol in json.chars() {
        if is_unprintable(symbol) {
            escaped += &format!("\\u{:04x}", u32::from(symbol));
        } else {
            escaped.push(symbol);
        }
    }
    escaped
}

/// `count` and `noun`, in the plural if need be.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "10 mines", or that their number is unknown.
pub fn mine_total(mines: Option<u16>) -> String {
    mines.map_or_else(|| "mine total unknown".into(), |mines| counted(mines.into(), "mine"))
}

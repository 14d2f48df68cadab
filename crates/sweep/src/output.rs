//! Results on standard output, and errors and progress on standard error.

use std::io::{self, BufWriter, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice, adapter::strip_str};
use indicatif::{ProgressBar, ProgressStyle};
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
            (true, _) => serde_json::to_string(fields)? + "\n",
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

/// Text from a file, with nothing in it that a terminal would obey.
pub fn harmless(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

/// `count` and `noun`, in the plural if need be.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

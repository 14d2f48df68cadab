use minesweeper_model::Device;

/// How the tab stands with the stores.
#[derive(Debug, Default)]
pub(crate) struct Keeping {
    pub device: Device,
    /// The browser deletes a site's data after a week without a visit, as Safari does in a tab.
    pub is_short_lived: bool,
    pub reading: Reading,
    /// This is a new tab, which goes on with whichever game was played last.
    pub takes_latest_game: bool,
    /// There are changes for the database, and a timer to commit them.
    pub is_commit_due: bool,
}

impl Keeping {
    /// It also holds once the reading has failed.
    pub fn has_read_database(&self) -> bool {
        self.reading == Reading::Done
    }
}

/// How far the first reading of the database has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Reading {
    #[default]
    Awaited,
    /// It has taken so long that the screen goes on without it.
    Late,
    Done,
}

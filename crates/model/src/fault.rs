/// Why something could not be stored, or read back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    StorageBlocked,
    StorageFull,
    HistoryBlocked,
    HistoryFull,
    HistoryFailed,
    Damaged,
    /// The value was written by a later release.
    Newer,
    /// Something that the database once held is gone, as when the browser has cleared it.
    HistoryVanished,
    /// The app crashed even without its saved game, and now runs without storage.
    SafeMode,
}

impl Fault {
    pub fn stops_local_storage(self) -> bool {
        matches!(self, Self::StorageBlocked | Self::StorageFull)
    }

    pub fn stops_history(self) -> bool {
        matches!(self, Self::HistoryBlocked | Self::HistoryFull | Self::HistoryFailed)
    }
}

use minesweeper_model::{Category, Day, GameId};

/// A screen that opens over the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    NewGame,
    Menu,
    /// The unfinished games.
    Shelf,
    /// The calendar, with this day chosen.
    Daily(Day),
    OpenFile,
    Learn,
    BestTimes(Category),
    /// The statistics of one category, or of the games that have none.
    Statistics(Option<Category>),
    /// One game's figures. The category is that of the statistics that list the game.
    Game(GameId, Option<Category>),
    /// The same game's links and files.
    Share(GameId, Option<Category>),
    Settings,
    /// Backups, and erasing.
    Data,
    Help,
}

use minesweeper_engine::Shape;
use minesweeper_model::{Category, Day, GameId};

/// A screen that opens over the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    NewGame,
    /// The levels of a shape other than the square.
    Shape(Shape),
    CustomLevel(Shape),
    Menu,
    /// The unfinished games.
    Shelf,
    /// Today, with this day chosen in its calendar.
    Daily(Day),
    /// The daily boards' figures by weekday, and their games.
    DailyStatistics,
    /// The campaign.
    Puzzles,
    EndlessPuzzles,
    Learn,
    /// The overview of all levels.
    Statistics,
    /// The statistics and best times of one category, or the games that have none.
    Level(Option<Category>),
    /// One game's figures. The category is that of the statistics that list the game.
    Game(GameId, Option<Category>),
    /// The same game's links and files.
    Share(GameId, Option<Category>),
    /// The same game, replayed beside the ghost that it raced.
    Race(GameId, Option<Category>),
    /// Who won, when a friend's link is for a board that the player has played.
    FinishedRace,
    Settings,
    /// Opening a file, backups, and erasing.
    Files,
    Help,
    /// The ways to bring a board from another game.
    AnyBoard,
    /// The size of the position that is being checked, and which of its sides are cut.
    Sides,
    /// A picture, on which to mark the board's corners.
    Corners,
}

impl Sheet {
    pub(crate) fn lists_games(self) -> bool {
        matches!(self, Self::Statistics | Self::DailyStatistics | Self::Level(_))
    }

    /// The game that the sheet is about, if it names one.
    pub(crate) fn game(self) -> Option<GameId> {
        match self {
            Self::Game(id, _) | Self::Share(id, _) | Self::Race(id, _) => Some(id),
            _ => None,
        }
    }
}

//! What can happen to the state.

use std::rc::Rc;

use minesweeper_engine::{Click, Coord, Level};

use super::{
    Attempt, CoachAction, Day, Dealing, Fallback, Fault, News, Notice, Report, Settings, Sheet,
};

/// An action, with everything from the outside world that it might need.
#[derive(Clone, Debug)]
pub struct Event {
    pub action: Action,
    pub moment: Moment,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// Milliseconds on the monotonic clock, which times games.
    pub now: f64,
    /// Milliseconds since 1970, which only dates them.
    pub date: u64,
    /// In the player's time zone.
    pub today: Day,
    pub entropy: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Click(Click, Option<Coord>),
    ReadNeighbours(Coord),
    ToggleFlagMode,
    SetPaused(bool),
    /// Backs out of whatever is going on.
    Escape,
    Coach(CoachAction),

    /// A fresh board at the last level.
    NewGame,
    /// The same, except that a given board comes back.
    PlayAgain,
    ChooseLevel(Level),
    ChooseDealing(Dealing),
    PlayDaily(Day),
    CancelDeal,
    /// Deals again, another way, for the same first cell.
    FallBack(Fallback, Coord),
    TakeBack,
    /// This game's mines have gone into a link or a file.
    Disclose(Attempt),

    OpenSheet(Sheet),
    CloseSheet,
    /// The Back button, which closes a sheet or else a study.
    Back,
    ShowMoreGames,
    ChangeSettings(Settings),
    Erased,

    Tell(Report),
    Warn(Fault),
    Dismiss(Notice),
    UpdateReady,
    Update,
    /// The date may have changed.
    Tick,
    /// A button clones its action at each press. News is sent once, so it need not be cloneable.
    Hear(Rc<News>),
}

impl From<News> for Action {
    fn from(news: News) -> Self {
        Self::Hear(news.into())
    }
}

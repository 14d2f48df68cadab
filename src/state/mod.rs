//! The app's state and its one reducer. Plain Rust: time and entropy arrive in each [`Event`].

mod attempt;
mod best_times;
mod clock;
mod feedback;
mod link;
mod reducer;
mod settings;

use std::rc::Rc;

use minesweeper_engine::{Click, Coord, Level};

pub use attempt::{Attempt, Category, Dealing, GameId, Standing};
pub use best_times::{Best, BestTimes};
pub use clock::Clock;
pub use feedback::{Cue, Feedback, Happening};
pub use link::{Link, LinkError};
pub use settings::{Settings, Theme};

use crate::i18n::Language;

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub attempt: Attempt,
    pub settings: Settings,
    pub best_times: Rc<BestTimes>,
    pub browser_language: Language,
    /// Tap and hold are swapped.
    pub flag_mode: bool,
    pub sheet: Option<Sheet>,
    /// The newest is shown first.
    pub notices: Vec<Notice>,
    /// Faults that the player has been told of, once being enough.
    told: Vec<Fault>,
    pub feedback: Feedback,
}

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
    pub entropy: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Click(Click, Option<Coord>),
    ReadNeighbours(Coord),
    /// A fresh board at the last level.
    NewGame,
    /// The same, except that a practice board comes back.
    PlayAgain,
    ChooseLevel(Level),
    FollowLink(Result<Link, LinkError>),
    ToggleFlagMode,
    ChangeSettings(Settings),
    BestTimesLoaded(BestTimes),
    OpenSheet(Sheet),
    CloseSheet,
    Report(Fault),
    Dismiss(Notice),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    NewGame,
    Menu,
    BestTimes,
    Settings,
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    BadLink(LinkError),
    NoFlagsLeft,
    Fault(Fault),
}

/// Something that could not be stored or read back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    StorageBlocked,
    StorageFull,
    Damaged,
    Newer,
}

impl State {
    pub fn new(
        settings: Settings,
        best_times: BestTimes,
        browser_language: Language,
        moment: Moment,
    ) -> Self {
        Self {
            attempt: Attempt::new(settings.level, moment),
            settings,
            best_times: Rc::new(best_times),
            browser_language,
            flag_mode: false,
            sheet: None,
            notices: Vec::new(),
            told: Vec::new(),
            feedback: Feedback::default(),
        }
    }

    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.browser_language)
    }
}

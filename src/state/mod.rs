//! The app's state and its one reducer. Plain Rust: time and entropy arrive in each [`Event`].

mod attempt;
mod best_times;
mod clock;
mod coach;
mod dealing;
mod feedback;
mod link;
mod notice;
mod play;
mod progress;
mod reducer;
mod replies;
mod requests;
mod settings;
mod statistics;
mod summary;

use std::rc::Rc;

use minesweeper_engine::{Click, Coord, Level, Status};

pub use attempt::{Attempt, Category, GameId, Standing};
pub use best_times::{Best, BestTimes};
pub use clock::Clock;
pub use coach::{Coach, CoachAction, Exercise, Replay, SPEEDS, Story, StoryKind, Study, Topic};
pub use dealing::{Dealing, Fallback};
pub use feedback::{Cue, Feedback, Happening};
pub use link::{Link, LinkError};
pub use notice::{Fault, Notice, Report};
pub use progress::{DRILLS, Progress};
pub use requests::{Request, Requests};
pub use settings::{Settings, Theme};
pub use statistics::{Bar, Statistics, Trend};
pub use summary::{Outcome, Summary};

use crate::{i18n::Language, worker::Reply};

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub attempt: Attempt,
    /// The game that was left last, for as long as it can be taken back.
    pub unfinished: Option<Attempt>,
    /// By the player or by hiding the page. See also [`State::is_paused`].
    paused: bool,
    pub settings: Settings,
    pub best_times: Rc<BestTimes>,
    pub browser_language: Language,
    /// Tap and hold are swapped.
    pub flag_mode: bool,
    pub sheet: Option<Sheet>,
    /// The newest is shown first.
    notices: Vec<Notice>,
    /// Faults that the player has been told of, once being enough.
    told: Vec<Fault>,
    pub feedback: Feedback,
    pub backup_report: Option<Report>,
    /// The player has accepted a new release.
    pub updating: bool,
    pub requests: Requests,
    pub coach: Coach,
    pub progress: Rc<Progress>,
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
    SetPaused(bool),
    /// A fresh board at the last level.
    NewGame,
    /// The same, except that a practice board comes back.
    PlayAgain,
    ChooseLevel(Level),
    ChooseDealing(Dealing),
    CancelDeal,
    /// Backs out of whatever is going on.
    Escape,
    Coach(CoachAction),
    /// Progress from another tab, or from a backup.
    Learnt(Progress),
    /// Deals again, another way, for the same first cell.
    FallBack(Fallback, Coord),
    /// From the worker, about the request with this id.
    Heard(u32, Reply),
    WorkerSlow(u32),
    WorkerFailed(u32),
    FollowLink(Result<Link, LinkError>),
    /// Offers an unfinished game from elsewhere, to be taken back.
    Offer(Attempt),
    TakeBack,
    /// Another tab saved the game that this one shows.
    PlayedElsewhere(Attempt),
    ToggleFlagMode,
    ChangeSettings(Settings),
    BestTimesLoaded(BestTimes),
    Imported(Settings, BestTimes),
    Erased,
    BackupReport(Report),
    OpenSheet(Sheet),
    CloseSheet,
    /// The Back button, which closes a sheet or else a study.
    Back,
    Report(Fault),
    UpdateReady,
    Update,
    Dismiss(Notice),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    NewGame,
    Menu,
    Learn,
    BestTimes,
    /// Of one category, or of the games that have none.
    Statistics(Option<Category>),
    /// One game's figures, and the statistics that list it.
    Game(GameId, Option<Category>),
    Settings,
    Backup,
    Help,
}

impl State {
    pub fn new(
        settings: Settings,
        best_times: BestTimes,
        browser_language: Language,
        moment: Moment,
    ) -> Self {
        Self {
            attempt: Attempt::new(settings.level, settings.dealing, moment),
            unfinished: None,
            paused: false,
            settings,
            best_times: Rc::new(best_times),
            browser_language,
            flag_mode: false,
            sheet: None,
            notices: Vec::new(),
            told: Vec::new(),
            feedback: Feedback::default(),
            backup_report: None,
            updating: false,
            requests: Requests::default(),
            coach: Coach::default(),
            progress: Rc::default(),
        }
    }

    /// The game's clock is stopped. A sheet or a study does that too, while it is open.
    pub fn is_paused(&self) -> bool {
        let is_away = self.paused || self.layers().contains(&true);
        self.attempt.game.status() == Status::Playing && is_away
    }

    /// The paused game is on screen, with its cells hidden.
    pub fn is_covered(&self) -> bool {
        self.is_paused() && self.coach.study.is_none()
    }

    /// Whether a sheet is open over the game, and whether a study is.
    pub fn layers(&self) -> [bool; 2] {
        [self.sheet.is_some(), self.coach.study.is_some()]
    }

    /// The category that the player has in mind.
    pub fn category(&self) -> Category {
        self.attempt
            .category()
            .unwrap_or(Category { level: self.settings.level, dealing: self.settings.dealing })
    }

    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.browser_language)
    }
}

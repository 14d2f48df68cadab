//! The app's state and its one reducer. Plain Rust: time and entropy arrive in each [`Event`].

mod action;
mod arrivals;
mod attempt;
mod best_times;
mod clock;
mod coach;
mod copies;
mod daily;
mod dealing;
mod feedback;
mod leaving;
mod link;
mod lookup;
mod news;
mod notice;
mod play;
#[cfg(test)]
mod player;
mod progress;
mod reducer;
mod replies;
mod requests;
mod settings;
mod statistics;
mod summary;

use std::rc::Rc;

pub use action::{Action, Event, Moment};
pub use attempt::{Attempt, Category, GameId, Origin, Standing};
pub use best_times::{Best, BestTimes};
pub use clock::Clock;
pub use coach::{
    Analysis, Coach, CoachAction, Exercise, Guest, Numbers, Reviewing, SPEEDS, Story, StoryKind,
    Study, Topic,
};
pub use daily::{Dailies, DailyEnd, DailyResult, Day};
pub use dealing::{Dealing, Fallback};
pub use feedback::{Feedback, Happening};
pub use leaving::MOST_LEFT;
pub use link::{Link, LinkError, seal};
pub use lookup::{Found, Lookup};
use minesweeper_engine::Status;
pub use news::News;
pub use notice::{Fault, Notice, Report};
pub use progress::{DRILLS, Progress};
pub use requests::{Request, Requests};
pub use settings::{Settings, Theme};
pub use statistics::{Bar, Statistics, Trend, sorted};
pub use summary::{Outcome, Summary};

use crate::i18n::Language;

#[derive(Clone, Debug)]
pub struct State {
    pub attempt: Attempt,
    /// The unfinished games that can be taken back, the latest last.
    pub left: Vec<Attempt>,
    /// The last unfinished game whose mines the player was shown.
    pub disclosed: Option<Attempt>,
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
    /// The answer to [`State::lookup`], once it has come.
    pub found: Option<Result<Found, Fault>>,
    /// Of the game whose figures are on show, once the worker has found it.
    pub zini: Option<u32>,
    /// How often the player has asked for more of the list of games.
    pub more_games: usize,
    /// Shown at the foot of the sheet.
    pub report: Option<Report>,
    /// The player has accepted a new release.
    pub updating: bool,
    pub requests: Requests,
    pub coach: Coach,
    pub progress: Rc<Progress>,
    pub dailies: Rc<Dailies>,
    /// As of the last action.
    pub today: Day,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    NewGame,
    Menu,
    /// The calendar, at this day.
    Daily(Day),
    Open,
    Learn,
    BestTimes(Category),
    /// Of one category, or of the games that have none.
    Statistics(Option<Category>),
    /// One game's figures, and the statistics that list it.
    Game(GameId, Option<Category>),
    /// The same game's links and files.
    Share(GameId, Option<Category>),
    Settings,
    Backup,
    /// The backup sheet, asking whether to erase everything.
    Erase,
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
            left: Vec::new(),
            disclosed: None,
            paused: false,
            settings,
            best_times: Rc::new(best_times),
            browser_language,
            flag_mode: false,
            sheet: None,
            notices: Vec::new(),
            told: Vec::new(),
            feedback: Feedback::default(),
            found: None,
            zini: None,
            more_games: 0,
            report: None,
            updating: false,
            requests: Requests::default(),
            coach: Coach::default(),
            progress: Rc::default(),
            dailies: Rc::default(),
            today: moment.today,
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

    /// What came with `game`, if it is a replay from outside.
    pub fn guest_in(&self, game: &Attempt) -> Option<&Guest> {
        self.coach.reviewing().filter(|open| open.of.id == game.id)?.guest.as_deref()
    }

    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.browser_language)
    }
}

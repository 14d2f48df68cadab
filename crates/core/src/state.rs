//! The whole state, and the questions that take more than one part to answer.

use std::rc::Rc;

use minesweeper_engine::{Coord, Game, Move, Rules, Shape, Status};
use minesweeper_model::{
    Attempt, Category, Day, GameId, Recording, Setting, Settings,
    messages::solver::{CellOdds, Job},
};

use crate::{
    Analysis, Coach, Command, Exercise, Games, History, LookupAnswer, Notice, Records, Results,
    Screen, Sheet, Story, Study, context::Context, file_tasks::FileTasks, input::Handling,
    worker_client::WorkerClient,
};

#[derive(Debug)]
pub struct State {
    pub games: Games,
    pub coach: Coach,
    pub results: Results,
    pub records: Records,
    pub history: History,
    pub screen: Screen,
    pub settings: Settings,
    /// The date as of the last action.
    pub today: Day,
    pub(crate) solver: WorkerClient<Job>,
    pub(crate) file_tasks: FileTasks,
}

/// A board that the solver is dealing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealProgress {
    /// The cell at which the board will open.
    pub first: Coord,
    /// There is a percentage only once the deal has taken long enough to notice.
    pub percent: Option<u8>,
}

impl State {
    pub(crate) fn new(cx: &mut Context, settings: Settings) -> Self {
        Self {
            games: Games::new(Attempt::ranked(cx.new_game_id(), settings.category(), cx.now.date)),
            coach: Coach::default(),
            results: Results::default(),
            records: Records::default(),
            history: History::default(),
            screen: Screen::default(),
            settings,
            today: cx.now.today,
            solver: WorkerClient::default(),
            file_tasks: FileTasks::default(),
        }
    }

    pub(crate) fn change_setting(&mut self, cx: &mut Context, setting: Setting) {
        if let Setting::Language(_) = setting {
            // It may say that the last choice could not be downloaded.
            self.screen.clear_result();
        }
        self.settings.choose(setting.clone());
        cx.push(Command::SaveSetting(setting));
    }

    /// The game on the board: a study's, or else the one in play.
    pub fn shown_game(&self) -> &Rc<Game> {
        self.coach.study().map_or(&self.games.current().game, Study::game)
    }

    /// Whether the player can see a game that is under way. The clock runs exactly then.
    pub fn is_in_play(&self) -> bool {
        self.games.current().status() == Status::Playing
            && !self.games.is_paused()
            && !self.screen.is_hidden()
            && self.screen.sheet().is_none()
            && self.coach.study().is_none()
    }

    /// Whether a game is under way with its clock stopped.
    pub fn is_paused(&self) -> bool {
        self.games.current().status() == Status::Playing && !self.is_in_play()
    }

    /// Whether the board shows a game that has ended, and not a study.
    pub fn shows_result(&self) -> bool {
        self.games.current().status().is_over() && self.coach.study().is_none()
    }

    /// Whether the paused game is on the board, with its cells hidden.
    pub fn is_covered(&self) -> bool {
        self.is_paused() && self.coach.study().is_none()
    }

    /// Whether a tap plants a flag, and a hold opens a cell.
    pub fn flag_mode(&self) -> bool {
        match self.coach.study() {
            Some(_) => self.coach.study_flag_mode(),
            None => self.games.flag_mode() && self.allows_flags(),
        }
    }

    /// The option to play without flags does not reach into a lesson, which may be about them.
    pub fn allows_flags(&self) -> bool {
        !self.settings.no_flags || self.coach.study().is_some()
    }

    /// The rules by which a click becomes a move on the board on show.
    pub(crate) fn rules(&self) -> Rules {
        let mut rules = self.settings.rules();
        match self.coach.study() {
            // The lessons describe the default rules.
            Some(Study::Exercise(_)) => rules = Rules::default(),
            Some(Study::Puzzle(solving)) => {
                rules.question_marks = false;
                // A tap is how a finger sees what a knight's number counts, and it must not cost the star.
                rules.one_click_chord &= solving.game().size().shape() != Shape::Knight;
            }
            _ => {}
        }
        rules
    }

    pub fn handling(&self) -> Handling {
        Handling {
            flag_mode: self.flag_mode(),
            allows_flags: self.allows_flags(),
            hold_ms: self.settings.hold_ms.ms(),
            rules: self.rules(),
            keys_everywhere: self.settings.letter_shortcuts,
            keeps_scale: self.coach.study().is_some() && self.coach.puzzle().is_none(),
        }
    }

    /// Flags may have been turned off since the tip came up.
    pub(crate) fn shows_flag_tip(&self) -> bool {
        self.screen.shows_flag_tip() && self.allows_flags()
    }

    /// The level and mode of the next new game: those of the board in play, unless that was given.
    pub fn next_category(&self) -> Category {
        let last = self.games.current().dealt_as().unwrap_or(self.settings.category());
        Category { dealing: self.games.next_mode().unwrap_or(last.dealing), ..last }
    }

    /// Whether the player has yet to set a time.
    pub fn is_newcomer(&self) -> bool {
        self.records.best_times().all().is_empty()
    }

    pub fn deal(&self) -> Option<DealProgress> {
        let first = self.solver.jobs().find_map(|job| match *job {
            Job::Deal { first, .. } => Some(first),
            Job::DealDaily(day) => Some(day.start()),
            _ => None,
        })?;
        Some(DealProgress { first, percent: self.solver.slow_progress() })
    }

    /// The progress in percent, once the player has been kept waiting for an endless puzzle.
    pub fn puzzle_progress(&self) -> Option<u8> {
        let is_making = self.solver.has(|job| matches!(job, Job::MakePuzzle { .. }));
        self.solver.slow_progress().filter(|_| is_making)
    }

    /// The move that the solver is ruling on. No other is played meanwhile.
    pub(crate) fn move_under_ruling(&self) -> Option<Move> {
        self.solver.jobs().find_map(Job::move_to_rule_on)
    }

    /// The day's first attempt, if it can still be played on.
    pub fn daily_under_way(&self, day: Day) -> Option<&Attempt> {
        let attempts = self.games.all().filter(|game| game.counted_day() == Some(day));
        let under_way = attempts.filter(|game| game.has_progress());
        under_way.max_by_key(|game| (game.game.moves_since_start(), game.id))
    }

    /// The notice to show. A new release waits until no game is under way.
    pub fn notice(&self) -> Option<&Notice> {
        self.screen.notices().iter().find(|notice| match notice {
            Notice::UpdateReady => self.games.current().status() != Status::Playing,
            Notice::GameShelved(id) => self.games.shelf().iter().any(|game| game.id == *id),
            _ => true,
        })
    }

    /// Whether a file is being opened, saved or imported.
    pub fn is_busy_with_file(&self) -> bool {
        self.file_tasks.is_busy()
    }

    /// Whether the player is waiting for a file, or has been kept waiting for an exercise or a puzzle.
    pub fn is_working(&self) -> bool {
        let is_for_board = |job: &Job| matches!(job, Job::Exercise(_) | Job::GradePuzzle(_));
        self.is_busy_with_file()
            || self.solver.slow_progress().is_some() && self.solver.has(is_for_board)
    }

    pub fn can_cancel_file_task(&self) -> bool {
        self.is_busy_with_file() && self.file_tasks.can_cancel()
    }

    pub fn can_hint(&self) -> bool {
        !self.shown_game().status().is_over()
            && self.coach.replay().is_none()
            && !self.coach.exercise().is_some_and(Exercise::is_done)
            && self.coach.analysis().is_none_or(Analysis::is_solvable)
    }

    pub fn can_show_odds(&self) -> bool {
        let is_solvable = self.coach.analysis().is_none_or(Analysis::is_solvable);
        self.coach.replay().is_some()
            || is_solvable && self.shown_game().status() == Status::Playing
    }

    /// The coach's story. A stopped clock gives no time to think, so a pause hides it.
    pub fn visible_story(&self) -> Option<&Story> {
        self.coach.story().filter(|_| !self.is_covered())
    }

    /// The last position's odds stay for a moment, so that they do not flicker at every move. But
    /// if the solver is slow, they must not pass for this position's.
    pub fn visible_odds(&self) -> Option<&Rc<CellOdds>> {
        let are_stale = self.solver.slow_progress().is_some()
            && self.solver.has(|job| matches!(job, Job::Odds(_)));
        self.coach.odds().filter(|_| !are_stale && !self.is_covered())
    }

    /// Whether playing on from the review's moment takes back the move that has just lost.
    pub fn review_offers_undo(&self) -> bool {
        let current = self.games.current();
        current.status() == Status::Lost
            && self.coach.replay_of(current.id).is_some_and(|replay| {
                !replay.shows_par() && replay.moves_shown() + 1 >= replay.move_count()
            })
    }

    /// The game with this id, if it is at hand without the history, which may be blocked.
    pub fn game_at_hand(&self, id: GameId) -> Option<&Attempt> {
        let reviewed = self.coach.replay().map(|replay| replay.attempt());
        reviewed.filter(|game| game.id == id).or(self.games.get(id))
    }

    /// The game that the open sheet is about, unless the history has yet to give it.
    pub fn sheet_game(&self) -> Option<&Attempt> {
        let id = self.sheet_game_id()?;
        match self.history.answer() {
            Some(LookupAnswer::Game(game)) => game.as_ref(),
            _ => self.game_at_hand(id),
        }
    }

    pub(crate) fn sheet_game_id(&self) -> Option<GameId> {
        match self.screen.sheet()? {
            Sheet::Daily(day) => Some(self.records.dailies().of(day)?.id),
            sheet => sheet.game(),
        }
    }

    /// What came with a game, if it is the replay from outside that is under review.
    pub fn recording_of(&self, id: GameId) -> Option<&Rc<Recording>> {
        self.coach.replay_of(id)?.recording()
    }

    /// The list of games that leaving the review on show returns to.
    pub fn list_behind_review(&self) -> Option<Sheet> {
        self.coach.replay()?.list
    }

    /// How many steps Back can take: out of a study, par, a sheet, and the lists that led to those.
    pub(crate) fn layers(&self) -> usize {
        let layers = [
            self.list_behind_review().is_some(),
            self.coach.study().is_some(),
            self.coach.shows_par(),
            self.screen.list().is_some(),
            self.screen.sheet().is_some(),
        ];
        layers.into_iter().filter(|&is_open| is_open).count()
    }
}

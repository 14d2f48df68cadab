//! The whole state, and the questions that take more than one part to answer.

use std::rc::Rc;

use minesweeper_engine::{Board, Coord, Level, Preset, Status};
use minesweeper_model::{
    Attempt, Category, Day, GameId, Help, Pencil, Recording, SavedStudy, Setting, Settings,
    TabState,
    messages::{
        files, reader,
        solver::{self, CellOdds},
    },
};

use crate::{
    Clock, Coach, Command, Entrance, Games, History, Notice, Picture, Records, Replay, Results,
    Screen, Sheet, StorageCommand, Story, Study, Table, Timer, Worker,
    context::Context,
    input::Handling,
    keeping::{Keeping, Reading},
    table::Way,
    tasks::{FileTask, Postponed, Wanted},
    worker_client::WorkerClient,
};

pub struct State {
    pub games: Games,
    pub table: Table,
    pub coach: Coach,
    pub results: Results,
    pub records: Records,
    pub history: History,
    pub screen: Screen,
    pub settings: Settings,
    /// The date as of the last action.
    pub today: Day,
    pub(crate) keeping: Keeping,
    pub(crate) wanted: Wanted,
    pub(crate) file_task: FileTask,
    pub(crate) solver: WorkerClient<Self, solver::Request>,
    pub(crate) file_worker: WorkerClient<Self, files::Request>,
    pub(crate) reader: WorkerClient<Self, reader::Request>,
    /// The picture in [`Sheet::Corners`].
    pub(crate) marked_picture: Option<Picture>,
    /// What this tab has stored for a reload. Each update ends by storing what differs.
    pub(crate) saved_tab: TabState,
    pub(crate) saved_study: Option<SavedStudy>,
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
            records: Records::new(cx),
            history: History::default(),
            screen: Screen::default(),
            settings,
            today: cx.now.today,
            table: Table::default(),
            keeping: Keeping::default(),
            wanted: Wanted::Nothing,
            file_task: FileTask::None,
            solver: WorkerClient::new(Worker::Solver),
            file_worker: WorkerClient::new(Worker::Files),
            reader: WorkerClient::new(Worker::Reader),
            marked_picture: None,
            saved_tab: TabState::default(),
            saved_study: None,
        }
    }

    pub(crate) fn change_setting(&mut self, cx: &mut Context, setting: Setting) {
        if let Setting::Language(_) = setting {
            // It may say that the last choice could not be downloaded.
            self.screen.clear_result();
        }
        self.settings.choose(setting.clone());
        cx.push(StorageCommand::SaveSetting(setting));
    }

    /// Makes way for another board: that of `study`, or else the game's.
    pub(crate) fn clear_table(
        &mut self,
        cx: &mut Context,
        study: Option<Study>,
        entrance: Entrance,
    ) {
        if self.table.replay().is_some() {
            cx.push(Command::CancelTimer(Timer::NextReplayMove));
        }
        self.stop_workout_clock(cx);
        self.table.reset(study, entrance);
        self.coach = Coach::default();
        self.screen.set_flag_tip(false);
        self.screen.forget_event();
    }

    /// How the board in play is played.
    pub(crate) fn way(&self) -> &dyn Way {
        self.table.way(&self.games)
    }

    /// The board in play: a study's, or else the game's.
    pub fn board(&self) -> &Board {
        self.way().board()
    }

    /// Mines less flags, unless the board in play is a position whose total is unknown.
    pub fn mines_left(&self) -> Option<i32> {
        let is_known = self.table.analysis().is_none_or(|it| it.draft().position.mines().is_some());
        is_known.then(|| self.board().mines_left())
    }

    /// The picture whose corners are being marked, or else that of the analysis.
    pub fn picture(&self) -> Option<&Picture> {
        self.marked_picture.as_ref().or(self.table.analysis().and_then(|it| it.picture()))
    }

    pub fn clock(&self) -> Clock {
        self.way().clock()
    }

    /// The help that the player has had with the board in play, if help costs anything there.
    pub fn help(&self) -> Option<Help> {
        self.way().help()
    }

    /// Whether the player can see a game that is under way. The clock runs exactly then.
    pub fn is_in_play(&self) -> bool {
        self.games.current().status() == Status::Playing
            && !self.games.is_paused()
            && !self.screen.is_hidden()
            && self.screen.sheet().is_none()
            && self.table.shows_game()
    }

    /// Whether a game is under way with its clock stopped.
    pub fn is_paused(&self) -> bool {
        self.games.current().status() == Status::Playing && !self.is_in_play()
    }

    /// Whether the board shows a game that has ended, and not a study.
    pub fn shows_result(&self) -> bool {
        self.games.current().status().is_over() && self.table.shows_game()
    }

    /// Whether a game or a workout is on the board with its clock stopped, and so its cells hidden.
    pub fn is_covered(&self) -> bool {
        match self.table.working_out() {
            Some(shown) => {
                let is_away =
                    shown.is_paused || self.screen.is_hidden() || self.screen.sheet().is_some();
                shown.is_against_the_clock() && is_away
            }
            None => self.is_paused() && self.table.shows_game(),
        }
    }

    /// Pauses or resumes the workout on the board, or else the game.
    pub(crate) fn set_paused(&mut self, is_paused: bool) {
        match self.table.working_out_mut() {
            Some(shown) => {
                shown.is_paused = is_paused && shown.is_against_the_clock();
                shown.has_failed = false;
            }
            None => self.games.set_paused(is_paused),
        }
    }

    pub(crate) fn stop_workout_clock(&mut self, cx: &mut Context) {
        if let Some(shown) =
            self.table.working_out_mut().filter(|shown| shown.running_since.is_some())
        {
            shown.count_time(cx);
            shown.running_since = None;
            self.records.add(cx, shown.workout.clone());
            cx.push(Command::CancelTimer(Timer::WorkoutClock));
        }
    }

    /// Whether a tap plants a flag, and a hold opens a cell.
    pub fn flag_mode(&self) -> bool {
        match self.table.pencil() {
            Some(pencil) => pencil == Pencil::Mine,
            None if self.table.shows_game() => self.games.flag_mode() && self.allows_flags(),
            None => self.table.study_flag_mode,
        }
    }

    pub fn allows_flags(&self) -> bool {
        self.way().allows_flags(&self.settings)
    }

    pub fn handling(&self) -> Handling {
        Handling {
            flag_mode: self.flag_mode(),
            allows_flags: self.allows_flags(),
            rules: self.way().rules(&self.settings),
            keeps_scale: self.way().keeps_scale(),
            ..Handling::of(&self.settings)
        }
    }

    /// Whether the coach's panel has anything to show.
    pub fn is_coach_open(&self) -> bool {
        !self.table.shows_game() || self.coach.story.is_some() || self.coach.wants_odds
    }

    /// Flags may have been turned off since the tip came up.
    pub(crate) fn shows_flag_tip(&self) -> bool {
        self.screen.shows_flag_tip() && self.allows_flags()
    }

    /// The level and mode of the next new game: those of the board in play, unless that was given.
    pub fn next_category(&self) -> Category {
        let last = self.games.current().dealt_as().unwrap_or(self.settings.category());
        Category { mode: self.games.next_mode().unwrap_or(last.mode), ..last }
    }

    /// Whether the records have come from the database, or are no longer waited for.
    pub fn has_records(&self) -> bool {
        self.keeping.reading != Reading::Awaited
    }

    /// The cell at which the board on show is to be started, until it has been.
    pub fn start_cell(&self) -> Option<Coord> {
        let game = self.games.current();
        game.start.filter(|_| self.table.shows_game() && game.status() == Status::Ready)
    }

    /// Whether the player has yet to set a time.
    pub fn is_newcomer(&self) -> bool {
        self.records.best_times().all().is_empty()
    }

    /// The first click, while it waits for the solver's board or for the database.
    pub fn deal(&self) -> Option<DealProgress> {
        if let Wanted::Records(Postponed::FirstClick(_, _, first)) = self.wanted {
            return Some(DealProgress { first, percent: None });
        }
        let first = self.table.deal.cell()?;
        Some(DealProgress { first, percent: self.solver.slow_progress() })
    }

    /// The progress in percent, once the player has been kept waiting for an endless puzzle.
    pub fn puzzle_progress(&self) -> Option<u8> {
        let is_making = matches!(&self.wanted, Wanted::NewPuzzle(job) if job.is_waiting());
        self.solver.slow_progress().filter(|_| is_making)
    }

    /// The day's first attempt, if it can still be played on.
    pub fn daily_under_way(&self, day: Day) -> Option<&Attempt> {
        let attempts = self.games.all().filter(|game| game.counted_day() == Some(day));
        let under_way = attempts.filter(|game| game.has_progress());
        under_way.max_by_key(|game| (game.game.moves_since_start(), game.id))
    }

    /// Whether a friend's race has just been lost. A daily board is left out, since it can still be
    /// finished for the streak.
    pub fn offers_rematch(&self) -> bool {
        let game = self.games.current();
        game.status() == Status::Lost
            && game.friends_time().is_some()
            && game.origin.day().is_none()
    }

    /// Whether the game in play shows milliseconds, 3BV and efficiency.
    pub fn shows_speed_figures(&self) -> bool {
        use Preset::{Beginner, Expert, Intermediate, OldBeginner};
        let preset = self.games.current().game.level().and_then(Level::preset);
        self.settings.speed_figures
            || self.settings.is_classic()
            || matches!(preset, Some(Beginner | Intermediate | Expert | OldBeginner))
    }

    /// The notice to show. A new release waits until no game is under way.
    pub fn notice(&self) -> Option<&Notice> {
        self.screen.notices().iter().find(|notice| match notice {
            Notice::UpdateReady => self.games.current().status() != Status::Playing,
            Notice::GameShelved(id) | Notice::GameSetAside(id) => {
                self.games.shelf().iter().any(|game| game.id == *id)
            }
            _ => true,
        })
    }

    /// Whether a file is being opened, saved or imported.
    pub fn is_busy_with_file(&self) -> bool {
        self.file_task.is_under_way()
    }

    /// Whether the player is waiting for a file, or has been kept waiting for a board.
    pub fn is_working(&self) -> bool {
        let awaits_board = match &self.wanted {
            Wanted::Board(job) => job.is_waiting() && self.solver.slow_progress().is_some(),
            Wanted::Records(_) => true,
            _ => false,
        };
        self.is_busy_with_file() || awaits_board
    }

    pub fn can_cancel_file_task(&self) -> bool {
        self.is_busy_with_file() && self.file_task.can_cancel()
    }

    pub fn can_hint(&self) -> bool {
        self.way().offers_hint()
    }

    /// A hint cannot be played where the mines are unknown.
    pub fn can_play_hint(&self) -> bool {
        self.board().layout().is_some()
    }

    pub fn can_show_odds(&self) -> bool {
        self.way().offers_odds()
    }

    /// A hint, the reason for a verdict, or else a lesson's teaching.
    pub fn story(&self) -> Option<&Story> {
        self.coach.story.as_ref().or(self.way().teaching())
    }

    /// The coach's story. A stopped clock gives no time to think, so a pause hides it.
    pub fn visible_story(&self) -> Option<&Story> {
        self.story().filter(|_| !self.is_covered())
    }

    /// The last position's odds stay for a moment, so that they do not flicker at every move. But
    /// if the solver is slow, they must not pass for this position's.
    pub fn visible_odds(&self) -> Option<&Rc<CellOdds>> {
        let are_stale = self.solver.slow_progress().is_some() && self.coach.odds_job.is_waiting();
        self.coach.odds.as_ref().filter(|_| !are_stale && !self.is_covered())
    }

    pub fn replay_of(&self, game: GameId) -> Option<&Replay> {
        self.table.replay().filter(|replay| replay.attempt().id == game)
    }

    /// Whether playing on from the review's moment takes back the move that has just lost.
    pub fn review_offers_undo(&self) -> bool {
        let current = self.games.current();
        current.status() == Status::Lost
            && self.replay_of(current.id).is_some_and(|replay| {
                !replay.shows_par() && replay.moves_shown() + 1 >= replay.move_count()
            })
    }

    /// The game with this id, if it is at hand without the history, which may be blocked.
    pub fn game_at_hand(&self, id: GameId) -> Option<&Attempt> {
        let reviewed = self.table.replay().map(|replay| replay.attempt());
        reviewed.filter(|game| game.id == id).or(self.games.get(id))
    }

    /// The game that the open sheet is about, unless the history has yet to give it.
    pub fn sheet_game(&self) -> Option<&Attempt> {
        let id = self.sheet_game_id()?;
        match self.history.answer() {
            Some(Ok(game)) => game.as_ref(),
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
        self.replay_of(id)?.recording()
    }

    /// The list of games that leaving the review on show returns to.
    pub fn list_behind_review(&self) -> Option<Sheet> {
        self.table.replay()?.list
    }

    /// How many steps Back can take: out of a study, par or the keypad, a sheet, and the lists that led to those.
    pub(crate) fn layers(&self) -> usize {
        let layers = [
            self.list_behind_review().is_some(),
            self.table.study().is_some(),
            self.table.shows_par() || self.table.shows_keypad(),
            self.screen.list().is_some(),
            self.screen.sheet().is_some(),
        ];
        layers.into_iter().filter(|&is_open| is_open).count()
    }
}

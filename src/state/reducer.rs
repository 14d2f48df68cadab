//! What each action does to the state.

use std::rc::Rc;

use minesweeper_engine::{Level, Status};
use yew::Reducible;

use super::{
    Action, Attempt, BestTimes, CoachAction, Dealing, Event, Feedback, Happening, Link, Moment,
    Notice, Report, Settings, Sheet, State,
};

impl Reducible for State {
    type Action = Event;

    fn reduce(mut self: Rc<Self>, event: Event) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(event.action, event.moment);
        self
    }
}

impl State {
    pub fn apply(&mut self, action: Action, moment: Moment) {
        let (id, was_paused) = (self.attempt.id, self.is_covered());
        self.act(action, moment);

        // A board that opens while the page is hidden opens paused.
        self.paused &= self.attempt.game.status() == Status::Playing || self.deal().is_some();
        let runs = self.attempt.game.status() == Status::Playing && !self.is_paused();
        self.attempt.clock.set_running(runs, moment.now);
        if id == self.attempt.id && was_paused != self.is_covered() && self.coach.study.is_none() {
            self.signal(if was_paused { Happening::Resumed } else { Happening::Paused });
        }
    }

    fn act(&mut self, action: Action, moment: Moment) {
        match action {
            // Whatever is done to a covered board only uncovers it.
            Action::Click(..) | Action::ReadNeighbours(_) if self.is_covered() => {
                self.paused = false
            }
            // The player cannot have meant it for a board that is not there yet.
            Action::Click(..) if self.deal().is_some() => {}
            Action::Click(click, cell) => self.click(click, cell, moment),
            Action::ReadNeighbours(cell) => self.signal(Happening::Neighbours(cell)),
            Action::SetPaused(paused) if self.coach.study.is_some() => self.set_playing(!paused),
            Action::SetPaused(paused) => self.paused = paused,
            Action::NewGame => self.act(Action::ChooseLevel(self.settings.level), moment),
            Action::PlayAgain => match self.attempt.game.layout() {
                Some(layout) if self.attempt.standing.is_practice() => {
                    let again = Attempt::practice(layout.clone(), moment);
                    self.start(Attempt { start: self.attempt.start, ..again }, moment);
                }
                _ => self.act(Action::NewGame, moment),
            },
            Action::ChooseLevel(level) => self.start_level(level, self.settings.dealing, moment),
            Action::ChooseDealing(dealing) => self.choose_dealing(dealing),
            Action::CancelDeal => self.cancel_deal(),
            Action::Escape => {
                self.cancel_deal();
                self.coach_act(CoachAction::Dismiss, moment);
            }
            Action::Coach(action) => self.coach_act(action, moment),
            Action::Learnt(progress) => Rc::make_mut(&mut self.progress).merge(&progress),
            Action::FallBack(fallback, first) => self.fall_back(fallback, first, moment),
            Action::Heard(id, reply) => self.hear(id, reply, moment),
            Action::WorkerSlow(id) => self.worker_is_slow(id),
            Action::WorkerFailed(id) => self.worker_failed(id),
            Action::FollowLink(Ok(Link::New(level, dealing))) => {
                self.start_level(level, dealing.unwrap_or(self.settings.dealing), moment)
            }
            Action::FollowLink(Ok(Link::Board(layout))) => {
                self.start(Attempt::practice(layout, moment), moment)
            }
            Action::FollowLink(Err(error)) => self.notify(Notice::BadLink(error)),
            Action::Offer(attempt) => self.offer(attempt),
            Action::TakeBack => self.take_back(moment),
            Action::PlayedElsewhere(attempt) => self.catch_up(attempt, moment),
            Action::ToggleFlagMode => self.flag_mode = !self.flag_mode,
            Action::ChangeSettings(settings) => {
                let language = self.language();
                self.settings = settings;
                if language != self.language() {
                    self.retell();
                }
            }
            Action::BestTimesLoaded(best_times) => self.best_times = Rc::new(best_times),
            Action::Imported(settings, best_times) => {
                self.settings = self.settings.filled_from(settings);
                best_times
                    .all()
                    .iter()
                    .for_each(|&best| Rc::make_mut(&mut self.best_times).add(best));
            }
            Action::BackupReport(report) => {
                self.backup_report = Some(report);
                // A long task can outlast its sheet.
                if self.sheet != Some(Sheet::Backup) {
                    self.notify(Notice::Backup(report));
                }
            }
            Action::Erased => {
                let fresh = Self::new(
                    Settings::default(),
                    BestTimes::default(),
                    self.browser_language,
                    moment,
                );
                self.requests.withdraw(|_| true);
                *self = Self {
                    sheet: self.sheet,
                    requests: std::mem::take(&mut self.requests),
                    ..fresh
                };
            }
            Action::OpenSheet(sheet) => {
                self.sheet = Some(sheet);
                self.backup_report.take_if(|report| *report != Report::Working);
            }
            Action::Back if self.sheet.is_none() => self.coach_act(CoachAction::Leave, moment),
            Action::CloseSheet | Action::Back => self.sheet = None,
            Action::Report(fault) if self.has_told(fault) => {}
            Action::Report(fault) => {
                self.told.push(fault);
                self.notify(Notice::Fault(fault));
            }
            Action::UpdateReady => self.notify(Notice::UpdateReady),
            Action::Update => {
                self.updating = true;
                self.dismiss(Notice::UpdateReady);
            }
            Action::Dismiss(notice) => self.dismiss(notice),
        }
    }

    pub(super) fn start_level(&mut self, level: Level, dealing: Dealing, moment: Moment) {
        (self.settings.level, self.settings.dealing) = (level, dealing);
        self.start(Attempt::new(level, dealing, moment), moment);
    }

    pub(super) fn start(&mut self, attempt: Attempt, moment: Moment) {
        let mut left = std::mem::replace(&mut self.attempt, attempt);
        self.reset_coach(None);
        (self.flag_mode, self.paused, self.sheet) = (false, false, None);
        self.clear_notices();
        self.signal(Happening::NewGame);
        if left.has_progress() {
            left.clock.set_running(false, moment.now);
            self.offer(Attempt { abandoned: true, date: moment.date, ..left });
        } else if left.game.moves().is_empty() && self.offer_is_fresh(moment) {
            self.notify(Notice::GameLeft);
        }
    }

    /// A double click on "New game" must not hide the offer that its first click made.
    fn offer_is_fresh(&self, moment: Moment) -> bool {
        const FRESH_MS: u64 = 5000;
        self.unfinished.as_ref().is_some_and(|left| moment.date.abs_diff(left.date) < FRESH_MS)
    }

    fn offer(&mut self, attempt: Attempt) {
        self.unfinished = Some(attempt);
        self.notify(Notice::GameLeft);
    }

    fn take_back(&mut self, moment: Moment) {
        let Some(attempt) = self.unfinished.take() else { return };
        if let Some(category) = attempt.category() {
            (self.settings.level, self.settings.dealing) = (category.level, category.dealing);
        }
        self.start(Attempt { abandoned: false, date: moment.date, ..attempt }, moment);
        self.signal(Happening::Resumed);
    }

    /// Two tabs may show one game. Whichever is behind follows, so there is only ever one result.
    fn catch_up(&mut self, mut theirs: Attempt, moment: Moment) {
        let over = theirs.game.status().is_over();
        // Help that was had in either tab counts in both.
        for ours in self.unfinished.iter_mut().chain([&mut self.attempt]) {
            if ours.id == theirs.id
                && !ours.game.status().is_over()
                && (ours.standing.is_assisted() || theirs.standing.is_assisted())
            {
                (ours.standing, theirs.standing) =
                    (ours.standing.assisted(), ours.standing.assisted());
            }
        }
        if let Some(offered) = self.unfinished.as_ref().filter(|offered| offered.id == theirs.id) {
            if theirs.is_ahead_of(offered, true, moment.now) {
                self.unfinished = Some(theirs).filter(|_| !over);
            }
        } else if theirs.id == self.attempt.id
            && theirs.is_ahead_of(&self.attempt, self.is_paused(), moment.now)
        {
            self.attempt = Attempt { abandoned: false, ..theirs };
            self.clear_notices();
            if self.coach.study.is_none() {
                self.reset_coach(None);
                self.position_changed();
            }
            // The player is at the other tab, so this one's clock must not run on its own.
            self.paused = true;
        }
    }

    pub(super) fn signal(&mut self, happening: Happening) {
        self.feedback =
            Feedback { serial: self.feedback.serial.wrapping_add(1), happening: Some(happening) };
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.dismiss(notice);
        self.notices.insert(0, notice);
    }

    pub(super) fn clear_notices(&mut self) {
        self.notices.retain(|notice| notice.outlasts_a_move());
    }

    fn dismiss(&mut self, notice: Notice) {
        self.notices.retain(|&other| other != notice);
    }
}

#[cfg(test)]
mod tests;

//! What each action does to the state.

use std::rc::Rc;

use minesweeper_engine::{Click, Coord, Level, MoveKind, Status};
use yew::Reducible;

use super::{
    Action, Attempt, BestTimes, Dealing, Event, Feedback, Happening, Link, Moment, Notice, Report,
    Settings, Sheet, Standing, State,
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
        let (id, was_paused) = (self.attempt.id, self.is_paused());
        self.act(action, moment);

        // A board that opens while the page is hidden opens paused.
        self.paused &= self.attempt.game.status() == Status::Playing || self.deal().is_some();
        let runs = self.attempt.game.status() == Status::Playing && !self.is_paused();
        self.attempt.clock.set_running(runs, moment.now);
        if id == self.attempt.id && was_paused != self.is_paused() {
            self.signal(if was_paused { Happening::Resumed } else { Happening::Paused });
        }
    }

    fn act(&mut self, action: Action, moment: Moment) {
        match action {
            // Whatever is done to a covered board only uncovers it.
            Action::Click(..) | Action::ReadNeighbours(_) if self.is_paused() => {
                self.paused = false
            }
            // The player cannot have meant it for a board that is not there yet.
            Action::Click(..) if self.deal().is_some() => {}
            Action::Click(click, cell) => self.click(click, cell, moment),
            Action::ReadNeighbours(cell) => self.signal(Happening::Neighbours(cell)),
            Action::SetPaused(paused) => self.paused = paused,
            Action::NewGame => self.act(Action::ChooseLevel(self.settings.level), moment),
            Action::PlayAgain => match self.attempt.game.layout() {
                Some(layout) if self.attempt.standing == Standing::Practice => {
                    self.start(Attempt::practice(layout.clone(), moment), moment);
                }
                _ => self.act(Action::NewGame, moment),
            },
            Action::ChooseLevel(level) => self.start_level(level, self.settings.dealing, moment),
            Action::ChooseDealing(dealing) => self.choose_dealing(dealing),
            Action::CancelDeal => self.cancel_deal(),
            Action::FallBack(fallback, first) => self.fall_back(fallback, first, moment),
            Action::Heard(id, reply) => self.hear(id, reply, moment),
            Action::WorkerSlow(id) => self.requests.update(id, |request| request.slow = true),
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
            Action::ChangeSettings(settings) => self.settings = settings,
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
            Action::CloseSheet => self.sheet = None,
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

    pub(super) fn click(&mut self, click: Click, cell: Option<Coord>, moment: Moment) {
        if self.attempt.game.status().is_over() {
            return;
        }
        let played = self.settings.rules().interpret(&self.attempt.game, click, cell);
        self.notices.retain(|notice| notice.outlasts_a_move());
        self.updating = false;
        if let Some((first, level)) =
            self.attempt.game.awaits_deal(played).zip(self.attempt.game.level())
            && !self.begin_deal(level, first, moment)
        {
            return;
        }
        let effect = self.attempt.play(played, moment);
        self.signal(Happening::Played(played, effect));
        if played.kind == MoveKind::RefusedFlag {
            self.notify(Notice::NoFlagsLeft);
        }
        if let Some(best) = self.attempt.as_best() {
            Rc::make_mut(&mut self.best_times).add(best);
        }
        // Whoever has played another game to its end meant to leave the last.
        if self.attempt.game.status().is_over() && self.attempt.game.moves_since_start() > 0 {
            self.unfinished = None;
        }
    }

    pub(super) fn start_level(&mut self, level: Level, dealing: Dealing, moment: Moment) {
        (self.settings.level, self.settings.dealing) = (level, dealing);
        self.start(Attempt::new(level, dealing, moment), moment);
    }

    fn start(&mut self, attempt: Attempt, moment: Moment) {
        let mut left = std::mem::replace(&mut self.attempt, attempt);
        self.cancel_deal();
        (self.flag_mode, self.paused, self.sheet) = (false, false, None);
        self.notices.retain(|notice| notice.outlasts_a_move());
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
    fn catch_up(&mut self, theirs: Attempt, moment: Moment) {
        let over = theirs.game.status().is_over();
        if let Some(offered) = self.unfinished.as_ref().filter(|offered| offered.id == theirs.id) {
            if theirs.is_ahead_of(offered, true, moment.now) {
                self.unfinished = Some(theirs).filter(|_| !over);
            }
        } else if theirs.id == self.attempt.id
            && theirs.is_ahead_of(&self.attempt, self.is_paused(), moment.now)
        {
            self.attempt = Attempt { abandoned: false, ..theirs };
            self.cancel_deal();
            self.notices.retain(|notice| notice.outlasts_a_move());
            self.feedback.happening = None;
            // The player is at the other tab, so this one's clock must not run on its own.
            self.paused = true;
        }
    }

    fn signal(&mut self, happening: Happening) {
        self.feedback =
            Feedback { serial: self.feedback.serial.wrapping_add(1), happening: Some(happening) };
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.dismiss(notice);
        self.notices.insert(0, notice);
    }

    fn dismiss(&mut self, notice: Notice) {
        self.notices.retain(|&other| other != notice);
    }
}

#[cfg(test)]
mod tests;

//! What each action does to the state.

use std::rc::Rc;

use minesweeper_engine::{Level, Status};
use yew::Reducible;

use super::{
    Action, Attempt, BestTimes, CoachAction, Dealing, Event, Feedback, Happening, Moment, Notice,
    Origin, Report, Settings, Sheet, State,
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
        let sheet_game = |state: &Self| state.sheet_game().map(|game| game.id);
        let (lookup, about) = (self.lookup(), sheet_game(self));
        self.today = moment.today;
        self.act(action, moment);
        self.follow_daily(moment);
        if self.lookup() != lookup {
            (self.found, self.more_games) = (None, 0);
        }
        if sheet_game(self) != about {
            self.ask_zini();
        }
        // A task that outlasts its sheet reports by a notice.
        self.report.take_if(|report| self.sheet.is_none() && *report != Report::Working);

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
            Action::ReadNeighbours(cell) if !self.shown().size().contains(cell) => {}
            Action::ReadNeighbours(cell) => self.signal(Happening::Neighbours(cell)),
            Action::SetPaused(paused) if self.coach.study.is_some() => self.set_playing(!paused),
            Action::SetPaused(paused) => self.paused = paused,
            Action::NewGame => self.act(Action::ChooseLevel(self.settings.level), moment),
            Action::PlayAgain => {
                let is_given =
                    self.attempt.standing.is_practice() || self.attempt.origin != Origin::Own;
                match self.attempt.again(moment).filter(|_| is_given) {
                    Some(again) => self.start(again, moment),
                    None => self.act(Action::NewGame, moment),
                }
            }
            Action::ChooseLevel(level) => self.start_level(level, self.settings.dealing, moment),
            Action::ChooseDealing(dealing) => self.choose_dealing(dealing),
            Action::CancelDeal => self.cancel_deal(),
            Action::Escape => {
                self.cancel_deal();
                self.coach_act(CoachAction::Dismiss, moment);
            }
            Action::Coach(action) => self.coach_act(action, moment),
            Action::FallBack(fallback, first) => self.fall_back(fallback, first, moment),
            Action::Disclose(shown) => self.disclose(&shown),
            Action::PlayDaily(day) => self.play_daily(day, moment),
            Action::Tick => {}
            Action::Hear(news) => {
                Rc::into_inner(news).into_iter().for_each(|news| self.take_news(news, moment))
            }
            Action::TakeBack => {
                if let Some(last) = self.left.last() {
                    self.take_back(last.id, false, moment);
                }
            }
            Action::ToggleFlagMode => self.flag_mode = !self.flag_mode,
            Action::ChangeSettings(settings) => {
                let language = self.language();
                self.settings = settings;
                if language != self.language() {
                    self.retell();
                }
            }
            Action::Tell(report) => self.tell(report),
            Action::Erased => {
                let fresh = Self::new(
                    Settings::default(),
                    BestTimes::default(),
                    self.browser_language,
                    moment,
                );
                self.requests.withdraw(|_| true);
                *self = Self {
                    sheet: self.sheet.filter(|&sheet| sheet == Sheet::Backup),
                    requests: std::mem::take(&mut self.requests),
                    ..fresh
                };
            }
            Action::OpenSheet(sheet) => {
                self.sheet = Some(sheet);
                self.report.take_if(|report| *report != Report::Working);
            }
            Action::Back if self.sheet.is_none() => self.coach_act(CoachAction::Leave, moment),
            Action::CloseSheet | Action::Back => self.sheet = None,
            Action::ShowMoreGames => self.more_games += 1,
            Action::Warn(fault) => self.warn(fault),
            Action::UpdateReady => self.notify(Notice::UpdateReady),
            Action::Update => {
                self.updating = true;
                self.dismiss(&Notice::UpdateReady);
            }
            Action::Dismiss(notice) => self.dismiss(&notice),
        }
    }

    pub(super) fn start_level(&mut self, level: Level, dealing: Dealing, moment: Moment) {
        (self.settings.level, self.settings.dealing) = (level, dealing);
        self.start(Attempt::new(level, dealing, moment), moment);
    }

    pub(super) fn signal(&mut self, happening: Happening) {
        self.feedback =
            Feedback { serial: self.feedback.serial.wrapping_add(1), happening: Some(happening) };
    }
}

#[cfg(test)]
mod tests;

//! What each action does to the state.

use std::rc::Rc;

use minesweeper_engine::{Click, Coord, Level, MoveKind};
use yew::Reducible;

use super::{Action, Attempt, Event, Feedback, Happening, Link, Moment, Notice, Standing, State};

impl Reducible for State {
    type Action = Event;

    fn reduce(mut self: Rc<Self>, event: Event) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(event.action, event.moment);
        self
    }
}

impl State {
    pub fn apply(&mut self, action: Action, moment: Moment) {
        match action {
            Action::Click(click, cell) => self.click(click, cell, moment),
            Action::ReadNeighbours(cell) => self.signal(Happening::Neighbours(cell)),
            Action::NewGame => self.start_level(self.settings.level, moment),
            Action::PlayAgain => match self.attempt.game.layout() {
                Some(layout) if self.attempt.standing == Standing::Practice => {
                    self.start(Attempt::practice(layout.clone(), moment));
                }
                _ => self.apply(Action::NewGame, moment),
            },
            Action::ChooseLevel(level) | Action::FollowLink(Ok(Link::New(level))) => {
                self.start_level(level, moment);
            }
            Action::FollowLink(Ok(Link::Board(layout))) => {
                self.start(Attempt::practice(layout, moment))
            }
            Action::FollowLink(Err(error)) => self.notify(Notice::BadLink(error)),
            Action::ToggleFlagMode => self.flag_mode = !self.flag_mode,
            Action::ChangeSettings(settings) => self.settings = settings,
            Action::BestTimesLoaded(best_times) => self.best_times = Rc::new(best_times),
            Action::OpenSheet(sheet) => self.sheet = Some(sheet),
            Action::CloseSheet => self.sheet = None,
            Action::Report(fault) if self.told.contains(&fault) => {}
            Action::Report(fault) => {
                self.told.push(fault);
                self.notify(Notice::Fault(fault));
            }
            Action::Dismiss(notice) => self.dismiss(notice),
        }
    }

    fn click(&mut self, click: Click, cell: Option<Coord>, moment: Moment) {
        if self.attempt.game.status().is_over() {
            return;
        }
        let played = self.settings.rules().interpret(&self.attempt.game, click, cell);
        let effect = self.attempt.play(played, moment);
        self.signal(Happening::Played(played, effect));
        self.notices.retain(|notice| matches!(notice, Notice::Fault(_)));
        if played.kind == MoveKind::RefusedFlag {
            self.notify(Notice::NoFlagsLeft);
        }
        if let Some(best) = self.attempt.as_best() {
            Rc::make_mut(&mut self.best_times).add(best);
        }
    }

    fn start_level(&mut self, level: Level, moment: Moment) {
        self.settings.level = level;
        self.start(Attempt::new(level, moment));
    }

    fn start(&mut self, attempt: Attempt) {
        self.attempt = attempt;
        (self.flag_mode, self.sheet) = (false, None);
        self.notices.retain(|notice| matches!(notice, Notice::Fault(_)));
        self.signal(Happening::NewGame);
    }

    fn signal(&mut self, happening: Happening) {
        self.feedback =
            Feedback { serial: self.feedback.serial.wrapping_add(1), happening: Some(happening) };
    }

    fn notify(&mut self, notice: Notice) {
        self.dismiss(notice);
        self.notices.insert(0, notice);
    }

    fn dismiss(&mut self, notice: Notice) {
        self.notices.retain(|&other| other != notice);
    }
}

#[cfg(test)]
mod tests;

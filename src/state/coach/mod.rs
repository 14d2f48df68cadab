//! What the coach has on screen: hints, odds, a review, an exercise or an analysis.

mod analysis;
mod exercise;
mod hint;
mod review;

use std::rc::Rc;

pub use analysis::{Analysis, Numbers};
pub use exercise::{Exercise, Topic};
use minesweeper_engine::{Game, Move, Page, Status, Verdict};
pub use review::{Guest, Reviewing, SPEEDS};

use super::{Attempt, GameId, Moment, State};
use crate::worker::{Job, Percents, Record, Reply, Seen, Source};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Coach {
    /// A board that is shown in place of the game, which waits meanwhile.
    pub study: Option<Study>,
    pub story: Option<Story>,
    pub odds_on: bool,
    pub odds: Option<Rc<Percents>>,
    /// On the move that lost the game.
    pub loss: Option<Verdict>,
    /// The exercise that the worker is preparing.
    opening: Option<Topic>,
    /// The lost game that is being looked up, to practise its mistake.
    pub(super) retracing: Option<GameId>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Study {
    Review(Reviewing),
    Exercise(Exercise),
    Analysis(Analysis),
}

/// Pages to read, one at a time.
#[derive(Clone, Debug, PartialEq)]
pub struct Story {
    pub pages: Rc<[Page]>,
    pub at: usize,
    pub kind: StoryKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StoryKind {
    /// The first page says where to look, and the rest why.
    Hint(Rc<[Move]>),
    /// Of a move in a review, or of a wrong one in an exercise.
    Reason,
    Teaching,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CoachAction {
    /// Where to look; then why; then play it.
    Hint,
    TurnTo(usize),
    ToggleOdds,
    /// Closes a hint, or else the odds, or else the study.
    Dismiss,
    Leave,

    Review(Attempt),
    /// Reviews the game that has just ended, at its last move.
    ShowMe,
    Seek(usize),
    /// The next move of a replay is due.
    Advance,
    SetPlaying(bool),
    NextSpeed,
    /// Plays the game under review on, from before this move.
    PlayOn(usize),
    Undo,

    SetMineTotal(u16),

    Practise(Topic),
}

impl Story {
    fn new(pages: Vec<Page>, kind: StoryKind) -> Option<Self> {
        (!pages.is_empty()).then(|| Self { pages: pages.into(), at: 0, kind })
    }

    pub fn page(&self) -> &Page {
        &self.pages[self.at]
    }
}

impl Coach {
    pub fn reviewing(&self) -> Option<&Reviewing> {
        if let Some(Study::Review(replay)) = &self.study { Some(replay) } else { None }
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        if let Some(Study::Exercise(exercise)) = &self.study { Some(exercise) } else { None }
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        if let Some(Study::Analysis(analysis)) = &self.study { Some(analysis) } else { None }
    }

    pub fn is_open(&self) -> bool {
        self.study.is_some() || self.story.is_some() || self.odds_on
    }
}

impl State {
    /// The game on the board.
    pub fn shown(&self) -> &Rc<Game> {
        match &self.coach.study {
            Some(Study::Review(replay)) => &replay.shown,
            Some(Study::Exercise(exercise)) => &exercise.game,
            Some(Study::Analysis(analysis)) => &analysis.game,
            None => &self.attempt.game,
        }
    }

    pub(super) fn coach_act(&mut self, action: CoachAction, moment: Moment) {
        use CoachAction::*;
        match action {
            Hint => self.press_hint(moment),
            TurnTo(page) => self
                .coach
                .story
                .iter_mut()
                .for_each(|story| story.at = page.min(story.pages.len() - 1)),
            ToggleOdds => self.toggle_odds(),
            Dismiss if self.has_hint() => self.close_hint(),
            Dismiss if self.coach.odds_on => self.toggle_odds(),
            Dismiss | Leave => self.leave_study(),
            // From the figures of the game under review, it leads back to that.
            Review(of) if self.coach.reviewing().is_some_and(|open| open.of.id == of.id) => {
                self.sheet = None
            }
            Review(of) => self.review(of, None, 0),
            ShowMe if self.attempt.game.status().is_over() => {
                self.review(self.attempt.clone(), None, self.attempt.game.moves().len() - 1)
            }
            ShowMe => {}
            Seek(at) => self.seek(at, false),
            Advance => self.advance(),
            SetPlaying(playing) => self.set_playing(playing),
            NextSpeed => self.next_speed(),
            PlayOn(at) => self.play_on(at, moment),
            Undo => self.undo(moment),
            SetMineTotal(mines) => self.set_mine_total(mines),
            Practise(topic) => self.practise(topic, moment),
        }
    }

    pub(super) fn coach_hear(&mut self, job: &Job, reply: Reply) {
        match (job, reply) {
            (_, Reply::Odds(odds)) => self.coach.odds = Some(odds.into()),
            (_, Reply::Impossible(clash)) => self.take_clash(clash),
            (_, Reply::Hint(pages, moves)) => self.show_hint(pages, moves),
            (_, Reply::Review(review)) => self.take_review(review),
            (_, Reply::Exercise(record, pages)) => self.begin_exercise(record.game(), pages),
            (Job::Exercise(..), _) => self.begin_exercise(None, Vec::new()),
            (Job::Loss(_), Reply::Explained(verdict, _)) => self.take_loss(verdict),
            (&Job::Explain(_, played, _), Reply::Explained(verdict, pages)) => {
                match self.coach.study {
                    Some(Study::Exercise(_)) => self.take_verdict(played, verdict, pages),
                    _ => self.coach.story = Story::new(pages, StoryKind::Reason),
                }
            }
            _ => {}
        }
    }

    /// Whatever was said of the last position no longer holds.
    pub(super) fn position_changed(&mut self) {
        self.coach.story = None;
        self.requests
            .withdraw(|job| matches!(job, Job::Odds(_) | Job::Hint { .. } | Job::Explain(..)));
        // The old odds stay until the new arrive, so that they do not flicker.
        if !self.wants_odds() {
            self.coach.odds = None;
            self.coach.odds_on &= self.coach.reviewing().is_some();
        } else {
            self.requests.ask(Job::Odds(Seen::of(self.shown())));
        }
        let shows_loss = self.coach.study.is_none() && self.attempt.game.status() == Status::Lost;
        if shows_loss && self.coach.loss.is_none() {
            self.requests.ask(Job::Loss(Record::of(&self.attempt.game)));
        }
    }

    /// Asks again for whatever is on screen, in the new language.
    pub(super) fn retell(&mut self) {
        if let Some(replay) = self.coach.reviewing() {
            self.seek(replay.at(), replay.playing);
        } else if self.has_hint() {
            self.close_hint();
            self.ask_hint(None);
        }
        // With no exercise being opened, the answer only changes the words.
        if let Some(Topic::Lesson(lesson)) = self.coach.exercise().map(|exercise| exercise.topic) {
            self.requests.ask(Job::Exercise(Source::Lesson(lesson), self.language().for_coach()));
        }
    }

    /// Clears the coach for another board.
    pub(super) fn reset_coach(&mut self, study: Option<Study>) {
        self.requests.withdraw(|_| true);
        self.coach = Coach { study, ..Coach::default() };
        self.feedback.happening = None;
    }

    fn begin_study(&mut self, study: Study) {
        let loss = self.coach.loss;
        self.reset_coach(Some(study));
        (self.coach.loss, self.sheet, self.flag_mode) = (loss, None, false);
        self.clear_notices();
        // The player may be away for long, so the game does not run on by itself afterwards.
        self.paused = true;
    }

    fn leave_study(&mut self) {
        if self.coach.study.is_some() {
            let loss = self.coach.loss;
            self.reset_coach(None);
            (self.coach.loss, self.flag_mode) = (loss, false);
            self.position_changed();
        }
    }
}

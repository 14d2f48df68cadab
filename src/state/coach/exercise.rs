//! Lessons and drills. A move is judged before it is played, so a wrong one changes nothing.

use std::rc::Rc;

use minesweeper_engine::{Click, Coord, Effect, Game, Lesson, Move, Page, Pattern, Rules, Verdict};

use super::{Story, StoryKind, Study};
use crate::{
    state::{Attempt, GameId, Happening, Moment, Notice, State},
    worker::{Job, Record, Source},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Lesson(Lesson),
    Drill(Pattern),
    /// The position in which this game was lost.
    Mistake(GameId),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub topic: Topic,
    pub game: Rc<Game>,
    /// It speaks of the first position, so it goes when a cell opens.
    pub(super) teaching: Option<Story>,
    /// There has been no wrong move, and no hint.
    pub unaided: bool,
    pub done: bool,
    /// Clicks made while an earlier one is being judged.
    waiting: Vec<(Click, Coord)>,
}

impl State {
    fn exercise_mut(&mut self) -> Option<&mut Exercise> {
        if let Some(Study::Exercise(exercise)) = &mut self.coach.study {
            Some(exercise)
        } else {
            None
        }
    }

    pub(super) fn practise(&mut self, topic: Topic, moment: Moment) {
        match topic {
            Topic::Lesson(lesson) => self.ask_exercise(topic, Source::Lesson(lesson)),
            Topic::Drill(pattern) => {
                self.ask_exercise(topic, Source::Drill(pattern, moment.entropy))
            }
            Topic::Mistake(id) if id == self.attempt.id => {
                self.retrace(topic, Some(&self.attempt.clone()))
            }
            Topic::Mistake(id) => self.coach.retracing = Some(id),
        }
    }

    pub(in crate::state) fn retrace(&mut self, topic: Topic, lost: Option<&Attempt>) {
        match lost {
            Some(lost) => self.ask_exercise(topic, Source::LostGame(Record::of(&lost.game))),
            None => self.drop_mistake(topic),
        }
    }

    fn drop_mistake(&mut self, topic: Topic) {
        Rc::make_mut(&mut self.progress).raise(topic, 1);
        self.notify(Notice::NothingToPractise);
    }

    fn ask_exercise(&mut self, topic: Topic, source: Source) {
        self.coach.opening = Some(topic);
        self.requests.withdraw(|job| matches!(job, Job::Exercise(..)));
        self.requests.ask(Job::Exercise(source, self.language().for_coach()));
    }

    pub(super) fn begin_exercise(&mut self, game: Option<Game>, pages: Vec<Page>) {
        let Some(topic) = self.coach.opening.take() else { return self.reword(pages) };
        let Some(game) = game else { return self.drop_mistake(topic) };
        let teaching = Story::new(pages, StoryKind::Teaching);
        let exercise = Exercise {
            topic,
            game: game.into(),
            teaching: teaching.clone(),
            unaided: true,
            done: false,
            waiting: Vec::new(),
        };
        self.begin_study(Study::Exercise(exercise));
        self.coach.story = teaching;
        if let Topic::Mistake(_) = topic {
            Rc::make_mut(&mut self.progress).put_last(topic);
        }
    }

    fn reword(&mut self, pages: Vec<Page>) {
        let Some(exercise) = self.exercise_mut() else { return };
        let teaching = exercise.teaching.take().and(Story::new(pages, StoryKind::Teaching));
        exercise.teaching.clone_from(&teaching);
        if !self.has_hint() {
            self.coach.story = teaching;
        }
    }

    pub(in crate::state) fn try_click(&mut self, click: Click, cell: Coord) {
        let (is_judging, language) =
            (self.requests.has(|job| matches!(job, Job::Explain(..))), self.language().for_coach());
        let Some(exercise) = self.exercise_mut().filter(|exercise| !exercise.done) else { return };
        if is_judging {
            return exercise.waiting.push((click, cell));
        }
        // The lessons describe the default rules.
        let played = Rules::default().interpret(&exercise.game, click, Some(cell));
        if Game::clone(&exercise.game).play(played, 0) == Effect::Nothing {
            return self.signal(Happening::Played(played, Effect::Nothing));
        }
        match exercise.topic {
            Topic::Lesson(lesson) if !lesson.allows(played.kind) => {
                self.notify(Notice::NotInLesson(lesson))
            }
            _ => {
                let job = Job::Explain(Record::of(&exercise.game), played, language);
                self.requests.ask(job);
            }
        }
    }

    pub(super) fn take_verdict(&mut self, played: Move, verdict: Verdict, pages: Vec<Page>) {
        let Some(exercise) = self.exercise_mut() else { return };
        let waiting = std::mem::take(&mut exercise.waiting);

        if verdict.is_key() {
            exercise.unaided = false;
            self.requests.withdraw(|job| matches!(job, Job::Hint { .. }));
            self.coach.story = Story::new(pages, StoryKind::Reason);
            return self.signal(Happening::Refused(played));
        }
        let effect = self.play_quietly(played, Moment::default());
        self.after_move(played, effect);
        waiting.into_iter().for_each(|(click, cell)| self.try_click(click, cell));
    }

    pub(in crate::state) fn after_exercise_move(&mut self, effect: Effect) {
        let Some(exercise) = self.exercise_mut() else { return };
        let opened = matches!(effect, Effect::Opened(_));
        exercise.done = match exercise.topic {
            Topic::Lesson(lesson) => lesson.is_done(&exercise.game),
            _ => opened,
        };
        exercise.teaching.take_if(|_| opened || exercise.done);
        let Exercise { topic, done, unaided, teaching, .. } = exercise.clone();
        if done || self.coach.story.as_ref().is_none_or(|story| story.kind == StoryKind::Reason) {
            self.coach.story = teaching;
        }
        if done && (unaided || matches!(topic, Topic::Lesson(_))) {
            let count = if let Topic::Drill(_) = topic {
                self.progress.count(topic).saturating_add(1)
            } else {
                1
            };
            Rc::make_mut(&mut self.progress).raise(topic, count);
        }
    }
}

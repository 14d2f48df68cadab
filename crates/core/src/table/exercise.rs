use std::rc::Rc;

use minesweeper_engine::{Board, Effect, Game, Lesson, Move, Page, Rules, Shape};
use minesweeper_model::{
    Help, SavedStudy, Settings, Topic,
    messages::solver::{Case, FindHint},
};

use super::{Call, Proofs, Turn, Way};
use crate::{Notice, Records, Story, StoryKind, context::Context};

/// A lesson, or a second chance at a mistake or a slow position. A wrong move is explained, and not played.
#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    topic: Topic,
    game: Rc<Game>,
    /// It stays until the lesson is done, at the page where the player left it.
    pub(crate) teaching: Option<Story>,
    help: Help,
    is_done: bool,
}

impl Exercise {
    pub(crate) fn new(topic: Topic, game: Rc<Game>, teaching: Rc<[Page]>, help: Help) -> Self {
        let mut teaching = Story::new(teaching, StoryKind::Teaching);
        if let (Topic::Lesson(lesson), Some(teaching)) = (topic, &mut teaching) {
            teaching.turn_to(lesson.page_reached(&game));
        }
        Self { topic, game, teaching, help, is_done: false }
    }

    pub fn topic(&self) -> Topic {
        self.topic
    }

    pub fn lesson(&self) -> Option<Lesson> {
        if let Topic::Lesson(lesson) = self.topic { Some(lesson) } else { None }
    }

    /// The lesson, if its pages follow the moves.
    pub fn guided_lesson(&self) -> Option<Lesson> {
        self.lesson().filter(|lesson| lesson.is_guided())
    }

    /// What to do once this is done.
    pub fn next_topic(&self, records: &Records) -> Option<Topic> {
        let progress = records.progress();
        match self.topic {
            Topic::Lesson(lesson) => {
                let later =
                    Lesson::of_shape(lesson.shape()).iter().skip_while(|&&other| other != lesson);
                let skipped = progress.next_lesson().filter(|_| lesson.shape() == Shape::Square);
                later.copied().nth(1).or(skipped).map(Topic::Lesson)
            }
            Topic::Drill(_) => None,
            Topic::Slow(own) => {
                // One that is still waiting goes to the back of the queue.
                let games = Vec::from_iter(
                    records.training().slow_positions(progress).into_iter().map(|(id, _)| id),
                );
                let after_own = games.iter().skip_while(|&&id| id != own).nth(1);
                after_own.or(games.first()).copied().map(Topic::Slow)
            }
            Topic::Mistake(_) => progress.next_mistake().map(Topic::Mistake),
        }
    }

    pub fn game(&self) -> &Rc<Game> {
        &self.game
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// A lesson counts however it was done, and anything else only without help.
    pub fn counts(&self) -> bool {
        self.lesson().is_some() || !self.help.is_given()
    }
}

impl Way for Exercise {
    fn board(&self) -> &Board {
        &self.game
    }

    fn takes_moves(&self) -> bool {
        !self.is_done
    }

    /// The lessons describe the default rules.
    fn rules(&self, _: &Settings) -> Rules {
        Rules::default()
    }

    fn referee(&self, played: Move, _: &Proofs, _: &Settings, _: u64) -> Call {
        match self.lesson() {
            _ if played.cell.is_none() => Call::Ignore,
            _ if self.board().clone().play(played) == Effect::Nothing => Call::ALLOWED,
            Some(lesson) if !lesson.allows(played.kind) => Call::Tell(Notice::NotInLesson(lesson)),
            _ => Call::Ask(Case::Exercise { game: self.game.clone(), played }),
        }
    }

    fn play(&mut self, cx: &mut Context, records: &mut Records, turn: Turn) -> Effect {
        let effect = turn.play_each(|played| Rc::make_mut(&mut self.game).play(played, 0));
        let opened = matches!(effect, Effect::Opened(_));
        self.is_done = self.lesson().map_or(opened, |lesson| lesson.is_done(&self.game));
        if let (Some(lesson), Some(teaching)) = (self.guided_lesson(), &mut self.teaching) {
            teaching.turn_to(lesson.page_reached(&self.game));
        }
        if self.is_done && self.counts() {
            records.add_success(cx, self.topic);
        }
        effect
    }

    fn help(&self) -> Option<Help> {
        Some(self.help)
    }

    fn note_help(&mut self, _: &mut Context, _: &mut Records) {
        self.help = Help::Given;
    }

    fn hint_job(&self) -> FindHint {
        FindHint { lesson: self.lesson(), ..self.plain_hint(self.game.last_cell()) }
    }

    fn teaching(&self) -> Option<&Story> {
        self.teaching.as_ref().filter(|_| !self.is_done)
    }

    /// A finished exercise has nothing to come back to.
    fn saved(&self) -> Option<SavedStudy> {
        (!self.is_done).then(|| SavedStudy::Exercise {
            topic: self.topic,
            game: self.game.clone(),
            teaching: self.teaching().map(Story::pages).cloned().unwrap_or_default(),
            page: self.teaching().map_or(0, Story::index),
            help: self.help,
        })
    }
}

use std::rc::Rc;

use minesweeper_engine::{Click, Coord, Effect, Game, Lesson, Move, Slide};
use minesweeper_model::{SavedStudy, Topic};

use super::{Story, StoryKind};

/// A lesson, a drill, or a second chance at a mistake.
#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    topic: Topic,
    game: Rc<Game>,
    /// It stays until the lesson is done, at the slide where the player left it.
    teaching: Option<Story>,
    /// There has been no wrong move, and no hint.
    is_unaided: bool,
    is_done: bool,
    /// Clicks that were made while an earlier one was being judged.
    queued_clicks: Vec<(Click, Coord)>,
}

impl Exercise {
    pub(crate) fn new(topic: Topic, game: Rc<Game>, teaching: Vec<Slide>) -> Self {
        let teaching = Story::new(teaching, StoryKind::Teaching);
        Self { topic, game, teaching, is_unaided: true, is_done: false, queued_clicks: Vec::new() }
    }

    pub fn topic(&self) -> Topic {
        self.topic
    }

    pub fn lesson(&self) -> Option<Lesson> {
        if let Topic::Lesson(lesson) = self.topic { Some(lesson) } else { None }
    }

    pub fn game(&self) -> &Rc<Game> {
        &self.game
    }

    pub fn is_unaided(&self) -> bool {
        self.is_unaided
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    pub(super) fn teaching(&self) -> Option<Story> {
        self.teaching.clone()
    }

    pub(crate) fn turn_teaching_to(&mut self, index: usize) {
        if let Some(teaching) = &mut self.teaching {
            teaching.turn_to(index);
        }
    }

    pub(crate) fn note_help(&mut self) {
        self.is_unaided = false;
    }

    pub(crate) fn play(&mut self, played: Move) -> Effect {
        let effect = Rc::make_mut(&mut self.game).play(played, 0);
        let opened = matches!(effect, Effect::Opened(_));
        self.is_done |= self.lesson().map_or(opened, |lesson| lesson.is_done(&self.game));
        if self.is_done {
            self.teaching = None;
        }
        effect
    }

    pub(crate) fn queue_click(&mut self, click: Click, cell: Coord) {
        self.queued_clicks.push((click, cell));
    }

    pub(crate) fn take_queued_clicks(&mut self) -> Vec<(Click, Coord)> {
        std::mem::take(&mut self.queued_clicks)
    }

    /// A finished exercise has nothing to come back to.
    pub(super) fn saved(&self) -> Option<SavedStudy> {
        (!self.is_done).then(|| SavedStudy::Exercise {
            topic: self.topic,
            game: self.game.clone(),
            teaching: self.teaching.iter().flat_map(Story::slides).cloned().collect(),
            page: self.teaching.as_ref().map_or(0, Story::index),
            unaided: self.is_unaided,
        })
    }
}

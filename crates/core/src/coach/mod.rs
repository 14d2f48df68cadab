//! What the coach has on screen: a hint, the odds, or a study.

mod analysis;
mod exercise;
mod par;
mod referee;
mod replay;
mod results;
mod solving;
mod story;
mod strip;

use std::rc::Rc;

pub use analysis::Analysis;
pub use exercise::Exercise;
use minesweeper_engine::Game;
use minesweeper_model::{
    GameId, Pencil, PuzzleAttempt, SavedStudy, TabState, messages::solver::CellOdds,
};
pub use par::Par;
pub(crate) use referee::Referee;
pub use replay::{Judgement, Replay, Speed};
pub use results::Results;
pub use solving::Solving;
pub use story::{Story, StoryKind};
pub use strip::{Segment, Strip};

use crate::context::Context;

#[derive(Debug, Default)]
pub struct Coach {
    study: Option<Study>,
    /// A study has a flag mode of its own, so that the game's is as the player left it.
    study_flag_mode: bool,
    story: Option<Story>,
    wants_odds: bool,
    odds: Option<Rc<CellOdds>>,
    /// The lost game that is being read from the history, to practise its mistake.
    awaited_mistake: Option<GameId>,
    left_puzzles: Vec<Solving>,
    pub(crate) referee: Referee,
}

/// A board that is shown in place of the game, which waits meanwhile.
#[derive(Clone, Debug, PartialEq)]
pub enum Study {
    Review(Replay),
    Exercise(Exercise),
    Analysis(Analysis),
    Puzzle(Solving),
}

impl Study {
    pub fn game(&self) -> &Rc<Game> {
        match self {
            Self::Review(replay) => replay.position(),
            Self::Exercise(exercise) => exercise.game(),
            Self::Analysis(analysis) => analysis.game(),
            Self::Puzzle(solving) => solving.game(),
        }
    }

    pub(crate) fn saved(&self) -> Option<SavedStudy> {
        match self {
            Self::Review(replay) => Some(SavedStudy::Review {
                attempt: replay.attempt().clone(),
                recording: replay.recording().cloned(),
            }),
            Self::Exercise(exercise) => exercise.saved(),
            Self::Analysis(analysis) => Some(analysis.saved()),
            Self::Puzzle(solving) => Some(solving.saved()),
        }
    }
}

impl Coach {
    pub fn study(&self) -> Option<&Study> {
        self.study.as_ref()
    }

    pub fn shows_par(&self) -> bool {
        self.replay().is_some_and(Replay::shows_par)
    }

    pub fn replay(&self) -> Option<&Replay> {
        if let Some(Study::Review(replay)) = &self.study { Some(replay) } else { None }
    }

    pub fn replay_of(&self, game: GameId) -> Option<&Replay> {
        self.replay().filter(|replay| replay.attempt().id == game)
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        if let Some(Study::Exercise(exercise)) = &self.study { Some(exercise) } else { None }
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        if let Some(Study::Analysis(analysis)) = &self.study { Some(analysis) } else { None }
    }

    pub fn puzzle(&self) -> Option<&Solving> {
        if let Some(Study::Puzzle(solving)) = &self.study { Some(solving) } else { None }
    }

    pub fn story(&self) -> Option<&Story> {
        self.story.as_ref()
    }

    pub fn wants_odds(&self) -> bool {
        self.wants_odds
    }

    /// Whether the coach's panel has anything to show.
    pub fn is_open(&self) -> bool {
        self.study.is_some() || self.story.is_some() || self.wants_odds
    }

    pub(crate) fn odds(&self) -> Option<&Rc<CellOdds>> {
        self.odds.as_ref()
    }

    pub(crate) fn study_flag_mode(&self) -> bool {
        self.puzzle()
            .and_then(Solving::pencil)
            .map_or(self.study_flag_mode, |pencil| pencil == Pencil::Mine)
    }

    pub(crate) fn replay_mut(&mut self) -> Option<&mut Replay> {
        if let Some(Study::Review(replay)) = &mut self.study { Some(replay) } else { None }
    }

    pub(crate) fn exercise_mut(&mut self) -> Option<&mut Exercise> {
        if let Some(Study::Exercise(exercise)) = &mut self.study { Some(exercise) } else { None }
    }

    pub(crate) fn analysis_mut(&mut self) -> Option<&mut Analysis> {
        if let Some(Study::Analysis(analysis)) = &mut self.study { Some(analysis) } else { None }
    }

    pub(crate) fn puzzle_mut(&mut self) -> Option<&mut Solving> {
        if let Some(Study::Puzzle(solving)) = &mut self.study { Some(solving) } else { None }
    }

    /// Clears the coach for another board: that of `study`, or else the game's.
    pub(crate) fn reset(&mut self, cx: &mut Context, study: Option<Study>) {
        cx.study_changed |= self.study.is_some() || study.is_some();
        cx.tab_changed |= self.study_flag_mode;
        let mut left_puzzles = std::mem::take(&mut self.left_puzzles);
        if let Some(Study::Puzzle(left)) = self.study.take() {
            left_puzzles.retain(|earlier| earlier.attempt().puzzle() != left.attempt().puzzle());
            left_puzzles.extend(left.can_undo().then_some(left));
        }
        *self = Self { study, left_puzzles, ..Self::default() };
        self.close_story();
    }

    pub(crate) fn toggle_study_flag_mode(&mut self, cx: &mut Context) {
        match self.puzzle_mut().filter(|solving| solving.has_pencil()) {
            Some(solving) => solving.turn_pencil(),
            None => self.study_flag_mode = !self.study_flag_mode,
        }
        (cx.tab_changed, cx.study_changed) = (true, true);
    }

    pub(crate) fn tab_state(&self, of_games: TabState) -> TabState {
        let replay = self.replay().filter(|replay| !replay.shows_par());
        let review_move = replay.map_or(0, Replay::moves_shown);
        TabState { review_move, study_flag_mode: self.study_flag_mode, ..of_games }
    }

    pub(crate) fn restore_flag_mode(&mut self, is_on: bool) {
        self.study_flag_mode = is_on;
    }

    /// The puzzle as it was left in this tab, with its steps to undo, unless it has changed since.
    pub(crate) fn take_left_puzzle(&mut self, attempt: &PuzzleAttempt) -> Option<Solving> {
        let index = self.left_puzzles.iter().position(|left| left.attempt() == attempt)?;
        Some(self.left_puzzles.swap_remove(index))
    }

    pub(crate) fn show_story(&mut self, story: Option<Story>) {
        self.story = story;
    }

    /// In a lesson, the teaching comes back.
    pub(crate) fn close_story(&mut self) {
        self.story = self.exercise().and_then(Exercise::teaching);
    }

    pub(crate) fn turn_to(&mut self, cx: &mut Context, index: usize) {
        let Some(story) = &mut self.story else { return };
        story.turn_to(index);
        if let (StoryKind::Teaching, Some(Study::Exercise(exercise))) =
            (story.kind(), &mut self.study)
        {
            exercise.turn_teaching_to(index);
            cx.study_changed = true;
        }
    }

    pub(crate) fn set_wants_odds(&mut self, wants_odds: bool) {
        (self.wants_odds, self.odds) = (wants_odds, None);
    }

    pub(crate) fn set_odds(&mut self, odds: CellOdds) {
        self.odds = Some(Rc::new(odds));
    }

    pub(crate) fn await_mistake(&mut self, game: Option<GameId>) {
        self.awaited_mistake = game;
    }

    /// Returns whether `game` was awaited. It no longer is.
    pub(crate) fn take_awaited_mistake(&mut self, game: GameId) -> bool {
        self.awaited_mistake.take_if(|awaited| *awaited == game).is_some()
    }
}

use std::collections::VecDeque;

use minesweeper_engine::{Board, Coord, Effect, Game, Move, Quiz, Rules};
use minesweeper_model::{SavedStudy, Settings, Topic, Workout, messages::solver::MakeQuiz};

use super::{Call, Proofs, Turn, Way};
use crate::{BoardEvent, Clock, Records, context::Context};

/// This many positions are kept ready, so that the next is there at once.
const READY: usize = 4;
/// A wrong move that comes sooner than this, where the last answer was, is half of a double tap.
const SECOND_TAP_MS: f64 = 350.0;

/// A drill or a run on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct WorkingOut {
    pub(crate) workout: Workout,
    /// The open position, and those that follow it.
    quizzes: VecDeque<Quiz>,
    /// What the board shows when no position is open.
    resting: Game,
    /// While the clock runs, the monotonic time up to which it has been counted.
    pub(crate) running_since: Option<f64>,
    pub(crate) is_paused: bool,
    /// The solver did not answer, and is not asked again until the player resumes.
    pub(crate) has_failed: bool,
    last_answer: Option<(Coord, f64)>,
    shown_miss: Option<usize>,
}

impl WorkingOut {
    /// One that is under way waits for the player to resume.
    pub(crate) fn new(workout: Workout) -> Self {
        Self {
            is_paused: workout.answered() > 0,
            workout,
            quizzes: VecDeque::new(),
            resting: Game::new(Quiz::level(10)),
            running_since: None,
            has_failed: false,
            last_answer: None,
            shown_miss: None,
        }
    }

    pub fn workout(&self) -> &Workout {
        &self.workout
    }

    /// Which of the misses is on the board, once it is over.
    pub fn shown_miss(&self) -> Option<usize> {
        self.shown_miss
    }

    /// Whether its time counts whenever the player can see a position.
    pub fn is_against_the_clock(&self) -> bool {
        self.workout.is_timed && self.workout.answered() > 0 && !self.workout.is_over()
    }

    pub(crate) fn order(&self, nth: usize) -> MakeQuiz {
        MakeQuiz { drill: self.workout.drill, seed: self.workout.seed, nth }
    }

    /// The next position to have made, unless enough are ready. After the end, one stays on the board.
    pub(crate) fn next_order(&self) -> Option<MakeQuiz> {
        let wanted = if self.workout.is_over() { 1 } else { READY };
        let is_wanted = self.quizzes.len() < wanted && !self.has_failed;
        is_wanted.then(|| self.order(self.workout.answered() + self.quizzes.len()))
    }

    pub(crate) fn add(&mut self, quiz: Quiz) {
        self.quizzes.push_back(quiz);
    }

    pub(crate) fn show_miss(&mut self, miss: Option<(usize, Game)>) {
        self.shown_miss = miss.map(|(nth, game)| {
            self.resting = game;
            nth
        });
    }

    /// Adds the time since the last count.
    pub(crate) fn count_time(&mut self, cx: &Context) {
        if let Some(since) = &mut self.running_since {
            self.workout.spend(Clock::take_ms(since, cx));
        }
    }

    fn is_second_tap(&self, cx: &Context, played: Move) -> bool {
        self.last_answer.zip(played.cell).is_some_and(|((first, at_ms), second)| {
            first.touches(second) && cx.now.monotonic_ms - at_ms < SECOND_TAP_MS
        })
    }

    /// Any move that would open cells is the answer. It is right if all of them are proved safe.
    fn take(&mut self, cx: &mut Context, records: &mut Records, played: Move) -> Effect {
        self.count_time(cx);
        let (is_second_tap, is_over) = (self.is_second_tap(cx, played), self.workout.is_over());
        let Some(quiz) = self.quizzes.front_mut().filter(|_| !is_over) else {
            return Effect::Nothing;
        };
        let cells = quiz.game.would_open(played);
        if cells.is_empty() {
            return quiz.game.play(played, 0);
        }
        let miss = cells.into_iter().find(|cell| !quiz.safe.contains(cell));
        if miss.is_some() && is_second_tap {
            return Effect::Nothing;
        }
        self.resting = quiz.game.clone();
        self.quizzes.pop_front();
        self.last_answer = played.cell.zip(Some(cx.now.monotonic_ms));
        self.workout.answer(miss);
        records.add(cx, self.workout.clone());
        if let (Some(pattern), None) = (self.workout.drill, miss) {
            records.add_success(cx, Topic::Drill(pattern));
        }
        if miss.is_some() { Effect::Exploded } else { Effect::Opened(1) }
    }
}

impl Way for WorkingOut {
    fn board(&self) -> &Board {
        self.quizzes
            .front()
            .filter(|_| self.shown_miss.is_none())
            .map_or(&self.resting, |quiz| &quiz.game)
    }

    fn takes_moves(&self) -> bool {
        !self.quizzes.is_empty() && !self.workout.is_over()
    }

    fn rules(&self, settings: &Settings) -> Rules {
        let mut rules = settings.rules();
        rules.question_marks = false;
        rules
    }

    fn referee(&self, _: Move, _: &Proofs, _: &Settings, _: u64) -> Call {
        Call::ALLOWED
    }

    fn play(&mut self, cx: &mut Context, records: &mut Records, turn: Turn) -> Effect {
        turn.play_each(|played| self.take(cx, records, played))
    }

    fn event(&self, played: Move, effect: Effect) -> BoardEvent {
        match effect {
            Effect::Opened(_) if self.workout.is_over() => BoardEvent::WorkoutOver,
            Effect::Opened(_) => BoardEvent::Answered { is_right: true },
            Effect::Exploded => BoardEvent::Answered { is_right: false },
            Effect::Marked(_) | Effect::Nothing => BoardEvent::Played(played, effect),
        }
    }

    fn clock(&self) -> Clock {
        Clock::new(self.workout.limit_ms() - self.workout.left_ms(), self.running_since)
    }

    fn offers_hint(&self) -> bool {
        false
    }

    fn offers_odds(&self) -> bool {
        false
    }

    fn saved(&self) -> Option<SavedStudy> {
        Some(SavedStudy::Workout(self.workout.clone()))
    }
}

//! The one thing that a win offers next.

use minesweeper_engine::{Lesson, Level, Puzzle};
use minesweeper_model::{Category, Day, GameId, PuzzleId, Topic, personal_bests::current_streak};

use super::{AfterDaily, levels::larger_than};
use crate::{Action, CoachAction, GameAction, PuzzleAction, State, games_of};

const WINS_TO_MOVE_UP: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum NextStep {
    LargerBoard { level: Level, wins_in_a_row: usize },
    Lesson(Lesson),
    TodaysBoard,
    Mistake(GameId),
    HalfDonePuzzle(PuzzleId, Puzzle),
    DailyPuzzle(Day),
}

impl NextStep {
    /// The first that applies. Somebody who has chosen the classic look is left to play on.
    pub fn after_win(state: &State, is_upright_phone: bool) -> Option<Self> {
        let (records, today) = (&state.records, state.today);
        let (progress, puzzles) = (records.progress(), records.puzzles());
        let lesson = progress.next_lesson();
        // What the row under the thumb offers is not offered twice.
        let offer = AfterDaily::of(state);
        let is_on_offer =
            |id| matches!(offer, Some(AfterDaily::Puzzle(day)) if id == PuzzleId::Daily(day));
        let half_done = puzzles.half_done().filter(|attempt| !is_on_offer(attempt.id()));
        let steps = [
            larger_board(state, is_upright_phone),
            lesson.filter(|&next| next != Lesson::Numbers && next.is_guided()).map(Self::Lesson),
            (!records.dailies().is_finished(today) && offer != Some(AfterDaily::Board(today)))
                .then_some(Self::TodaysBoard),
            progress.next_mistake().map(Self::Mistake),
            half_done.map(|attempt| Self::HalfDonePuzzle(attempt.id(), attempt.puzzle().clone())),
            (puzzles.daily_result(today).is_none() && !is_on_offer(PuzzleId::Daily(today)))
                .then_some(Self::DailyPuzzle(today)),
            lesson.filter(|_| progress.has_finished(Lesson::Numbers)).map(Self::Lesson),
        ];
        steps.into_iter().flatten().next().filter(|_| !state.settings.is_classic())
    }

    pub fn action(self) -> Action {
        match self {
            Self::LargerBoard { level, .. } => GameAction::ChooseLevel(level).into(),
            Self::Lesson(lesson) => CoachAction::Practise(Topic::Lesson(lesson)).into(),
            Self::TodaysBoard => GameAction::PlayToday.into(),
            Self::Mistake(game) => CoachAction::Practise(Topic::Mistake(game)).into(),
            Self::HalfDonePuzzle(id, puzzle) => PuzzleAction::Resume(id, puzzle).into(),
            Self::DailyPuzzle(day) => PuzzleAction::OpenDaily(day).into(),
        }
    }
}

/// It is offered after a run of wins, until the player has won there too.
fn larger_board(state: &State, is_upright_phone: bool) -> Option<NextStep> {
    let category = state.games.current().category()?;
    let level = larger_than(category.level, is_upright_phone)?;
    let is_new = state.records.best_times().of(Category { level, ..category }).is_empty();
    let wins_in_a_row = current_streak(&games_of(state.history.summaries.games()?, Some(category)));
    // Every third win, so that the other steps get their turn.
    let is_due = wins_in_a_row > 0 && wins_in_a_row.is_multiple_of(WINS_TO_MOVE_UP);
    (is_new && is_due).then_some(NextStep::LargerBoard { level, wins_in_a_row })
}

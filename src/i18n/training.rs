//! A review's moments and habits, and drills and runs, put into words.

use minesweeper_core::{Judgement, Replay};
use minesweeper_engine::{Habit, Verdict};
use minesweeper_model::Workout;

use super::{Translator, dotted};

impl Translator {
    /// Where a review stands, with the verdict on its next move.
    pub fn moment(&self, replay: &Replay) -> String {
        let (shown, moves) = (replay.moves_shown(), replay.move_count());
        if replay.shows_par() {
            return self.format("par-click", [("click", shown.into()), ("clicks", moves.into())]);
        }
        let verdict = match (replay.verdicts().get(shown), replay.attempt().outcome()) {
            (Some(&verdict), _) => self.verdict(verdict),
            (None, Some(outcome)) if replay.is_at_end() => return self.outcome(outcome),
            _ if *replay.judgement() == Judgement::Awaited => self.text("judging"),
            _ => self.text("verdict-failed"),
        };
        let nth = shown + 1;
        let title = self.format(
            "move-of",
            [("move", nth.into()), ("moves", moves.into()), ("verdict", verdict.into())],
        );
        if !replay.is_hesitation(shown) {
            return title;
        }
        let seconds = self.decimal(f64::from(replay.thinking_ms()) / 1000.0, 1);
        self.format("after-pause", [("title", title.into()), ("seconds", seconds.into())])
    }

    fn verdict(&self, verdict: Verdict) -> String {
        self.text(match verdict {
            Verdict::FirstMove => "verdict-first-move",
            Verdict::Proved => "verdict-proved",
            Verdict::NeedlessGuess { .. } => "verdict-needless-guess",
            Verdict::ForcedGuess { .. } => "verdict-forced-guess",
            Verdict::GuessedFlag => "verdict-guessed-flag",
            Verdict::Mistake | Verdict::MisledChord => "verdict-mistake",
            Verdict::Wasted => "verdict-wasted",
            Verdict::Unjudged => "verdict-unjudged",
        })
    }

    pub fn habit(&self, habit: Habit) -> String {
        self.text(match habit {
            Habit::Stalls => "habit-stalls",
            Habit::UnusedFlags => "habit-unused-flags",
            Habit::LongTrips => "habit-long-trips",
        })
    }

    pub fn workout(&self, workout: &Workout) -> String {
        workout.drill.map_or_else(|| self.text("run"), |pattern| self.pattern(pattern))
    }

    pub fn score(&self, workout: &Workout) -> String {
        let score = self.format("score", [("score", workout.score().into())]);
        dotted([Some(score), (!workout.is_timed).then(|| self.text("without-clock"))])
    }

    pub fn shared_run(&self, run: &Workout) -> String {
        dotted([self.text("app-title"), self.text("run"), self.score(run)].map(Some))
    }
}

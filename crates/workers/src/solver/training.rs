//! The jobs of drills and runs, and the digest of a game.

use minesweeper_engine::{
    Coach, Game, Habit, Lesson, Move, MoveKind, Page, Pattern, Quiz, Verdict,
};
use minesweeper_model::{
    Attempt, Digest, Ending,
    messages::solver::{ExplainMiss, MakeQuiz},
    statistics::median,
};

use super::coach_for;

pub fn quiz(MakeQuiz { drill, seed, nth }: MakeQuiz) -> Quiz {
    match drill {
        Some(pattern) => Coach::default().drill(pattern, seed, nth),
        None => Coach::default().run_position(seed, nth),
    }
}

pub fn explain_miss(ExplainMiss { quiz: order, cell }: ExplainMiss) -> (Game, Vec<Page>) {
    let game = quiz(order).game;
    let (_, reasons) = Coach::default().explain(&game, Move::new(MoveKind::Reveal, cell));
    (game, reasons)
}

pub fn digest(attempt: &Attempt) -> Digest {
    let (game, mut coach) = (&attempt.game, coach_for(attempt.rule()));
    let (diagnosis, waits) = (coach.diagnose(game), coach.pattern_waits(game));
    let usual_ms = |wanted: Pattern| {
        let own = waits.iter().filter(|&&(pattern, _)| pattern == wanted);
        median(own.map(|&(_, ms)| ms).collect()).unwrap_or(0)
    };
    let solvable = diagnosis.stalls.iter().filter(|stall| stall.needed.is_some());
    Digest {
        date: attempt.date,
        id: attempt.id,
        time_ms: game.time_ms(),
        ending: ending(&mut coach, game),
        habits_ms: Habit::ALL.map(|habit| diagnosis.ms_of(habit)).into(),
        patterns_ms: Pattern::ALL.map(usual_ms).into(),
        slowest_move: solvable.max_by_key(|stall| stall.ms).map(|stall| stall.before_move),
    }
}

fn ending(coach: &mut Coach, game: &Game) -> Ending {
    let Some(loss) = coach.explain_loss(game) else { return Ending::Won };
    match loss.verdict {
        Verdict::Mistake if loss.lesson == Some(Lesson::Numbers) => Ending::Slip,
        Verdict::Mistake => Ending::MissedPattern,
        Verdict::MisledChord => Ending::WrongFlag,
        Verdict::NeedlessGuess { .. } => Ending::NeedlessGuess,
        _ => Ending::ForcedGuess,
    }
}

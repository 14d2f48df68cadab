//! The fragments that share a game, a puzzle or a day.

use minesweeper_engine::Coord;

use super::{Answered, packed};
use crate::{Attempt, Day, Draft, Ghost, PuzzleAttempt, PuzzleId, Rule, Workout};

pub fn puzzle_fragment(attempt: &PuzzleAttempt) -> String {
    match attempt.id() {
        PuzzleId::Campaign(id) => format!("puzzle={id}"),
        PuzzleId::Daily(day) => format!("daily-puzzle={day}"),
        PuzzleId::Endless(_) => format!("puzzle={}", packed::puzzle(attempt.puzzle())),
    }
}

/// The mode comes first, so that a link cannot lose it by being cut short.
fn mode_part(attempt: &Attempt) -> String {
    match attempt.rule() {
        Rule::Usual => String::new(),
        rule => format!("mode={}&", rule.mode()),
    }
}

/// A link to the board of `attempt`, from the same first cell. After a win it is a race. A daily
/// board goes by its date, so that it counts for the friend's day.
pub fn challenge_fragment(attempt: &Attempt) -> String {
    if let Some(day) = attempt.origin.day() {
        return daily_fragment(day, Some(attempt));
    }
    let is_safe = |&cell: &Coord| attempt.game.layout().is_some_and(|layout| !layout.is_mine(cell));
    let start = attempt.first_cell().filter(is_safe);
    let time_ms = attempt.time_to_beat().unwrap_or(0);
    let board = packed::challenge(&attempt.game, start, time_ms);
    format!("{}challenge={board}{}", mode_part(attempt), pace_part(attempt))
}

/// The same link, sent back to the friend whose race it `answers`.
pub fn reply_fragment(attempt: &Attempt, Answered { board, time_ms }: &Answered) -> String {
    format!("{}&re={}-{time_ms}", challenge_fragment(attempt), board.0)
}

/// The pace comes after the board, so that a link that is cut short still has its board.
fn pace_part(attempt: &Attempt) -> String {
    let is_a_race = attempt.time_to_beat().is_some_and(|time_ms| time_ms > 0);
    let ghost = Ghost::of(&attempt.game).filter(|_| is_a_race);
    ghost.map(|ghost| format!("&pace={}", packed::pace(&ghost))).unwrap_or_default()
}

/// A link that holds every move of `attempt`, unless that would be too long for a link.
pub fn replay_fragment(attempt: &Attempt) -> Option<String> {
    let packed = packed::replay(&attempt.game);
    // The mark comes first, so that a link cannot lose it by being cut short.
    let mark = if attempt.help.is_given() { "assisted&" } else { "" };
    (packed.len() <= packed::LONGEST)
        .then(|| format!("{mark}{}replay={packed}", mode_part(attempt)))
}

/// A link to a day's board. It is a race if the sender's `attempt` is at hand, and was a win.
pub fn daily_fragment(day: Day, attempt: Option<&Attempt>) -> String {
    format!("daily={day}{}", attempt.map(pace_part).unwrap_or_default())
}

/// Only a score from a first go against the clock is one to beat.
pub fn run_fragment(run: &Workout, is_practice: bool) -> String {
    let score = (run.is_timed && !is_practice).then(|| format!("&score={}", run.score()));
    format!("run={}{}", run.seed, score.unwrap_or_default())
}

pub fn position_fragment(draft: &Draft) -> String {
    format!("position={}", packed::position(draft))
}

//! Games as CSV. Every field is a number or one of our own words, so none needs quoting and none
//! can become a formula. Numbers are written the same way in every language.

use minesweeper_engine::Grade;
use minesweeper_model::{Attempt, Outcome};

/// The byte-order mark tells Excel that this is UTF-8.
pub const HEAD: &str = "\u{feff}game,date,level,width,height,mines,dealing,standing,result,time_s,\
3bv,solved_3bv,3bv_per_s,left,right,chords,efficiency,correctness,throughput,openings,islands,\
zini,estimated_time_s,without_flags,grade,shape\r\n";

/// The row of a game that has ended. A figure that would divide by zero is left empty.
pub fn row(attempt: &Attempt, local_date: &str) -> Option<String> {
    let (game, outcome) = (&attempt.game, attempt.outcome()?);
    let (stats, zini) = (game.stats()?, game.layout()?.zini());
    let figure = |value: Option<f64>| {
        value.map(|value| format!("{:.3}", (value * 1000.0).round() / 1000.0)).unwrap_or_default()
    };
    let seconds = |ms: Option<f64>| figure(ms.map(|ms| ms / 1000.0));
    let level = game.level().and_then(|level| level.preset());
    let fields: [&dyn ToString; 26] = [
        // Without the letter, a spreadsheet would read an id such as 12e45 as a number.
        &format!("g{}", attempt.id),
        &local_date,
        &level.map_or("Custom".into(), |preset| format!("{preset:?}")),
        &game.size().width(),
        &game.size().height(),
        &game.mines(),
        &attempt.mode,
        &attempt.standing(),
        &match outcome {
            Outcome::Won | Outcome::WonByFirstClick => "won",
            Outcome::Lost => "lost",
            Outcome::Abandoned => "abandoned",
        },
        &seconds(Some(stats.time_ms.into())),
        &stats.bbbv,
        &stats.solved_bbbv,
        &figure(stats.bbbv_per_second()),
        &stats.left,
        &stats.right,
        &stats.chords,
        &figure(stats.efficiency()),
        &figure(stats.correctness()),
        &figure(stats.throughput()),
        &stats.openings,
        &stats.islands,
        &zini,
        &seconds(stats.estimated_time_ms().filter(|_| !outcome.is_win())),
        &if stats.used_flags { "no" } else { "yes" },
        &attempt.grade.map_or("", Grade::name),
        &game.size().shape(),
    ];
    Some(fields.map(ToString::to_string).join(",") + "\r\n")
}

//! The six records of a level and mode. They are worked out from the history, and never stored.

use crate::Summary;

/// Mastery is the most wins in this many games in a row.
const MASTERY_GAMES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Record {
    Time,
    NoFlagTime,
    Speed,
    Efficiency,
    Streak,
    Mastery,
}

/// Each game here is the first that reached its figure.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PersonalBests {
    pub time: Option<Summary>,
    pub no_flag_time: Option<Summary>,
    pub speed: Option<Summary>,
    pub efficiency: Option<Summary>,
    pub streak: usize,
    pub mastery: usize,
}

impl PersonalBests {
    /// Takes the games of one category, oldest first.
    pub fn of(games: &[Summary]) -> Self {
        let is_win = |game: &Summary| game.outcome.is_win();
        let (mut wins_in_window, mut mastery) = (0, 0);
        for (index, game) in games.iter().enumerate() {
            let left_window = index.checked_sub(MASTERY_GAMES).map(|old| &games[old]);
            wins_in_window += usize::from(is_win(game));
            wins_in_window -= usize::from(left_window.is_some_and(is_win));
            mastery = mastery.max(wins_in_window);
        }
        let fastest = |game: &Summary| Some(-f64::from(game.time_ms));
        Self {
            time: highest(games, fastest),
            no_flag_time: highest(games, |game| fastest(game).filter(|_| game.is_without_flags())),
            speed: highest(games, Summary::speed),
            efficiency: highest(games, Summary::efficiency),
            streak: games.split(|game| !is_win(game)).map(<[_]>::len).max().unwrap_or(0),
            mastery,
        }
    }
}

/// The records that the last of `games` broke. A first win has none to break.
pub fn broken_by_last(games: &[Summary]) -> Vec<Record> {
    let Some((_, earlier)) = games.split_last() else { return Vec::new() };
    let (before, after) = (PersonalBests::of(earlier), PersonalBests::of(games));
    let has_timed_win = before.time.is_some();
    let knows_clicks = has_timed_win && earlier.iter().all(|game| !game.lacks_clicks());
    let records = [
        (Record::Time, has_timed_win && after.time != before.time),
        (Record::NoFlagTime, knows_clicks && after.no_flag_time != before.no_flag_time),
        (Record::Speed, has_timed_win && after.speed != before.speed),
        (Record::Efficiency, knows_clicks && after.efficiency != before.efficiency),
        (Record::Streak, before.streak > 0 && after.streak > before.streak),
        // Until then, every win would be a record.
        (Record::Mastery, games.len() > MASTERY_GAMES && after.mastery > before.mastery),
    ];
    records.into_iter().filter_map(|(record, is_broken)| is_broken.then_some(record)).collect()
}

/// The wins since the last loss.
pub fn current_streak(games: &[Summary]) -> usize {
    games.iter().rev().take_while(|game| game.outcome.is_win()).count()
}

fn highest(games: &[Summary], figure: impl Fn(&Summary) -> Option<f64>) -> Option<Summary> {
    let figures = games.iter().filter(|game| game.is_timed_win());
    let figures = figures.filter_map(|game| Some((figure(game)?, game)));
    // Of equal figures `max_by` takes the last, so the games go in from the latest.
    figures.rev().max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, game)| *game)
}

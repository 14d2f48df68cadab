//! The figures and charts of one level, from its games.

use crate::{Summary, Timestamp};

/// More points than this would be noise on a phone.
const TREND_POINTS: usize = 40;
const SPREAD_BARS: u32 = 8;

#[derive(Debug, Default, PartialEq)]
pub struct Statistics {
    pub games: usize,
    pub wins: usize,
    pub median_ms: Option<u32>,
    /// The winning times, in milliseconds.
    pub times: Trend,
    /// The speeds of the wins, in thousandths of 3BV a second.
    pub speeds: Trend,
    pub spread: Vec<Bar>,
}

/// Wins in order, in equal groups. Each point is a group's median.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trend {
    pub points: Vec<u32>,
    pub wins_per_point: usize,
    pub first_date: Timestamp,
    pub last_date: Timestamp,
}

/// The wins from `from_s` up to `to_s`. The last bar may be open-ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    pub from_s: u32,
    pub to_s: Option<u32>,
    pub wins: usize,
}

impl Statistics {
    /// Takes the games oldest first.
    pub fn of(games: &[Summary]) -> Self {
        let timed: Vec<_> = games.iter().filter(|game| game.is_timed_win()).collect();
        let times = sorted(timed.iter().map(|game| game.time_ms).collect());
        let median_ms = median(times.clone());
        let speed = |game: &Summary| (1000.0 * game.speed().unwrap_or_default()).round() as u32;
        Self {
            games: games.len(),
            wins: games.iter().filter(|game| game.outcome.is_win()).count(),
            median_ms,
            times: Trend::of(&timed, |game| game.time_ms),
            speeds: Trend::of(&timed, speed),
            spread: spread(&times),
        }
    }
}

impl Trend {
    fn of(wins: &[&Summary], value: fn(&Summary) -> u32) -> Self {
        let (Some(first), Some(last)) = (wins.first(), wins.last()) else { return Self::default() };
        let wins_per_point = wins.len().div_ceil(TREND_POINTS);
        // Grouped from the end, so that the latest point is never a lone game.
        let middle = |group: &[&Summary]| median(group.iter().map(|game| value(game)).collect());
        let points = wins.rchunks(wins_per_point).rev().filter_map(middle).collect();
        Self { points, wins_per_point, first_date: first.date, last_date: last.date }
    }
}

fn sorted(mut values: Vec<u32>) -> Vec<u32> {
    tiny_sort::stable::sort(&mut values);
    values
}

pub fn median(values: Vec<u32>) -> Option<u32> {
    let values = sorted(values);
    Some(values.get(values.len() / 2)?.midpoint(values[(values.len() - 1) / 2]))
}

/// Bars of a round width. The slowest twentieth may share the last, so that one forgotten game
/// does not squeeze the rest into a single bar.
fn spread(sorted_ms: &[u32]) -> Vec<Bar> {
    let Some(slowest) = sorted_ms.last().map(|ms| ms / 1000) else { return Vec::new() };
    let (fastest, slow) = (sorted_ms[0] / 1000, sorted_ms[(sorted_ms.len() - 1) * 19 / 20] / 1000);
    let mut widths = (0..7).flat_map(|power| [1, 2, 5].map(|step| step * 10_u32.pow(power)));
    let width =
        widths.find(|width| slow / width - fastest / width < SPREAD_BARS - 1).unwrap_or(u32::MAX);

    let faster_than = |seconds: u32| sorted_ms.partition_point(|ms| ms / 1000 < seconds);
    let (first, last) = (fastest / width, (slowest / width).min(fastest / width + SPREAD_BARS - 1));
    let bar = |index: u32| {
        let (from_s, to_s) =
            (index * width, Some((index + 1) * width).filter(|&to| index < last || slowest < to));
        Bar { from_s, to_s, wins: to_s.map_or(sorted_ms.len(), faster_than) - faster_than(from_s) }
    };
    (first..=last).map(bar).collect()
}

#[cfg(test)]
mod tests {
    use minesweeper_engine::Level;
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::{GameId, Mode, Outcome, Outcome::*, Standing};

    fn statistics(games: &[(Outcome, u32)]) -> Statistics {
        let summary = |(&(outcome, time_ms), date)| Summary {
            id: GameId(date),
            date: Timestamp::from_ms(date),
            size: Level::default().size(),
            mines: 15,
            mode: Mode::Random,
            standing: Standing::Ranked,
            outcome,
            time_ms,
            solved_bbbv: 20,
            clicks: None,
        };
        Statistics::of(&games.iter().zip(1..).map(summary).collect::<Vec<_>>())
    }

    #[test]
    fn a_first_click_win_has_no_time() {
        let all = statistics(&[
            (Won, 40_000),
            (WonByFirstClick, 0),
            (Won, 10_000),
            (Abandoned, 5),
            (Lost, 5),
            (WonByFirstClick, 0),
        ]);
        assert_eq!((all.games, all.wins, all.median_ms), (6, 4, Some(25_000)));
        assert_eq!((all.times.points, all.speeds.points), (vec![40_000, 10_000], vec![500, 2000]));
    }

    #[test]
    fn no_games_give_no_figures() {
        assert_eq!(statistics(&[]), Statistics::default());
    }

    #[test]
    fn one_forgotten_game_does_not_flatten_the_spread() {
        let mut games: Vec<_> = (0..40).map(|n| (Won, 20_000 + n * 300)).collect();
        games.push((Won, 9_000_000));
        let spread = statistics(&games).spread;
        assert_eq!(spread[0], Bar { from_s: 20, to_s: Some(22), wins: 7 });
        assert_eq!(spread.last(), Some(&Bar { from_s: 34, to_s: None, wins: 1 }));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn the_charts_stay_small_and_count_every_win(times in prop::collection::vec(any::<u32>(), 0..200), scale in 0..32) {
            let all = statistics(&times.iter().map(|ms| (Won, ms >> scale)).collect::<Vec<_>>());
            prop_assert_eq!(all.spread.iter().map(|bar| bar.wins).sum::<usize>(), times.len());
            prop_assert!(all.spread.len() <= SPREAD_BARS as usize && all.times.points.len() <= TREND_POINTS);
        }
    }
}

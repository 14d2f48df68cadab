//! The daily streak, which forgives one missed day in any seven.

use minesweeper_model::{Dailies, DailyEnd, DailyResult, Day, GameId, Help, Timestamp};
use proptest::{prelude::*, test_runner::RngSeed};

/// One symbol a day, up to today: `*` is won, `r` is lost and then cleared, `x` is lost, and `.` is
/// not played.
fn played(days: &str) -> (Dailies, Day) {
    let mut dailies = Dailies::default();
    for (symbol, nth) in days.chars().zip(0..).filter(|&(symbol, _)| symbol != '.') {
        let day = Day::FIRST.plus(nth);
        let first = DailyResult {
            ended: Timestamp::from_ms(0),
            is_retry: false,
            day,
            id: GameId(nth as u64),
            began: Timestamp::from_ms(0),
            end: if symbol == '*' { DailyEnd::Won } else { DailyEnd::Lost },
            time_ms: 1000,
            on_the_day: true,
            help: Help::None,
        };
        dailies.add(&first);
        if symbol == 'r' {
            dailies.add(&DailyResult {
                id: GameId(u64::MAX),
                end: DailyEnd::Won,
                is_retry: true,
                ..first
            });
        }
    }
    (dailies, Day::FIRST.plus(days.len() as i32 - 1))
}

fn streak(days: &str) -> usize {
    let (dailies, today) = played(days);
    dailies.streak(today)
}

#[test]
fn a_retry_counts_for_the_streak_and_earns_no_star() {
    let stars = Vec::from_iter(played("*r*").0.all().iter().map(|result| result.has_star()));
    assert_eq!((streak("*r*"), stars), (3, vec![true, false, true]));
}

#[test]
fn today_is_not_missed_until_it_is_over() {
    assert_eq!([streak("***."), streak("***x"), streak("***.."), streak("***...")], [3, 3, 3, 0]);
}

#[test]
fn one_miss_in_seven_days_is_forgiven_and_a_second_is_not() {
    assert_eq!(streak("***.**"), 5);
    assert_eq!(streak("*.******.*"), 8);
    assert_eq!(streak("***.*****x*"), 6);
    assert_eq!(streak("***..*"), 1);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn no_streak_is_shorter_than_a_plain_run_of_wins(days in "([*]{1,9}|[x.r]){1,20}") {
        let (dailies, today) = played(&days);
        let before_today = days.strip_suffix('.').unwrap_or(&days);
        let mut runs = before_today.split(|symbol| symbol != '*').map(str::len);
        prop_assert!(dailies.best_streak(today) >= runs.clone().max().unwrap());
        prop_assert!(dailies.streak(today) >= runs.next_back().unwrap());
    }
}

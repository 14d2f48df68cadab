//! Two copies of anything meet in one result, which is never the lesser.

use std::fmt::Debug;

use minesweeper_model::{
    Attempt, DailyEnd, DailyResult, Day, GameId, Help, Merge, Outcome, Standing, Timestamp,
};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use crate::examples::{copy_with, with_flag};

/// Merges two copies, and checks that their order makes no difference.
fn merged<T: Merge + Clone + Debug + PartialEq>(one: &T, other: &T) -> T {
    let (mut result, mut reversed) = (one.clone(), other.clone());
    result.merge(other);
    reversed.merge(one);
    assert_eq!(result, reversed);
    result
}

fn check_laws<T: Merge + Clone + Debug + PartialEq>([a, b, c]: &[T; 3]) {
    let both = merged(a, b);
    assert_eq!(merged(&both, c), merged(a, &merged(b, c)));
    assert_eq!(merged(&both, b), both);
}

fn dated(copy: Attempt, ms: u64) -> Attempt {
    Attempt { date: Timestamp::from_ms(ms), ..copy }
}

fn given_up(copy: Attempt) -> Attempt {
    Attempt { abandoned: true, ..copy }
}

#[test]
fn the_further_copy_gives_the_moves_and_the_longer_one_the_clock() {
    let (further, longer) = (copy_with(&[1, 3, 5]), Attempt { time_ms: 9000, ..copy_with(&[1]) });
    assert_eq!(merged(&further, &longer), Attempt { time_ms: 9000, ..further });
}

#[test]
fn clicks_that_changed_nothing_are_no_progress() {
    assert_eq!(
        merged(&copy_with(&[1, 1, 1, 1]), &copy_with(&[1, 3])).game,
        copy_with(&[1, 3]).game
    );
}

#[test]
fn a_copy_that_has_ended_stands_against_one_with_more_moves() {
    let lost = copy_with(&[1, 0]);
    assert_eq!(merged(&lost, &with_flag(copy_with(&[1, 3, 5]), 0)), lost);
}

#[test]
fn a_win_stands_against_a_loss_and_against_a_later_win() {
    let won = copy_with(&[1, 3, 5, 7]);
    assert_eq!(merged(&won, &copy_with(&[1, 0])), won);
    assert_eq!(merged(&won, &dated(copy_with(&[7, 5, 3, 1]), 99_000)), won);
}

#[test]
fn the_copy_that_was_touched_last_says_whether_the_game_is_given_up() {
    let (live, left) = (dated(copy_with(&[1, 3]), 50), given_up(copy_with(&[1, 3])));
    assert_eq!(merged(&live, &dated(left.clone(), 49)).outcome(), None);
    assert_eq!(merged(&live, &dated(left, 51)).outcome(), Some(Outcome::Abandoned));
}

#[test]
fn help_in_either_copy_counts() {
    let helped = Attempt { help: Help::Given, ..copy_with(&[1]) };
    assert_eq!(merged(&helped, &copy_with(&[1, 3])).standing(), Standing::Assisted);
}

fn any_copy() -> impl Strategy<Value = Attempt> {
    let columns = prop::collection::vec(select(&[1, 3, 5, 7, 1, 3, 5, 7, 0][..]), 1..6);
    let standing = any::<(bool, bool)>();
    (columns, standing, 0..3_u64, 0..3_u32, any::<bool>()).prop_map(
        |(columns, (is_practice, had_help), date, idle_ms, abandoned)| {
            let copy =
                Attempt { is_practice, help: had_help.into(), ..dated(copy_with(&columns), date) };
            match copy.outcome() {
                Some(_) => copy,
                None => Attempt { time_ms: copy.time_ms + idle_ms, abandoned, ..copy },
            }
        },
    )
}

fn any_daily_result() -> impl Strategy<Value = DailyResult> {
    let end = select(&[DailyEnd::Unfinished, DailyEnd::Lost, DailyEnd::Won][..]);
    (0..2_u64, 0..2_u64, end, 0..2_u32, any::<[bool; 2]>()).prop_map(
        |(id, began, end, time_ms, [on_the_day, assisted])| {
            let (id, began) = (GameId(id), Timestamp::from_ms(began));
            DailyResult {
                day: Day::FIRST,
                id,
                began,
                ended: began,
                is_retry: false,
                end,
                time_ms,
                on_the_day,
                help: assisted.into(),
            }
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn games_merge_to_one_result_in_any_order(copies in [any_copy(), any_copy(), any_copy()]) {
        check_laws(&copies);
    }

    #[test]
    fn daily_results_merge_to_one_result_in_any_order(results in prop::array::uniform3(any_daily_result())) {
        check_laws(&results);
        prop_assert_eq!(merged(&results[0], &results[1]).end, results[0].end.max(results[1].end));
    }
}

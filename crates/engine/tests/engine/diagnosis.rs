//! Habits that are planted in made-up games, and found at their cost.

use minesweeper_engine::{
    Coach, Coord, Diagnosis, Difficulty, Game, Grade, Habit, Lesson, Move, MoveKind, NoGuess,
    Pattern, Preset, Shape,
};
use proptest::prelude::*;

use crate::boards::{games, seeded};

const PACE_MS: u32 = 300;

fn play(game: &mut Game, kind: MoveKind, cell: Coord, after_ms: u32) {
    game.play(Move::new(kind, cell), game.time_ms() + after_ms);
}

fn begun(preset: Preset) -> Game {
    let order = NoGuess {
        level: preset.level(),
        first: Coord::new(3, 3),
        difficulty: Difficulty::Any,
        seed: 1,
    };
    let mut game = Game::with_layout(order.deal().unwrap().0);
    play(&mut game, MoveKind::Reveal, order.first, 0);
    game
}

fn covered(game: &Game, is_mine: bool) -> Vec<Coord> {
    let is_wanted = |&cell: &Coord| {
        game.tile(cell).can_open() && game.layout().unwrap().is_mine(cell) == is_mine
    };
    game.size().cells().filter(is_wanted).collect()
}

/// Opens the safe cells in reading order, each after the wait that `wait_ms` gives for its count.
fn clear(game: &mut Game, wait_ms: impl Fn(u32) -> u32) {
    for count in 0.. {
        let Some(&cell) = covered(game, false).first() else { return };
        play(game, MoveKind::Reveal, cell, wait_ms(count));
    }
}

fn diagnose(game: &Game) -> Diagnosis {
    Coach::default().diagnose(game)
}

#[test]
fn a_steady_game_has_no_habit_at_any_pace_or_on_any_shape() {
    for (shape, pace_ms) in Shape::ALL.iter().zip([300, 80, 2500, 900]) {
        let mut game = begun(Preset::of_shape(*shape)[1]);
        clear(&mut game, |count| pace_ms + count % 5 * pace_ms / 10);
        let found = diagnose(&game);
        assert_eq!(
            (found.steady_ms(), found.advice(), found.costs),
            (game.time_ms(), None, vec![]),
            "{shape:?}"
        );
    }
}

#[test]
fn flagging_every_mine_and_six_stalls_are_found_at_their_cost() {
    let mut game = begun(Preset::Expert);
    let mines = covered(&game, true);
    mines.iter().for_each(|&mine| play(&mut game, MoveKind::Flag, mine, PACE_MS));
    clear(&mut game, |count| PACE_MS + if count % 20 == 10 && count < 120 { 2500 } else { 0 });

    let found = diagnose(&game);
    assert_eq!(Habit::ALL.map(|habit| found.ms_of(habit)), [6 * 2500, 99 * PACE_MS, 0]);
    assert_eq!(
        (found.advice(), found.stalls.len(), found.unused_flags),
        (Some(Habit::UnusedFlags), 6, mines)
    );
}

#[test]
fn a_flag_is_used_only_by_a_chord_that_opens_a_cell() {
    let mut game = Game::with_layout("*.*../...../.....".parse().unwrap());
    for (kind, x, y) in [
        (MoveKind::Reveal, 4, 2),
        (MoveKind::Flag, 0, 0),
        (MoveKind::Unmark, 0, 0),
        (MoveKind::Flag, 2, 0),
        (MoveKind::Chord, 3, 0),
    ] {
        play(&mut game, kind, Coord::new(x, y), PACE_MS);
    }
    let unused =
        |game: &Game| (diagnose(game).unused_flags, diagnose(game).ms_of(Habit::UnusedFlags));
    assert_eq!(unused(&game), (vec![Coord::new(0, 0), Coord::new(2, 0)], 3 * PACE_MS));
    play(&mut game, MoveKind::Chord, Coord::new(2, 1), PACE_MS);
    assert_eq!(unused(&game), (vec![Coord::new(0, 0)], 2 * PACE_MS));
}

#[test]
fn a_stall_names_the_easiest_reasoning_even_if_it_ends_in_a_loss_or_has_idle_clicks_in_it() {
    let wall = |layout: &str| {
        let mut game = Game::with_layout(layout.parse().unwrap());
        play(&mut game, MoveKind::Reveal, Coord::new(0, 2), 0);
        game
    };
    for (mut game, needed, pattern) in [
        (Lesson::Numbers.pages().0, Some(Grade::OneNumber), Some(Pattern::OneNumber)),
        (Lesson::OneOne.pages().0, Some(Grade::TwoNumbers), Some(Pattern::OneOne)),
        (wall("*.*/.../..."), Some(Grade::TwoNumbers), Some(Pattern::OneTwoOne)),
        (Lesson::Chains.pages().0, Some(Grade::Chain), Some(Pattern::Chain)),
        (Lesson::Counting.pages().0, Some(Grade::MineTotal), Some(Pattern::Counting)),
        (wall("*./../.."), None, None),
    ] {
        let mine = covered(&game, true)[0];
        for kind in [MoveKind::Question, MoveKind::Unmark].repeat(2) {
            play(&mut game, kind, mine, PACE_MS);
        }
        (0..9).for_each(|_| play(&mut game, MoveKind::Chord, mine, PACE_MS));
        play(&mut game, MoveKind::Reveal, mine, PACE_MS);
        let [stall] = diagnose(&game).stalls[..] else { panic!("{needed:?}") };
        assert_eq!(
            (stall.cell, stall.ms, stall.needed, stall.pattern),
            (mine, 9 * PACE_MS, needed, pattern)
        );
    }
}

#[test]
fn a_slow_trip_costs_only_if_it_left_a_safe_cell_behind() {
    for (leaves_work, cost_ms) in [(true, 400), (false, 0)] {
        let mut game = Game::with_layout("*.*.*.*.*.*./.*.*.*.*.*.*".parse().unwrap());
        play(&mut game, MoveKind::Reveal, Coord::new(0, 1), 0);
        let flags = if leaves_work { [(0, 0), (1, 1)] } else { [(0, 0), (2, 0)] };
        flags
            .into_iter()
            .for_each(|(x, y)| play(&mut game, MoveKind::Flag, Coord::new(x, y), PACE_MS));
        play(&mut game, MoveKind::Reveal, Coord::new(11, 0), PACE_MS + 400);
        assert_eq!(diagnose(&game).ms_of(Habit::LongTrips), cost_ms);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_wait_costs_more_than_it_took(game in games()) {
        let found = diagnose(&game);
        for cost in &found.costs {
            let so_far = found.costs.iter().filter(|other| other.before_move <= cost.before_move);
            prop_assert!(so_far.map(|other| other.ms).sum::<u32>() <= game.moves()[cost.before_move].time_ms);
        }
        prop_assert_eq!(found.stalls.iter().map(|stall| stall.ms).sum::<u32>(), found.ms_of(Habit::Stalls));
    }
}

#[test]
fn a_pattern_is_timed_once_and_easy_moves_and_guesses_not_at_all() {
    let mut game = Game::with_layout(".*..*./....../......".parse().unwrap());
    for (x, y, wait_ms) in [(0, 2, 0), (2, 0, 1700), (3, 0, 900)] {
        play(&mut game, MoveKind::Reveal, Coord::new(x, y), wait_ms);
    }
    let mut coach = Coach::default();
    assert_eq!(coach.pattern_waits(&game), [(Pattern::OneOne, 1700), (Pattern::OneOne, 900)]);
    play(&mut game, MoveKind::Flag, Coord::new(1, 0), PACE_MS);
    play(&mut game, MoveKind::Reveal, Coord::new(0, 0), PACE_MS);
    assert_eq!(coach.pattern_waits(&game).len(), 2);

    let mut game = Game::with_layout("*./../..".parse().unwrap());
    [(0, 2), (1, 0)]
        .into_iter()
        .for_each(|(x, y)| play(&mut game, MoveKind::Reveal, Coord::new(x, y), PACE_MS));
    assert_eq!(coach.pattern_waits(&game), []);
}

//! What the app recommends: levels, the first lessons, and the step after a win.

use minesweeper_core::{
    BoardView, CoachAction, GameAction, NextStep, OnStage, PuzzleAction, Sheet, StageForm,
    input::Point, other_levels, usual_ms,
};
use minesweeper_engine::{Click, Coord, Lesson, Level, Mark, MoveKind, Preset};
use minesweeper_model::Setting;

use crate::harness::Player;

fn win_in(player: &mut Player, ms: u32) {
    player.send(GameAction::NewGame);
    player.reveal(4, 4);
    player.wait(ms);
    player.win();
}

fn next_step(player: &Player) -> Option<NextStep> {
    NextStep::after_win(player.state(), true)
}

#[test]
fn the_other_levels_suit_the_screen_until_the_player_has_their_own() {
    use Preset::{Beginner, Expert, Intermediate, Pocket, Tall, Tower};
    let mut player = Player::new();
    assert_eq!(other_levels(player.state(), true), [Pocket, Tall, Tower].map(Preset::level));
    assert_eq!(
        other_levels(player.state(), false),
        [Beginner, Intermediate, Expert].map(Preset::level)
    );

    let own = Level::new(12, 12, 20).unwrap();
    player.send(GameAction::ChooseLevel(own));
    win_in(&mut player, 1000);
    player.send(GameAction::ChooseLevel(Expert.level()));
    assert_eq!(other_levels(player.state(), true), [Pocket.level(), own, Expert.level()]);
}

#[test]
fn a_time_is_compared_with_the_usual_one_once_there_are_three_before_it() {
    let mut player = Player::new();
    for ms in [30_000, 10_000, 20_000] {
        win_in(&mut player, ms);
        assert_eq!(usual_ms(player.state()), None);
    }
    win_in(&mut player, 90_000);
    assert_eq!(usual_ms(player.state()), Some(20_000));
    win_in(&mut player, 1000);
    assert_eq!(usual_ms(player.state()), Some(25_000));
}

#[test]
fn three_wins_in_a_row_offer_a_larger_board_that_suits_the_screen() {
    let mut player = Player::new();
    for _ in 0..2 {
        win_in(&mut player, 1000);
        assert_eq!(next_step(&player), Some(NextStep::TodaysBoard));
    }
    win_in(&mut player, 1000);
    for (is_upright, preset) in [(true, Preset::Pocket), (false, Preset::Medium)] {
        let larger = NextStep::LargerBoard { level: preset.level(), wins_in_a_row: 3 };
        assert_eq!(NextStep::after_win(player.state(), is_upright), Some(larger));
    }
    player.send(next_step(&player).unwrap().action());
    assert_eq!(player.game().game.level(), Some(Preset::Pocket.level()));
}

#[test]
fn with_todays_board_done_a_win_offers_a_mistake_then_a_half_done_puzzle_then_todays() {
    let mut player = Player::new();
    player.send(GameAction::PlayToday);
    player.reveal(0, 0);
    player.wait(1000);
    player.win();
    assert_eq!(next_step(&player), None, "the row under the thumb offers the puzzle");
    win_in(&mut player, 1000);
    assert_eq!(next_step(&player), Some(NextStep::DailyPuzzle(player.browser.today())));

    player.follow("puzzle=1-1");
    let safe = player.provably_safe_cell();
    player.reveal(safe.x, safe.y);
    win_in(&mut player, 1000);
    assert!(matches!(next_step(&player), Some(NextStep::HalfDonePuzzle(..))));

    player.follow("board=*.*../...../.....");
    player.reveal(4, 2);
    player.reveal(2, 0);
    let lost = player.game().id;
    player.send(GameAction::ChooseLevel(Preset::Beginner.level()));
    win_in(&mut player, 1000);
    assert_eq!(next_step(&player), Some(NextStep::Mistake(lost)));
}

#[test]
fn speed_figures_show_on_the_classic_levels_and_to_those_who_ask() {
    let mut player = Player::new();
    assert!(!player.state().shows_speed_figures());
    player.send(GameAction::ChooseLevel(Preset::Expert.level()));
    assert!(player.state().shows_speed_figures());
    player.send(GameAction::ChooseLevel(Preset::Hard.level()));
    player.send(Setting::SpeedFigures(true));
    assert!(player.state().shows_speed_figures());
}

#[test]
fn each_guided_step_lights_what_its_number_counts_and_marks_only_what_to_play() {
    for (lesson, steps) in [(Lesson::Numbers, 3), (Lesson::Flags, 2), (Lesson::Chords, 1)] {
        let mut player = Player::new();
        player.begin_lesson(lesson);
        for step in 0..steps {
            player.send(CoachAction::TurnToPage(step + 1));
            player.reload();
            assert_eq!(player.state().story().unwrap().index(), step, "{lesson:?}");

            let view = BoardView::of(player.state());
            let [(number, Mark::Ring), ref answer @ ..] = view.marks[..] else {
                panic!("{:?}", view.marks)
            };
            assert_eq!(view.lit.len(), 8);
            assert!(!answer.is_empty() && answer.iter().all(|(cell, _)| view.lit.contains(cell)));
            for &(Coord { x, y }, mark) in answer {
                match (lesson.move_asked(step).unwrap(), mark) {
                    (MoveKind::Flag, Mark::Mine)
                        if view.board.tile(Coord::new(x, y)).can_open() =>
                    {
                        player.flag(x, y)
                    }
                    (MoveKind::Flag, Mark::Mine) => {}
                    (MoveKind::Reveal, Mark::Safe) => player.reveal(x, y),
                    (MoveKind::Chord, Mark::Safe) => {
                        player.send(GameAction::Click(Click::Left, Some(number)))
                    }
                    other => panic!("{other:?}"),
                }
            }
        }
        let story = player.state().story().unwrap();
        assert_eq!((story.index(), story.pages().len()), (steps, steps + 1), "{lesson:?}");
    }
}

#[test]
fn the_rules_give_way_after_the_first_lesson_and_learn_this_skips_no_basic_one() {
    let mut player = Player::new();
    let towards =
        |player: &Player| player.state().records.progress().lesson_towards(Lesson::OneTwoOne);
    assert_eq!((OnStage::of(player.state()), towards(&player)), (OnStage::Rules, Lesson::Numbers));
    player.begin_lesson(Lesson::Numbers);
    player.solve();
    player.send(CoachAction::LeaveStudy);
    assert_eq!((OnStage::of(player.state()), towards(&player)), (OnStage::Home, Lesson::OneOne));
    win_in(&mut player, 1000);
    assert_eq!(next_step(&player), Some(NextStep::Lesson(Lesson::Flags)));
}

#[test]
fn a_sheet_leads_back_only_to_where_the_player_has_been() {
    let mut player = Player::new();
    let mut came_from = |sheet| {
        player.open(sheet);
        player.state().screen.came_from()
    };
    assert_eq!([Sheet::Menu, Sheet::Puzzles].map(&mut came_from), [None, None]);
    assert_eq!(
        [Sheet::EndlessPuzzles, Sheet::Puzzles].map(&mut came_from),
        [Some(Sheet::Puzzles), None]
    );
    player.send(PuzzleAction::Open("1-1".parse().unwrap()));
    player.open(Sheet::EndlessPuzzles);
    assert_eq!(player.state().screen.came_from(), None);
}

#[test]
fn the_stage_is_a_strip_when_it_is_low_or_narrow() {
    let forms = [(24.0, 24.0), (22.5, 13.0), (23.0, 6.8), (7.75, 21.0), (0.0, 0.0)]
        .map(|(x, y)| StageForm::of(Point::new(x, y)));
    assert_eq!(
        forms,
        [StageForm::Full, StageForm::Compact, StageForm::Strip, StageForm::Strip, StageForm::Full]
    );
}
